//! A replay as the page plays it.

use anyhow::Result;
use judge::messages::translate;
use judge::replay::{self, Body, Explanation};
use judge::{Jury, Role};
use jury::protocol::{Illustration, Replay, Sketch};
use runner::Limits;
use serde::Serialize;

use crate::Page;

#[derive(Serialize)]
pub struct Showing {
    /// Counted from 1.
    case: usize,
    steps: Vec<Step>,
    /// The sentences after the steps.
    ending: Vec<String>,
}

#[derive(Serialize)]
struct Step {
    number: usize,
    caption: String,
    running_cost: String,
    drawing: Option<Illustration>,
}

impl Showing {
    pub fn of(
        page: Page,
        jury: &mut Jury,
        input: &str,
        case: usize,
        stated: Limits,
    ) -> Result<Self> {
        let replay = Explanation::of(jury, input, case, |alone| our_answer(page, alone, stated))?;
        let Explanation { body, ending } = replay?;
        let steps = match body {
            Body::Replay(replay) => steps(&replay),
            Body::Sketch(Sketch::Board(picture)) => vec![Step::start(Illustration::Board(picture))],
            Body::Sketch(Sketch::Text(_)) => Vec::new(),
        };
        Ok(Self { case, steps, ending })
    }
}

impl Step {
    fn start(drawing: Illustration) -> Self {
        let (caption, running_cost) = (translate("start"), String::new());
        Self { number: 0, caption, running_cost, drawing: Some(drawing) }
    }
}

fn steps(replay: &Replay) -> Vec<Step> {
    let step = |replay::Step { number, frame, running_cost }| {
        let board = frame.picture.clone().map(Illustration::Board);
        let drawing = board.or(frame.illustration.clone().map(translated));
        Step { number, caption: translate(frame.caption.trim()), running_cost, drawing }
    };
    let opening = replay.opening.clone().map(translated).map(Step::start);
    opening.into_iter().chain(replay::steps(replay).into_iter().map(step)).collect()
}

fn translated(mut drawing: Illustration) -> Illustration {
    if let Illustration::Graph(graph) = &mut drawing {
        graph.vertices.iter_mut().for_each(|vertex| vertex.note = translate(&vertex.note));
    }
    drawing
}

/// Our fast solver's output. The error says why there is none.
pub fn our_answer(page: Page, input: &str, stated: Limits) -> Result<String> {
    replay::our_answer(stated, |limits| page.run(Role::Model, input, limits))
}
