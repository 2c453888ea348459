//! A relaxation: a move may take a group of any range of columns, as if the others were not there.
//!
//! A *private* move takes part of one column. It commutes with moves in other columns, and with
//! moves below it whose colour is not also at or above it, so it can wait until it is needed.
//! Hence the search goes in *steps*: private moves in a range of columns, from the left and from
//! the bottom, and then a move that spans that range or empties its only column. Any real game can
//! be put in this order, and each of its moves then takes the same blocks as before.

use gridkit::{bitboard::Bitboard, puzzles::tiles::SmallPile, store::Memo};

use crate::board::{all_groups, by_colour, columns_with, groups, runs};
use crate::board::{Blocks, Board, Columns, View, FLOOR};
use crate::{halves::Halves, replay::can_be_played};

const LAST_PLACE: u8 = 5;

/// No relaxed game of this many moves has a first step that starts at or before column `last`.
#[derive(Clone, Copy)]
struct Failure {
    moves: u32,
    last: u8,
}

/// An unfinished step. Its `range` of columns has grown as far as `column`.
struct Step {
    range: u64,
    column: u64,
    /// The cells of `column` from its last private move up, and the blocks before that move.
    above: u64,
    before: Blocks,
    /// For each colour, the cells of `column` from which a block can fall to join the range.
    open: [u64; 4],
}

pub struct Search {
    start: SmallPile,
    columns: Columns,
    halves: Halves,
    failures: Memo<Board, Failure>,
    /// The cells of each move so far, and how many such paths have emptied the board.
    path: Vec<Bitboard>,
    games: u64,
}

impl Search {
    pub fn new(start: SmallPile) -> Self {
        let (columns, halves) = (Columns::new(by_colour(start)), Halves::new(by_colour(start)));
        Search {
            start,
            columns,
            halves,
            failures: Memo::capped(7 << 15),
            path: Vec::new(),
            games: 0,
        }
    }

    /// Whether the real game can be won in `moves`, which is at least 1.
    pub fn can_win(&mut self, moves: u32) -> bool {
        let (blocks, mut first_moves) = (self.start.tiles(), all_groups(by_colour(self.start)));
        let mut wins_without = |group: Bitboard, moves| {
            self.path = vec![group];
            self.can_empty(self.columns.board(blocks - group), moves, LAST_PLACE)
        };
        // A first move is a relaxed move of the settled board, unless its columns have yet to fall.
        let floating = Bitboard(columns_with(blocks.0 & !(blocks.0 << 1 | FLOOR)));
        wins_without(Bitboard::EMPTY, moves)
            || first_moves.any(|group| group.meets(floating) && wins_without(group, moves - 1))
    }

    /// Whether at most `moves` relaxed moves complete `path` to a game that can be played. A step
    /// that starts beyond `last`, where the one before ended, commutes with it and was tried first.
    fn can_empty(&mut self, board: Board, moves: u32, last: u8) -> bool {
        if board == 0 {
            self.games += 1;
            return can_be_played(self.start, &self.path);
        }
        let covers = |known: Failure| moves <= known.moves && last <= known.last;
        if self.halves.bound(&self.columns, board) > moves
            || self.failures.get(&board).is_some_and(covers)
        {
            return false;
        }
        let (view, games_before) = (self.columns.view(board), self.games);
        let mut columns =
            (0..view.width.min(usize::from(last) + 1)).rev().map(|at| 0xff << (8 * at));
        let start =
            |at| Step { range: at, column: at, above: at, before: view.blocks, open: [at; 4] };
        let found = columns.any(|at| self.go(&view, moves, start(at)));
        // Whether a game can be played depends on the path, so only the lack of any game is kept.
        if self.games == games_before {
            self.failures.insert(board, Failure { moves, last });
        }
        found
    }

    /// Runs `search` with `cells` at the end of the path.
    fn after(&mut self, cells: Bitboard, search: impl FnOnce(&mut Self) -> bool) -> bool {
        self.path.push(cells);
        let found = search(self);
        self.path.pop();
        found
    }

    /// Ends the step here, or widens its range, or makes a private move.
    fn go(&mut self, view: &View, moves: u32, step: Step) -> bool {
        let Step { range, column, above, before, open } = step;
        let blocks = view.blocks;
        let stack = (blocks[0] | blocks[1] | blocks[2] | blocks[3]) & Bitboard(column);
        let (leftwards, next, mut onward) = (Bitboard((range - 1) & !range), column << 8, [0; 4]);
        for (colour, own) in blocks.into_iter().enumerate() {
            if before[colour].0 & above == 0 || own.0 & open[colour] == 0 {
                continue;
            }
            // The blocks to the right and the groups that reach `column` may yet join there.
            let mut chain = own - leftwards - Bitboard(range);
            for group in groups(own & Bitboard(range), stack) {
                chain |= group;
                let spans = columns_with(group.0) == range && (range != column || group == stack);
                if spans {
                    let (board, last) =
                        (self.columns.without(view, group), column.ilog2() as u8 / 8);
                    if self.after(group, |search| search.can_empty(board, moves - 1, last)) {
                        return true;
                    }
                }
            }
            let joins = ((chain & stack).first().0.wrapping_neg() << 8) & next;
            let goes_on = range & !columns_with(chain.0) == 0;
            onward[colour] = if goes_on && own.0 & joins != 0 { joins } else { 0 };
        }
        let (range, before) = (range | next, blocks);
        let wider = Step { range, column: next, above: next, before, open: onward };
        if onward != [0; 4] && self.go(view, moves, wider) {
            return true;
        }
        blocks.into_iter().any(|own| {
            runs(own & stack).filter(|run| run.0 & above != 0).any(|run| {
                let stays_open = (0..4).any(|other| (blocks[other] - run).0 & open[other] != 0);
                stays_open && {
                    // The move just below does not commute if it joins `run` to more of its colour.
                    let lowest = run.first().0 >> u32::from((own & stack).first() != run.first());
                    let step = Step { above: column & !(lowest - 1), before, ..step };
                    let board = self.columns.without(view, run);

                    self.halves.bound(&self.columns, board) < moves
                        && self.after(run, |search| {
                            search.go(&search.columns.view(board), moves - 1, step)
                        })
                }
            })
        })
    }
}
