//! Showing one case and the way to its answer, as text or as a picture.

mod ending;
mod picture;
mod solver;
mod steps;
mod text;

use anyhow::Result;
use console::style;
use judge::{refused, Jury};
use jury_protocol::{Refusal, Reply, Sketch, Story};

use crate::catalogue::Problem;
use crate::terminal;
pub use solver::run_fast_solver;
use steps::Part;
pub use steps::Selection;

const PIPED_WIDTH: usize = 100;

pub struct Replay {
    title: String,
    body: Body,
    /// The sentences after the frames.
    ending: Vec<String>,
}

enum Body {
    Story(Story),
    /// The reference gave up.
    Sketch(Sketch),
}

impl Replay {
    /// The replay of a case, counted from 1. The refusal is never [`Refusal::TooLarge`].
    ///
    /// If the reference gives up, `our_answer` gets that case as an input of its own, and returns
    /// our solver's output, as [`run_fast_solver`] does. Its error is shown in place of the answer.
    pub fn of(
        jury: &mut Jury,
        problem: &Problem,
        input: &str,
        case: usize,
        our_answer: impl FnOnce(&str) -> Result<String>,
    ) -> Result<Reply<Self>> {
        let (body, ending) = match jury.explain(input, case)? {
            Ok(story) => {
                let ending = ending::of_story(&story);
                (Body::Story(story), ending)
            }
            Err(Refusal::TooLarge(_)) => {
                let sketch = jury.sketch(input, case)?.map_err(refused)?;
                let alone = &jury.split(input)?.map_err(refused)?[case - 1];
                (Body::Sketch(sketch), ending::without_steps(our_answer(alone)))
            }
            Err(refusal) => return Ok(Err(refusal)),
        };
        let mut title = format!("{} {}, case {case}", problem.id, problem.metadata.title);
        title.extend(jury.validate(input)?.ok().map(|cases| format!(" of {cases}")));
        Ok(Ok(Self { title, body, ending }))
    }

    /// Leaves out the middle of a long story.
    pub fn print(&self) -> Result<()> {
        self.print_frames(None)
    }

    pub fn print_frames(&self, frames: Option<Selection>) -> Result<()> {
        let parts = self.parts(frames)?;
        let width = terminal::width().unwrap_or(PIPED_WIDTH);
        say!("{}\n", style(&self.title).bold())?;
        terminal::print(&text::render(&parts, width, console::colors_enabled()))?;
        for line in self.ending.iter().flat_map(|sentence| terminal::wrap(sentence, width)) {
            say!("{line}")?;
        }
        Ok(())
    }

    pub fn svg(&self, frames: Option<Selection>) -> Result<String> {
        Ok(picture::render(&self.title, &self.parts(frames)?, &self.ending))
    }

    fn parts(&self, frames: Option<Selection>) -> Result<Vec<Part<'_>>> {
        match &self.body {
            Body::Story(story) => steps::select(story, frames),
            Body::Sketch(sketch) => Ok(vec![steps::start_alone(sketch)]),
        }
    }
}
