//! The contest on states that own memory.

use crate::{Contest, Solvers};

const SORTED: &[u8] = b"abcdefgh";

fn flips(stack: &[u8]) -> Vec<Vec<u8>> {
    let flip = |count: usize| {
        let mut flipped = stack.to_vec();
        flipped[..count].reverse();
        flipped
    };
    (2..=stack.len()).map(flip).collect()
}

/// Sorts eight pancakes by turning over the top ones.
pub fn pancakes() -> Contest {
    Contest::new(
        "pancake BFS on a Vec",
        [b"bdfhaceg", b"hfdbgeca", b"cagehbfd", b"ebhcfadg"].map(|stack| stack.to_vec()).into(),
        Solvers {
            one_call: |start| {
                let moves = |stack: &Vec<u8>, next: &mut Vec<_>| next.extend(flips(stack));
                gridkit::search::bfs(start.clone(), moves, |stack| stack == SORTED)
                    .map(|path| path.cost)
            },
            reusable: None,
            pathfinding: |start| {
                let path =
                    pathfinding::prelude::bfs(start, |stack| flips(stack), |stack| stack == SORTED);
                path.map(|path| path.len() as u32 - 1)
            },
        },
    )
}
