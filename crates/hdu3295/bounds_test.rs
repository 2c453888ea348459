//! The fast solver's lower bounds against an exhaustive search.

use std::collections::HashMap;

use gridkit::io::Input;

use super::*;
use crate::relaxed::LAST_COLUMN;

fn fewest(board: SmallPile, known: &mut HashMap<SmallPile, u32>) -> u32 {
    if let Some(&moves) = known.get(&board) {
        return moves;
    }
    let all_groups = by_colour(board).into_iter().flat_map(|own| groups(own, own));
    let moves = all_groups.map(|group| 1 + fewest(board.without(group), known)).min();
    known.insert(board, moves.unwrap_or(0));
    moves.unwrap_or(0)
}

#[test]
fn no_bound_exceeds_the_fewest_moves() {
    let mut seed = 1u32;
    let mut below = |end: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) % end
    };
    let (mut tight, mut only_relaxed_is_tight, mut banned_splits) = (0, 0, 0);
    for _ in 0..150 {
        let (height, width) = [(6, 2), (5, 3), (4, 4), (3, 5), (2, 6)][below(5) as usize];
        // One board in four has holes, and so blocks that float.
        let (colours, least) = (2 + below(3), below(4).min(1));
        let text: String = (0..height * width)
            .map(|_| format!("{} ", least + below(colours + 1 - least)))
            .collect();
        let start = SmallPile::read(&mut Input::from_text(&text), height, width, 0..=4).unwrap();
        let table = || HashedTable::new(0);
        let mut search = Search { too_few: table(), too_few_relaxed: table() };
        let mut known = HashMap::new();
        assert!(beam_search(start) >= fewest(start, &mut known), "{text}");
        // The boards that the start leads to, in an order that is the same on every run.
        let mut boards: Vec<_> = known.keys().copied().collect();
        boards.sort_by_key(|&board| by_colour(board).map(|own| own.0));
        for (number, board) in boards.into_iter().enumerate() {
            let (bound, moves) = (Bound::new(board), known[&board]);
            assert!(bound.moves <= moves, "{board:?}");
            tight += u32::from(bound.moves == moves);
            for (colour, own) in by_colour(board).into_iter().enumerate() {
                for part in groups(own, own).filter(|&part| part != own) {
                    let is_banned = !bound.may_split(colour, moves);
                    assert!(!is_banned || known[&board.without(part)] >= moves, "{board:?}");
                    banned_splits += u32::from(is_banned);
                }
            }
            if moves > 0 && number % 4 == 0 && board.without(Bitboard::EMPTY) == board {
                let is_tight = !search.relaxed(board, moves - 1, LAST_COLUMN);
                only_relaxed_is_tight += u32::from(is_tight && bound.moves < moves);
                assert!(search.relaxed(board, moves, LAST_COLUMN), "{board:?}");
            }
        }
    }
    let counts = [tight, only_relaxed_is_tight, banned_splits];
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}
