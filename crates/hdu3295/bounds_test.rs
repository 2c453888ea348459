//! The fast solver's lower bounds against an exhaustive search.

use std::collections::HashMap;

use gridkit::io::Input;
use jury::Random;

use super::*;
use crate::{board::Columns, halves::Halves, relaxed::Search, replay::can_be_played};

fn fewest(board: SmallPile, known: &mut HashMap<SmallPile, u32>) -> u32 {
    if let Some(&moves) = known.get(&board) {
        return moves;
    }
    let moves =
        all_groups(by_colour(board)).map(|group| 1 + fewest(board.without(group), known)).min();
    known.insert(board, moves.unwrap_or(0));
    moves.unwrap_or(0)
}

#[test]
fn no_bound_exceeds_the_fewest_moves() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u32| random.below(end);
    let (mut tight, mut only_halves_are_tight, mut banned_splits) = (0, 0, 0);
    for _ in 0..150 {
        let (height, width) = [(6, 2), (5, 3), (4, 4), (3, 5), (2, 6)][below(5) as usize];
        // One board in four has holes, and so blocks that float.
        let (colours, least) = (2 + below(3), below(4).min(1));
        let text: String = (0..height * width)
            .map(|_| format!("{} ", least + below(colours + 1 - least)))
            .collect();
        let start = SmallPile::read(&mut Input::from_text(&text), height, width, 0..=4).unwrap();
        let mut known = HashMap::new();
        assert!(beam_search(start, 2) >= fewest(start, &mut known), "{text}");
        // The boards that the start leads to, in an order that is the same on every run.
        let mut boards: Vec<_> = known.keys().copied().collect();
        boards.sort_by_key(|&board| by_colour(board).map(|own| own.0));
        for (number, board) in boards.into_iter().enumerate() {
            let (bound, moves) = (Bound::new(by_colour(board)), known[&board]);
            assert!(bound.moves <= moves, "{board:?}");
            tight += u32::from(bound.moves == moves);
            for (colour, own) in by_colour(board).into_iter().enumerate() {
                for part in groups(own, own).filter(|&part| part != own) {
                    let is_banned = !bound.may_split(colour, moves);
                    assert!(!is_banned || known[&board.without(part)] >= moves, "{board:?}");
                    banned_splits += u32::from(is_banned);
                }
            }
            let is_settled = board.without(Bitboard::EMPTY) == board;
            if moves > 1 && (number % 16 == 0 || board == start) {
                let mut search = Search::new(board);
                assert!(!search.can_win(moves - 1) && search.can_win(moves), "{board:?}");
                let columns = Columns::new(by_colour(board));
                let by_halves =
                    Halves::new(by_colour(board)).bound(&columns, columns.board(board.tiles()));
                assert!(!is_settled || by_halves <= moves, "{board:?}");
                only_halves_are_tight += u32::from(by_halves == moves && bound.moves < moves);
            }
        }
    }
    let counts = [tight, only_halves_are_tight, banned_splits];
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

fn pile(height: usize, width: usize, text: &str) -> SmallPile {
    SmallPile::read(&mut Input::from_text(text), height, width, 0..=4).unwrap()
}

#[test]
fn one_half_may_join_two_pieces_of_the_other() {
    // The 1s go first, round the 2 on the right, and that lets all the 2s go at once.
    assert!(Search::new(pile(3, 4, "2 2 1 1  2 2 1 2  2 2 1 1")).can_win(2));
}

#[test]
fn a_replay_changes_the_order_of_moves_but_splits_no_group() {
    let (first, second) = (Bitboard(1), Bitboard(1 << 8));
    assert!(!can_be_played(pile(1, 2, "1 1"), &[first, first]));
    // Once the 2 has gone the 1s are one group, so one of them must go before it.
    assert!(can_be_played(pile(1, 3, "1 2 1"), &[second, first, first]));
}
