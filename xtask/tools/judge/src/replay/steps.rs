//! Numbering a replay's frames, and adding up their costs.

use jury::protocol::{Frame, Replay};

use crate::messages::translate;

pub struct Step<'a> {
    pub number: usize,
    pub frame: &'a Frame,
    /// The cost so far, or nothing in a replay without costs.
    pub running_cost: String,
}

/// A replay that opens with a board at no cost opens with frame 0, so that move N is frame N.
pub fn steps(replay: &Replay) -> Vec<Step<'_>> {
    let is_start = |frame: &Frame| frame.cost == 0 && frame.picture.is_some();
    let first = usize::from(!replay.frames.first().is_some_and(is_start));
    let has_costs = replay.shown_cost() > 0;
    let (mut steps, mut total) = (Vec::new(), 0);
    for (number, frame) in (first..).zip(&replay.frames) {
        total += frame.cost;
        let running_cost = match frame.cost {
            _ if !has_costs => String::new(),
            0 | 1 => amount(total, &replay.unit),
            cost => format!("+{cost} = {}", amount(total, &replay.unit)),
        };
        steps.push(Step { number, frame, running_cost: translate(&running_cost) });
    }
    steps
}

/// A cost with its unit, which is a plural.
pub fn amount(cost: u64, unit: &str) -> String {
    let (noun, rest) = unit.split_at(unit.find(" of ").unwrap_or(unit.len()));
    let takes_es = ["sses", "shes", "ches", "xes"].iter().any(|it| noun.ends_with(it));
    let ending = if takes_es { "es" } else { "s" };
    let noun = noun.strip_suffix(ending).filter(|_| cost == 1).unwrap_or(noun);
    format!("{cost} {noun}{rest}").trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_of_a_unit_is_singular() {
        let ones =
            ["moves", "presses", "pushes", "units of fuel", "fuel"].map(|unit| amount(1, unit));
        assert_eq!(ones, ["1 move", "1 press", "1 push", "1 unit of fuel", "1 fuel"]);
    }
}
