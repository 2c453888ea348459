//! The cycle bound and the pruning against the true distances of all shelves of up to 7 books.

use gridkit::prelude::bfs_distances;
use jury::Random;

use super::*;

#[test]
fn bound_and_pruning_keep_a_shortest_solution() {
    let mut random = Random::with_seed(1);
    let (mut tight, mut loose) = (0, 0);
    let sorted: [u8; MAX_BOOKS + 2] = std::array::from_fn(|place| place as u8);
    for count in 1..=7 {
        let distances = bfs_distances([sorted], u32::MAX, |books, next| {
            for left in 1..count {
                for middle in left + 1..=count {
                    for right in middle..=count {
                        let mut after = *books;
                        after[left..=right].rotate_left(middle - left);
                        next.push(after);
                    }
                }
            }
        });
        for _ in 0..15 * count {
            let books = distances.states()[random.below(distances.states().len())];
            let shelf = Shelf { books, gap_count: count + 1 };
            let (bound, truth) = (shelf.least_moves(), distances.get(&books).unwrap());
            assert!(bound <= truth, "{books:?}: {bound} > {truth}");
            assert_eq!(solve(shelf, &mut IdaStar::new(NoStore, MAX_MOVES)), Some(truth));
            tight += usize::from(bound == truth && truth >= 3);
            loose += usize::from(bound < truth);
        }
    }
    assert!(tight > 0 && loose > 0);
}
