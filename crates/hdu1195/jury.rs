//! The jury of HDU 1195. The reference searches over all codes, one step at a time.

use jury::prelude::*;

jury::main!(Lock);

const RAISE: [&str; 4] = ["raise 1st", "raise 2nd", "raise 3rd", "raise 4th"];
const LOWER: [&str; 4] = ["lower 1st", "lower 2nd", "lower 3rd", "lower 4th"];
const EXCHANGE: [&str; 3] = ["swap 1st, 2nd", "swap 2nd, 3rd", "swap 3rd, 4th"];

type Code = [u8; 4];

#[derive(Clone)]
struct Lock {
    start: Code,
    target: Code,
}

fn read_code(input: &mut Reader) -> Result<Code, Invalid> {
    input.line(1);
    let digits = input.word("a code", 4, "123456789")?.into_bytes();
    Ok(std::array::from_fn(|place| digits[place] - b'0'))
}

fn with(mut code: Code, place: usize, digit: u8) -> Code {
    code[place] = digit;
    code
}

impl Jury for Lock {
    const FORMAT: Format = Format::Counted;
    const LOAD: usize = 2000;
    const SEPARATOR: &str = "\n";
    const SHAPES: &[Shape<Self>] = &[
        Shape { name: "unrelated", make: |random| out_of(random, &[1, 2, 3, 4, 5, 6, 7, 8, 9]) },
        Shape { name: "wrapping", make: |random| out_of(random, &[1, 2, 8, 9]) },
        Shape { name: "rearranged", make: rearranged },
    ];
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "1\n1230\n1234\n", complaint: "line 2: expected 4 characters" },
        BadInput { input: "1\n1234\n12345\n", complaint: "line 3: expected 4 characters" },
        BadInput { input: "2\n1234\n4321\n", complaint: "found the end of the input" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        Ok(Lock { start: read_code(input)?, target: read_code(input)? })
    }

    fn write(&self) -> String {
        format!("{}{}", self.draw(&self.start), self.draw(&self.target))
    }

    fn shrink(&self) -> Vec<Self> {
        let lower = |code: Code| {
            (0..4).flat_map(move |place| {
                shrink::number(code[place], 1).into_iter().map(move |to| with(code, place, to))
            })
        };
        let starts = lower(self.start).map(|start| Lock { start, ..*self });
        starts.chain(lower(self.target).map(|target| Lock { target, ..*self })).collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        let solution = puzzle::from_both_ends(self, vec![self.target], u64::MAX, budget)?;
        Ok(puzzle::replay_with_cost(self, &solution, "", budget)?
            .note(format!("The target is {}.", self.draw(&self.target).spaced().trim_end()))
            .note("After 9 a wheel shows 1 again."))
    }
}

impl Puzzle for Lock {
    type State = Code;
    type Cell = u8;
    const UNIT: &str = "steps";

    fn start(&self) -> Code {
        self.start
    }

    fn moves(&self, &code: &Code) -> Vec<Move<Code>> {
        let raise = |at: usize| with(code, at, if code[at] == 9 { 1 } else { code[at] + 1 });
        let lower = |at: usize| with(code, at, if code[at] == 1 { 9 } else { code[at] - 1 });
        let exchange = |at: usize| with(with(code, at, code[at + 1]), at + 1, code[at]);
        let raised = (0..4).map(|at| Move::new(RAISE[at], raise(at)));
        let lowered = (0..4).map(|at| Move::new(LOWER[at], lower(at)));
        raised
            .chain(lowered)
            .chain((0..3).map(|at| Move::new(EXCHANGE[at], exchange(at))))
            .collect()
    }

    fn is_goal(&self, code: &Code) -> bool {
        *code == self.target
    }

    fn draw(&self, code: &Code) -> Board<u8> {
        Board::from_rows(vec![code.to_vec()])
    }
}

fn out_of(random: &mut Random, digits: &[u8]) -> Lock {
    let mut any = || std::array::from_fn(|_| random.pick(digits));
    Lock { start: any(), target: any() }
}

/// The same digits in another order, so that exchanges compete with turns.
fn rearranged(random: &mut Random) -> Lock {
    let start: Code = std::array::from_fn(|_| random.range(1..=9));
    let digits = random.shuffled(start);
    Lock { start, target: std::array::from_fn(|place| digits[place]) }
}
