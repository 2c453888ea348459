//! The jury of HDU 3295. The reference searches over all boards, breadth first.

use jury::prelude::*;
use jury::tiles::{self, Rules, EMPTY};

jury::main!(Game);

const UNSETTLED_START: &str =
    "A board may start with floating blocks, or with an empty column to the left of a block. \
    The original statement does not rule this out, but the real judge may have no such board.";
const NOTHING_FALLS_FIRST: &str =
    "Nothing falls or moves left before the first move. The original statement does not say \
    what happens to a board that starts unsettled.";

const COLOURS: &str = "1234";
/// Every move costs one, whatever it removes.
const RULES: Rules = Rules { neighbours: Point::sides, fewest_tiles: 1, points: |_| 1 };

#[derive(Clone)]
struct Game(Board);

impl Jury for Game {
    const FORMAT: Format = Format::UntilEnd;
    const LOAD: usize = 20;
    const SHAPES: &[Shape<Self>] = &[
        Shape { name: "uniform", make: |random| drawn(random, tiles::uniform) },
        Shape { name: "clustered", make: |random| drawn(random, tiles::clustered) },
        Shape { name: "ragged", make: ragged },
        Shape { name: "floating", make: floating },
        Shape { name: "no-matches", make: |random| drawn(random, no_matches) },
        Shape { name: "stripes", make: |random| drawn(random, stripes) },
    ];
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "1 2\n1 5\n", complaint: "line 2: expected a colour (0 to 4)" },
        BadInput { input: "2 2\n1 2\n3\n", complaint: "found the end of the input" },
        BadInput { input: "7 6\n", complaint: "the number of rows (1 to 6)" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.line(2);
        let height = input.number("the number of rows", 1..=6)?;
        let width = input.number("the number of columns", 1..=6)?;
        let colours = input.number_board("a colour", height, width, 0..=4)?;
        Ok(Game(colours.map(|&colour| if colour == 0 { EMPTY } else { char::from(b'0' + colour) })))
    }

    fn write(&self) -> String {
        format!("{} {}\n{}", self.0.height(), self.0.width(), self.0.spaced().replace(EMPTY, "0"))
    }

    fn shrink(&self) -> Vec<Self> {
        shrink::board(&self.0, EMPTY).into_iter().map(Game).collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        Ok(puzzle::least_cost(self, "-1", budget)?.note(
            "A move removes joined blocks of one colour. Then blocks fall, and empty columns close up.",
        ))
    }

    fn assumptions(&self) -> Vec<&'static str> {
        let settled = tiles::settled(&self.0);
        let falls_in_one_piece = arrangement(&self.0) == arrangement(&settled);
        jury::those_that_hold([
            (self.0 != settled, UNSETTLED_START),
            (!falls_in_one_piece, NOTHING_FALLS_FIRST),
        ])
    }

    fn opening(&self) -> Option<Board<String>> {
        Some(puzzle::opening(self))
    }
}

/// Each block with its place as seen from the first block.
fn arrangement(board: &Board) -> Vec<(Point, char)> {
    let blocks: Vec<Point> = board.points().filter(|&point| board[point] != EMPTY).collect();
    blocks.iter().map(|&at| (at.offset(-blocks[0].row, -blocks[0].column), board[at])).collect()
}

impl Puzzle for Game {
    type State = Board;
    type Cell = char;
    const EFFORT: usize = 10;

    fn start(&self) -> Board {
        self.0.clone()
    }

    fn moves(&self, board: &Board) -> Vec<Move<Board>> {
        RULES.groups(board).iter().map(|group| RULES.play(board, group)).collect()
    }

    fn is_goal(&self, board: &Board) -> bool {
        board.points().all(|point| board[point] == EMPTY)
    }

    fn draw(&self, board: &Board) -> Board {
        board.clone()
    }
}

/// Small boards have about a dozen cells and medium ones about twenty, but they may be as tall or
/// as wide as any.
fn drawn(random: &mut Random, draw: fn(&mut Random, usize, usize, &str) -> Board) -> Game {
    let height = random.sized_with(1..=6, 3..=6, 6);
    let (small, medium) = ((13 / height).min(6), (21 / height).min(6));
    let width = random.sized_with(small - 1..=small, medium..=medium, 6);
    let colours = &COLOURS[..random.pick(&[2, 3, 4, 4])];
    Game(draw(random, height, width, colours))
}

/// Columns of different heights.
fn ragged(random: &mut Random) -> Game {
    let (Game(board), holes) = (drawn(random, tiles::uniform), random.range(5..=40));
    Game(tiles::settled(&board.map(|&block| if random.chance(holes) { EMPTY } else { block })))
}

/// A settled board, one row higher and without its top row. All blocks float in one piece, so the answer is the same
/// whether or not they fall before the first move.
fn floating(random: &mut Random) -> Game {
    let Game(board) = ragged(random);
    let block = |point: Point| board.get(point.offset(1, 0)).copied().unwrap_or(EMPTY);
    Game(Board::from_fn(board.height(), board.width(), block))
}

/// Every block is a group of its own, which gives the most first moves.
fn no_matches(random: &mut Random, height: usize, width: usize, _: &str) -> Board {
    let mut board = Board::filled(height, width, EMPTY);
    for point in board.clone().points() {
        let beside: Vec<_> =
            point.sides().iter().filter_map(|&at| board.get(at).copied()).collect();
        board[point] = random.letter(&COLOURS.replace(&beside[..], ""));
    }
    board
}

/// Neighbouring columns share no colour but for a few strays, so most moves are independent.
fn stripes(random: &mut Random, height: usize, width: usize, _: &str) -> Board {
    let (order, strays) = (random.shuffled(COLOURS.chars()), random.pick(&[0, 5, 15]));
    Board::from_fn(height, width, |point| {
        let stripe = order[(point.column + 2 * point.row) as usize % order.len()];
        if random.chance(strays) {
            random.letter(COLOURS)
        } else {
            stripe
        }
    })
}
