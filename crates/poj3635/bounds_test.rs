//! The lower bound against a plain search over the city and the fuel.

use gridkit::search::{Dijkstra, WeightedSteps};
use gridkit::store::DenseTable;

use super::*;

#[test]
fn missing_fuel_is_a_lower_bound() {
    let mut seed = 1u32;
    let mut below = |end: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) % end
    };
    let (mut tight, mut beyond_a_tankful) = (0, 0);
    for _ in 0..500 {
        let edges = [(); 10].map(|_| Edge { from: below(8), to: below(8), length: 1 + below(6) });
        let mut roads = Graph::new(8, edges.iter().flat_map(|&edge| [edge, edge.reversed()]));
        (0..8).for_each(|city| roads.sort_links(city));
        let (tank, city) = (1 + below(9), below(8));
        let (fuel, mut spare) = (below(tank), [-1; SLOTS]);
        drive(&roads, &mut vec![Car { city: 0, fuel: tank as i32 }], &mut spare, |_| true);
        // A state is 8 * fuel + city, and the goal is city 0.
        let units = Dijkstra::new(DenseTable::<u32>::new(80)).distance(
            [8 * fuel + city],
            |state: u32, next| {
                if state / 8 < tank {
                    next.push(state + 8, 1);
                }
                for road in roads.links(state % 8).iter().filter(|road| road.length <= state / 8) {
                    next.push(8 * (state / 8 - road.length) + road.to, 0);
                }
            },
            |state| state % 8 == 0,
        );
        let Some(units) = units else { continue };
        let bound = missing_fuel(Car { city, fuel: fuel as i32 }, tank as i32, &spare);
        assert!(bound <= units);
        tight += u32::from(bound == units && bound > 0);
        beyond_a_tankful += u32::from(spare[city as usize] < 0);
    }
    assert!(tight > 20 && beyond_a_tankful > 0);
}
