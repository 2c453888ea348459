//! HDU 1195: Open the Lock
//!
//! Breadth-first search, with its queue and visited set written out. README.md has the lesson.
//!
//! State: the four digits that the lock shows. There are 9^4 = 6,561 of them.

use std::collections::VecDeque;

use gridkit::prelude::*;

const WHEELS: usize = 4;

/// Each digit is from 1 to 9.
type Code = [u8; WHEELS];

fn parse(input: &mut Input) -> Result<Code> {
    let row = input.row(WHEELS, "123456789")?;
    Ok(std::array::from_fn(|wheel| row[wheel] - b'0'))
}

/// The code as a number below 10,000, to index an array with.
fn number(code: Code) -> usize {
    code.iter().fold(0, |number, &digit| 10 * number + usize::from(digit))
}

/// Pushes the 11 codes that are one step away.
fn moves(code: Code, next: &mut Vec<Code>) {
    for wheel in 0..WHEELS {
        let (mut raised, mut lowered) = (code, code);
        raised[wheel] = if code[wheel] == 9 { 1 } else { code[wheel] + 1 };
        lowered[wheel] = if code[wheel] == 1 { 9 } else { code[wheel] - 1 };
        next.extend([raised, lowered]);
    }
    for wheel in 1..WHEELS {
        let mut exchanged = code;
        exchanged.swap(wheel - 1, wheel);
        next.push(exchanged);
    }
}

fn fewest_steps(start: Code, target: Code) -> Option<u32> {
    // A code is visited once it has a distance.
    let mut distance: Vec<Option<u32>> = vec![None; 10_000];
    distance[number(start)] = Some(0);
    let mut queue = VecDeque::from([start]);
    let mut next = Vec::new();
    while let Some(code) = queue.pop_front() {
        let steps = distance[number(code)]?;
        if code == target {
            return Some(steps);
        }
        moves(code, &mut next);
        for neighbour in next.drain(..) {
            // Marking a code as it enters the queue keeps it from entering twice.
            if distance[number(neighbour)].is_none() {
                distance[number(neighbour)] = Some(steps + 1);
                queue.push_back(neighbour);
            }
        }
    }
    None
}

fn main() {
    run(Cases::Counted, |input, output| {
        let (start, target) = (parse(input)?, parse(input)?);
        output.line(fewest_steps(start, target).expect("turning wheels reaches every code"));
        Ok(())
    });
}
