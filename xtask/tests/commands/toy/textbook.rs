//! Double & add, by a one-call search. It refuses a number with a plus sign, which tells it from the
//! fast solver.

use gridkit::prelude::*;

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let target = input.token("the textbook's n", |digits| {
            std::str::from_utf8(digits).ok().filter(|it| !it.starts_with('+'))?.parse::<u32>().ok()
        })?;
        let moves = |&number: &u32, next: &mut Vec<u32>| {
            next.extend([number + 1, 2 * number].into_iter().filter(|&to| to <= target));
        };
        output.line_or(bfs(1, moves, |&number| number == target).map(|path| path.cost), "-1");
        Ok(())
    });
}
