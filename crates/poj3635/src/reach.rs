//! The moves that cost no money: the cities that a car reaches with the fuel that it has.

use gridkit::graph::Graph;
use gridkit::search::{Dijkstra, WeightedSteps};
use gridkit::store::DenseTable;

use crate::Car;

const NOT_VISITED: i16 = -1;
/// After a drive that improves so many cities, the next from there uses a list of distances.
const WIDE_DRIVE: usize = 32;

#[derive(Clone, Copy)]
struct Neighbour {
    city: u16,
    distance: i16,
}

#[derive(Clone, Default)]
struct Surroundings {
    /// The cities within `radius`, the nearest first.
    neighbours: Vec<Neighbour>,
    radius: i16,
    was_wide: bool,
}

pub struct Reach {
    roads: Graph,
    surroundings: Vec<Surroundings>,
    dijkstra: Dijkstra<u16, DenseTable<u16>>,
    /// For each city, the most fuel that a car has had there on this trip.
    most_fuel: Vec<i16>,
    arrivals: Vec<Car>,
    tank: i16,
}

impl Reach {
    pub fn new(roads: Graph, count: usize) -> Self {
        Reach {
            roads,
            surroundings: vec![Surroundings::default(); count],
            dijkstra: Dijkstra::new(DenseTable::new(count)),
            most_fuel: vec![NOT_VISITED; count],
            arrivals: Vec::new(),
            tank: 0,
        }
    }

    pub fn begin_trip(&mut self, tank: i16) {
        self.tank = tank;
        self.most_fuel.fill(NOT_VISITED);
        self.surroundings.iter_mut().for_each(|around| around.was_wide = false);
    }

    /// Where `car` gets with more fuel than any car before it, its own city first.
    #[inline]
    pub fn drive(&mut self, car: Car) -> &[Car] {
        let city = usize::from(car.city);
        if car.fuel <= self.most_fuel[city] {
            return &[];
        }
        self.arrivals.clear();
        if self.surroundings[city].was_wide {
            self.drive_by_list(car);
        } else {
            self.drive_by_roads(car);
        }
        self.surroundings[city].was_wide = self.arrivals.len() >= WIDE_DRIVE;
        &self.arrivals
    }

    fn drive_by_roads(&mut self, car: Car) {
        let Reach { roads, most_fuel, arrivals, .. } = self;
        most_fuel[usize::from(car.city)] = car.fuel;
        arrivals.push(car);
        let mut done = 0;
        while let Some(&Car { city, fuel }) = arrivals.get(done) {
            done += 1;
            if fuel < most_fuel[usize::from(city)] {
                continue;
            }
            for road in roads.links(city.into()) {
                let arrival = Car { city: road.to as u16, fuel: fuel - road.length as i16 };
                if arrival.fuel > most_fuel[usize::from(arrival.city)] {
                    most_fuel[usize::from(arrival.city)] = arrival.fuel;
                    arrivals.push(arrival);
                }
            }
        }
    }

    fn drive_by_list(&mut self, car: Car) {
        let Reach { roads, most_fuel, arrivals, .. } = self;
        let Surroundings { neighbours, radius, .. } = &mut self.surroundings[usize::from(car.city)];
        if *radius < car.fuel {
            *radius = self.tank;
            neighbours.clear();
            self.dijkstra.within(self.tank as u32).explore([car.city], |city, next| {
                neighbours.push(Neighbour { city, distance: next.cost() as i16 });
                roads
                    .links(city.into())
                    .iter()
                    .for_each(|road| next.push(road.to as u16, road.length));
            });
        }
        for &Neighbour { city, distance } in
            neighbours.iter().take_while(|to| to.distance <= car.fuel)
        {
            let fuel = car.fuel - distance;
            if fuel > most_fuel[usize::from(city)] {
                most_fuel[usize::from(city)] = fuel;
                arrivals.push(Car { city, fuel });
            }
        }
    }
}
