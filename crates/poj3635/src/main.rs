//! POJ 3635: Full Tank?
//!
//! Each city sells fuel at its own price, and a unit of fuel drives a unit of road. For each trip,
//! with its own tank that starts empty, print the least money that reaches the goal.
//!
//! State: the city and the fuel in the tank. A step buys one unit, or drives one road.
//!
//! Exact: A*. A car's estimate is the money spent, plus the fuel that it lacks for a shortest way
//! to the goal, at the lowest price of any city. No step lowers that estimate. Fuel that is left
//! over counts as sold at that price, which is never better than not buying it.
//! Dominance: a car is of no use once its city has been left with as much fuel. That other car's
//! estimate was no higher, so it paid no more for its extra fuel than this one would have to.
//!
//! Cost: for each trip, each city's roads are tried at most once for each unit of the tank.
//! Capacity: 2,000 cities, 100,000 roads, tanks and roads of 1,000, and prices of 100.

use gridkit::graph::{Edge, Graph, Link};
use gridkit::grid::UNREACHABLE;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{Buckets, Dijkstra, WeightedSteps};
use gridkit::store::{Costs, DenseTable};

const MAX_TANK: u32 = 1000;

struct Country {
    prices: Vec<u32>,
    lowest_price: u32,
    /// The roads of each city, the shortest first.
    roads: Graph,
}

#[derive(Clone, Copy)]
struct Car {
    city: u32,
    fuel: u32,
    /// By how much its estimate is above that of the start.
    excess: u32,
}

fn parse(input: &mut Input) -> Result<Country> {
    let count = input.number("the number of cities", 1..=2000)?;
    let road_count = input.number("the number of roads", 0..=100_000)?;
    let mut prices = vec![0; count];
    input.numbers("a price", 1..=100, &mut prices)?;
    let edges = Edge::read_all(input, road_count, 0..=count as u32 - 1, 1..=MAX_TANK)?;
    let mut roads = Graph::new(count, edges.iter().flat_map(|&edge| [edge, edge.reversed()]));
    (0..count as u32).for_each(|city| roads.sort_links(city));
    Ok(Country { lowest_price: prices.iter().copied().fold(100, u32::min), prices, roads })
}

impl Country {
    fn roads_within(&self, city: u32, fuel: u32) -> impl Iterator<Item = &Link> {
        self.roads.links(city).iter().take_while(move |road| road.length <= fuel)
    }

    /// Each city's distance from the goal, on the roads that a full tank lasts for.
    fn distances(&self, tank: u32, goal: u32) -> Vec<u32> {
        let mut search = Dijkstra::new(DenseTable::<u32>::new(self.prices.len()));
        let distances = search.explore([goal], |city, next| {
            self.roads_within(city, tank).for_each(|road| next.push(road.to, road.length))
        });
        (0..self.prices.len() as u32)
            .map(|city| distances.get(city).unwrap_or(UNREACHABLE))
            .collect()
    }

    fn least_money(
        &self,
        tank: u32,
        start: u32,
        goal: u32,
        queue: &mut Buckets<Car>,
    ) -> Option<u32> {
        let distances = self.distances(tank, goal);
        let shortest = Some(distances[start as usize]).filter(|&it| it != UNREACHABLE)?;
        queue.clear();
        // A car needs this much fuel to be of use in a city.
        let mut needed = vec![0; self.prices.len()];
        let mut car = Car { city: start, fuel: 0, excess: 0 };
        while car.city != goal {
            let Car { city, fuel, excess } = car;
            if fuel >= needed[city as usize] {
                needed[city as usize] = fuel + 1;
                for &Link { to, length } in self.roads_within(city, fuel) {
                    if fuel - length >= needed[to as usize] {
                        let detour = length + distances[to as usize] - distances[city as usize];
                        let excess = excess + detour * self.lowest_price;
                        queue.push(excess, Car { city: to, fuel: fuel - length, excess });
                    }
                }
                if fuel < tank {
                    let excess = excess + self.prices[city as usize] - self.lowest_price;
                    queue.push(excess, Car { city, fuel: fuel + 1, excess });
                }
            }
            car = queue.pop()?;
        }
        Some(shortest * self.lowest_price + car.excess)
    }
}

fn main() {
    run(Cases::Single, |input, output| {
        let (country, mut queue) = (parse(input)?, Buckets::default());
        let last = country.prices.len() as u32 - 1;
        for _ in 0..input.number("the number of trips", 0..=100_000)? {
            let tank = input.number("the capacity", 1..=MAX_TANK)?;
            let start = input.number("the start", 0..=last)?;
            let goal = input.number("the goal", 0..=last)?;
            output.line_or(country.least_money(tank, start, goal, &mut queue), "impossible");
        }
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
