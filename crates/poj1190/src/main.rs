//! POJ 1190: Birthday Cake
//!
//! Stack M cylinders whose whole radii and heights both shrink upwards, with a volume of exactly
//! N pi. Print the least surface without the underside, over pi, or 0 if there is no such cake.
//!
//! State: the layers and the volume that remain, and the layer that they stand on. The cake is
//! built from the bottom, whose radius fixes the area of all top faces together.
//!
//! Exact: depth-first search over all cakes (branch and bound), with three pruning rules.
//! - Least volume: the k-th layer from the top has a radius and a height of at least k.
//! - Greatest volume: the layers that remain hold the most if each is just one smaller both ways
//!   than the one below.
//! - Least area: volume v in a layer of radius r has sides of 2v / r, so the widest radius still
//!   allowed gives a lower bound for what remains. The total must stay below the best cake so far.
//!
//! Cost: exponential in M at worst. Capacity: N up to 20,000, and any M.

use gridkit::io::{run, Cases, Input, Result};

const MAX_VOLUME: u32 = 20_000;

/// What is still to be baked.
#[derive(Clone, Copy)]
struct Order {
    volume: u32,
    layers: u32,
}

#[derive(Clone, Copy)]
struct Layer {
    radius: u32,
    height: u32,
}

fn parse(input: &mut Input) -> Result<Order> {
    let volume = input.number("the volume", 1..=MAX_VOLUME)?;
    Ok(Order { volume, layers: input.number("the number of layers", 1..=u32::MAX)? })
}

/// 1^3 + 2^3 + ... + layers^3.
fn least_volume(layers: u32) -> u32 {
    (layers * (layers + 1) / 2).pow(2)
}

/// The most that so many layers hold on top of `below`.
fn greatest_volume(layers: u32, below: Layer) -> u32 {
    (1..=layers).map(|step| (below.radius - step).pow(2) * (below.height - step)).sum()
}

/// A lower bound on the sides of layers that hold `volume` and are no wider than `radius`.
fn least_sides(volume: u32, radius: u32) -> u32 {
    2 * volume / radius
}

/// Tries every next layer of one radius, up to `max_height`, on a cake with this `surface`.
fn stack(order: Order, radius: u32, max_height: u32, surface: u32, best: &mut u32) {
    let (face, layers) = (radius * radius, order.layers - 1);
    let tallest = max_height.min((order.volume - least_volume(layers)) / face);
    for height in (order.layers..=tallest).rev() {
        let rest = Order { volume: order.volume - face * height, layers };
        let surface = surface + 2 * radius * height;
        // A smaller height leaves more volume to narrower layers, so it would be pruned too.
        if rest.volume > greatest_volume(layers, Layer { radius, height }) {
            return;
        }
        if layers == 0 {
            *best = surface.min(*best);
            return;
        }
        let may_win = |radius: u32, best: u32| surface + least_sides(rest.volume, radius) < best;
        if !may_win(radius - 1, *best) {
            return;
        }
        for narrower in (layers..radius).rev() {
            if !may_win(narrower, *best) {
                break;
            }
            stack(rest, narrower, height - 1, surface, best);
        }
    }
}

fn solve(order: Order) -> Option<u32> {
    // The first test keeps the second from overflowing.
    if order.layers > 100 || least_volume(order.layers) > order.volume {
        return None;
    }
    let mut best = u32::MAX;
    let widest = (order.layers..).take_while(|r| r * r * order.layers <= order.volume).last()?;
    for radius in (order.layers..=widest).rev() {
        stack(order, radius, order.volume, radius * radius, &mut best);
    }
    (best < u32::MAX).then_some(best)
}

fn main() {
    run(Cases::Single, |input, output| {
        output.line_or(solve(parse(input)?), "0");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
