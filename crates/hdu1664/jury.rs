//! The jury of HDU 1664. The reference searches all remainders for each set of digits, the smaller
//! sets first.

use jury::multiples;
use jury::prelude::*;

jury::main!(Divisor);

const LARGEST: u32 = 65_535;

#[derive(Clone)]
struct Divisor(u32);

impl Jury for Divisor {
    const FORMAT: Format = Format::Until("0");
    const MOST_CASES: usize = 50;
    const LOAD: usize = 50;
    const SHAPES: &[Shape<Self>] = &[
        Shape { name: "any-number", make: any_number },
        Shape { name: "needs-two-digits", make: needs_two_digits },
        Shape { name: "many-twos-and-fives", make: many_twos_and_fives },
    ];
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "7\n-7\n0\n", complaint: "line 2: expected n" },
        BadInput { input: "1000001\n0\n", complaint: "n (1 to 1000000)" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.line(1);
        input.number("n", 1..=LARGEST).map(Divisor)
    }

    fn write(&self) -> String {
        format!("{}\n", self.0)
    }

    fn shrink(&self) -> Vec<Self> {
        let factors = (2..self.0).filter(|factor| self.0 % factor == 0);
        factors.chain(shrink::number(self.0, 1)).map(Divisor).collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        for count in 1..=10 {
            let mut found = Vec::new();
            for set in (0..1u32 << 10).filter(|set| set.count_ones() == count) {
                let digits: Vec<u32> = (0..10).filter(|digit| set >> digit & 1 == 1).collect();
                found.extend(multiples::least(self.0, 10, &digits, budget)?);
            }
            if let Some(least) = found.iter().min_by_key(|&multiple| (multiple.len(), multiple)) {
                let (sets, replay) = (found.len(), multiples::replay(least, self.0, 10, budget));
                let replay = replay.note(
                    "Each line adds a digit. Only the remainder matters, and 0 means a multiple.",
                );
                return Ok(replay.note(format!(
                    "Fewest different digits: {count}. Sets of that size with a multiple: {sets}."
                )));
            }
        }
        unreachable!("all ten digits can write n itself")
    }

    fn is_borne_out(&self, replay: &Replay) -> bool {
        multiples::is_borne_out(replay)
    }
}

fn any_number(random: &mut Random) -> Divisor {
    if random.is_max() {
        return Divisor(random.range(50_000..=LARGEST));
    }
    let most = random.pick(&[100, 1000, 1000, 8000]);
    Divisor(random.sized_with(1..=most, 8000..=LARGEST, LARGEST))
}

fn multiple_of(factor: u32, random: &mut Random) -> Divisor {
    Divisor((any_number(random).0 / factor).max(1) * factor)
}

/// No number with one digit throughout is a multiple of 10, 16 or 25.
fn needs_two_digits(random: &mut Random) -> Divisor {
    multiple_of(random.pick(&[10, 16, 25]), random)
}

/// These fix the last digits, so that few pairs of digits serve.
fn many_twos_and_fives(random: &mut Random) -> Divisor {
    multiple_of(2u32.pow(random.range(0..=6)) * 5u32.pow(random.range(0..=3)), random)
}
