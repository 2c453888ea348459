//! The jury of POJ 1184. The reference searches over the digits and the cursor, with all six keys.

use jury::prelude::*;

jury::main!(Task);

type Digits = [u8; 6];

#[derive(Clone)]
struct Task {
    start: Digits,
    target: Digits,
}

fn read_digits(input: &mut Reader) -> Result<Digits, Invalid> {
    let digits = input.word("a password", 6, "0123456789")?.into_bytes();
    Ok(std::array::from_fn(|place| digits[place] - b'0'))
}

impl Jury for Task {
    const FORMAT: Format = Format::Single;
    const LOAD: usize = 1;
    const SHAPES: &[Shape<Self>] = &[
        Shape { name: "few-presses", make: few_presses },
        Shape { name: "rearranged", make: rearranged },
        Shape { name: "low-against-high", make: low_against_high },
    ];
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "12345 123456\n", complaint: "line 1: expected 6 characters" },
        BadInput { input: "123456\n", complaint: "found the end of the input" },
        BadInput { input: "123456 654321\n111111 222222\n", complaint: "after the last case" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.line(2);
        Ok(Task { start: read_digits(input)?, target: read_digits(input)? })
    }

    fn write(&self) -> String {
        let text = |digits: Digits| digits.map(|digit| digit.to_string()).concat();
        format!("{} {}\n", text(self.start), text(self.target))
    }

    /// One value lowered wherever it occurs, and then one digit lowered.
    fn shrink(&self) -> Vec<Self> {
        let both = [self.start, self.target].concat();
        let everywhere = (1..=9).filter(|value| both.contains(value)).flat_map(|value| {
            let lowered =
                |to| both.iter().map(|&old| if old == value { to } else { old }).collect();
            shrink::number(value, 0).into_iter().map(lowered).collect::<Vec<_>>()
        });
        let once = shrink::each(&both, |&digit| shrink::number(digit, 0));
        let task = |both: Vec<u8>| Task {
            start: std::array::from_fn(|place| both[place]),
            target: std::array::from_fn(|place| both[6 + place]),
        };
        everywhere.chain(once).map(task).collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        let goals = (0..6).map(|cursor| Screen { digits: self.target, cursor }).collect();
        let solution = puzzle::from_both_ends(self, goals, u64::MAX, budget)?;
        let replay = puzzle::replay_with_cost(self, &solution, "", budget)?;
        Ok(replay
            .note(format!(
                "The target is {}.",
                self.target.map(|digit| digit.to_string()).join(" ")
            ))
            .note("^ is the cursor. Swap0 exchanges with the first digit, Swap1 with the last."))
    }

    fn undefined(&self) -> Option<&'static str> {
        (self.start == self.target)
            .then_some("it promises a positive answer, but the passwords are equal")
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Screen {
    digits: Digits,
    cursor: u8,
}

impl Puzzle for Task {
    type State = Screen;
    type Cell = char;
    const UNIT: &str = "presses";

    fn start(&self) -> Screen {
        Screen { digits: self.start, cursor: 0 }
    }

    fn moves(&self, &screen: &Screen) -> Vec<Move<Screen>> {
        let at = usize::from(screen.cursor);
        let press = |key: &'static str, effect: &dyn Fn(&mut Screen)| {
            let mut after = screen;
            effect(&mut after);
            Move::new(key, after)
        };
        vec![
            press("Swap0", &|screen| screen.digits.swap(at, 0)),
            press("Swap1", &|screen| screen.digits.swap(at, 5)),
            press("Up", &|screen| screen.digits[at] = 9.min(screen.digits[at] + 1)),
            press("Down", &|screen| screen.digits[at] = screen.digits[at].saturating_sub(1)),
            press("Left", &|screen| screen.cursor = screen.cursor.saturating_sub(1)),
            press("Right", &|screen| screen.cursor = 5.min(screen.cursor + 1)),
        ]
    }

    fn is_goal(&self, screen: &Screen) -> bool {
        screen.digits == self.target
    }

    fn draw(&self, screen: &Screen) -> Board {
        let digits = screen.digits.iter().map(|digit| char::from(b'0' + digit));
        let cursor = (0..6).map(|place| if place == screen.cursor { '^' } else { ' ' });
        Board::from_rows(vec![digits.collect(), cursor.collect()])
    }
}

fn any_digits(random: &mut Random) -> Digits {
    std::array::from_fn(|_| random.range(0..=9))
}

fn few_presses(random: &mut Random) -> Task {
    let start = any_digits(random);
    let task = Task { start, target: start };
    let presses = 0..random.sized(0..=30, 1000);
    let end = presses.fold(task.start(), |screen, _| random.pick(&task.moves(&screen)).to);
    Task { start, target: end.digits }
}

/// The same digits in another order, for which the cursor has to go back and forth.
fn rearranged(random: &mut Random) -> Task {
    let start = any_digits(random);
    let mut target = start;
    for _ in 0..random.sized(1..=3, 20) {
        target.swap(random.range(0..=5), random.range(0..=5));
    }
    Task { start, target }
}

/// Digits from two bands, which in a maximal case are as far apart as they can be.
fn low_against_high(random: &mut Random) -> Task {
    let (width, gap) = (random.sized(1..=2, 2), random.sized(0..=1, 7));
    let low = random.range(0..=9 - width - gap);
    let bands = random.shuffled([low, low + gap]);
    let mut digits = |least: u8| std::array::from_fn(|_| random.range(least..=least + width));
    Task { start: digits(bands[0]), target: digits(bands[1]) }
}
