//! HDU 1685: Booksort
//!
//! IDA* with a limit of 4 moves. README.md has the lesson.
//!
//! State: the order of the books. Heuristic: a third of the wrong successors, rounded up. It is
//! admissible, because a move gives a new successor to only three books.

use gridkit::prelude::*;

const MAX_BOOKS: usize = 15;
const MAX_MOVES: u32 = 4;

/// Book 0 stands before the n real books, and books n + 1 and up stand after them. These never move.
type Shelf = [u8; MAX_BOOKS + 2];

/// The shelf, and the number of real books on it.
fn parse(input: &mut Input) -> Result<(Shelf, usize)> {
    let count = input.number("the number of books", 1..=MAX_BOOKS)?;
    let mut shelf: Shelf = std::array::from_fn(|place| place as u8);
    input.numbers("a book", 1..=count as u8, &mut shelf[1..=count])?;
    let has_all = (1..=count as u8).all(|book| shelf.contains(&book));
    input.require(has_all, "each book once", "a book twice")?;
    Ok((shelf, count))
}

/// Exchanges the blocks `left..middle` and `middle..=right`, in every possible way.
fn moves(shelf: &Shelf, count: usize, next: &mut Successors<Shelf>) {
    for left in 1..count {
        for middle in left + 1..=count {
            for right in middle..=count {
                let mut after = *shelf;
                after[left..=right].rotate_left(middle - left);
                next.push(after, 1);
            }
        }
    }
}

/// The number of books b that are not followed by book b + 1.
fn wrong_successors(shelf: &Shelf) -> u32 {
    let mut wrong = 0;
    for place in 1..shelf.len() {
        if shelf[place] != shelf[place - 1] + 1 {
            wrong += 1;
        }
    }
    wrong
}

fn main() {
    run(Cases::Counted, |input, output| {
        let (start, count) = parse(input)?;
        let path = ida_star(
            start,
            MAX_MOVES,
            |shelf, next| moves(shelf, count, next),
            |shelf| (wrong_successors(shelf) + 2) / 3,
            |shelf| wrong_successors(shelf) == 0,
        );
        output.line_or(path.map(|path| path.cost), "5 or more");
        Ok(())
    });
}
