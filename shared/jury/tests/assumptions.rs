//! How a file's assumptions follow from its cases', and what they keep out of reach.

use jury::prelude::*;

const ZERO: &str = "Zero is allowed.";
const ODD: &str = "Odd numbers are allowed.";

#[derive(Clone)]
struct Number(u32);

impl Jury for Number {
    const FORMAT: Format = Format::UntilEnd;
    const LOAD: usize = 1;
    const SHAPES: &[Shape<Self>] = &[];
    const BAD_INPUTS: &[BadInput] = &[];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.number("n", 0..=9).map(Number)
    }

    fn write(&self) -> String {
        format!("{}\n", self.0)
    }

    fn shrink(&self) -> Vec<Self> {
        (0..self.0).map(Number).collect()
    }

    fn solve(&self, _: &mut Budget) -> Result<Replay, TooLarge> {
        Err(TooLarge)
    }

    fn assumptions(&self) -> Vec<&'static str> {
        jury::those_that_hold([(self.0 == 0, ZERO), (self.0 % 2 == 1, ODD)])
    }
}

#[test]
fn a_file_names_each_assumption_of_its_cases_once() {
    let reply = |input| {
        let request = format!(r#"{{"Assumptions":{{"input":"{input}"}}}}"#);
        jury::protocol::reply(jury::protocol::FileJury::of::<Number>(), &request).unwrap()
    };
    assert_eq!(reply(r"2\n3\n0\n5\n0"), format!(r#"{{"Ok":["{ODD}","{ZERO}"]}}"#));
    assert_eq!(reply(r"2\n4"), r#"{"Ok":[]}"#);
}

#[test]
fn shrinking_may_keep_an_assumption_but_adds_none() {
    let simpler = |input| {
        let candidates = jury::protocol::FileJury::of::<Number>().shrink(input, 0).unwrap().inputs;
        candidates.into_iter().map(|candidate| candidate.input).collect::<String>()
    };
    assert_eq!(simpler("6"), "2\n4\n");
    assert_eq!(simpler("3"), "1\n2\n");
}
