//! The heuristic, which ignores the orientation, against the true distance by all twelve turns.

use gridkit::prelude::bidirectional_bfs;
use gridkit::puzzles::cube::Face;
use jury::Random;

use super::*;

#[test]
fn heuristic_never_exceeds_the_distance() {
    let faces = [Face::Up, Face::Right, Face::Front, Face::Down, Face::Left, Face::Back];
    let turns = [faces.map(Turn::clockwise), faces.map(Turn::anticlockwise)].concat();
    let moves =
        |cube: &Cube, next: &mut Vec<Cube>| next.extend(turns.iter().map(|&it| cube.turned(it)));
    let table = Cube::goal_table(RADIUS);
    let mut random = Random::with_seed(1);
    let mut is_tight_at = [false; RADIUS as usize + 3];
    for sample in 0..300 {
        let turn = |cube: Cube, _| cube.turned(turns[random.below(turns.len())]);
        let cube = (0..sample % 11).fold(Cube::SOLVED, turn);
        let truth = bidirectional_bfs(cube, Cube::SOLVED, moves, moves).unwrap().cost;
        let bound = heuristic(state_of(cube).unwrap(), &table);
        assert!(bound <= truth, "{cube:?}: {bound} > {truth}");
        is_tight_at[bound as usize] |= bound == truth;
    }
    // Each distance in the table, and both parities beyond it.
    assert!(!is_tight_at.contains(&false), "{is_tight_at:?}");
}
