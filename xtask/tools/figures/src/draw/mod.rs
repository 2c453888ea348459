//! Figures as numbered panels, each a stack of tables, graphs and lines of text.

mod graph;
mod sketch;
mod table;
mod tree;

pub use graph::{Edge, Graph, Node};
pub use sketch::{Point, Role, Tile};
pub use table::Table;
pub use tree::Tree;

use sketch::Sketch;

const GAP: usize = 10;
const PADDING: usize = 12;
const HEADING: usize = 36;

pub struct Panel {
    title: String,
    parts: Vec<Sketch>,
}

impl Panel {
    pub fn new(title: impl ToString) -> Self {
        Panel { title: title.to_string(), parts: Vec::new() }
    }

    pub fn with(mut self, part: impl Into<Sketch>) -> Self {
        self.parts.push(part.into());
        self
    }

    pub fn note(self, text: impl AsRef<str>) -> Self {
        let mut line = Sketch::new(sketch::text_width(text.as_ref()), 18);
        line.text(Point { x: line.width / 2, y: 9 }, "", text.as_ref());
        self.with(line)
    }

    fn width(&self) -> usize {
        let title = sketch::text_width(&self.title) + 60;
        self.parts.iter().map(|part| part.width).fold(title, usize::max) + 2 * PADDING
    }

    fn height(&self) -> usize {
        HEADING + self.parts.iter().map(|part| part.height + GAP).sum::<usize>()
    }

    fn sketch(&self, number: usize, width: usize, height: usize) -> Sketch {
        let mut sketch = Sketch::new(width, height);
        sketch.rectangle(Point { x: 0, y: 0 }, width, height, "panel");
        sketch.text(Point { x: 20, y: 18 }, "small", &format!("({number})"));
        sketch.text(Point { x: width / 2, y: 18 }, "title", &self.title);
        let mut y = HEADING;
        for part in &self.parts {
            sketch.place(Point { x: (width - part.width) / 2, y }, part);
            y += part.height + GAP;
        }
        sketch
    }
}

pub struct Figure {
    pub slug: &'static str,
    /// Panels in a row.
    pub columns: usize,
    pub panels: Vec<Panel>,
    /// What the search found.
    pub answer: String,
}

impl Figure {
    pub fn file_name(&self) -> String {
        format!("{}.svg", self.slug)
    }

    pub fn svg(&self) -> String {
        let width = self.panels.iter().map(Panel::width).max().unwrap_or(0);
        let mut page = Sketch::new(GAP + self.columns * (width + GAP), GAP);
        for (row, panels) in self.panels.chunks(self.columns).enumerate() {
            let height = panels.iter().map(Panel::height).max().unwrap_or(0);
            for (column, panel) in panels.iter().enumerate() {
                let corner = Point { x: GAP + column * (width + GAP), y: page.height };
                page.place(corner, &panel.sketch(row * self.columns + column + 1, width, height));
            }
            page.height += height + GAP;
        }
        page.document(&format!("{}: {}", self.slug, self.answer))
    }
}
