//! POJ 3635: Full Tank?
//!
//! Each city sells fuel at its own price, and a unit of fuel drives a unit of road. For each trip,
//! with its own tank that starts empty, print the least money that reaches the goal.
//!
//! State: the city and the fuel in the tank, just after buying a unit. Driving is free, so each
//! such state is at once expanded to all cities within range.
//!
//! Exact: Dijkstra's algorithm settles states in order of money spent. Dominance pruning: a car is
//! of no use once its city has been reached with as much fuel. While the last stop has room for
//! another unit, a car buys nothing where that unit is no cheaper. A road is dropped if a path
//! through other cities is no longer, since that needs no more fuel.
//!
//! Cost: for each trip, each city's fuel rises at most once for each unit of the tank. Capacity:
//! 2,000 cities, 100,000 roads, tanks and roads of 1,000, and prices of 100.

mod reach;
mod roads;

use gridkit::graph::{Edge, Graph};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{Dijkstra, WeightedSteps};
use gridkit::store::NoStore;
use reach::Reach;

const MAX_CITIES: usize = 2000;
const MAX_TANK: i16 = 1000;

struct Country {
    prices: Vec<u32>,
    reach: Reach,
}

#[derive(Clone, Copy)]
struct Trip {
    tank: i16,
    start: u16,
    goal: u16,
}

#[derive(Clone, Copy)]
pub struct Car {
    city: u16,
    fuel: i16,
}

fn parse(input: &mut Input) -> Result<Country> {
    let count = input.number("the number of cities", 1..=MAX_CITIES)?;
    let road_count = input.number("the number of roads", 0..=100_000)?;
    let mut prices = vec![0; count];
    input.numbers("a price", 1..=100, &mut prices)?;
    let edges = Edge::read_all(input, road_count, 0..=count as u32 - 1, 1..=MAX_TANK as u32)?;
    let roads = Graph::new(count, edges.iter().flat_map(|&edge| [edge, edge.reversed()]));
    Ok(Country { prices, reach: Reach::new(roads::needed(&roads, count), count) })
}

fn parse_trip(input: &mut Input, country: &Country) -> Result<Trip> {
    let last = country.prices.len() as u16 - 1;
    let tank = input.number("the capacity", 1..=MAX_TANK)?;
    let start = input.number("the start", 0..=last)?;
    Ok(Trip { tank, start, goal: input.number("the goal", 0..=last)? })
}

fn solve(country: &mut Country, trip: Trip, dijkstra: &mut Dijkstra<Car, NoStore>) -> Option<u32> {
    let Country { prices, reach } = country;
    reach.begin_trip(trip.tank);
    dijkstra.distance(
        [Car { city: trip.start, fuel: 0 }],
        |bought, next| {
            let has_room = bought.fuel < trip.tank;
            let price_to_beat = if has_room { prices[usize::from(bought.city)] } else { u32::MAX };
            for &Car { city, fuel } in reach.drive(bought) {
                let price = prices[usize::from(city)];
                if city == trip.goal {
                    next.push(Car { city, fuel }, 0);
                } else if fuel < trip.tank && (price < price_to_beat || city == bought.city) {
                    next.push(Car { city, fuel: fuel + 1 }, price);
                }
            }
        },
        |car| car.city == trip.goal,
    )
}

fn main() {
    let mut dijkstra = Dijkstra::new(NoStore);
    run(Cases::Single, |input, output| {
        let mut country = parse(input)?;
        for _ in 0..input.number("the number of trips", 0..=100_000)? {
            let trip = parse_trip(input, &country)?;
            output.line_or(solve(&mut country, trip, &mut dijkstra), "impossible");
        }
        Ok(())
    });
}
