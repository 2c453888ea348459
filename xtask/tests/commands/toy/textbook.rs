//! Double & add, by a one-call search. It takes no number above 500.

use gridkit::prelude::*;

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let target = input.number("the textbook's n", 0..=500u32)?;
        let moves = |&number: &u32, next: &mut Vec<u32>| {
            next.extend([number + 1, 2 * number].into_iter().filter(|&to| to <= target));
        };
        output.line_or(bfs(1, moves, |&number| number == target).map(|path| path.cost), "-1");
        Ok(())
    });
}
