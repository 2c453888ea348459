//! The heuristic against Dijkstra's algorithm over the cells of the walker and the box.

use gridkit::search::{dijkstra, Successors};

use super::*;

/// A number below `limit`, from a linear congruential generator.
fn below(seed: &mut u64, limit: usize) -> usize {
    *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    (*seed >> 33) as usize % limit
}

/// A 6 x 6 map with some walls, and `marks` on different cells.
fn map_text(seed: &mut u64, marks: &str) -> String {
    let mut cells: Vec<char> = marks.chars().collect();
    cells.resize_with(36, || if below(seed, 7) == 0 { '#' } else { '.' });
    for last in 1..cells.len() {
        cells.swap(last, below(seed, last + 1));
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
    let (mut seed, mut tight, mut loose, mut hopeless) = (1, 0, 0, 0);
    for _ in 0..400 {
        let text = map_text(&mut seed, "SBT");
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
