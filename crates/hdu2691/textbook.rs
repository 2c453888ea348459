//! HDU 2691: 2-Dimensional Rubik's Cube
//!
//! Bidirectional BFS: at most seven turns from each end. README.md has the lesson.
//!
//! State: the colours of the 24 stickers, as one number in base 6. A search may visit over a
//! million cubes, and 24 bytes for each would leave little of the memory limit.
//!
//! ```text
//!        0  1                     U U
//!        2  3                     U U
//!  4  5  6  7  8  9 10 11     L L F F R R B B
//! 12 13 14 15 16 17 18 19     L L F F R R B B
//!       20 21                     D D
//!       22 23                     D D
//! ```

use gridkit::prelude::*;
use gridkit::puzzles::cube::Net;

const COLOURS: &str = "WYROGB";
/// The clockwise turn of each face. In a cycle, each sticker goes to the next place.
const FACES: [[[usize; 4]; 3]; 6] = [
    [[0, 1, 3, 2], [4, 10, 8, 6], [5, 11, 9, 7]], // Up
    [[20, 21, 23, 22], [12, 14, 16, 18], [13, 15, 17, 19]], // Down
    [[6, 7, 15, 14], [2, 8, 21, 13], [3, 16, 20, 5]], // Front
    [[10, 11, 19, 18], [0, 12, 23, 9], [1, 4, 22, 17]], // Back
    [[8, 9, 17, 16], [1, 18, 21, 7], [3, 10, 23, 15]], // Right
    [[4, 5, 13, 12], [0, 6, 20, 19], [2, 14, 22, 11]], // Left
];

/// Each colour is from 0 to 5.
type Stickers = [u8; 24];

fn parse(input: &mut Input) -> Result<Stickers> {
    let mut stickers = [0; 24];
    for sticker in &mut stickers {
        let letter = char::from(input.character(COLOURS)?);
        *sticker = COLOURS.find(letter).expect("the letter is a colour") as u8;
    }
    Ok(stickers)
}

/// It fits, since 6^24 < 2^63.
fn pack(stickers: Stickers) -> u64 {
    stickers.iter().fold(0, |code, &colour| 6 * code + u64::from(colour))
}

fn unpack(mut code: u64) -> Stickers {
    let mut stickers = [0; 24];
    for place in (0..24).rev() {
        stickers[place] = (code % 6) as u8;
        code /= 6;
    }
    stickers
}

/// Pushes the 12 cubes that are one turn away.
fn moves(code: &u64, next: &mut Vec<u64>) {
    let stickers = unpack(*code);
    for face in FACES {
        let (mut clockwise, mut anticlockwise) = (stickers, stickers);
        for cycle in face {
            for step in 0..4 {
                let (from, to) = (cycle[step], cycle[(step + 1) % 4]);
                clockwise[to] = stickers[from];
                anticlockwise[from] = stickers[to];
            }
        }
        next.extend([pack(clockwise), pack(anticlockwise)]);
    }
}

fn main() {
    run(Cases::Counted, |input, output| {
        let (start, target) = (parse(input)?, parse(input)?);
        // This only checks the input: it refuses a target that no turns lead to.
        Net::new(start).position_towards(&Net::new(target), input)?;
        // Every turn can be undone, so both ends use the same moves.
        let path = bidirectional_bfs(pack(start), pack(target), moves, moves);
        output.line(path.expect("the target can be reached").cost);
        Ok(())
    });
}
