//! POJ 3635: Full Tank?
//!
//! Each city sells fuel at its own price, and a unit of fuel drives a unit of road. For each trip,
//! with its own tank that starts empty, print the least money that reaches the goal.
//!
//! State: the city and the fuel in the tank, just after buying a unit. Driving is free, so each
//! such state at once spreads its fuel to the cities within range.
//!
//! Exact: Dijkstra's algorithm meets states in order of money spent, so a car is of no use once its
//! city has been met with as much fuel. While the last stop has room for another unit, a car buys
//! nothing where that unit is no cheaper. A road is dropped if a way through other cities is no
//! longer, since that needs no more fuel.
//!
//! Cost: for each trip, each city's fuel rises at most once for each unit of the tank. Capacity:
//! 2,000 cities, 100,000 roads, tanks and roads of 1,000, and prices of 100.

mod roads;

use gridkit::graph::{Edge, Graph};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{Dijkstra, WeightedSteps};
use gridkit::store::NoStore;

const MAX_CITIES: usize = 2000;
const MAX_TANK: i16 = 1000;
const NOT_MET: i16 = -1;

struct Country {
    prices: Vec<u32>,
    roads: Graph,
}

#[derive(Clone, Copy)]
struct Trip {
    tank: i16,
    start: u16,
    goal: u16,
}

#[derive(Clone, Copy)]
struct Car {
    city: u16,
    fuel: i16,
}

struct Search<'a> {
    country: &'a Country,
    trip: Trip,
    /// For each city, the most fuel that a car has had there.
    most_fuel: Vec<i16>,
    driving: Vec<Car>,
}

fn parse(input: &mut Input) -> Result<Country> {
    let count = input.number("the number of cities", 1..=MAX_CITIES)?;
    let road_count = input.number("the number of roads", 0..=100_000)?;
    let mut prices = vec![0; count];
    input.numbers("a price", 1..=100, &mut prices)?;
    let edges = Edge::read_all(input, road_count, 0..=count as u32 - 1, 1..=MAX_TANK as u32)?;
    let roads = Graph::new(count, edges.iter().flat_map(|&edge| [edge, edge.reversed()]));
    Ok(Country { prices, roads: roads::needed(&roads, count) })
}

fn parse_trip(input: &mut Input, country: &Country) -> Result<Trip> {
    let last = country.prices.len() as u16 - 1;
    let tank = input.number("the capacity", 1..=MAX_TANK)?;
    let start = input.number("the start", 0..=last)?;
    Ok(Trip { tank, start, goal: input.number("the goal", 0..=last)? })
}

impl Search<'_> {
    /// Drives a car that has just bought fuel to every city that it can reach, and buys there.
    fn spread(&mut self, bought: Car, next: &mut impl WeightedSteps<Car>) {
        let Search { country: Country { prices, roads }, trip, most_fuel, driving } = self;
        let mut price_to_beat = u32::MAX;
        most_fuel[usize::from(bought.city)] = bought.fuel;
        driving.clear();
        driving.push(bought);
        let mut done = 0;
        while let Some(&Car { city, fuel }) = driving.get(done) {
            done += 1;
            if city == trip.goal {
                return next.push(Car { city, fuel }, 0);
            }
            if fuel < most_fuel[usize::from(city)] {
                continue;
            }
            let price = prices[usize::from(city)];
            if price < price_to_beat && fuel < trip.tank {
                next.push(Car { city, fuel: fuel + 1 }, price);
                if city == bought.city {
                    price_to_beat = price;
                }
            }
            for road in roads.links(city.into()) {
                let arrival = Car { city: road.to as u16, fuel: fuel - road.length as i16 };
                if arrival.fuel > most_fuel[usize::from(arrival.city)] {
                    most_fuel[usize::from(arrival.city)] = arrival.fuel;
                    driving.push(arrival);
                }
            }
        }
    }
}

fn solve(country: &Country, trip: Trip, dijkstra: &mut Dijkstra<Car, NoStore>) -> Option<u32> {
    let most_fuel = vec![NOT_MET; country.prices.len()];
    let mut search = Search { country, trip, most_fuel, driving: Vec::new() };
    dijkstra.distance(
        [Car { city: trip.start, fuel: 0 }],
        |car, next| {
            if car.fuel > search.most_fuel[usize::from(car.city)] {
                search.spread(car, next);
            }
        },
        |car| car.city == trip.goal,
    )
}

fn main() {
    let mut dijkstra = Dijkstra::new(NoStore);
    run(Cases::Single, |input, output| {
        let country = parse(input)?;
        for _ in 0..input.number("the number of trips", 0..=100_000)? {
            let trip = parse_trip(input, &country)?;
            output.line_or(solve(&country, trip, &mut dijkstra), "impossible");
        }
        Ok(())
    });
}
