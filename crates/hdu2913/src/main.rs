//! HDU 2913: Traveling Cube
//!
//! A cube with six coloured faces rolls over white squares. It must enter the six coloured squares
//! in a given order, each with that colour on top. Print the fewest rolls, or `unreachable`.
//!
//! State: the square and the orientation, for one leg of the trip at a time. A bitboard for each
//! orientation holds the squares where the cube can be now, and a whole BFS layer rolls at once.
//! Those squares all have one parity, so area.rs keeps only half of the board.
//!
//! Exact: BFS on each leg, from every orientation in which the last leg can end, each starting at
//! its own time. The parity of the time follows from the square, and leaves two of the four
//! orientations with the right top, so a leg is over when it has found two.
//!
//! Cost: 12 bitboard steps for each roll of the answer, and a few more. Capacity: 32 x 32 squares.

mod area;
mod cube;

use gridkit::grid::{Direction, Grid, Point};
use gridkit::io::{run, Cases, Input, Result};

use area::{parity, Area, MAX_SIDE};
use cube::{Orientation, COLOURS, HALF};

type Orientations = [[Orientation; HALF]; 2];

#[derive(Clone, Copy)]
struct Square {
    point: Point,
    colour: u8,
}

struct Board {
    /// By parity.
    white: [Area; 2],
    start: Point,
    /// In the order of the visits.
    targets: Vec<Square>,
}

/// The earliest time for an orientation, which is counted in the half that the time's parity picks.
#[derive(Clone, Copy)]
struct Arrival {
    time: usize,
    orientation: usize,
}

fn parse(input: &mut Input) -> Result<Board> {
    let width = input.number("the width", 1..=MAX_SIDE)?;
    let depth = input.number("the number of rows", 1..=MAX_SIDE)?;
    let map = Grid::read(input, depth, width, "wk#rgbcmy", b'k')?;
    let start = map.point(map.find_one(b'#', input)?);
    let mut squares = Vec::new();
    for colour in COLOURS.bytes() {
        squares.push(Square { point: map.point(map.find_one(colour, input)?), colour });
    }
    let targets = input.token("the six letters of \"rgbcmy\" in some order", |order| {
        let take = |&colour: &u8| {
            let place = squares.iter().position(|square| square.colour == colour)?;
            Some(squares.swap_remove(place))
        };
        order.iter().map(take).collect::<Option<_>>().filter(|_| squares.is_empty())
    })?;
    let white = [0, 1].map(|parity| Area::of(&map, parity, |mark| mark == b'w' || mark == b'#'));
    Ok(Board { white, start, targets })
}

impl Board {
    /// The arrivals at `target`, earliest first, given those at the square before it.
    fn leg(
        &self,
        from: Point,
        starts: &[Arrival],
        target: Square,
        all: &Orientations,
    ) -> Vec<Arrival> {
        let mut arrivals: Vec<Arrival> = Vec::new();
        let (Some(first), Some(last)) = (starts.first(), starts.last()) else { return arrivals };
        let entrances = Direction::ALL.map(|roll| target.point.step(roll.opposite()));
        let [mut now, mut next] = [&mut [Area::EMPTY; HALF], &mut [Area::EMPTY; HALF]];
        let mut earlier = *now;
        for time in first.time.. {
            for start in starts.iter().filter(|start| start.time == time) {
                now[start.orientation].insert(from);
            }
            let next_parity = (parity(self.start) + time + 1) % 2;
            for (orientation, &Orientation { top, before }) in
                all[(time + 1) % 2].iter().enumerate()
            {
                let movers = before.map(|before| &now[before]);
                next[orientation].reach(movers, &self.white[next_parity], next_parity);
                if next_parity == parity(target.point)
                    && top == target.colour
                    && movers.iter().zip(entrances).any(|(mover, point)| mover.contains(point))
                    && arrivals.iter().all(|known| known.orientation != orientation)
                {
                    arrivals.push(Arrival { time: time + 1, orientation });
                }
            }
            // Once a layer comes again, nothing new can follow. It is enough to look now and then.
            let looks = time >= last.time && time % 8 == 0;
            if arrivals.len() == 2 || looks && std::mem::replace(&mut earlier, *next) == *next {
                break;
            }
            std::mem::swap(&mut now, &mut next);
        }
        arrivals
    }
}

fn solve(board: &Board, orientations: &Orientations) -> Option<usize> {
    let (mut from, mut arrivals) = (board.start, vec![Arrival { time: 0, orientation: 0 }]);
    for &target in &board.targets {
        arrivals = board.leg(from, &arrivals, target, orientations);
        from = target.point;
    }
    arrivals.first().map(|arrival| arrival.time)
}

fn main() {
    let orientations = cube::orientations();
    run(Cases::Until("0 0"), |input, output| {
        output.line_or(solve(&parse(input)?, &orientations), "unreachable");
        Ok(())
    });
}
