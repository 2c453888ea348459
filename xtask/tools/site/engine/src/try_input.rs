//! "Try an input": the validator, our solver's answer, and a replay.

use anyhow::Result;
use judge::messages::{self, translate};
use jury::protocol::{Refusal, Size};
use runner::Limits;
use serde::{Deserialize, Serialize};

use crate::outputs::Listing;
use crate::page::{Call, Page};
use crate::showing::{our_answer, Showing};

#[derive(Deserialize)]
struct Job {
    is_chinese: bool,
    limits: Limits,
    origin: Origin,
    /// Counted from 1. One past the input's last stands for the last.
    case: usize,
}

#[derive(Deserialize)]
enum Origin {
    Given(String),
    Generated { seed: u64, size: Size, shape: Option<String> },
}

#[derive(Serialize)]
pub struct Tried {
    shapes: Vec<Shape>,
    /// The input, if the page does not have it.
    generated: Option<String>,
    outcome: Outcome,
}

#[derive(Serialize)]
struct Shape {
    name: String,
    label: String,
}

#[derive(Serialize)]
enum Outcome {
    Invalid { rule: String, line: Option<usize> },
    Valid { cases: usize, answer: Result<Listing, String> },
}

/// The page is told the answer at once. The result is the replay, if the input is valid.
pub fn try_input(page: Page, job: &str) -> Result<String> {
    let Job { is_chinese, limits, origin, case } = serde_json::from_str(job)?;
    messages::use_chinese(is_chinese);
    let mut jury = page.jury();
    let is_generated = matches!(origin, Origin::Generated { .. });
    let input = match origin {
        Origin::Given(input) => input,
        Origin::Generated { seed, size, shape } => {
            jury.generate(seed, size, shape.as_deref(), Some(1))??.input
        }
    };
    let outcome = match jury.validate(&input)? {
        Ok(cases) => {
            let answer = our_answer(page, &input, limits);
            let answer =
                answer.map(|it| Listing::of(&it)).map_err(|error| translate(&format!("{error:#}")));
            Outcome::Valid { cases, answer }
        }
        Err(Refusal::Invalid(rule)) => {
            Outcome::Invalid { line: line_of(&rule), rule: translate(&rule) }
        }
        Err(refusal) => return Err(refusal.into()),
    };
    let shapes = jury.shapes()?.into_iter().map(|name| Shape { label: translate(&name), name });
    let tried =
        Tried { shapes: shapes.collect(), generated: is_generated.then(|| input.clone()), outcome };
    page.tell(&Call::Answer { tried: &tried });
    let showing = match tried.outcome {
        Outcome::Valid { cases, .. } => {
            Some(Showing::of(page, &mut jury, &input, case.clamp(1, cases), limits)?)
        }
        Outcome::Invalid { .. } => None,
    };
    Ok(serde_json::to_string(&showing)?)
}

fn line_of(rule: &str) -> Option<usize> {
    rule.strip_prefix("line ")?.split_once(':')?.0.parse().ok()
}
