//! The colour scheme, and the few SVG shapes that all drawings are made of.

/// Starts every picture, and marks a file as safe to replace.
pub const SIGNATURE: &str = "<!-- Written by cargo run -p figures. Edit shared/figures. -->\n";

/// Roles differ in outline or darkness as well as in hue, so that they need no colour.
const STYLE: &str = "\
text{font:14px Verdana,'DejaVu Sans',sans-serif;text-anchor:middle;fill:#1b1f24}
rect{fill:#fff;stroke:#aab2bb}line{stroke:#6b7480;stroke-width:1.3}
.page{fill:#eef1f4;stroke:none}.panel{stroke:#d0d7de}.blank{stroke:none}
.title{font-weight:bold}.small{font-size:12px;fill:#454c54}.light{fill:#fff;font-weight:bold}
.wall{fill:#24292f;stroke:#24292f}.seen{fill:#c3d9f0;stroke:#7f9fc2}
.front{fill:#fff3b0;stroke:#7a5c00;stroke-width:2;stroke-dasharray:4 3}
.now{fill:#ffc078;stroke:#1b1f24;stroke-width:3}.path{fill:#1f8050;stroke:#14532d}
.cut{fill:#ffe3e3;stroke:#c92a2a}.cross{stroke:#c92a2a;stroke-width:2.2}
.bold{stroke:#1f8050;stroke-width:4}";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A heading, without a box.
    Label,
    Plain,
    Wall,
    Visited,
    Frontier,
    Current,
    Pruned,
    Path,
}

/// A cell of a table, or a node of a graph.
#[derive(Clone)]
pub struct Tile {
    pub role: Role,
    pub text: String,
}

impl Role {
    pub fn tile(self, text: impl ToString) -> Tile {
        Tile { role: self, text: text.to_string() }
    }
}

#[derive(Clone, Copy)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

/// Shapes within a box whose top left corner is the origin.
pub struct Sketch {
    pub width: usize,
    pub height: usize,
    shapes: String,
}

impl Sketch {
    pub fn new(width: usize, height: usize) -> Self {
        Sketch { width, height, shapes: String::new() }
    }

    pub fn rectangle(&mut self, Point { x, y }: Point, width: usize, height: usize, class: &str) {
        let class = attribute(class);
        self.shapes +=
            &format!("<rect x='{x}' y='{y}' width='{width}' height='{height}'{class}/>\n");
    }

    pub fn line(&mut self, from: Point, to: Point, class: &str) {
        let ends = format!("x1='{}' y1='{}' x2='{}' y2='{}'", from.x, from.y, to.x, to.y);
        self.shapes += &format!("<line {ends}{}/>\n", attribute(class));
    }

    pub fn text(&mut self, centre: Point, class: &str, text: &str) {
        if !text.is_empty() {
            let place = format!("x='{}' y='{}'", centre.x, centre.y + 5);
            self.shapes += &format!("<text {place}{}>{}</text>\n", attribute(class), escape(text));
        }
    }

    pub fn tile(&mut self, corner: Point, width: usize, height: usize, tile: &Tile) {
        let class = match tile.role {
            Role::Label | Role::Plain => "",
            Role::Wall => "wall",
            Role::Visited => "seen",
            Role::Frontier => "front",
            Role::Current => "now",
            Role::Pruned => "cut",
            Role::Path => "path",
        };
        if tile.role != Role::Label {
            self.rectangle(corner, width, height, class);
        }
        if tile.role == Role::Pruned {
            // In the corner, where it does not hide the text.
            let (x, y) = (corner.x + width - 7, corner.y);
            self.line(Point { x, y }, Point { x: x + 7, y: y + 7 }, "cross");
            self.line(Point { x, y: y + 7 }, Point { x: x + 7, y }, "cross");
        }
        let ink = if matches!(tile.role, Role::Wall | Role::Path) { "light" } else { "" };
        self.text(Point { x: corner.x + width / 2, y: corner.y + height / 2 }, ink, &tile.text);
    }

    pub fn place(&mut self, Point { x, y }: Point, part: &Sketch) {
        self.shapes += &format!("<g transform='translate({x} {y})'>\n{}</g>\n", part.shapes);
    }

    /// A whole file. It has a background of its own, for dark pages.
    pub fn document(&self, title: &str) -> String {
        let Sketch { width, height, shapes } = self;
        let size = format!("width='{width}' height='{height}'");
        format!(
            "{SIGNATURE}<svg xmlns='http://www.w3.org/2000/svg' {size} viewBox='0 0 {width} {height}'>\n\
             <title>{}</title>\n<style>\n{STYLE}\n</style>\n\
             <rect {size} class='page'/>\n{shapes}</svg>\n",
            escape(title)
        )
    }
}

/// An estimate, since the reader's font is not known.
pub fn text_width(text: &str) -> usize {
    9 * text.chars().count()
}

fn attribute(class: &str) -> String {
    if class.is_empty() {
        String::new()
    } else {
        format!(" class='{class}'")
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
