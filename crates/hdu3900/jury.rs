//! The jury of HDU 3900. The reference searches over the places of the numbered blocks.

use std::collections::HashSet;

use jury::prelude::*;

jury::main!(Jam);

const SIDE: i32 = 6;
const EXIT_ROW: i32 = 2;
/// The ring round the board, which makes it 8 x 8.
const FRAME: Block = 0xff81_8181_8181_81ff;
const GONE: Block = 0;
const BEFORE_EXIT: Block = bit(Point { row: EXIT_ROW, column: SIDE - 1 });

/// A bit for each of its cells. The generator walks through whole families of boards.
type Block = u64;

const fn bit(point: Point) -> Block {
    1 << (8 * (point.row + 1) + point.column + 1)
}

fn bar(first: Point, last: Point) -> Block {
    let row = |row| (first.column..=last.column).map(move |column| bit(Point { row, column }));
    (first.row..=last.row).flat_map(row).sum()
}

fn step(block: Block, direction: Direction) -> Block {
    [block >> 8, block << 1, block << 8, block >> 1][direction as usize]
}

fn directions(block: Block) -> [Direction; 2] {
    let is_horizontal = block & step(block, Direction::East) != 0;
    [Direction::North, Direction::South].map(|direction| direction.turned(is_horizontal.into()))
}

fn filled(blocks: &[Block]) -> Block {
    blocks.iter().fold(FRAME, |filled, block| filled | block)
}

#[derive(Clone)]
struct Jam {
    blocks: Vec<Block>,
    red: usize,
}

fn read_point(input: &mut Reader) -> Result<Point, Invalid> {
    let column = input.number("a column", 0..=SIDE - 1)?;
    Ok(Point { row: input.number("a row", 0..=SIDE - 1)?, column })
}

impl Jury for Jam {
    const FORMAT: Format = Format::UntilEnd;
    const LOAD: usize = 80;
    const SHAPES: &[Shape<Self>] = &[
        Shape { name: "shuffled", make: shuffled },
        Shape { name: "far-from-the-exit", make: |random| far_from_the_exit(random, 3) },
        Shape { name: "made-harder", make: |random| far_from_the_exit(random, 10) },
        Shape { name: "open-board", make: open_board },
    ];
    const MUTATE: Option<fn(&Self, &mut Random) -> Self> = Some(changed);
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "1\n0 0 2 1 3\n0\n", complaint: "line 2: expected a bar" },
        BadInput { input: "2\n0 0 2 1 2\n1 1 1 1 2\n0\n", complaint: "found an overlap" },
        BadInput { input: "1\n0 0 1 1 1\n0\n", complaint: "a red block that faces the exit" },
        BadInput { input: "2\n0 0 2 1 2\n1 3 2 4 2\n0\n", complaint: "that faces the exit" },
        BadInput { input: "3\n0 0 2 1 2\n1 5 0 5 2\n2 5 3 5 5\n0\n", complaint: "a solution" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.line(1);
        let mut blocks = Vec::new();
        for index in 0..input.number("the number of blocks", 1..=18)? {
            input.line(5);
            input.number("the block's index", index..=index)?;
            let (first, last) = (read_point(input)?, read_point(input)?);
            let extent = (last.row - first.row, last.column - first.column);
            input.require(
                matches!(extent, (0, 1 | 2) | (1 | 2, 0)),
                "a block must be 2 or 3 by 1",
            )?;
            input.require(bar(first, last) & filled(&blocks) == 0, "blocks must not overlap")?;
            blocks.push(bar(first, last));
        }
        input.line(1);
        let jam = Jam { red: input.number("the red block's index", 0..=blocks.len() - 1)?, blocks };
        input.require(jam.has_solution(), "the red block must be able to leave")?;
        Ok(jam)
    }

    fn write(&self) -> String {
        let corner = |bit: u32| format!("{} {}", bit % 8 - 1, bit / 8 - 1);
        let line = |(index, block): (usize, &Block)| {
            format!("{index} {} {}\n", corner(block.trailing_zeros()), corner(block.ilog2()))
        };
        let lines: String = self.blocks.iter().enumerate().map(line).collect();
        format!("{}\n{lines}{}\n", self.blocks.len(), self.red)
    }

    fn shrink(&self) -> Vec<Self> {
        let without = |index: usize| Jam {
            blocks: [&self.blocks[..index], &self.blocks[index + 1..]].concat(),
            red: self.red - usize::from(index < self.red),
        };
        (0..self.blocks.len()).filter(|&index| index != self.red).map(without).collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        let replay = puzzle::least_cost(self, "none", budget)?;
        Ok(replay.note("@ is the red block, and > the exit. The others are lettered from a, in the input's order."))
    }

    fn opening(&self) -> Option<Board<String>> {
        Some(puzzle::opening(self))
    }
}

impl Puzzle for Jam {
    type State = Vec<Block>;
    type Cell = char;
    const UNIT: &str = "steps";
    const EFFORT: usize = 2;

    fn start(&self) -> Vec<Block> {
        self.blocks.clone()
    }

    fn moves(&self, blocks: &Vec<Block>) -> Vec<Move<Vec<Block>>> {
        let mut moves = Vec::new();
        for (index, &block) in blocks.iter().enumerate() {
            let closed = filled(blocks) - block;
            let placed = |at: Block| {
                let mut moved = blocks.clone();
                moved[index] = at;
                moved
            };
            for direction in directions(block) {
                let mut at = block;
                while step(at, direction) & closed == 0 {
                    at = step(at, direction);
                    moves.push(Move::new(direction.name(), placed(at)));
                }
                if index == self.red && direction == Direction::East && at & BEFORE_EXIT != 0 {
                    moves.push(Move::new("out", placed(GONE)));
                }
            }
        }
        moves
    }

    fn is_goal(&self, blocks: &Vec<Block>) -> bool {
        blocks[self.red] == GONE
    }

    fn draw(&self, blocks: &Vec<Block>) -> Board {
        Board::from_fn(SIDE as usize, SIDE as usize + 1, |point| {
            if point.column == SIDE {
                return if point.row == EXIT_ROW { '>' } else { ' ' };
            }
            match blocks.iter().position(|block| block & bit(point) != 0) {
                Some(index) if index == self.red => '@',
                Some(index) => char::from(b'a' + index as u8),
                None => '.',
            }
        })
    }
}

impl Jam {
    /// Whether some slides lead out. It searches depth first, which finds them soonest.
    fn has_solution(&self) -> bool {
        let (mut seen, mut waiting) = (HashSet::new(), vec![self.start()]);
        while let Some(blocks) = waiting.pop() {
            let moves = self.moves(&blocks);
            if moves.iter().any(|played| self.is_goal(&played.to)) {
                return true;
            }
            let moved = moves.into_iter().map(|played| played.to);
            waiting.extend(moved.filter(|to| seen.insert(to.clone())));
        }
        false
    }

    /// The boards that slides lead to from `starts`, by distance, unless there are over `most`.
    fn layers(&self, starts: Vec<Vec<Block>>, most: usize) -> Option<Vec<Vec<Vec<Block>>>> {
        let mut seen: HashSet<_> = starts.iter().cloned().collect();
        let (mut layers, mut layer) = (Vec::new(), starts);
        while !layer.is_empty() && seen.len() <= most {
            let moved = layer.iter().flat_map(|blocks| self.moves(blocks)).map(|played| played.to);
            let next = moved.filter(|to| !self.is_goal(to) && seen.insert(to.clone())).collect();
            layers.push(std::mem::replace(&mut layer, next));
        }
        layer.is_empty().then_some(layers)
    }

    /// The red block alone, at the exit.
    fn bare(random: &mut Random) -> Jam {
        let last = Point { row: EXIT_ROW, column: SIDE - 1 };
        Jam { blocks: vec![bar(last.offset(0, -random.pick(&[1, 1, 1, 2])), last)], red: 0 }
    }

    /// With blocks added, up to `count` if there is room, anywhere in the list.
    fn crowded(mut self, random: &mut Random, count: usize) -> Jam {
        for _ in 0..100 {
            let (rows, columns) = random.pick(&[(0, 1), (0, 1), (0, 2), (1, 0), (1, 0), (2, 0)]);
            let first = Point {
                row: random.range(0..=SIDE - 1 - rows),
                column: random.range(0..=SIDE - 1 - columns),
            };
            let block = bar(first, first.offset(rows, columns));
            // A second block in the red one's row leaves little room for a puzzle.
            let is_wanted = rows > 0 || first.row != EXIT_ROW || random.chance(5);
            if self.blocks.len() < count && is_wanted && block & filled(&self.blocks) == 0 {
                let index = random.range(0..=self.blocks.len());
                self.blocks.insert(index, block);
                self.red += usize::from(index <= self.red);
            }
        }
        self
    }

    /// How far its hardest arrangement is from the exit, and that arrangement. `None` if it has no
    /// solution, or over `most` arrangements.
    fn hardest(self, most: usize) -> Option<(usize, Jam)> {
        let mut boards = self.layers(vec![self.start()], most)?.concat();
        boards.retain(|blocks| blocks[self.red] & BEFORE_EXIT != 0);
        let mut layers = self.layers(boards, most)?;
        Some((layers.len(), Jam { blocks: layers.pop()?.pop()?, ..self }))
    }
}

fn shuffled(random: &mut Random) -> Jam {
    let count = random.sized(1..=7, 12);
    let mut jam = Jam::bare(random).crowded(random, count);
    for _ in 0..random.sized(0..=40, 300) {
        let played = random.pick(&jam.moves(&jam.blocks));
        if !jam.is_goal(&played.to) && (played.name != "east" || random.chance(30)) {
            jam.blocks = played.to;
        }
    }
    jam
}

/// The hardest arrangement of some blocks. So many times, one is exchanged if that is no easier.
fn far_from_the_exit(random: &mut Random, exchanges: usize) -> Jam {
    let most = if random.is_medium() { 600 } else { 150 };
    let (most, exchanges) = if random.is_max() { (5000, 4 * exchanges) } else { (most, exchanges) };
    let count = random.sized(13..=14, 13);
    let any = |_| Jam::bare(random).crowded(random, count).hardest(most);
    let (mut steps, mut jam) = (0..).find_map(any).expect("it tries until it has one");
    for _ in 0..exchanges {
        let changed = random.pick(&jam.shrink()).crowded(random, count).hardest(most);
        (steps, jam) = changed.filter(|(new, _)| *new >= steps).unwrap_or((steps, jam));
    }
    jam
}

/// Blocks that have room for tens of thousands of arrangements, and yet a long solution.
fn open_board(random: &mut Random) -> Jam {
    // The row and column of each block's two ends.
    let ends = [2021, 305, 1011, 1323, 1434, 3040, 3141, 3545, 4252, 4344, 5455];
    let point = |digits: i32| Point { row: digits / 10, column: digits % 10 };
    let blocks = ends.map(|ends| bar(point(ends / 100), point(ends % 100))).to_vec();
    let mut jam = Jam { blocks, red: 0 };
    for _ in random.sized(4..=7, ends.len())..ends.len() {
        jam = random.pick(&jam.shrink());
    }
    for _ in 0..random.range(0..=8) {
        let played = random.pick(&jam.moves(&jam.blocks));
        if !jam.is_goal(&played.to) {
            jam.blocks = played.to;
        }
    }
    jam
}

/// Slides a block, or takes one away, or adds one, or exchanges one, if a solution remains.
fn changed(jam: &Jam, random: &mut Random) -> Jam {
    let mut new = jam.clone();
    if random.chance(50) {
        let played = random.pick(&jam.moves(&jam.blocks));
        if !jam.is_goal(&played.to) {
            new.blocks = played.to;
        }
        return new;
    }
    if jam.blocks.len() > 1 && random.chance(80) {
        new = random.pick(&jam.shrink());
    }
    let count = new.blocks.len() + usize::from(random.chance(90));
    Some(new.crowded(random, count)).filter(Jam::has_solution).unwrap_or_else(|| jam.clone())
}
