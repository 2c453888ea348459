//! The 8-puzzle on Cantor ranks: one search from the goal gives every board's distance.
//!
//! Run it with `cargo run --release --example eight_puzzle`.

use gridkit::permutation::{factorial, rank, unrank};
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

const GAP: u8 = 0;
const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, GAP];

fn slides(board_rank: u32, next: &mut impl Steps<u32>) {
    let board: [u8; 9] = unrank(board_rank);
    let gap = board.iter().take_while(|&&tile| tile != GAP).count();
    let is_beside_gap = |&at: &usize| (at / 3).abs_diff(gap / 3) + (at % 3).abs_diff(gap % 3) == 1;
    for at in (0..9).filter(is_beside_gap) {
        let mut slid = board;
        slid.swap(gap, at);
        next.push(rank(slid));
    }
}

/// The ranks of the boards at each distance from the goal.
fn layers() -> Vec<Vec<u32>> {
    let mut bfs = Bfs::new(DenseSet::new(factorial(9) as usize));
    bfs.start([rank(GOAL)]);
    let mut layers = vec![bfs.layer().to_vec()];
    while bfs.advance(|board, next| slides(board, next)) {
        layers.push(bfs.layer().to_vec());
    }
    layers
}

fn main() {
    let layers = layers();
    println!("{} boards can be solved.", layers.concat().len());
    println!("The farthest need {} moves:", layers.len() - 1);
    for &board in &layers[layers.len() - 1] {
        println!("{:?}", unrank::<9>(board));
    }
}

#[test]
fn half_of_all_boards_are_solvable_within_31_moves() {
    let layers = layers();
    assert_eq!(layers.concat().len(), 181_440);
    assert_eq!(layers.len() - 1, 31);
    assert!(layers[31].contains(&rank([8, 6, 7, 2, 5, 4, 3, GAP, 1])));
}
