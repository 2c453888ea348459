//! `write` decides where lines break, also in a jury that never calls `Reader::line`.

use jury::prelude::*;

/// A 2 x 2 board that is written on one line.
#[derive(Clone)]
struct Flat(Board<u8>);

impl Jury for Flat {
    const FORMAT: Format = Format::Counted;
    const LOAD: usize = 1;
    const SHAPES: &[Shape<Self>] = &[];
    const BAD_INPUTS: &[BadInput] = &[];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.number_board("a cell", 2, 2, 0..=9).map(Flat)
    }

    fn write(&self) -> String {
        self.0.spaced().replacen('\n', " ", 1)
    }

    fn shrink(&self) -> Vec<Self> {
        Vec::new()
    }

    fn solve(&self, _: &mut Budget) -> Result<Replay, TooLarge> {
        Err(TooLarge)
    }
}

#[test]
fn a_jury_takes_the_lines_that_it_writes_and_no_others() {
    let validate = |input| {
        (jury::protocol::FileJury::of::<Flat>().validate)(input).map_err(|rule| rule.to_string())
    };
    assert_eq!(validate("2\n1 2 3 4\n5 6 7 8\n"), Ok(2));
    assert_eq!(
        validate("1\n1 2\n3 4\n").unwrap_err(),
        "line 2: this line has 2 numbers and needs 4"
    );
}
