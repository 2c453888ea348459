//! The DP under a bound against a list of all routes.

use jury::Random;

use super::*;

fn list_routes(warren: &Warren, route: Route, routes: &mut Vec<Route>) {
    routes.extend(warren.is_permanent[route.end].then_some(route));
    for link in warren.tunnels.links(route.end as u32) {
        let longer = Route { length: route.length + link.length as i32, end: link.to as usize };
        list_routes(warren, longer, routes);
    }
}

#[test]
fn a_bound_loses_no_route_within_it() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u32| random.below(end);
    let (mut pruned, mut beyond_bound, mut all_odd) = (0, 0, 0);
    for _ in 0..500 {
        let mut text = format!("10 24 1 {} TTTTTTTPTP", 1 + below(12));
        for from in [(); 24].map(|()| 1 + below(9)) {
            text += &format!(" {from} {} {}", from + 1 + below(10 - from), 1 + below(30));
        }
        let warren = parse(&mut Input::from_text(&text)).unwrap();
        let mut routes = Vec::new();
        list_routes(&warren, Route { length: 0, end: 0 }, &mut routes);
        let fitting = routes.iter().filter(|route| route.length % warren.stride as i32 == 0);
        let best = fitting.copied().min();
        assert!(solve(&warren) == best, "{text}");
        let is_odd = |route: &Route| route.length % 2 == 1;
        all_odd += u32::from(warren.stride % 2 == 0 && routes.iter().all(is_odd));

        let (Some(best), mut used, mut all) = (best, 0, 0) else { continue };
        assert!(best_route(&warren, warren.stride, best.length, &mut used) == Some(best), "{text}");
        best_route(&warren, warren.stride, FAR - 1, &mut all);
        pruned += u32::from(used < all);
        let missed = best_route(&warren, warren.stride, best.length - 1, &mut used);
        beyond_bound += u32::from(missed.is_some_and(|route| route > best));
    }
    assert!(pruned > 20 && beyond_bound > 0 && all_odd > 0, "{pruned} {beyond_bound} {all_odd}");
}
