//! The jury of HDU 2614. The reference tries every order of the problems.

use jury::prelude::*;

jury::main!(Contest);

#[derive(Clone)]
struct Contest {
    times: Board<u8>,
}

impl Jury for Contest {
    const FORMAT: Format = Format::UntilEnd;
    const LOAD: usize = 100;
    const SHAPES: &[Shape<Self>] = &[
        Shape { name: "any-times", make: any_times },
        Shape { name: "many-ties", make: many_ties },
        Shape { name: "dead-ends", make: dead_ends },
        Shape { name: "slow-start", make: slow_start },
    ];
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "3\n0 1 2\n1 0 -2\n1 2 0\n", complaint: "line 3: expected a time" },
        BadInput { input: "21\n", complaint: "the number of problems (1 to 20)" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.line(1);
        let count = input.number("the number of problems", 3..=14)?;
        Ok(Contest { times: input.number_board("a time", count, count, 0..=9)? })
    }

    fn write(&self) -> String {
        format!("{}\n{}", self.times.height(), self.times.spaced())
    }

    fn shrink(&self) -> Vec<Self> {
        let among = |kept: Vec<usize>| {
            let time =
                |point: Point| self.time(kept[point.row as usize], kept[point.column as usize]);
            Board::from_fn(kept.len(), kept.len(), time)
        };
        let fewer = shrink::list(&Vec::from_iter(0..self.times.height())).into_iter().map(among);
        fewer.chain(shrink::plainer_boards(&self.times, 0)).map(|times| Contest { times }).collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        let mut best = Vec::new();
        self.go_on(&mut vec![0], 0, &mut best, budget)?;
        let mut replay = Replay::solved(best.len(), "problems");
        replay.step("problem 0 takes 0", 1);
        if budget.wants_pictures() {
            replay.illustrate(&self.table(&[0]), |_| false);
        }
        let mut last_time = 0;
        for done in 1..best.len() {
            let (last, next) = (best[done - 1], best[done]);
            let time = self.time(last, next);
            replay.step(
                format!("problem {next} takes {time}, no less than the last one's {last_time}"),
                1,
            );
            if budget.wants_pictures() {
                let marked = [[last + 1, next + 1], [last + 1, 0], [0, next + 1]]
                    .map(|[row, column]| Point::new(row, column));
                replay.illustrate(&self.table(&best[..done]), |point| marked.contains(&point));
            }
            last_time = time;
        }
        let table =
            "Row i, column j of the table is the time for problem j straight after problem i.";
        Ok(replay.note(table).note("Times are in minutes, and never fall."))
    }
}

impl Contest {
    fn time(&self, last: usize, next: usize) -> u8 {
        self.times[Point::new(last, next)]
    }

    /// The times with the problems' names, without the columns of those that are `solved`.
    fn table(&self, solved: &[usize]) -> Board<String> {
        let side = self.times.height() + 1;
        Board::from_fn(side, side, |point| match (point.row as usize, point.column as usize) {
            (0, 0) => " ".to_owned(),
            (0, place) | (place, 0) => format!("P{}", place - 1),
            (row, column) if row == column || solved.contains(&(column - 1)) => ".".to_owned(),
            (row, column) => self.time(row - 1, column - 1).to_string(),
        })
    }

    fn go_on(
        &self,
        order: &mut Vec<usize>,
        last_time: u8,
        best: &mut Vec<usize>,
        budget: &mut Budget,
    ) -> Result<(), TooLarge> {
        budget.spend(1)?;
        if order.len() > best.len() {
            best.clone_from(order);
        }
        for next in 0..self.times.height() {
            let time = self.time(order[order.len() - 1], next);
            if time >= last_time && !order.contains(&next) && best.len() < self.times.height() {
                order.push(next);
                self.go_on(order, time, best, budget)?;
                order.pop();
            }
        }
        Ok(())
    }
}

fn any_times(random: &mut Random) -> Contest {
    let count = random.sized(3..=12, 14);
    Contest { times: Board::from_fn(count, count, |_| random.range(0..=9)) }
}

/// One time is common, so that many orders solve the same problems.
fn many_ties(random: &mut Random) -> Contest {
    let (count, usual) = (random.sized(3..=10, 14), random.range(0..=9));
    let (share, slowest) = (random.range(20..=70), random.range(usual..=9));
    let time = |_| if random.chance(share) { usual } else { random.range(0..=slowest) };
    Contest { times: Board::from_fn(count, count, time) }
}

/// Two problems are so slow that nothing can follow them, and neither can follow the other.
fn dead_ends(random: &mut Random) -> Contest {
    let mut times = many_ties(random).times.map(|&time| time.min(8));
    let slow = random.shuffled(1..times.height() as i32)[..2].to_vec();
    for point in times.points().filter(|point| slow.contains(&point.column)) {
        times[point] = if slow.contains(&point.row) { 0 } else { 9 };
    }
    Contest { times }
}

/// Every first step is slow, which rules out most of the others.
fn slow_start(random: &mut Random) -> Contest {
    let (mut times, quickest) = (any_times(random).times, random.range(4..=9));
    (1..times.width()).for_each(|next| times[Point::new(0, next)] = random.range(quickest..=9));
    Contest { times }
}
