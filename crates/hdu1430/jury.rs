//! The jury of HDU 1430. The reference searches afresh for each case, on the two rows themselves.

use jury::prelude::*;

jury::main!(Task);

const EQUAL_BOARDS: &str =
    "For equal boards we expect an empty line. The original statement does not say so, but an \
    accepted program prints one.";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tiles {
    top: [char; 4],
    bottom: [char; 4],
}

impl Tiles {
    /// From the input's order: clockwise from the top left.
    fn from_clockwise(tiles: &[char]) -> Self {
        Tiles { top: [0, 1, 2, 3].map(|at| tiles[at]), bottom: [7, 6, 5, 4].map(|at| tiles[at]) }
    }

    fn clockwise(self) -> String {
        self.top.iter().chain(self.bottom.iter().rev()).collect()
    }

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.line(1);
        let tiles: Vec<char> = input.word("a board", 8, "12345678")?.chars().collect();
        input.require(('1'..='8').all(|tile| tiles.contains(&tile)), "no tile may repeat")?;
        Ok(Tiles::from_clockwise(&tiles))
    }

    fn moves(self) -> [Move<Tiles>; 3] {
        let Tiles { top: [a, b, c, d], bottom: [e, f, g, h] } = self;
        [
            Move::new("A", Tiles { top: [e, f, g, h], bottom: [a, b, c, d] }),
            Move::new("B", Tiles { top: [d, a, b, c], bottom: [h, e, f, g] }),
            Move::new("C", Tiles { top: [a, f, b, d], bottom: [e, g, c, h] }),
        ]
    }
}

#[derive(Clone)]
struct Task {
    start: Tiles,
    target: Tiles,
}

impl Jury for Task {
    const FORMAT: Format = Format::UntilEnd;
    const LOAD: usize = 40_000;
    const SHAPES: &[Shape<Self>] = &[
        Shape { name: "few-moves", make: |random| played(random, 6) },
        Shape { name: "ties", make: |random| played(random, 24) },
        Shape { name: "unrelated", make: unrelated },
    ];
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "12345678\n12345677\n", complaint: "line 2: expected the digits 1 to 8" },
        BadInput { input: "12345678\n", complaint: "found the end of the input" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        Ok(Task { start: Tiles::read(input)?, target: Tiles::read(input)? })
    }

    fn write(&self) -> String {
        format!("{}\n{}\n", self.start.clockwise(), self.target.clockwise())
    }

    /// Each board with two neighbours that are out of order exchanged.
    fn shrink(&self) -> Vec<Self> {
        let tidier = |tiles: Tiles| {
            let order: Vec<char> = tiles.clockwise().chars().collect();
            (0..7).filter_map(move |at| {
                let mut order = order.clone();
                order.swap(at, at + 1);
                (order[at] < order[at + 1]).then(|| Tiles::from_clockwise(&order))
            })
        };
        let starts = tidier(self.start).map(|start| Task { start, ..*self });
        starts.chain(tidier(self.target).map(|target| Task { target, ..*self })).collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        let solution = puzzle::cheapest(self, u64::MAX, budget)?;
        let letters: String = solution.iter().flatten().map(|played| &*played.name).collect();
        let replay = puzzle::replay(self, &solution, letters, budget)?;
        let rows = self.draw(&self.target).spaced().trim_end().replace('\n', " / ");
        let replay = replay.note(format!("The target is {rows}."));
        Ok(replay.note("A exchanges the rows, B shifts them right, C turns the middle clockwise."))
    }

    fn is_borne_out(&self, replay: &Replay) -> bool {
        replay.cost() == Some(replay.answer().len() as u64)
    }

    fn assumptions(&self) -> Vec<&'static str> {
        jury::those_that_hold([(self.start == self.target, EQUAL_BOARDS)])
    }
}

impl Puzzle for Task {
    type State = Tiles;
    type Cell = char;

    fn start(&self) -> Tiles {
        self.start
    }

    fn moves(&self, tiles: &Tiles) -> Vec<Move<Tiles>> {
        tiles.moves().into()
    }

    fn is_goal(&self, tiles: &Tiles) -> bool {
        *tiles == self.target
    }

    fn draw(&self, tiles: &Tiles) -> Board {
        Board::from_rows(vec![tiles.top.into(), tiles.bottom.into()])
    }
}

fn unrelated(random: &mut Random) -> Task {
    let mut any = || Tiles::from_clockwise(&random.shuffled('1'..='8'));
    Task { start: any(), target: any() }
}

/// A target that is at most `most_moves` from the start.
fn played(random: &mut Random, most_moves: usize) -> Task {
    let Task { start, .. } = unrelated(random);
    let moves = 0..random.range(0..=most_moves);
    Task { start, target: moves.fold(start, |tiles, _| random.pick(&tiles.moves()).to) }
}
