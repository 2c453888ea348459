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
    // How often the loss, and the walls, lower the bound just to the best score.
    let mut tight = [0, 0];
    for _ in 0..600 {
        let (height, width) = [(1, 8), (2, 8), (3, 8), (4, 8), (8, 4)][below(5) as usize];
        let colours = 2 + below(4);
        let text: String =
            (0..height * width).map(|_| format!("{} ", 1 + below(colours))).collect();
        let start = SmallPile::read(&mut Input::from_text(&text), height, width, 1..=7).unwrap();
        let mut known = HashMap::new();
        best_score(start, &mut known);
        let mut search = Search { searched: WALLS_AFTER_BOARDS, ..Search::default() };
        search.upper_bounds.resize_with(64 / 3 + 1, || HashedTable::new(0));
        let squares = |counts: Counts| counts[..COLOURS].iter().map(|&gems| points(gems)).sum();
        search.explore(start, count(start), squares(count(start)), 0);
        assert_eq!(search.best, known[&start], "{text}");
        for (&board, &score) in &known {
            let counts = count(board);
            let loss = unavoidable_loss(by_colour(board), counts);
            assert!(score + loss <= squares(counts), "{board:?}");
            let within_walls = most_points(by_colour(board));
            assert!(score <= within_walls, "{board:?}");
            tight[0] += u32::from(loss > 0 && score + loss == squares(counts));
            tight[1] += u32::from(score > 0 && score == within_walls && score < squares(counts));
            let proved = search.upper_bounds[usize::from(counts[COLOURS] / 3)].get(board);
            assert!(proved.unwrap_or(score) >= score, "{board:?}");
        }
    }
    assert!(tight[0] > 10 && tight[1] > 10, "{tight:?}");
}
