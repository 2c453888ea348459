//! The estimate, the dominance and the dropping of roads against a plain search over the city and
//! the fuel.

use jury::Random;

use super::*;

const CITIES: u32 = 12;

#[test]
fn the_estimate_is_a_lower_bound_and_pruning_loses_nothing() {
    let mut random = Random::with_seed(1);
    let (mut tight, mut loose, mut dropped) = (0, 0, 0);
    for round in 0..20_000 {
        let mut below = |end: u32| random.below(end);
        let (longest, dearest) = (3 + round % 13, 2 + round % 17);
        let edges = [(); 20].map(|_| {
            let from = below(CITIES);
            Edge { from, to: (from + below(3)) % CITIES, length: 1 + below(longest) }
        });
        let all = roads::two_way(CITIES as usize, &edges);
        let markups: Vec<u32> = (0..CITIES).map(|_| below(dearest)).collect();
        let roads = roads::needed(CITIES as usize, &edges);
        let country = Country { lowest_price: 1 + below(3), markups, roads };
        let (tank, start) = (1 + below(3 * longest), below(CITIES));
        // The goal is city 0.
        let money = Dijkstra::new(DenseTable::<u32>::new([12, 50])).distance(
            [(start, 0)],
            |(city, fuel): (u32, u32), next| {
                if fuel < tank {
                    let price = country.lowest_price + country.markups[city as usize];
                    next.push((city, fuel + 1), price);
                }
                for road in all.links(city).iter().filter(|road| road.length <= fuel) {
                    next.push((road.to, fuel - road.length), 0);
                }
            },
            |(city, _)| city == 0,
        );
        assert_eq!(country.least_money(tank, start, 0), money, "round {round}");
        let Some(money) = money else { continue };
        let estimate = country.distances(tank, start, 0)[start as usize] * country.lowest_price;
        assert!(estimate <= money);
        tight += u32::from(estimate == money && money > 0);
        loose += u32::from(estimate < money);
        let is_kept = |to: u32| country.roads.links(start).iter().any(|road| road.to == to);
        dropped += u32::from(all.links(start).iter().any(|it| it.to != start && !is_kept(it.to)));
    }
    assert!(tight > 20 && loose > 20 && dropped > 20);
}
