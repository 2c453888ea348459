//! Numbering a replay's frames, and choosing those to show.

use anyhow::{ensure, Result};
use itertools::Itertools;
use judge::replay::{self, Step};
use jury::protocol::{Picture, Replay, Sketch};

use common::terminal::{excerpt, translate, widest};
use console::{pad_str, Alignment};

/// Unless asked for more, a replay is cut to this many frames, and to about this many cells.
pub const MOST_FRAMES: usize = 120;
const MOST_CELLS: usize = 60_000;
/// A caption widens a narrow board's column up to this many characters, and is wrapped beyond it.
pub const CAPTION_LENGTH: usize = 30;

/// The numbers of the first and last frame to show.
#[derive(Clone, Copy)]
pub struct Selection {
    first: usize,
    last: usize,
}

/// A stretch of a replay that is laid out as one.
pub enum Part<'a> {
    Boards(Vec<Panel<'a>>),
    Lines(Vec<String>),
}

pub struct Panel<'a> {
    /// The frame's number and caption.
    pub heading: String,
    /// The cost so far, or nothing in a replay without costs.
    pub running_cost: String,
    pub picture: &'a Picture,
}

impl Selection {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let text = if text == "all" { &format!("0-{}", usize::MAX) } else { text };
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (first.parse(), last.parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self { first, last }),
            _ => Err("expected FIRST-LAST, a number, or `all`"),
        }
    }
}

pub fn select(
    replay: &Replay,
    selection: Option<Selection>,
    most_frames: usize,
) -> Result<Vec<Part<'_>>> {
    let mut steps = replay::steps(replay);
    if let Some(Selection { first, last }) = selection {
        let end = steps.last().map_or(0, |step| step.number);
        ensure!(first <= end, "there is no frame {first}: the last is {end}");
        steps.retain(|step| (first..=last).contains(&step.number));
        return Ok(group(&steps));
    }
    let cells = |picture: &Picture| picture.rows.iter().map(Vec::len).sum::<usize>();
    let largest = replay.frames.iter().flat_map(|frame| &frame.picture).map(cells).max();
    let most = (MOST_CELLS / largest.unwrap_or(1).max(1)).max(4).min(most_frames);
    if steps.len() <= most {
        return Ok(group(&steps));
    }
    let (head, tail) = (most / 2, steps.len() - most / 2);
    let (first, last) = (steps[head].number, steps[tail - 1].number);
    let gap =
        message!("... frames {first} to {last} are left out: see --frames {first}-{last} ...");
    let parts = [group(&steps[..head]), vec![Part::Lines(vec![gap])], group(&steps[tail..])];
    Ok(parts.into_iter().flatten().collect())
}

/// All that there is to show of a case without a replay.
pub fn start_alone(sketch: &Sketch) -> Part<'_> {
    const MOST_LINES: usize = 70;
    match sketch {
        Sketch::Board(picture) => {
            let (heading, running_cost) = (format!("0. {}", translate("start")), String::new());
            Part::Boards(vec![Panel { heading, running_cost, picture }])
        }
        Sketch::Text(text) => {
            Part::Lines(excerpt(text.trim_end(), MOST_LINES).lines().map(str::to_owned).collect())
        }
    }
}

fn group<'a>(steps: &[Step<'a>]) -> Vec<Part<'a>> {
    let panel = |step: &Step<'a>| {
        Some(Panel {
            heading: format!("{}. {}", step.number, translate(&step.frame.caption)),
            running_cost: step.running_cost.clone(),
            picture: step.frame.picture.as_ref()?,
        })
    };
    let runs = steps.chunk_by(|a, b| a.frame.picture.is_some() == b.frame.picture.is_some());
    runs.map(|run| {
        run.iter().map(panel).collect::<Option<_>>().map_or_else(|| lines(run), Part::Boards)
    })
    .collect()
}

fn lines(steps: &[Step]) -> Part<'static> {
    const WIDEST_ALIGNED: usize = 60;
    let digits = steps.last().map_or(0, |step| step.number.to_string().len());
    let captions = steps.iter().map(|step| translate(&step.frame.caption)).collect_vec();
    let width = widest(&captions).min(WIDEST_ALIGNED);
    let line = |(Step { number, running_cost, .. }, caption): (&Step, &String)| {
        let caption = pad_str(caption, width, Alignment::Left, None);
        format!("{number:digits$}. {caption}   {running_cost}").trim_end().to_owned()
    };
    Part::Lines(steps.iter().zip(&captions).map(line).collect_vec())
}

impl Panel<'_> {
    pub fn columns(&self) -> usize {
        self.picture.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn is_marked(&self, row: usize, column: usize) -> bool {
        self.picture.marked.get(row).and_then(|row| row.get(column)) == Some(&true)
    }
}

/// The length of the longest cell, so that all the boards of a part have the same scale.
pub fn cell_length(panels: &[Panel]) -> usize {
    let cells = panels.iter().flat_map(|panel| panel.picture.rows.iter().flatten());
    cells.map(String::len).max().unwrap_or(0).max(1)
}

#[cfg(test)]
mod tests {
    use jury::protocol::Frame;

    use super::*;

    fn walk(frames: usize) -> Replay {
        let frame = Frame { caption: "on".to_owned(), cost: 2, picture: None, illustration: None };
        let (answer, unit) = (String::new(), "steps".to_owned());
        let frames = vec![frame; frames];
        Replay {
            answer,
            solvable: true,
            unit,
            frames,
            opening: None,
            notes: Vec::new(),
            over_limit: None,
        }
    }

    fn shown(replay: &Replay, range: Option<&str>) -> Vec<String> {
        let parts =
            select(replay, range.map(|range| Selection::parse(range).unwrap()), MOST_FRAMES)
                .unwrap();
        let lines = |part| if let Part::Lines(lines) = part { lines } else { Vec::new() };
        parts.into_iter().flat_map(lines).collect()
    }

    #[test]
    fn a_long_replay_loses_its_middle_but_not_its_running_cost() {
        let lines = shown(&walk(1000), None);
        assert_eq!(lines.len(), MOST_FRAMES + 1);
        assert!(lines[MOST_FRAMES / 2].contains("--frames 61-940"));
        assert_eq!(lines[MOST_FRAMES], "1000. on   +2 = 2000 steps");
    }

    #[test]
    fn any_frames_can_be_asked_for() {
        assert_eq!(shown(&walk(1000), Some("500")), ["500. on   +2 = 1000 steps"]);
        assert_eq!(shown(&walk(1000), Some("all")).len(), 1000);
    }
}
