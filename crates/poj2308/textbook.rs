//! POJ 2308: Dearboy's Puzzle
//!
//! BFS for the cards that can be linked, and depth-first search over the pairs to remove, with
//! pruning for boards that cannot be cleared. README.md has the lesson.
//!
//! State: the board.

use gridkit::prelude::*;

const KINDS: [u8; 4] = *b"ABCD";
const EMPTY: u8 = b'*';
/// What lies round the board. It stops a path, and it is not a card.
const BORDER: u8 = b'#';

type Board = Grid<u8>;

fn parse(input: &mut Input) -> Result<Board> {
    let height = input.number("the number of rows", 1..=10)?;
    let width = input.number("the number of columns", 1..=10)?;
    Grid::read(input, height, width, "*ABCD", BORDER)
}

fn count(board: &Board, kind: u8) -> usize {
    board.points_of(kind).count()
}

/// The cards that can be removed with `card`, by a BFS in which one move is a whole segment.
fn partners(board: &Board, card: Point) -> Vec<Point> {
    let mut visited = board.map(|_| false);
    let (mut frontier, mut found) = (vec![card], Vec::new());
    for _segment in 0..3 {
        let mut next = Vec::new();
        for from in frontier {
            for direction in Direction::ALL {
                let mut at = from.step(direction);
                // A segment runs on through visited cells: there may be new ones behind them.
                while board[at] == EMPTY {
                    if !visited[at] {
                        visited[at] = true;
                        next.push(at);
                    }
                    at = at.step(direction);
                }
                // Only later cards in reading order count, so that each pair is tried once.
                if board[at] == board[card] && at > card && !found.contains(&at) {
                    found.push(at);
                }
            }
        }
        frontier = next;
    }
    found
}

/// Whether the LAST two cards of two kinds lie as `AB` over `BA`. Each pair then needs three turns
/// to get round the other, or has no path, so neither can go first.
/// A third card of either kind might free them.
fn has_crossed_pairs(board: &Board) -> bool {
    for kind in KINDS {
        let cards: Vec<Point> = board.points_of(kind).collect();
        if cards.len() == 2 && cards[1] == cards[0] + Point::new(1, 1) {
            // The other two cells of the square are on the board, as these two are.
            let right = board[cards[0].step(Direction::East)];
            let below = board[cards[0].step(Direction::South)];
            if right != EMPTY && right == below && count(board, right) == 2 {
                return true;
            }
        }
    }
    false
}

fn can_clear(board: &Board, memo: &mut Memo<Board, bool>) -> bool {
    if board.points().all(|cell| board[cell] == EMPTY) {
        return true;
    }
    memo.get_or_compute(board.clone(), |memo| {
        if has_crossed_pairs(board) {
            return false;
        }
        for card in board.points().filter(|&cell| board[cell] != EMPTY) {
            for partner in partners(board, card) {
                let mut after = board.clone();
                (after[card], after[partner]) = (EMPTY, EMPTY);
                if can_clear(&after, memo) {
                    return true;
                }
            }
        }
        false
    })
}

fn solve(board: &Board) -> bool {
    // Pruning: cards go in pairs.
    if KINDS.iter().any(|&kind| count(board, kind) % 2 == 1) {
        return false;
    }
    // The cap keeps the table within the memory limit.
    let mut memo = Memo::capped(100_000);
    // Pruning: an empty cell blocks no path. So if some kinds cannot be cleared even when they are
    // alone on the board, the answer is no. The last bitmask keeps all kinds: it is the real board.
    for kept in 1..=0b1111 {
        let relaxed = board.map(|mark| match mark {
            b'A'..=b'D' if kept & (1 << (mark - b'A')) == 0 => EMPTY,
            _ => mark,
        });
        if !can_clear(&relaxed, &mut memo) {
            return false;
        }
    }
    true
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        output.line(if solve(&parse(input)?) { "yes" } else { "no" });
        Ok(())
    });
}
