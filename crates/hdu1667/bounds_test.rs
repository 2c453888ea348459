//! The heuristic against the true distances, from a BFS over the placements of one symbol.

use gridkit::prelude::bfs_distances;
use jury::Random;

use super::*;

#[test]
fn heuristic_never_exceeds_the_distance() {
    let solver = Solver::new();
    let distances =
        bfs_distances([MIDDLE], RADIUS + 2, |&cells, next| next.extend(solver.pulls.of(cells)));
    let mut random = Random::with_seed(1);
    let (mut tight_inside, mut tight_outside) = (0, 0);
    for _ in 0..500 {
        let mut cells = Vec::from_iter(0..CELL_COUNT);
        let mut symbols = [0; 3];
        while !cells.is_empty() {
            let cell = cells.swap_remove(random.below(cells.len()));
            symbols[cells.len() % 3] |= 1 << cell;
        }
        let nearest = symbols.iter().filter_map(|cells| distances.get(cells)).min();
        let Some(truth) = nearest else { continue };
        let bound = solver.heuristic(symbols).unwrap();
        assert!(bound <= truth, "{symbols:x?}: {bound} > {truth}");
        assert!(bound == truth || truth > RADIUS, "{symbols:x?}: an image is missing");
        tight_inside += usize::from(bound == truth && truth <= RADIUS);
        tight_outside += usize::from(bound == truth && truth > RADIUS);
    }
    assert!(tight_inside > 0 && tight_outside > 0);
}
