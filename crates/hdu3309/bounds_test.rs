//! The heuristic against a plain BFS over the balls and holes that are left.

use gridkit::search::bfs;
use jury::Random;

use super::*;

/// A 5 x 6 map with some walls, and `marks` on different cells.
fn map_text(random: &mut Random, marks: &str) -> String {
    let mut cells: Vec<char> = marks.chars().collect();
    cells.resize_with(30, || if random.below(5) == 0 { '*' } else { '.' });
    for last in 1..cells.len() {
        cells.swap(last, random.below(last + 1));
    }
    let rows: Vec<String> = cells.chunks(6).map(String::from_iter).collect();
    format!("5 6\n{}\n", rows.join("\n"))
}

fn fewest_presses(board: &Board) -> Option<u32> {
    let map = &board.map;
    let start: (Vec<Cell>, Vec<Cell>) = (board.balls.0.to_vec(), map.find_all(b'H').collect());
    let path = bfs(
        start,
        |(balls, holes), next| {
            for way in 0..4 {
                let ahead = |ball| map.neighbours(ball)[way];
                let is_stuck = |ball| {
                    let front = if balls.contains(&ahead(ball)) { ahead(ball) } else { ball };
                    map[ahead(front)] == b'*'
                };
                let rolled: Vec<Cell> = balls
                    .iter()
                    .map(|&ball| if is_stuck(ball) { ball } else { ahead(ball) })
                    .collect();
                let without = |all: &[Cell], gone: &[Cell]| {
                    all.iter().copied().filter(|cell| !gone.contains(cell)).collect()
                };
                next.push((without(&rolled, holes), without(holes, &rolled)));
            }
        },
        |(balls, _)| balls.is_empty(),
    );
    path.map(|path| path.cost)
}

#[test]
fn heuristic_is_admissible() {
    let mut random = Random::with_seed(1);
    let (mut tight, mut tight_by_directions, mut hopeless) = (0, 0, 0);
    for _ in 0..400 {
        let text = map_text(&mut random, "BBHH");
        let board = parse(&mut Input::from_text(&text)).unwrap();
        let (bound, truth) = (board.heuristic(board.balls), fewest_presses(&board));
        assert!(bound.unwrap_or(u32::MAX) <= truth.unwrap_or(u32::MAX), "{text}");
        let [first, second] = board.balls.0.map(|ball| board.ways[ball].map(|way| way.steps));
        let longer_way = first[0].max(second[1]).min(first[1].max(second[0]));
        tight += u32::from(truth == Some(longer_way));
        tight_by_directions += u32::from(bound == truth && bound > Some(longer_way));
        hopeless += u32::from(bound.is_none());
    }
    assert!(tight > 0 && tight_by_directions > 0 && hopeless > 0);
}
