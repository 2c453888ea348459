//! The lower and the upper bound, against a trial of every set of stations.

use jury::Random;

use super::*;

const AIRPORT: usize = 9;
const INNER: Stations = (1 << AIRPORT) - 2;

fn true_cut(map: &Network, spared: Stations) -> Option<u32> {
    let is_cut = |&cut: &Stations| {
        let step = |from, _| ones(from & !cut).fold(from, |to, station| to | map.exits[station]);
        (0..map.limit).fold(1 << START, step) & 1 << AIRPORT == 0
    };
    (0..=INNER).filter(|cut| cut & (spared | 1) == 0).filter(is_cut).map(u64::count_ones).min()
}

#[test]
fn the_bounds_enclose_the_least_cut() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u64| random.below(end);
    let (mut tight_below, mut tight_above) = (0, 0);
    for _ in 0..400 {
        let (exits, entries) = ([0; MAX_STATIONS], [0; MAX_STATIONS]);
        let mut map = Network { exits, entries, airport: AIRPORT, limit: 3 + below(3) as usize };
        for _ in 0..35 {
            let (from, to) = (below(9) as usize, 1 + below(9) as usize);
            if (from, to) != (START, AIRPORT) {
                map.exits[from] |= 1 << to;
                map.entries[to] |= 1 << from;
            }
        }
        let least = true_cut(&map, 0).unwrap() as usize;
        let flow = flow::separate_routes(&map.needed_exits(INNER), map.entries[AIRPORT]).len();
        assert!(flow >= least);
        tight_above += u32::from(flow == least && least > 1);

        let spared = below(512) & below(512) & INNER;
        if let Some(least) = true_cut(&map, spared) {
            let routes = map.packing(INNER, spared, &map.packing(INNER, 0, &[]));
            assert!(routes.len() <= least as usize);
            tight_below += u32::from(routes.len() == least as usize && least > 1);
        }
    }
    assert!(tight_below > 20 && tight_above > 20, "{tight_below} and {tight_above} tight");
}
