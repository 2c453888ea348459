//! A maze whose keys are used up by the doors that they open.
//!
//! Any key `k` opens any door `D`, once. So the number of keys in hand is not enough for a state:
//! what matters is which keys have been taken and which doors are open.
//!
//! Run it with `cargo run --example spent_keys`.

use gridkit::grid::{Cell, Grid};
use gridkit::io::{Input, Result};
use gridkit::search::{Bfs, Steps};
use gridkit::store::HashedSet;

/// The first key fits either door beside the start. The northern one leads straight to the door
/// before the goal, but only the southern one leads to more keys.
const MAZE: &str = "
    #######
    #..DG##
    #D#####
    #S.k###
    #D#####
    #.kk###
";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Walker {
    cell: Cell,
    /// A bit for each key that has been taken and each door that is open.
    used: u32,
    keys_in_hand: u32,
}

struct Maze {
    map: Grid<u8>,
    /// For each key and door, its bit in [`Walker::used`].
    bits: Grid<u32>,
    start: Cell,
}

impl Maze {
    fn parse(text: &str) -> Result<Maze> {
        let rows: Vec<&str> = text.split_whitespace().collect();
        let width = rows.first().map_or(0, |row| row.len());
        let mut input = Input::from_text(text);
        let map = Grid::read(&mut input, rows.len(), width, "SG.#kD", b'#')?;
        let mut bits = map.map(|_| 0);
        for (index, cell) in map.find_all(b'k').chain(map.find_all(b'D')).enumerate() {
            input.require(index < 32, "at most 32 keys and doors", "more")?;
            bits[cell] = 1 << index;
        }
        Ok(Maze { start: map.find_one(b'S', &input)?, map, bits })
    }

    fn steps(&self, walker: Walker, next: &mut impl Steps<Walker>) {
        for cell in self.map.neighbours(walker.cell) {
            let is_untouched = self.bits[cell] & !walker.used != 0;
            let keys_in_hand = match self.map[cell] {
                b'#' => None,
                b'k' if is_untouched => Some(walker.keys_in_hand + 1),
                b'D' if is_untouched => walker.keys_in_hand.checked_sub(1),
                _ => Some(walker.keys_in_hand),
            };
            if let Some(keys_in_hand) = keys_in_hand {
                next.push(Walker { cell, used: walker.used | self.bits[cell], keys_in_hand });
            }
        }
    }

    fn best_route(&self) -> Option<Vec<Walker>> {
        let path = Bfs::new(HashedSet::new(0)).path(
            [Walker { cell: self.start, used: 0, keys_in_hand: 0 }],
            |walker, next| self.steps(walker, next),
            |walker| self.map[walker.cell] == b'G',
        );
        path.map(|path| path.states)
    }
}

fn main() -> Result<()> {
    let maze = Maze::parse(MAZE)?;
    let Some(route) = maze.best_route() else {
        println!("There is no way to the goal.");
        return Ok(());
    };
    for (step, walker) in route.into_iter().enumerate() {
        let (point, mark) = (maze.map.point(walker.cell), char::from(maze.map[walker.cell]));
        let keys = walker.keys_in_hand;
        println!(
            "{step:2}: row {}, column {}, on {mark} with {keys} in hand",
            point.row, point.column
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(text: &str) -> Option<usize> {
        Maze::parse(text).unwrap().best_route().map(|route| route.len() - 1)
    }

    #[test]
    fn the_first_key_must_go_to_the_door_that_leads_away() {
        // 4 to the key and back, 8 to the two keys and back, 5 to the goal.
        assert_eq!(steps(MAZE), Some(17));
    }

    #[test]
    fn a_key_opens_one_door() {
        assert_eq!(steps("SkD.G"), Some(4));
        assert_eq!(steps("SkDDG"), None);
    }

    #[test]
    fn an_open_door_stays_open() {
        assert_eq!(steps("kkDkSDDG"), Some(11));
    }
}
