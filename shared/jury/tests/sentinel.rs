//! Where a file with a closing line ends.

use jury::prelude::*;

#[derive(Clone)]
struct Pair(Vec<u32>);

impl Jury for Pair {
    const FORMAT: Format = Format::Until("0 0");
    const LOAD: usize = 1;
    const SHAPES: &[Shape<Self>] = &[];
    const BAD_INPUTS: &[BadInput] = &[];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.line(2);
        input.numbers("a digit", 2, 0..=9).map(Pair)
    }

    fn write(&self) -> String {
        format!("{} {}\n", self.0[0], self.0[1])
    }

    fn shrink(&self) -> Vec<Self> {
        Vec::new()
    }

    fn solve(&self, _: &mut Budget) -> Result<Replay, TooLarge> {
        Err(TooLarge)
    }
}

#[test]
fn only_the_whole_sentinel_ends_the_input() {
    let validate = |input| (jury::protocol::FileJury::of::<Pair>().validate)(input);
    assert_eq!(validate("0 5\n5 0\n0 0\n"), Ok(2));
    assert_eq!(validate("0 5\n"), Ok(1));
    for bad in ["0 5\n0\n", "0 5\n0 0 0\n"] {
        assert!(validate(bad).unwrap_err().to_string().starts_with("line 2: "), "{bad:?}");
    }
}
