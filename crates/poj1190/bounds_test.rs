//! The three bounds against every stack of layers that fits on a given one.

use jury::Random;

use super::*;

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
    let mut random = Random::with_seed(1);
    let mut tight = 0;
    for _ in 0..200 {
        let layers = 1 + random.below(4) as u32;
        let [radius, height] = [(); 2].map(|()| layers + 1 + random.below(5) as u32);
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
