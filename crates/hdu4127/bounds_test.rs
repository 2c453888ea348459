//! The heuristic against a plain BFS over sets of cells.

use jury::Random;

use super::{Bitboard, Board, COLOUR_COUNT};

#[test]
fn heuristic_is_admissible() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u64| random.below(end);
    let (all, mut tight) = (Bitboard::rectangle(5, 5), 0);
    for _ in 0..300 {
        let (mut cells, colours) = ([Bitboard::EMPTY; COLOUR_COUNT], 2 + below(5));
        all.squares().for_each(|cell| cells[below(colours) as usize] |= cell.alone());
        let play = |flooded: Bitboard, colour: Bitboard| flooded.flood(flooded | colour);
        let corner = cells.into_iter().find(|colour| colour.meets(all.first())).unwrap();
        let (mut layer, mut moves) = (vec![play(all.first(), corner)], 0);
        while !layer.contains(&all) {
            layer = layer.iter().flat_map(|&from| cells.map(|colour| play(from, colour))).collect();
            layer.sort_by_key(|flooded| flooded.0);
            layer.dedup();
            moves += 1;
        }
        let bound = Board::new(cells).heuristic(play(all.first(), corner));
        assert!(bound <= moves);
        tight += u32::from(bound == moves && u64::from(bound) > colours);
    }
    assert!(tight > 20);
}
