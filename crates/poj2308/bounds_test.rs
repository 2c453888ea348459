//! The two relaxations, against a BFS over all orders of play.

use gridkit::prelude::bfs;
use jury::Random;

use super::*;

#[test]
fn a_relaxation_is_lost_only_if_the_board_is() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u64| random.below(end);
    let (mut lost_without_a_kind, mut lost_with_wildcards) = (0, 0);
    for _ in 0..400 {
        let mut free: Vec<Cells> = (0..12).map(|index| cell(index / 6, index % 6)).collect();
        let cards = free.iter().sum();
        let mut puzzle = Puzzle { board: cards, ..Puzzle::default() };
        while !free.is_empty() {
            let kind = below(4) as usize;
            for _ in 0..2 {
                puzzle.kinds[kind] |= free.swap_remove(below(free.len() as u64) as usize);
            }
        }
        let puzzle = &puzzle;
        let pairs =
            |cards| puzzle.kinds.into_iter().flat_map(move |kind| puzzle.pairs(kind, cards));
        let moves =
            |&left: &Cells, next: &mut Vec<_>| next.extend(pairs(left).map(|pair| left ^ pair));
        let clears = bfs(cards, moves, |&left| left == 0).is_some();

        let mut search = Search { table: HashedTable::new(0), budget: u64::MAX };
        let mut is_lost = |gone: Cells, wildcards| {
            let position = Position { cards: cards & !gone, wildcards };
            puzzle.can_clear(position, &mut search) == Some(false)
        };
        let without_a_kind = puzzle.kinds.into_iter().any(|kind| kind != 0 && is_lost(kind, 0));
        let with_wildcards = pairs(cards).any(|pair| is_lost(pair, pair));
        assert!(!(clears && (without_a_kind || with_wildcards)));
        lost_without_a_kind += u32::from(without_a_kind);
        lost_with_wildcards += u32::from(with_wildcards);
    }
    assert!(
        lost_without_a_kind > 5 && lost_with_wildcards > 5,
        "{lost_without_a_kind} and {lost_with_wildcards} lost"
    );
}
