//! The lower bound against a search of every route.

use super::*;

/// The shortest way on from `burrow`, for a route that has the length `so_far`.
fn rest(warren: &Warren, burrow: u32, so_far: u32) -> Option<u32> {
    if warren.is_permanent[burrow as usize] && so_far % warren.stride as u32 == 0 {
        return Some(0);
    }
    let through = |link: &Link| Some(link.length + rest(warren, link.to, so_far + link.length)?);
    warren.tunnels.links(burrow).iter().filter_map(through).min()
}

#[test]
fn the_nearest_permanent_burrow_gives_a_lower_bound() {
    let mut seed = 1u32;
    let mut below = |end: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) % end
    };
    let (mut tight, mut dead_ends) = (0, 0);
    for _ in 0..300 {
        let edges = [(); 14].map(|_| {
            let from = below(7);
            Edge { from, to: from + 1 + below(7 - from), length: 1 + below(9) }
        });
        let warren = Warren {
            tunnels: Graph::new(8, edges.into_iter()),
            is_permanent: (0..8).map(|_| below(3) == 0).collect(),
            order: (0..8).collect(),
            start: 0,
            stride: 1 + below(4) as usize,
        };
        for (burrow, bound) in (0..).zip(warren.lower_bounds()) {
            let truth = rest(&warren, burrow, below(4)).map_or(NO_ROUTE, |length| length as i32);
            assert!(bound <= truth);
            tight += u32::from(bound == truth && 0 < bound && bound < NO_ROUTE);
            dead_ends += u32::from(bound == NO_ROUTE);
        }
    }
    assert!(tight > 20 && dead_ends > 0);
}
