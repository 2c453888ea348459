//! POJ 3635: Full Tank?
//!
//! Each city sells fuel at its own price, and a unit of fuel drives a unit of road. For each trip,
//! with its own tank that starts empty, print the least money that reaches the goal.
//!
//! State: the city and the fuel in the tank. A [`Car`] stands for a whole range of them: it decides
//! how much it bought at its last stop only when a road needs that fuel.
//!
//! Exact: A*. A car's estimate is the money spent, plus the fuel that it lacks for a shortest way
//! to the goal, at the lowest price of any city. No step lowers that estimate. Fuel that is left
//! over counts as sold at that price, which is never better than not buying it.
//! Dominance: an amount of fuel is of no use if the last car to leave that city had it with no
//! higher estimate. That car's estimate is convex in the fuel, and a new car's is linear. So if it
//! is no higher at both ends of the new car's range, it is no higher between them.
//!
//! Cost: for each trip, a city's roads are tried a few times, and at most once for each unit of the
//! tank. Capacity: 2,000 cities, 100,000 roads, tanks and roads of 1,000, and prices of 100.

mod roads;

use gridkit::graph::{Edge, Graph, Link};
use gridkit::grid::UNREACHABLE;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{Buckets, Dijkstra, WeightedSteps};
use gridkit::store::{Costs, DenseTable};

const MAX_TANK: u32 = 1000;

struct Country {
    /// By how much each city's price is above the lowest.
    markups: Vec<u32>,
    lowest_price: u32,
    /// The roads of each city, the shortest first.
    roads: Graph,
}

#[derive(Clone, Copy, Default)]
struct Car {
    city: u32,
    fuel: u32,
    /// By how much its estimate is above that of the start.
    excess: u32,
    /// It could have this much fuel, at the markup of its last stop.
    most: u32,
    markup: u32,
}

impl Car {
    fn with_at_least(self, fuel: u32) -> Car {
        let more = fuel.saturating_sub(self.fuel);
        Car { fuel: self.fuel + more, excess: self.excess + more * self.markup, ..self }
    }

    /// Whether it has this much `fuel` for less than the `last` car to leave its city. A tie counts
    /// too if that car must buy in the city, at `markup`: this one may be that very purchase.
    fn beats(self, last: Car, fuel: u32, markup: u32) -> bool {
        let bought = fuel.saturating_sub(last.most);
        let other = last.with_at_least(fuel - bought).excess + bought * markup;
        self.with_at_least(fuel).excess < other + bought.min(1)
    }
}

fn parse(input: &mut Input) -> Result<Country> {
    let count = input.number("the number of cities", 1..=2000)?;
    let road_count = input.number("the number of roads", 0..=100_000)?;
    let mut prices = vec![0; count];
    input.numbers("a price", 1..=100, &mut prices)?;
    let edges = Edge::read_all(input, road_count, 0..=count as u32 - 1, 1..=MAX_TANK)?;
    let lowest_price = prices.iter().copied().fold(100, u32::min);
    let markups = prices.iter().map(|price| price - lowest_price).collect();
    Ok(Country { markups, lowest_price, roads: roads::needed(count, &edges) })
}

impl Country {
    fn roads_within(&self, city: u32, fuel: u32) -> impl Iterator<Item = &Link> {
        self.roads.links(city).iter().take_while(move |road| road.length <= fuel)
    }

    /// Each city's distance from the goal, on the roads that a full tank lasts for. A city that is
    /// further than the start counts as just as far, which lets the search end early.
    fn distances(&self, tank: u32, start: u32, goal: u32) -> Vec<u32> {
        let mut search = Dijkstra::new(DenseTable::<u32>::new(self.markups.len()));
        let mut range = tank;
        let distances = search.explore([goal], |city, next| {
            range = if city == start { 0 } else { range };
            self.roads_within(city, range).for_each(|road| next.push(road.to, road.length))
        });
        let distance = |city: u32| distances.get(city).unwrap_or(UNREACHABLE);
        (0..self.markups.len() as u32).map(|city| distance(city).min(distance(start))).collect()
    }

    fn least_money(&self, tank: u32, start: u32, goal: u32) -> Option<u32> {
        let distances = self.distances(tank, start, goal);
        let shortest = Some(distances[start as usize]).filter(|&it| it != UNREACHABLE)?;
        let mut last_cars = vec![Car { excess: 1 << 30, ..Car::default() }; distances.len()];
        let (mut queue, mut car) = (Buckets::default(), Car { city: start, ..Car::default() });
        while car.city != goal {
            let mut push = |car: Car| queue.push(car.excess, car);
            let (city, markup) = (car.city as usize, self.markups[car.city as usize]);
            // From here on it buys in this city, unless its last stop has cheaper fuel to give.
            if markup <= car.markup || car.fuel == car.most {
                (car.markup, car.most) = (markup, tank);
            }
            // At the lowest price, a full tank adds nothing to the estimate.
            car = car.with_at_least(if markup == 0 { tank } else { 0 });
            let last = last_cars[city];
            if car.beats(last, car.fuel, markup) {
                last_cars[city] = car;
                if car.most < tank {
                    let stops_here = Car { markup, most: tank, ..car.with_at_least(car.most) };
                    push(stops_here.with_at_least(car.most + 1));
                }
                for &Link { to, length } in self.roads_within(car.city, car.most) {
                    let Car { fuel, excess, most, .. } = car.with_at_least(length);
                    let detour = length + distances[to as usize] - distances[city];
                    let excess = excess + detour * self.lowest_price;
                    let next =
                        Car { city: to, fuel: fuel - length, excess, most: most - length, ..car };
                    let beats =
                        |fuel| next.beats(last_cars[to as usize], fuel, self.markups[to as usize]);
                    if beats(next.fuel) | beats(next.most) {
                        push(next);
                    }
                }
            } else if car.beats(last, car.most, markup) {
                // It waits in the queue with the least fuel that is of use.
                let (mut low, mut high) = (car.fuel, car.most);
                while high - low > 1 {
                    let middle = (low + high) / 2;
                    *(if car.beats(last, middle, markup) { &mut high } else { &mut low }) = middle;
                }
                push(car.with_at_least(high));
            }
            car = queue.pop()?;
        }
        Some(shortest * self.lowest_price + car.excess)
    }
}

fn main() {
    run(Cases::Single, |input, output| {
        let country = parse(input)?;
        let last = country.markups.len() as u32 - 1;
        for _ in 0..input.number("the number of trips", 0..=100_000)? {
            let tank = input.number("the capacity", 1..=MAX_TANK)?;
            let start = input.number("the start", 0..=last)?;
            let goal = input.number("the goal", 0..=last)?;
            output.line_or(country.least_money(tank, start, goal), "impossible");
        }
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
