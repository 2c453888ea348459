//! The heuristic against a plain BFS over the list of the snake's cells.

use gridkit::search::bfs;
use jury::Random;

use super::*;

#[test]
fn heuristic_is_admissible() {
    let mut flood = Bfs::new(DenseTable::new(index_count(5, 5)));
    let mut random = Random::with_seed(1);
    let (mut tight, mut loose, mut hopeless) = (0, 0, 0);
    for _ in 0..400 {
        let mut is_free = Grid::new(5, 5, true, false);
        let cells: Vec<Cell> = is_free.cells().collect();
        let exit = is_free.cell(Point { row: 0, column: 0 });
        let mut parts = vec![cells[random.below(cells.len())]];
        for _ in 1..snake::MAX_LENGTH {
            let tail = is_free.neighbours(parts[parts.len() - 1])[random.below(4)];
            if is_free[tail] && !parts.contains(&tail) {
                parts.push(tail);
            }
        }
        for cell in cells {
            is_free[cell] = cell == exit || parts.contains(&cell) || random.below(4) > 0;
        }
        let path = bfs(
            parts.clone(),
            |parts, next| {
                for head in is_free.neighbours(parts[0]) {
                    if is_free[head] && !parts.contains(&head) {
                        next.push([&[head], &parts[..parts.len() - 1]].concat());
                    }
                }
            },
            |parts| parts[0] == exit,
        );
        let truth = path.map_or(u32::MAX, |path| path.cost);
        let lair = Lair { snake: Snake::new(&is_free, &parts), is_free, exit };
        let bound = lair.distances_to_exit(&mut flood).get(lair.snake.head);
        assert!(bound.unwrap_or(u32::MAX) <= truth, "{parts:?}");
        tight += u32::from(truth > 0 && bound == Some(truth));
        loose += u32::from(bound.is_some_and(|bound| bound < truth));
        hopeless += u32::from(bound.is_none());
    }
    assert!(tight > 0 && loose > 0 && hopeless > 0);
}
