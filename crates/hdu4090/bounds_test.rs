//! The fast solver's pruning against an exhaustive search.

use std::collections::HashMap;

use jury::Random;

use super::*;

fn best_score(board: SmallPile, known: &mut HashMap<SmallPile, u16>) -> u16 {
    if let Some(&score) = known.get(&board) {
        return score;
    }
    let mut best = 0;
    for own in by_colour(board).map(Bitboard) {
        let mut rest = own;
        while !rest.is_empty() {
            let group = rest.first().flood_with_corners(own);
            rest -= group;
            if group.count() >= 3 {
                best =
                    best.max(group.count().pow(2) as u16 + best_score(board.without(group), known));
            }
        }
    }
    known.insert(board, best);
    best
}

#[test]
fn no_pruning_loses_the_best_score() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u32| random.below(end);
    // How often the parts alone, and then the order of columns, prove just the best score.
    let mut tight = [0, 0];
    let mut search = Search::default();
    for _ in 0..3000 {
        let (height, width) = [(1, 8), (2, 8), (3, 8), (4, 8), (8, 4)][below(5) as usize];
        let colours = 2 + below(4);
        let text: String =
            (0..height * width).map(|_| format!("{} ", 1 + below(colours))).collect();
        let start = SmallPile::read(&mut Input::from_text(&text), height, width, 1..=7).unwrap();
        let mut known = HashMap::new();
        assert_eq!(search.solve(start), best_score(start, &mut known), "{text}");
        for (&board, &score) in known.iter().filter(|(_, &score)| score > 0) {
            // With no beam before it, the exact search must find the best game itself.
            search.best = 0;
            assert!(search.search(board, usize::MAX) && search.best == score, "{board:?}");
            let (gems, relaxation) = (by_colour(board), &mut search.relaxation);
            assert!(relaxation.can_beat(gems, score - 1), "{board:?}");
            let squares: u16 = gems.iter().map(|own| points(own.count_ones())).sum();
            if score < squares && !relaxation.can_beat(gems, score) {
                tight[usize::from(relaxation.margin > 0)] += 1;
            }
        }
    }
    assert!(tight[0] > 100 && tight[1] > 100, "{tight:?}");
}

#[test]
fn a_key_names_its_board_after_gems_fall_and_columns_close_up() {
    let text = "1 2 3 1 2  3 2 1 1 3  1 2 3 3 2";
    let start = SmallPile::read(&mut Input::from_text(text), 3, 5, 1..=3).unwrap();
    for key in (0..1u64 << 15).map(|set| ones(set).map(|at| 1 << (at / 3 * 8 + at % 3)).sum()) {
        let board = start.without(start.tiles() - Bitboard(key));
        let group = board.of_colour(1);
        assert_eq!(key_without(key, group), key & !start.of_colour(1).0);
    }
}
