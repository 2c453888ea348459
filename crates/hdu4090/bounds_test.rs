//! The fast solver's upper bounds against an exhaustive search.

use std::collections::HashMap;

use super::*;

fn best_score(board: SmallPile, known: &mut HashMap<SmallPile, u32>) -> u32 {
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
                best = best.max(group.count().pow(2) + best_score(board.without(group), known));
            }
        }
    }
    known.insert(board, best);
    best
}

#[test]
fn no_bound_is_below_the_best_score() {
    let mut seed = 1u32;
    let mut below = |end: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) % end
    };
    // How often the parts alone, and then the order of columns, give just the best score.
    let mut tight = [0, 0];
    let (mut search, mut relaxation) = (Search::new(), Relaxation::default());
    for _ in 0..600 {
        let (height, width) = [(1, 8), (2, 8), (3, 8), (4, 8), (8, 4)][below(5) as usize];
        let colours = 2 + below(4);
        let text: String =
            (0..height * width).map(|_| format!("{} ", 1 + below(colours))).collect();
        let start = SmallPile::read(&mut Input::from_text(&text), height, width, 1..=7).unwrap();
        let mut known = HashMap::new();
        assert_eq!(search.solve(start), best_score(start, &mut known), "{text}");
        for (&board, &score) in known.iter().filter(|(_, &score)| score > 0) {
            let gems = by_colour(board);
            let squares: u32 = gems.iter().map(|own| points(own.count_ones())).sum();
            let of_parts = relaxation.bound(gems, squares).unwrap();
            assert_eq!(relaxation.bound(gems, score - 1), None, "{board:?}");
            for to_beat in [score, (score + of_parts) / 2] {
                assert!(relaxation.bound(gems, to_beat).unwrap_or(score) >= score, "{board:?}");
            }
            tight[0] += u32::from(score == of_parts && score < squares);
            tight[1] += u32::from(score < of_parts && relaxation.bound(gems, score).is_some());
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

#[test]
fn the_table_may_forget_a_key_but_never_mistakes_it() {
    let mut table = TranspositionTable::new();
    table.clear();
    let bound = |key: u64| (key % 4097) as u32;
    (0..100_000).for_each(|key| table.set(key << 20, bound(key)));
    let kept = (0..200_000).filter(|&key| table.get(key << 20) <= 64 * 64).inspect(|&key| {
        assert!(key < 100_000 && table.get(key << 20) == bound(key));
    });
    assert!(kept.count() > 50_000);
    table.clear();
    assert!((0..100_000).all(|key| table.get(key << 20) > 64 * 64));
}
