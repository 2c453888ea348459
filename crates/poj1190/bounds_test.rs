//! The three bounds against every stack of layers that fits on a given one.

use super::*;

/// A number below `limit`, from a linear congruential generator.
fn below(seed: &mut u64, limit: usize) -> usize {
    *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    (*seed >> 33) as usize % limit
}

/// The volume and the sides of each stack of `layers` on `base`.
fn stacks(layers: u32, base: Layer) -> Vec<(u32, u32)> {
    if layers == 0 {
        return vec![(0, 0)];
    }
    let mut all = Vec::new();
    for radius in 1..base.radius {
        for height in 1..base.height {
            for (volume, sides) in stacks(layers - 1, Layer { radius, height }) {
                all.push((volume + radius * radius * height, sides + 2 * radius * height));
            }
        }
    }
    all
}

#[test]
fn bounds_hold_for_every_stack() {
    let (mut seed, mut tight) = (1, 0);
    for _ in 0..200 {
        let layers = 1 + below(&mut seed, 4) as u32;
        let [radius, height] = [(); 2].map(|()| layers + 1 + below(&mut seed, 5) as u32);
        let base = Layer { radius, height };
        let all = stacks(layers, base);
        let volumes = || all.iter().map(|&(volume, _)| volume);
        assert_eq!(Some(least_volume(layers)), volumes().min());
        assert_eq!(Some(greatest_volume(layers, base)), volumes().max());
        for &(volume, sides) in &all {
            let bound = least_sides(volume, radius - 1);
            assert!(bound <= sides, "volume {volume} on radius {radius}");
            tight += u32::from(bound == sides);
        }
    }
    assert!(tight > 0);
}
