//! The estimate and the dominance against a plain search over the city and the fuel.

use jury::Random;

use super::*;

#[test]
fn the_estimate_is_a_lower_bound_and_dominance_loses_nothing() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u32| random.below(end);
    let (mut tight, mut loose) = (0, 0);
    for _ in 0..500 {
        let edges = [(); 10].map(|_| Edge { from: below(8), to: below(8), length: 1 + below(6) });
        let mut roads = Graph::new(8, edges.iter().flat_map(|&edge| [edge, edge.reversed()]));
        (0..8).for_each(|city| roads.sort_links(city));
        let prices: Vec<u32> = (0..8).map(|_| 2 + below(4)).collect();
        let country = Country { lowest_price: *prices.iter().min().unwrap(), prices, roads };
        let (tank, start) = (1 + below(9), below(8));
        // A state is 8 * fuel + city, and the goal is city 0.
        let money = Dijkstra::new(DenseTable::<u32>::new(80)).distance(
            [start],
            |state: u32, next| {
                if state / 8 < tank {
                    next.push(state + 8, country.prices[state as usize % 8]);
                }
                for road in country.roads_within(state % 8, state / 8) {
                    next.push(8 * (state / 8 - road.length) + road.to, 0);
                }
            },
            |state| state % 8 == 0,
        );
        assert_eq!(country.least_money(tank, start, 0, &mut Buckets::default()), money);
        let Some(money) = money else { continue };
        let estimate = country.distances(tank, 0)[start as usize] * country.lowest_price;
        assert!(estimate <= money);
        tight += u32::from(estimate == money && money > 0);
        loose += u32::from(estimate < money);
    }
    assert!(tight > 20 && loose > 20);
}
