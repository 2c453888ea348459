//! Holds each of the three searches, alone, to a plain search that starts on every empty cell.

use super::*;

const ROWS: i32 = 4;
const COLUMNS: i32 = 5;
type Heights = [[u16; COLUMNS as usize]; ROWS as usize];

#[derive(Clone, Copy)]
struct Plain {
    heights: Heights,
    row: i32,
    column: i32,
}

impl Plain {
    fn here(&mut self) -> Option<&mut u16> {
        self.heights.get_mut(self.row as usize)?.get_mut(self.column as usize)
    }

    fn step(mut self, way: usize) -> Plain {
        self.row += [-1, 0, 1, 0][way];
        self.column += [0, 1, 0, -1][way];
        self
    }

    fn after(self, way: usize) -> Option<Plain> {
        let mut at = self.step(way);
        if *at.here()? > 0 {
            return None;
        }
        while *at.here()? == 0 {
            at = at.step(way);
        }
        let rest = std::mem::take(at.here()?) - 1;
        let mut beyond = at.step(way);
        if let Some(height) = beyond.here() {
            *height += rest;
        }
        Some(Plain { heights: beyond.heights, ..at })
    }

    fn is_clear(self) -> bool {
        self.heights == Heights::default()
    }

    fn can_be_cleared(self) -> bool {
        self.is_clear() || (0..4).filter_map(|way| self.after(way)).any(Plain::can_be_cleared)
    }
}

fn has_solution(heights: Heights) -> bool {
    (0..ROWS * COLUMNS).any(|cell| {
        let mut start = Plain { heights, row: cell / COLUMNS, column: cell % COLUMNS };
        start.here() == Some(&mut 0) && start.can_be_cleared()
    })
}

fn is_solution(heights: Heights, game: &[Push]) -> bool {
    let from = game.first().map_or(33, |push| push.beyond(-2)) as i32;
    let mut start = Plain { heights, row: from / 32 - 1, column: from % 32 - 1 };
    let end = game.iter().try_fold(start, |plain, push| plain.after(push.way));
    start.here() == Some(&mut 0) && end.is_some_and(Plain::is_clear)
}

/// Random boards, with and without a solution.
fn for_each_board(mut check: impl FnMut(Heights, &Position)) {
    let (mut seed, mut solvable) = (1u32, 0);
    for _ in 0..5000 {
        let (mut heights, mut text) = (Heights::default(), format!("{COLUMNS} {ROWS}\n"));
        for row in &mut heights {
            for height in row {
                seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                *height = *[1, 1, 1, 2, 3].get(seed as usize >> 28).unwrap_or(&0);
                text.push(char::from(b".abc"[usize::from(*height)]));
            }
            text.push('\n');
        }
        let mut to_edge = [0; CELLS];
        let Ok(start) = parse(&mut Input::from_text(&text), &mut to_edge) else { panic!("{text}") };
        check(heights, &start);
        solvable += u32::from(has_solution(heights));
    }
    assert!(solvable >= 100, "{solvable} boards have a solution");
}

#[test]
fn the_dfs_finds_a_solution_whenever_there_is_one() {
    for_each_board(|heights, start| {
        let mut untried = Vec::new();
        let mut game = try_next_game(start, &mut untried);
        while game.is_none() && !untried.is_empty() {
            game = try_next_game(start, &mut untried);
        }
        assert_eq!(game.is_some(), has_solution(heights), "{heights:?}");
        assert!(game.map_or(true, |game| is_solution(heights, &game)), "{heights:?}");
    });
}

#[test]
fn a_position_allows_just_the_pushes_at_the_ends_of_its_runs() {
    for_each_board(|heights, start| {
        for from in start.piles() {
            let mut position = Position { pusher: from, ..start.clone() };
            position.set(from, 0);
            for (pile, way) in start.piles().flat_map(|pile| [0, 1, 2, 3].map(|way| (pile, way))) {
                let is_legal = position.run(from, way).is_some_and(|push| push.pile == pile);
                assert_eq!(position.allows(Push { pile, way }), is_legal, "{heights:?}");
                assert!(!start.allows(Push { pile, way }), "{heights:?}");
            }
        }
    });
}

#[test]
fn a_wide_beam_solves_small_boards() {
    let weights = Weights::new(std::array::from_fn(|cell| (cell * cell % 997) as i32), |bound| {
        bound as i32 / 2
    });
    for_each_board(|heights, start| {
        let game = beam::beam_search(start, &weights, 1000);
        assert_eq!(is_solution(heights, &game), has_solution(heights), "{heights:?}");
    });
}

#[test]
fn local_search_gives_only_solutions_and_misses_few() {
    let mut missed = 0;
    for_each_board(|heights, start| {
        match (Repair { start, prices: [[0; 2]; CELLS], seed: 1 }).search(Vec::new(), 300) {
            Some(game) => assert!(is_solution(heights, &game), "{heights:?}"),
            None => missed += u32::from(has_solution(heights)),
        }
    });
    assert!(missed < 20, "{missed} solutions were missed");
}
