//! HDU 1195: Open the Lock
//!
//! A lock has four wheels with the digits 1 to 9. A step turns a wheel by one, wrapping round, or
//! exchanges two neighbouring wheels. Print the fewest steps from one code to another.
//!
//! State: none. All that matters is the order in which the four wheels end.
//!
//! Exact: a closed form. A wheel can be turned wherever it stands, so turns and exchanges are
//! counted separately. An order takes as many exchanges as it has inversions, and each wheel then
//! turns the shorter way to its digit. All orders are tried, by their Cantor ranks.
//!
//! Cost: 4! = 24 sums a case. Capacity: as in the statement.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::permutation::{factorial, inversions, unrank};

const WHEELS: usize = 4;
const DIGITS: u8 = 9;
const ORDER_COUNT: usize = factorial(WHEELS) as usize;

type Code = [u8; WHEELS];

struct Order {
    /// For each place, where its wheel stood at the start.
    wheels: [u8; WHEELS],
    exchanges: u32,
}

fn parse(input: &mut Input) -> Result<Code> {
    let mut code = [0; WHEELS];
    code.copy_from_slice(input.row(WHEELS, "123456789")?);
    Ok(code)
}

fn turns(from: u8, to: u8) -> u32 {
    let direct = from.abs_diff(to);
    direct.min(DIGITS - direct).into()
}

fn solve(start: Code, target: Code, orders: &[Order]) -> u32 {
    let turns_to = target.map(|to| start.map(|from| turns(from, to)));
    let steps = |order: &Order| {
        let places = turns_to.iter().zip(order.wheels);
        places.fold(order.exchanges, |sum, (turns, wheel)| sum + turns[usize::from(wheel)])
    };
    orders.iter().map(steps).fold(u32::MAX, u32::min)
}

fn main() {
    let orders: [Order; ORDER_COUNT] = std::array::from_fn(|rank| {
        let wheels = unrank(rank as u32);
        Order { wheels, exchanges: inversions(wheels) }
    });
    run(Cases::Counted, |input, output| {
        output.line(solve(parse(input)?, parse(input)?, &orders));
        Ok(())
    });
}
