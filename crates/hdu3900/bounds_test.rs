//! The search with only the useful stops against the search with all of them.

use jury::Random;

use super::*;

/// The red block, and as many of `tries` random blocks as fit.
fn random_board(random: &mut Random, tries: usize) -> String {
    let mut blocks = vec![Block { line: EXIT_ROW, start: random.below(3), length: 2 }];
    let squares = |it: Block| (0..it.length).map(|at| it.square(it.start + at)).sum::<u64>();
    for _ in 0..tries {
        let (line, length) = (random.below(2 * SIDE), 2 + usize::from(random.chance(25)));
        let new = Block { line, start: random.below(SIDE + 1 - length), length };
        let shuts_exit = line == EXIT_ROW && new.start > blocks[0].start;
        if !shuts_exit && blocks.iter().all(|&old| squares(old) & squares(new) == 0) {
            blocks.push(new);
        }
    }
    let describe = |(index, &block): (usize, &Block)| {
        let [first, last] = [squares(block).trailing_zeros(), squares(block).ilog2()];
        format!("{index} {} {} {} {}\n", first % 6, first / 6, last % 6, last / 6)
    };
    format!("{}\n{}0\n", blocks.len(), blocks.iter().enumerate().map(describe).collect::<String>())
}

#[test]
fn the_useful_stops_lose_nothing() {
    let (tables, mut random) = (Tables::new(), Random::with_seed(1));
    let (mut queue, mut slots, mut spared) = (Vec::new(), Vec::new(), 0);
    for round in 0..10_000 {
        let text = random_board(&mut random, 5 + round % 40);
        let Ok(board) = parse(&mut Input::from_text(&text)) else { panic!("{text}") };
        let steps = solve(&board, &tables, &mut queue, &mut slots);
        let (boards, plain) = (queue.len(), Board { useful_stops: [ALL; 2], ..board });
        assert_eq!(steps, solve(&plain, &tables, &mut queue, &mut slots), "{text}");
        spared += u32::from(steps >= Some(5) && 2 * boards < queue.len());
    }
    assert!(spared > 100, "only {spared} searches were halved");
}
