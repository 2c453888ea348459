//! Showing one case and the way to its answer, as text or as a picture.

mod picture;
mod solver;
mod steps;
mod text;

use anyhow::Result;
use console::style;
use judge::replay::{self, Body};
use judge::Jury;
use jury::protocol::Reply;

use common::catalogue::Problem;
use common::language::Language;
use common::terminal;
pub use steps::Selection;
use steps::{Part, MOST_FRAMES};

const PIPED_WIDTH: usize = 100;

pub struct Explanation {
    title: String,
    body: Body,
    /// The sentences after the frames.
    ending: Vec<String>,
}

impl Explanation {
    /// [`replay::Explanation::of`], under a title.
    pub fn of(jury: &mut Jury, problem: &Problem, input: &str, case: usize) -> Result<Reply<Self>> {
        let our_answer = |alone: &str| solver::run_fast_solver(problem, alone);
        let replay::Explanation { body, ending } =
            match replay::Explanation::of(jury, input, case, our_answer)? {
                Ok(replay) => replay,
                Err(refusal) => return Ok(Err(refusal)),
            };
        let of_all = jury.validate(input)?.map_or(String::new(), |cases| format!(" of {cases}"));
        let (id, name) = (&problem.id, problem.metadata.title_in(Language::current()));
        let title = format!("{id} {name}{}", message!(", case {case}{of_all}"));
        Ok(Ok(Self { title, body, ending }))
    }

    /// With no `frames`, it leaves out the middle of a long replay.
    pub fn text(&self, frames: Option<Selection>) -> Result<String> {
        Ok(self.with_parts(&self.parts(frames, MOST_FRAMES)?))
    }

    /// As many of the first and last frames as fit so many lines.
    pub fn within(&self, lines: usize) -> Result<String> {
        for most in [MOST_FRAMES, 48, 24, 16, 12, 8, 6, 4, 2] {
            let text = self.with_parts(&self.parts(None, most)?);
            if text.lines().count() <= lines {
                return Ok(text);
            }
        }
        Ok(terminal::excerpt(&console::strip_ansi_codes(&self.with_parts(&[])), lines))
    }

    fn with_parts(&self, parts: &[Part]) -> String {
        let width = terminal::width().unwrap_or(PIPED_WIDTH);
        let frames = text::render(parts, width, console::colors_enabled());
        let ending: Vec<_> = self.ending.iter().flat_map(|it| terminal::wrap(it, width)).collect();
        format!("{}\n\n{frames}{}", style(&self.title).bold(), ending.join("\n"))
    }

    pub fn svg(&self, frames: Option<Selection>) -> Result<String> {
        Ok(picture::render(&self.title, &self.parts(frames, MOST_FRAMES)?, &self.ending))
    }

    fn parts(&self, frames: Option<Selection>, most: usize) -> Result<Vec<Part<'_>>> {
        match &self.body {
            Body::Replay(replay) => steps::select(replay, frames, most),
            Body::Sketch(sketch) => Ok(vec![steps::start_alone(sketch)]),
        }
    }
}
