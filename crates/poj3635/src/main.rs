//! POJ 3635: Full Tank?
//!
//! Each city sells fuel at its own price, and a unit of fuel drives a unit of road. For each trip,
//! with its own tank that starts empty, print the least money that reaches the goal.
//!
//! State: the city and the fuel in the tank. Only purchases enter the queue. Driving costs no
//! money, so after each purchase a flood fill visits all cities within range.
//!
//! Exact: Dijkstra's algorithm settles states in order of money spent. Four pruning rules:
//!
//! - Dominance: a car is of no use once its city has been reached with as much fuel.
//! - While the last stop has room for another unit, a car buys nothing where that unit is no
//!   cheaper, since it could have brought the unit along.
//! - So a tank that is not full must reach a cheaper city or the goal, and a car buys at once
//!   enough for the nearest cheaper city.
//! - Branch and bound: a car within one tankful of the goal can buy the rest where it is, which
//!   gives a whole trip. A car is dropped if it cannot beat the best such trip, even with its
//!   missing fuel at the lowest price of any city.
//!
//! Cost: for each trip, each city's roads are tried at most once for each unit of the tank.
//! Capacity: 2,000 cities, 100,000 roads, tanks and roads of 1,000, and prices of 100.

use gridkit::graph::{Edge, Graph};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::Buckets;

/// A power of two, so that an index modulo this is cheap and needs no bounds test.
const SLOTS: usize = 2048;
const MAX_TANK: i32 = 1000;

/// For each city, the most fuel that a car has had there, or -1.
type MostFuel = [i32; SLOTS];

struct Country {
    prices: Vec<u32>,
    lowest_price: u32,
    /// The roads of each city, the shortest first.
    roads: Graph,
    /// For each city, the distance to the nearest cheaper one, or more than any tank holds.
    to_cheaper: Vec<i32>,
}

#[derive(Clone, Copy)]
struct Car {
    city: u32,
    fuel: i32,
}

fn parse(input: &mut Input) -> Result<Country> {
    let count = input.number("the number of cities", 1..=2000)?;
    let road_count = input.number("the number of roads", 0..=100_000)?;
    let mut prices = vec![0; count];
    input.numbers("a price", 1..=100, &mut prices)?;
    let edges = Edge::read_all(input, road_count, 0..=count as u32 - 1, 1..=MAX_TANK as u32)?;
    let mut roads = Graph::new(count, edges.iter().flat_map(|&edge| [edge, edge.reversed()]));
    (0..count as u32).for_each(|city| roads.sort_links(city));

    // Full cars set out from all cities, the cheapest first. The fuel they burn is a distance.
    let (mut most_fuel, mut to_cheaper, mut cars) = ([-1; SLOTS], vec![0; count], Vec::new());
    for price in 1..=100 {
        for city in (0..count).filter(|&city| prices[city] == price) {
            to_cheaper[city] = MAX_TANK - most_fuel[city];
            cars.push(Car { city: city as u32, fuel: MAX_TANK });
        }
        drive(&roads, &mut cars, &mut most_fuel, |_| true);
    }
    let lowest_price = prices.iter().copied().fold(100, u32::min);
    Ok(Country { prices, lowest_price, roads, to_cheaper })
}

/// The flood fill, which empties `cars`. `goes_on` sees each arrival with more fuel than before.
#[inline(always)]
fn drive(
    roads: &Graph,
    cars: &mut Vec<Car>,
    most_fuel: &mut MostFuel,
    mut goes_on: impl FnMut(Car) -> bool,
) {
    cars.iter().for_each(|car| most_fuel[car.city as usize] = car.fuel);
    let mut done = 0;
    while let Some(&car) = cars.get(done) {
        done += 1;
        if car.fuel < most_fuel[car.city as usize % SLOTS] || !goes_on(car) {
            continue;
        }
        for road in roads.links(car.city) {
            let fuel = car.fuel - road.length as i32;
            let most = &mut most_fuel[road.to as usize % SLOTS];
            if fuel < 0 {
                break;
            } else if fuel > *most {
                *most = fuel;
                cars.push(Car { city: road.to, fuel });
            }
        }
    }
    cars.clear();
}

/// A lower bound on the units that `car` has yet to buy. `spare` is the fuel that a full car from
/// the goal has left in each city.
fn missing_fuel(car: Car, tank: i32, spare: &MostFuel) -> u32 {
    (tank - spare[car.city as usize] - car.fuel).max(0) as u32
}

/// The queues that all trips share.
#[derive(Default)]
struct Search {
    /// The cars that have just bought fuel, with the money spent.
    buyers: Buckets<(u32, Car)>,
    cars: Vec<Car>,
}

impl Search {
    fn least_money(&mut self, country: &Country, tank: i32, start: u32, goal: u32) -> Option<u32> {
        let (Search { buyers, cars }, Country { prices, roads, .. }) = (self, country);
        let (mut spare, mut most_fuel, mut best) = ([-1; SLOTS], [-1; SLOTS], u32::MAX);
        cars.push(Car { city: goal, fuel: tank });
        drive(roads, cars, &mut spare, |_| true);
        buyers.clear();
        buyers.push(0, (0, Car { city: start, fuel: 0 }));
        while let Some((spent, buyer)) = buyers.pop().filter(|&(spent, _)| spent < best) {
            if buyer.fuel <= most_fuel[buyer.city as usize] {
                continue;
            }
            let to_beat = if buyer.fuel < tank { prices[buyer.city as usize] } else { u32::MAX };
            cars.push(buyer);
            drive(roads, cars, &mut most_fuel, |car @ Car { city, fuel }| {
                let (price, missing) = (prices[city as usize], missing_fuel(car, tank, &spare));
                if spent + missing * country.lowest_price >= best {
                    return false;
                }
                if price < to_beat || city == buyer.city {
                    if spare[city as usize] >= 0 {
                        best = best.min(spent + missing * price);
                    }
                    if fuel < tank {
                        let more = country.to_cheaper[city as usize].max(fuel + 1).min(tank);
                        let spent = spent + price * (more - fuel) as u32;
                        buyers.push(spent, (spent, Car { city, fuel: more }));
                    }
                }
                true
            });
        }
        (best < u32::MAX).then_some(best)
    }
}

fn main() {
    run(Cases::Single, |input, output| {
        let (country, mut search) = (parse(input)?, Search::default());
        let last = country.prices.len() as u32 - 1;
        for _ in 0..input.number("the number of trips", 0..=100_000)? {
            let tank = input.number("the capacity", 1..=MAX_TANK)?;
            let start = input.number("the start", 0..=last)?;
            let goal = input.number("the goal", 0..=last)?;
            output.line_or(search.least_money(&country, tank, start, goal), "impossible");
        }
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
