//! The pattern database against plain breadth-first searches.

use std::collections::HashMap;

use super::*;

/// A piece is a row and a column.
type Pieces = [[usize; 2]; 4];

/// The distances up to `depth`. A projected game moves only between rows, which pieces may share.
fn distances(start: Pieces, depth: u8, is_projected: bool) -> HashMap<Pieces, u8> {
    let (mut found, mut frontier) = (HashMap::from([(start, 0)]), vec![start]);
    for moves in 1..=depth {
        for pieces in std::mem::take(&mut frontier) {
            let ways = &[(0, -1), (0, 1), (1, -1), (1, 1)][..if is_projected { 2 } else { 4 }];
            for (piece, &(axis, step)) in (0..4).flat_map(|p| ways.iter().map(move |w| (p, w))) {
                let mut to = pieces[piece];
                for _ in 0..2 {
                    to[axis] = to[axis].wrapping_add_signed(step);
                    let (mut moved, is_taken) = (pieces, pieces.contains(&to));
                    moved[piece] = to;
                    moved.sort();
                    if to[axis] < SIDE && (is_projected || !is_taken) && !found.contains_key(&moved)
                    {
                        found.insert(moved, moves);
                        frontier.push(moved);
                    }
                    if !is_taken {
                        break;
                    }
                }
            }
        }
    }
    found
}

fn lookup(database: &Database, ends: [Pieces; 2], axis: usize) -> u8 {
    let key = |pieces: Pieces| pieces.iter().map(|piece| WEIGHTS[piece[axis]]).sum::<usize>();
    let [from, goal] = ends.map(|pieces| usize::from(database.numbers[key(pieces)]));
    database.distances[goal][from]
}

#[test]
fn every_pair_of_projections_has_its_distance() {
    let (database, all) = (Database::new(), distances([[0, 0]; 4], 28, true));
    assert_eq!(all.len(), PROJECTIONS);
    for &goal in all.keys() {
        for (from, moves) in distances(goal, 28, true) {
            assert_eq!(lookup(&database, [from, goal], 0), moves.min(MOST_MOVES + 1));
        }
    }
}

#[test]
fn the_heuristic_is_admissible() {
    let (database, mut tight) = (Database::new(), 0);
    for goal in [[[0, 0], [0, 1], [1, 0], [1, 1]], [[1, 6], [3, 3], [4, 3], [7, 2]]] {
        for (from, moves) in distances(goal, 6, false) {
            let heuristic = lookup(&database, [from, goal], 0) + lookup(&database, [from, goal], 1);
            assert!(heuristic <= moves);
            tight += u32::from(heuristic == moves);
        }
    }
    assert!(tight > 100);
}
