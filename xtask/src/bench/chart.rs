//! The ratios as a bar chart on a log scale.

use itertools::Itertools;

use super::results::{Row, Summary};
use super::table::headline_ratio;
use common::svg::{Font, Point, Svg, INK};
use common::terminal::{times, widest};

const MARGIN: f64 = 16.0;
const TOP: f64 = 84.0;
const PLOT_WIDTH: f64 = 560.0;
const LABEL_WIDTH: f64 = 70.0;
const ROW_HEIGHT: f64 = 17.0;
const BAR_HEIGHT: f64 = 12.0;
const RIVAL_RIGHT: &str = "#2f6fb7";
const RIVAL_WRONG: &str = "#a3c1e4";
const GRID: &str = "#d9dee4";
const MEAN: &str = "#d9730d";

struct Bar<'a> {
    row: &'a Row<'a>,
    ratio: f64,
}

/// Maps ratios to positions, between two powers of ten.
struct Axis {
    left: f64,
    lowest_power: i32,
    highest_power: i32,
}

impl Axis {
    fn x(&self, ratio: f64) -> f64 {
        let decades = f64::from(self.highest_power - self.lowest_power);
        self.left + PLOT_WIDTH * (ratio.log10() - f64::from(self.lowest_power)) / decades
    }
}

pub fn render(rows: &[Row], summary: &Summary) -> String {
    let bars = (rows.iter().filter_map(|row| Some(Bar { row, ratio: row.ratio()? })))
        .sorted_by(|a, b| b.ratio.total_cmp(&a.ratio))
        .collect_vec();
    let axis = Axis {
        left: MARGIN + Font::PLAIN.width_of(widest(bars.iter().map(|bar| &bar.row.problem.id)) + 1),
        lowest_power: (summary.lowest.log10().floor() as i32).min(0),
        highest_power: (bars[0].ratio.log10().ceil() as i32).max(1),
    };
    let plot_height = bars.len() as f64 * ROW_HEIGHT;
    let centred = Font { anchor: "middle", ..Font::FAINT };

    let mut svg = Svg::default();
    svg.text(Point { x: MARGIN, y: 22.0 }, Font::TITLE, "The rival's CPU time over ours");
    let subtitle =
        format!("Geometric mean {}. A pale bar: no rival was right.", summary.mean_in_words());
    svg.text(Point { x: MARGIN, y: 43.0 }, Font::FAINT, &subtitle);
    for power in axis.lowest_power..=axis.highest_power {
        let ratio = 10f64.powi(power);
        let x = axis.x(ratio);
        svg.boxes(&[Point { x, y: TOP }], 1.0, plot_height, if power == 0 { INK } else { GRID });
        let label = format!("{ratio:.0$}x", (-power).max(0) as usize);
        svg.text(Point { x, y: TOP + plot_height + 12.0 }, centred, &label);
    }
    let x = axis.x(summary.geometric_mean);
    svg.boxes(&[Point { x, y: TOP - 6.0 }], 1.5, plot_height + 6.0, MEAN);
    let label = format!("mean {}", times(summary.geometric_mean));
    svg.text(Point { x, y: TOP - 15.0 }, Font { colour: MEAN, ..centred }, &label);
    for (index, bar) in bars.iter().enumerate() {
        draw_bar(&mut svg, &axis, bar, TOP + (index as f64 + 0.5) * ROW_HEIGHT);
    }
    svg.finish(axis.left + PLOT_WIDTH + LABEL_WIDTH, TOP + plot_height + 20.0 + MARGIN)
}

fn draw_bar(svg: &mut Svg, axis: &Axis, &Bar { row, ratio }: &Bar, y: f64) {
    let any_right = row.rivals.iter().flatten().any(|rival| rival.is_right());
    let (start, end) = (axis.x(ratio.min(1.0)), axis.x(ratio.max(1.0)));
    let colour = if any_right { RIVAL_RIGHT } else { RIVAL_WRONG };
    svg.boxes(&[Point { x: start, y: y - BAR_HEIGHT / 2.0 }], end - start, BAR_HEIGHT, colour);
    svg.text(Point { x: MARGIN, y }, Font::PLAIN, &row.problem.id);
    // A white ground keeps the upright lines from striking the label out.
    let label = headline_ratio(row).unwrap_or_default();
    let ground = Point { x: end + 3.0, y: y - BAR_HEIGHT / 2.0 };
    svg.boxes(&[ground], Font::FAINT.width_of(label.len()) + 4.0, BAR_HEIGHT, "white");
    svg.text(Point { x: end + 5.0, y }, Font::FAINT, &label);
}
