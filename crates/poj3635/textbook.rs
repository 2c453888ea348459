//! POJ 3635: Full Tank?
//!
//! Dijkstra's algorithm, with its priority queue written out. README.md has the lesson.
//!
//! State: the city and the fuel in the tank. A move buys one unit, which costs the city's price, or
//! drives one road, which costs no money.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use gridkit::prelude::*;

#[derive(Clone, Copy)]
struct Road {
    to: usize,
    length: usize,
}

struct City {
    price: u32,
    roads: Vec<Road>,
}

struct Car {
    spent: u32,
    fuel: usize,
    city: usize,
}

/// Like `operator<` in C++. The heap gives its greatest entry first, so the greater car is the one
/// that has spent less.
impl Ord for Car {
    fn cmp(&self, other: &Car) -> Ordering {
        other.spent.cmp(&self.spent)
    }
}

impl PartialEq for Car {
    fn eq(&self, other: &Car) -> bool {
        self.spent == other.spent
    }
}

impl Eq for Car {}

impl PartialOrd for Car {
    fn partial_cmp(&self, other: &Car) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn parse(input: &mut Input) -> Result<Vec<City>> {
    let count = input.number("the number of cities", 1..=2000)?;
    let road_count = input.number("the number of roads", 0..=100_000)?;
    let mut cities = Vec::new();
    for _ in 0..count {
        cities.push(City { price: input.number("a price", 1..=100)?, roads: Vec::new() });
    }
    for _ in 0..road_count {
        let from: usize = input.number("the start of a road", 0..=count - 1)?;
        let to = input.number("the end of a road", 0..=count - 1)?;
        let length = input.number("the length of a road", 1..=1000)?;
        cities[from].roads.push(Road { to, length });
        cities[to].roads.push(Road { to: from, length });
    }
    for city in &mut cities {
        city.roads.sort_unstable_by_key(|road| road.length);
    }
    Ok(cities)
}

fn least_money(cities: &[City], capacity: usize, start: usize, goal: usize) -> Option<u32> {
    // `best[city][fuel]` is the least money with which that state has been queued.
    let mut best = vec![vec![u32::MAX; capacity + 1]; cities.len()];
    // For each city, one more than the most fuel with which it has been settled.
    let mut useful_fuel = vec![0; cities.len()];
    let mut queue = BinaryHeap::from([Car { spent: 0, fuel: 0, city: start }]);
    while let Some(Car { spent, fuel, city }) = queue.pop() {
        if city == goal {
            return Some(spent);
        }
        // Pruning: an earlier car was here with as much fuel for no more money, and can do all that
        // this one can. This also skips a stale entry, whose state was reached more cheaply.
        if fuel < useful_fuel[city] {
            continue;
        }
        useful_fuel[city] = fuel + 1;
        let mut relax = |city: usize, fuel: usize, spent: u32| {
            if fuel >= useful_fuel[city] && spent < best[city][fuel] {
                best[city][fuel] = spent;
                queue.push(Car { spent, fuel, city });
            }
        };
        if fuel < capacity {
            relax(city, fuel + 1, spent + cities[city].price);
        }
        for road in &cities[city].roads {
            // The roads are sorted, so the rest are too long as well.
            if road.length > fuel {
                break;
            }
            relax(road.to, fuel - road.length, spent);
        }
    }
    None
}

fn main() {
    run(Cases::Single, |input, output| {
        let cities = parse(input)?;
        for _ in 0..input.number("the number of trips", 0..=100_000)? {
            let capacity = input.number("the capacity", 1..=1000)?;
            let start = input.number("the start", 0..=cities.len() - 1)?;
            let goal = input.number("the goal", 0..=cities.len() - 1)?;
            output.line_or(least_money(&cities, capacity, start, goal), "impossible");
        }
        Ok(())
    });
}
