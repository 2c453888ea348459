//! The sentences that follow the frames.

use anyhow::Result;
use jury::protocol::Replay;

use super::steps::amount;
use crate::messages::{is_chinese, translate};
use crate::text::excerpt;

/// The notes, and then the result.
pub fn of_replay(replay: &Replay) -> Vec<String> {
    let mut lines = replay.notes.clone();
    if let Some(conclusion) = &replay.over_limit {
        lines.push(conclusion.clone());
    } else if !replay.solvable {
        lines.push("There is no solution.".to_owned());
    } else if replay.shown_cost() > 0 {
        lines.push(format!("Total: {}", amount(replay.shown_cost(), &replay.unit)));
    }
    lines.iter().map(|line| translate(line)).chain(answer(&replay.answer)).collect()
}

/// In place of a replay: our solver's output, or why there is none.
pub fn without_steps(output: Result<String>) -> Vec<String> {
    let mut lines = vec![translate(
        "There are no steps to show: this case is too large for an exhaustive search.",
    )];
    match output {
        Ok(text) => {
            lines.push(translate("The answer is what our solver prints for this case alone."));
            lines.extend(answer(&text));
        }
        Err(reason) => {
            let sentence = translate(&format!("Our solver has no answer: {reason:#}"));
            lines.extend(sentence.lines().map(str::to_owned));
        }
    }
    lines
}

fn answer(text: &str) -> Vec<String> {
    let label = translate("Answer:");
    match text.trim_end() {
        "" => vec![translate("Answer: (an empty line)")],
        line if !line.contains('\n') => vec![label + if is_chinese() { "" } else { " " } + line],
        lines => format!("{label}\n{}", excerpt(lines, 40)).lines().map(str::to_owned).collect(),
    }
}
