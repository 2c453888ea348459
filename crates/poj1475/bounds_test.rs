//! The heuristic against Dijkstra's algorithm over the cells of the walker and the box.

use gridkit::search::{dijkstra, Successors};
use jury::Random;

use super::*;

/// A 6 x 6 map with some walls, and `marks` on different cells.
fn map_text(random: &mut Random, marks: &str) -> String {
    let mut cells: Vec<char> = marks.chars().collect();
    cells.resize_with(36, || if random.below(7) == 0 { '#' } else { '.' });
    for last in 1..cells.len() {
        cells.swap(last, random.below(last + 1));
    }
    let rows: Vec<String> = cells.chunks(6).map(String::from_iter).collect();
    format!("6 6\n{}\n", rows.join("\n"))
}

fn least_cost(maze: &Maze) -> Option<u32> {
    let grid = &maze.is_free;
    let moves = |&(walker, load): &(Cell, Cell), next: &mut Successors<(Cell, Cell)>| {
        for direction in Direction::ALL {
            let (walker, pushed) = (grid.step(walker, direction), grid.step(load, direction));
            if walker == load && grid[pushed] {
                next.push((walker, pushed), PUSH_COST);
            } else if walker != load && grid[walker] {
                next.push((walker, load), 1);
            }
        }
    };
    dijkstra((maze.start, maze.load), moves, |&(_, load)| load == maze.target).map(|path| path.cost)
}

#[test]
fn heuristic_is_admissible() {
    let mut flood = Bfs::new(DenseTable::new(CELL_COUNT));
    let mut random = Random::with_seed(1);
    let (mut tight, mut loose, mut hopeless) = (0, 0, 0);
    for _ in 0..400 {
        let text = map_text(&mut random, "SBT");
        let maze = parse(&mut Input::from_text(&text)).unwrap();
        let start = Position { load: maze.load, last_push: None };
        let bound = heuristic(maze.least_pushes(&mut flood), start);
        let truth = least_cost(&maze).unwrap_or(u32::MAX);
        assert!(bound.unwrap_or(u32::MAX) <= truth, "{text}");
        match bound {
            Some(bound) if truth - bound < PUSH_COST => tight += 1,
            Some(_) => loose += 1,
            None => hopeless += 1,
        }
    }
    assert!(tight > 0 && loose > 0 && hopeless > 0);
}
