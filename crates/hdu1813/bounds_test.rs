//! The heuristic against a plain BFS.

use jury::Random;

use super::{Bitboard, Maze, PairDatabase, COMMANDS};

#[test]
fn heuristic_is_admissible_and_exact_for_pairs() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u64| random.below(end);
    let (all, mut tight) = (Bitboard::rectangle(6, 6), 0);
    let inside = COMMANDS.into_iter().fold(all, |inside, command| inside & all.shift(command));
    for _ in 0..300 {
        let mut sample = |from: Bitboard, percent| {
            let cells = from.squares().filter(|_| below(100) < percent);
            cells.fold(Bitboard::EMPTY, |set, cell| set | cell.alone())
        };
        let exits = sample(all - inside, 20);
        let free = exits.flood(exits | sample(inside, 80));
        let maze = Maze { free, inner: free & inside };
        let cells = sample(maze.inner, 40);
        let moves = |&cells: &Bitboard, next: &mut Vec<Bitboard>| {
            next.extend(COMMANDS.map(|command| maze.after(cells, command) & maze.inner));
        };
        let (mut layer, mut commands) = (vec![cells], 0);
        while !layer.contains(&Bitboard::EMPTY) {
            let mut next = Vec::new();
            layer.iter().for_each(|cells| moves(cells, &mut next));
            next.sort_by_key(|cells| cells.0);
            next.dedup();
            (layer, commands) = (next, commands + 1);
        }
        let pairs = PairDatabase::new(&maze);
        assert!(pairs.allows(cells, commands));
        let bound = (0..commands).take_while(|&fewer| !pairs.allows(cells, fewer)).count();
        assert!(bound == commands || cells.0.count_ones() > 2);
        tight += u32::from(bound == commands && bound > 0);
    }
    assert!(tight > 50);
}
