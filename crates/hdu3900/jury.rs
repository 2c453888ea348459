//! The jury of HDU 3900. The reference searches over the places of the numbered blocks.

use std::collections::HashSet;

use jury::puzzle::{self, Move, Puzzle};
use jury::{BadInput, Board, Budget, Format, Invalid, Jury, Random, Reader};
use jury::{Shape, Spot, Story, TooLarge, Way};

jury::main!(Jam);

const SIDE: i32 = 6;
const EXIT_ROW: i32 = 2;

/// From its top left to its bottom right spot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Block {
    first: Spot,
    last: Spot,
}

impl Block {
    fn ways(self) -> [Way; 2] {
        if self.first.row == self.last.row {
            [Way::West, Way::East]
        } else {
            [Way::North, Way::South]
        }
    }

    fn step(self, way: Way) -> Block {
        Block { first: self.first.step(way), last: self.last.step(way) }
    }

    fn meets(self, other: Block) -> bool {
        self.first.row.max(other.first.row) <= self.last.row.min(other.last.row)
            && self.first.column.max(other.first.column) <= self.last.column.min(other.last.column)
    }

    fn fits<'a>(self, others: impl IntoIterator<Item = &'a Block>) -> bool {
        self.first.row.min(self.first.column) >= 0
            && self.last.row.max(self.last.column) < SIDE
            && !others.into_iter().any(|&other| self.meets(other))
    }
}

#[derive(Clone)]
struct Jam {
    blocks: Vec<Block>,
    red: usize,
}

fn read_spot(input: &mut Reader) -> Result<Spot, Invalid> {
    let column = input.number("a column", 0..=SIDE - 1)?;
    Ok(Spot { row: input.number("a row", 0..=SIDE - 1)?, column })
}

impl Jury for Jam {
    const FORMAT: Format = Format::UntilEnd;
    const LOAD: usize = 80;
    const SHAPES: &[Shape<Self>] = &[
        Shape { name: "shuffled", make: shuffled },
        Shape { name: "far-from-the-exit", make: |random| far_from_the_exit(random, 2) },
        Shape { name: "hardest-of-several", make: |random| far_from_the_exit(random, 4) },
    ];
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "1\n0 0 2 1 3\n0\n", complaint: "line 2: expected a bar" },
        BadInput { input: "2\n0 0 2 1 2\n1 1 1 1 2\n0\n", complaint: "found an overlap" },
        BadInput { input: "1\n0 0 1 1 1\n0\n", complaint: "a red block that faces the exit" },
        BadInput { input: "2\n0 0 2 1 2\n1 3 2 4 2\n0\n", complaint: "that faces the exit" },
        BadInput { input: "3\n0 0 2 1 2\n1 5 0 5 2\n2 5 3 5 5\n0\n", complaint: "a solution" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        let mut blocks = Vec::new();
        for index in 0..input.number("the number of blocks", 1..=18)? {
            input.number("the block's index", index..=index)?;
            let block @ Block { first, last } =
                Block { first: read_spot(input)?, last: read_spot(input)? };
            let extent = (last.row - first.row, last.column - first.column);
            input.require(
                matches!(extent, (0, 1 | 2) | (1 | 2, 0)),
                "a block must be 2 or 3 by 1",
            )?;
            input.require(block.fits(&blocks), "blocks must not overlap")?;
            blocks.push(block);
        }
        let jam = Jam { red: input.number("the red block's index", 0..=blocks.len() - 1)?, blocks };
        input.require(jam.has_solution(), "the red block must be able to leave")?;
        Ok(jam)
    }

    fn write(&self) -> String {
        let line = |(index, Block { first, last }): (usize, &Block)| {
            format!("{index} {} {} {} {}\n", first.column, first.row, last.column, last.row)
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

    fn solve(&self, budget: &mut Budget) -> Result<Story, TooLarge> {
        let story = puzzle::least_cost(self, "none", budget)?;
        Ok(story.note("@ is the red block. The others are lettered from a, in the input's order."))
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
        for (index, block) in blocks.iter().enumerate() {
            let placed = |to: Block| [&blocks[..index], &[to], &blocks[index + 1..]].concat();
            for way in block.ways() {
                let mut to = block.step(way);
                while to.fits(blocks[..index].iter().chain(&blocks[index + 1..])) {
                    moves.push(Move::new(way.name(), placed(to)));
                    to = to.step(way);
                }
                if index == self.red && to.last == (Spot { row: EXIT_ROW, column: SIDE }) {
                    moves.push(Move::new("out", Vec::new()));
                }
            }
        }
        moves
    }

    /// Once the red block is out, the board no longer matters.
    fn is_goal(&self, blocks: &Vec<Block>) -> bool {
        blocks.is_empty()
    }

    fn draw(&self, blocks: &Vec<Block>) -> Board {
        Board::from_fn(SIDE as usize, SIDE as usize, |spot| {
            match blocks.iter().position(|block| block.meets(Block { first: spot, last: spot })) {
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
        while let Some(blocks) = waiting.pop().filter(|_| !seen.contains(&Vec::new())) {
            let moved = self.moves(&blocks).into_iter().map(|played| played.to);
            waiting.extend(moved.filter(|to| seen.insert(to.clone())));
        }
        seen.contains(&Vec::new())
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
}

/// The red block at the exit, among as many as `count` blocks.
fn solved(random: &mut Random, count: usize) -> Jam {
    let last = Spot { row: EXIT_ROW, column: SIDE - 1 };
    let red = Block { first: last.offset(0, -random.pick(&[1, 1, 1, 1, 1, 2])), last };
    let mut blocks = vec![red];
    for _ in 0..200 {
        let first = Spot { row: random.range(0..=SIDE - 1), column: random.range(0..=SIDE - 1) };
        let (rows, columns) = random.pick(&[(0, 1), (0, 1), (0, 2), (1, 0), (1, 0), (2, 0)]);
        let block = Block { first, last: first.offset(rows, columns) };
        // Horizontal blocks behind the red one would leave most boards no room for a puzzle.
        let is_wanted = rows > 0 || first.row != EXIT_ROW || random.chance(5);
        if blocks.len() < count && is_wanted && block.fits(&blocks) {
            blocks.push(block);
        }
    }
    let blocks = random.shuffled(blocks);
    Jam { red: blocks.iter().position(|&block| block == red).expect("it is there"), blocks }
}

fn shuffled(random: &mut Random) -> Jam {
    let count = random.sized(1..=7, 12);
    let mut jam = solved(random, count);
    for _ in 0..random.sized(0..=40, 300) {
        let played = random.pick(&jam.moves(&jam.blocks));
        if !jam.is_goal(&played.to) && (played.name != "east" || random.chance(30)) {
            jam.blocks = played.to;
        }
    }
    jam
}

/// Of so many sets of blocks, each in its hardest arrangement, the one that takes the most steps.
fn far_from_the_exit(random: &mut Random, sets: usize) -> Jam {
    let (most_boards, sets) = if random.is_max() { (8000, 2 * sets) } else { (100, sets / 2) };
    let attempt = |_| {
        let count = random.range(if random.is_max() { 11..=14 } else { 13..=16 });
        let jam = solved(random, count);
        let mut boards = jam.layers(vec![jam.start()], most_boards)?.concat();
        boards.retain(|blocks| blocks[jam.red].last.column == SIDE - 1);
        let layers = jam.layers(boards, usize::MAX)?;
        let hardest = Jam { blocks: random.pick(layers.last()?), ..jam };
        (layers.len() > 1).then_some((layers.len(), hardest))
    };
    let hardest = (0..).filter_map(attempt).take(sets).max_by_key(|(steps, _)| *steps);
    hardest.expect("there is a set").1
}
