//! The jury of HDU 2913. The reference searches over the square, all six faces and the visits made.

use jury::prelude::*;

jury::main!(Trip);

const COLOURS: &str = "rgbcmy";

#[derive(Clone)]
struct Trip {
    map: Board,
    order: Vec<char>,
}

impl Jury for Trip {
    const FORMAT: Format = Format::Until("0 0");
    const LOAD: usize = 80;
    const SHAPES: &[Shape<Self>] =
        &[Shape { name: "open", make: open }, Shape { name: "cramped", make: cramped }];
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "7 1\n#rgbcmw\nrgbcmy\n", complaint: "expected 1 \"y\" in the grid" },
        BadInput { input: "7 1\n#rgbcmy\nrgbcmm\n", complaint: "line 3: expected the six letters" },
        BadInput { input: "7 1\n#rgbcmy\nrgbcm\n", complaint: "line 3: expected the six letters" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.line(2);
        let width = input.number("the width", 1..=30)?;
        let depth = input.number("the number of rows", 1..=30)?;
        let map = input.board(depth, width, "wk#rgbcmy")?;
        for mark in "#rgbcmy".chars() {
            input.require(map.count(mark) == 1, format!("there must be exactly one {mark}"))?;
        }
        input.line(1);
        let order = input.word("the order", 6, COLOURS)?;
        let is_whole = COLOURS.chars().all(|colour| order.contains(colour));
        input.require(is_whole, "the order must name every colour")?;
        Ok(Trip { map, order: order.chars().collect() })
    }

    fn write(&self) -> String {
        let order = String::from_iter(&self.order);
        format!("{} {}\n{}{order}\n", self.map.width(), self.map.height(), self.map)
    }

    fn shrink(&self) -> Vec<Self> {
        let with_map = |map| Trip { map, order: self.order.clone() };
        shrink::board(&self.map, 'w').into_iter().map(with_map).collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        let replay = puzzle::least_cost(self, "unreachable", budget)?;
        let order = String::from_iter(&self.order);
        Ok(replay
            .note("The capital is the cube's top face, and # a square that it may not enter.")
            .note(format!("It must visit the small letters in the order {order}, each with that colour on top."))
            .note("At the start r is on top, g to the north and b to the east. Opposite them are c, m and y."))
    }

    fn opening(&self) -> Option<Board<String>> {
        Some(puzzle::opening(self))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cube {
    point: Point,
    top: char,
    bottom: char,
    /// In the order of `Direction::ALL`.
    sides: [char; 4],
    visits: usize,
}

impl Puzzle for Trip {
    type State = Cube;
    type Cell = char;
    const UNIT: &str = "rolls";

    fn start(&self) -> Cube {
        let point = self.map.find('#');
        Cube { point, top: 'r', bottom: 'c', sides: ['g', 'b', 'm', 'y'], visits: 0 }
    }

    fn moves(&self, cube: &Cube) -> Vec<Move<Cube>> {
        let roll = |direction: Direction| {
            let (front, back) = (direction as usize, direction.turned(2) as usize);
            let (top, bottom) = (cube.sides[back], cube.sides[front]);
            let mut rolled = Cube { point: cube.point.step(direction), top, bottom, ..*cube };
            (rolled.sides[front], rolled.sides[back]) = (cube.top, cube.bottom);
            match *self.map.get(rolled.point)? {
                'w' | '#' => {}
                colour if colour == top && colour == self.order[cube.visits] => rolled.visits += 1,
                _ => return None,
            }
            Some(Move::new(direction.name(), rolled))
        };
        Direction::ALL.into_iter().filter_map(roll).collect()
    }

    fn is_goal(&self, cube: &Cube) -> bool {
        cube.visits == self.order.len()
    }

    fn draw(&self, cube: &Cube) -> Board {
        let map = self.map.map(|mark| match mark {
            'w' | '#' => '.',
            _ if self.order[cube.visits..].contains(mark) => *mark,
            _ => '#',
        });
        map.with(cube.point, cube.top.to_ascii_uppercase())
    }
}

fn trip(random: &mut Random, blacks: u32) -> Trip {
    let (depth, width) = (random.sized(3..=6, 30), random.sized(4..=6, 30));
    let mut map = Board::from_fn(depth, width, |_| if random.chance(blacks) { 'k' } else { 'w' });
    map.scatter(random, 'w', "#rgbcmy".chars());
    Trip { map, order: random.shuffled(COLOURS.chars()) }
}

fn open(random: &mut Random) -> Trip {
    trip(random, 0)
}

/// Little room to turn, so that the later of two arrivals is often the better one.
fn cramped(random: &mut Random) -> Trip {
    let blacks = if random.is_max() || random.is_medium() { random.range(10..=30) } else { 8 };
    trip(random, blacks)
}
