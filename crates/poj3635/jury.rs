//! The jury of POJ 3635. The reference searches over the city and the fuel, with no pruning.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;
use jury::graph::{self, Edge, Removal};
use jury::prelude::*;

jury::main!(Country);

#[derive(Clone)]
struct Country {
    prices: Vec<u64>,
    roads: Vec<Edge>,
    trips: Vec<Trip>,
}

#[derive(Clone, Copy)]
struct Trip {
    capacity: u64,
    start: usize,
    goal: usize,
}

impl Jury for Country {
    const FORMAT: Format = Format::Single;
    const LOAD: usize = 1;
    const SHAPES: &[Shape<Self>] = &[
        Shape { name: "anywhere", make: anywhere },
        Shape { name: "long-country", make: long_country },
        Shape { name: "few-cheap-cities", make: few_cheap_cities },
        Shape { name: "rising-tanks", make: rising_tanks },
    ];
    const BAD_INPUTS: &[BadInput] = &[
        BadInput { input: "2 1\n5 5\n0 2 1\n1\n1 0 1\n", complaint: "line 3: expected the end" },
        BadInput { input: "2 0\n5 0\n1\n1 0 1\n", complaint: "line 2: expected a price" },
        BadInput { input: "2 0\n5 5\n2\n1 0 1\n", complaint: "expected the capacity" },
    ];

    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        input.line(2);
        let count = input.number("the number of cities", 1..=1000)?;
        let road_count = input.number("the number of roads", 0..=10_000)?;
        input.line(count);
        let prices = input.numbers("a price", count, 1..=100)?;
        let roads = graph::read(input, road_count, 0..=count - 1, 100)?;
        input.line(1);
        let trip_count = input.number("the number of trips", 1..=100)?;
        let trip = |_| {
            input.line(3);
            let capacity = input.number("the capacity", 1..=100)?;
            let start = input.number("the start", 0..=count - 1)?;
            Ok(Trip { capacity, start, goal: input.number("the goal", 0..=count - 1)? })
        };
        Ok(Country { prices, roads, trips: (0..trip_count).map(trip).collect::<Result<_, _>>()? })
    }

    fn write(&self) -> String {
        let Country { prices, roads, trips } = self;
        let price_line = Board::from_rows(vec![prices.clone()]).spaced();
        let line = |Trip { capacity, start, goal }: &Trip| format!("{capacity} {start} {goal}\n");
        let (road_lines, trip_lines) =
            (graph::write(roads), String::from_iter(trips.iter().map(line)));
        let sizes = format!("{} {}", prices.len(), roads.len());
        format!("{sizes}\n{price_line}{road_lines}{}\n{trip_lines}", trips.len())
    }

    fn shrink(&self) -> Vec<Self> {
        let smaller = Removal::all(0..=self.prices.len() - 1).into_iter().map(|removal| {
            let renumbered = |trip: &Trip| {
                let (start, goal) = (removal.vertex(trip.start)?, removal.vertex(trip.goal)?);
                Some(Trip { start, goal, ..*trip })
            };
            let trips = self.trips.iter().filter_map(renumbered).collect();
            Country {
                prices: removal.items(&self.prices, 0),
                roads: removal.edges(&self.roads),
                trips,
            }
        });
        let smaller_tank = |trip: &Trip| {
            let capacities = shrink::number(trip.capacity, 1).into_iter();
            capacities.map(|capacity| Trip { capacity, ..*trip }).collect()
        };
        let with_trips = |trips| Country { trips, ..self.clone() };
        let with_roads = |roads| Country { roads, ..self.clone() };
        let with_prices = |prices| Country { prices, ..self.clone() };
        let cheaper = shrink::each(&self.prices, |&price| shrink::number(price, 1));
        (shrink::list(&self.trips).into_iter().map(with_trips).chain(smaller))
            .chain(graph::simpler(&self.roads).into_iter().map(with_roads))
            .chain(shrink::each(&self.trips, smaller_tank).into_iter().map(with_trips))
            .chain(cheaper.into_iter().map(with_prices))
            .collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        let mut exits = vec![Vec::new(); self.prices.len()];
        for &road in &self.roads {
            exits[road.from].push(road);
            exits[road.to].push(Edge { from: road.to, to: road.from, ..road });
        }
        let mut plans = Vec::new();
        for &trip in &self.trips {
            let journey = Journey { prices: &self.prices, exits: &exits, trip };
            plans.push(puzzle::cheapest(&journey, u64::MAX, budget)?);
        }
        let answer = |plan: &Option<Vec<_>>| match plan {
            Some(moves) => puzzle::cost(moves).to_string(),
            None => "impossible".to_owned(),
        };
        let mut replay = Replay::solved(plans.iter().map(answer).join("\n"), "coins");
        for (Trip { capacity, start, goal }, plan) in self.trips.iter().zip(&plans) {
            let heading = format!("from {start} to {goal} with a tank of {capacity}");
            replay.step(format!("{heading}: {}", answer(plan)), 0);
            let mut drawing = self.drawing(*start, *goal, budget);
            drawing.show(&mut replay);
            if plan.is_none() && budget.wants_pictures() {
                replay.step(
                    match least_tank(&exits, *start, *goal) {
                        Some(least) => {
                            format!("  the tank is too small: it must hold at least {least}")
                        }
                        None => "  no roads lead there, whatever the tank".to_owned(),
                    },
                    0,
                );
                drawing.show(&mut replay);
            }
            let mut before = Car { city: *start, fuel: 0 };
            for (_, run) in &plan.iter().flatten().chunk_by(|played| played.to.city) {
                let run = run.cloned().collect_vec();
                let (Car { city, fuel }, bought) = (run[run.len() - 1].to, puzzle::cost(&run));
                let units = bought / self.prices[city];
                // Trips are separate, so no step has a cost that would add to one total.
                replay.step(
                    format!("  city {city}: buy {units}, which makes {fuel}, for {bought}"),
                    0,
                );
                if city != before.city {
                    let length = before.fuel - run[0].to.fuel;
                    drawing.follow(Edge { from: before.city, to: city, length });
                }
                drawing.show(&mut replay);
                before = Car { city, fuel };
            }
        }
        Ok(replay)
    }

    fn is_borne_out(&self, replay: &Replay) -> bool {
        let paid = replay.frames.iter().filter_map(|frame| frame.caption.rsplit_once(", for "));
        let sum = |numbers: Vec<&str>| numbers.iter().flat_map(|it| it.parse::<u64>()).sum::<u64>();
        sum(paid.map(|(_, coins)| coins).collect()) == sum(replay.answer().lines().collect())
    }
}

impl Country {
    fn drawing(&self, start: usize, goal: usize, budget: &Budget) -> Drawing {
        let mut drawing = Drawing::new(0..=self.prices.len() - 1, &self.roads, budget).undirected();
        for (city, price) in self.prices.iter().enumerate() {
            drawing.note(city, format_args!("price {price}"));
        }
        drawing.note(goal, "goal");
        drawing.visit(start);
        drawing
    }
}

/// The smallest tank that makes a trip possible: the longest road on the best way.
fn least_tank(exits: &[Vec<Edge>], start: usize, goal: usize) -> Option<u64> {
    let mut is_reached = vec![false; exits.len()];
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((tank, city))) = queue.pop() {
        if city == goal {
            return Some(tank);
        }
        if !std::mem::replace(&mut is_reached[city], true) {
            queue.extend(exits[city].iter().map(|road| Reverse((tank.max(road.length), road.to))));
        }
    }
    None
}

struct Journey<'a> {
    prices: &'a [u64],
    exits: &'a [Vec<Edge>],
    trip: Trip,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Car {
    city: usize,
    fuel: u64,
}

impl Puzzle for Journey<'_> {
    type State = Car;
    type Cell = u64;

    fn start(&self) -> Car {
        Car { city: self.trip.start, fuel: 0 }
    }

    fn moves(&self, &Car { city, fuel }: &Car) -> Vec<Move<Car>> {
        let drive = |road: &Edge| {
            let car = Car { city: road.to, fuel: fuel.checked_sub(road.length)? };
            Some(Move::new("drive", car).costing(0))
        };
        let buy = Move::new("buy", Car { city, fuel: fuel + 1 }).costing(self.prices[city]);
        let buy = (fuel < self.trip.capacity).then_some(buy);
        self.exits[city].iter().filter_map(drive).chain(buy).collect()
    }

    fn is_goal(&self, car: &Car) -> bool {
        car.city == self.trip.goal
    }

    fn draw(&self, car: &Car) -> Board<u64> {
        Board::from_rows(vec![vec![car.city as u64, car.fuel]])
    }
}

/// Cities in a hidden order, with roads that join cities at most `reach` places apart.
fn build(random: &mut Random, reach: usize) -> Country {
    let (count, longest) = (random.sized_with(1..=8, 20..=80, 1000), random.sized(1..=12, 100));
    let road_count = random.sized_with(count - 1..=2 * count, count..=5 * count, 10_000);
    let order = random.shuffled(0..count);
    let road = |place: usize| {
        let from = place % count;
        let to = random.range(from.saturating_sub(reach)..=(count - 1).min(from + reach));
        Edge { from: order[from], to: order[to], length: random.range(1..=longest) }
    };
    let roads = (0..road_count).map(road).collect();
    let trip_count = random.sized_with(1..=6, 6..=20, 100);
    let trip = |_| Trip {
        capacity: random.range(1..=100.min(2 * longest)).max(random.range(1..=longest)),
        start: random.pick(&order),
        goal: random.pick(&order),
    };
    let trips = (0..trip_count).map(trip).collect();
    Country { prices: (0..count).map(|_| random.range(1..=100)).collect(), roads, trips }
}

fn anywhere(random: &mut Random) -> Country {
    build(random, 1000)
}

/// Trips take many tankfuls.
fn long_country(random: &mut Random) -> Country {
    let reach = random.sized(1..=2, 12);
    build(random, reach)
}

/// A detour for fuel pays, even down a dead end and back.
fn few_cheap_cities(random: &mut Random) -> Country {
    let (mut country, share) = (long_country(random), random.sized(20..=40, 2));
    for price in &mut country.prices {
        *price = if random.chance(share) { 1 + *price % 3 } else { 100 - *price % 10 };
    }
    country
}

/// Short roads put most cities within range, and each trip has a larger tank than the last. No road
/// leads to the goal, so a search must try everything.
fn rising_tanks(random: &mut Random) -> Country {
    let mut country = anywhere(random);
    let goal = country.trips[0].goal;
    country.roads.retain(|road| road.from != goal && road.to != goal);
    country.roads.iter_mut().for_each(|road| road.length = 1 + road.length % 3);
    for (capacity, trip) in (1..).zip(&mut country.trips) {
        *trip = Trip { capacity, goal, ..*trip };
    }
    country
}
