//! POJ 1190: Birthday Cake
//!
//! Depth-first search from the bottom layer up, pruned by bounds on the volume and the area that are
//! left. README.md has the lesson.
//!
//! State: the layers and the volume still to build, the largest radius and height that the next
//! layer may have, and the area so far. All volumes and areas are divided by pi.

use gridkit::prelude::*;

#[derive(Clone, Copy)]
struct State {
    layers: u64,
    volume: u64,
    max_radius: u64,
    max_height: u64,
    area: u64,
}

/// Whether the layers that are left may still complete a cake with an area below `best`.
fn is_promising(state: State, best: u64) -> bool {
    let (mut least_volume, mut most_volume, mut least_sides) = (0, 0, 0);
    for step in 0..state.layers {
        // At the smallest, the layers have radius and height 1, 2, 3, ... from the top.
        let size = step + 1;
        least_volume += size * size * size;
        least_sides += 2 * size * size;
        // At the largest, radius and height shrink by just 1 from each layer to the next.
        let (radius, height) = (state.max_radius - step, state.max_height - step);
        most_volume += radius * radius * height;
    }
    // A layer with volume v and radius r has a side of 2v / r, and r is at most `max_radius`.
    let sides_for_volume = 2 * state.volume / state.max_radius;
    (least_volume..=most_volume).contains(&state.volume)
        && state.area + least_sides.max(sides_for_volume) < best
}

/// Tries all ways to finish the cake, and lowers `best`.
fn search(state: State, best: &mut u64) {
    if state.layers == 0 {
        if state.volume == 0 {
            *best = state.area.min(*best);
        }
        return;
    }
    if !is_promising(state, *best) {
        return;
    }
    // Wide layers first: they give a small area early, and a small `best` prunes more. Both loops
    // end at `layers`, since each layer above needs a smaller size of its own.
    for radius in (state.layers..=state.max_radius).rev() {
        let face = radius * radius;
        // Seen from above, all top faces together cover the bottom layer once.
        let top = if state.area == 0 { face } else { 0 };
        let tallest = state.max_height.min(state.volume / face);
        for height in (state.layers..=tallest).rev() {
            let above = State {
                layers: state.layers - 1,
                volume: state.volume - face * height,
                max_radius: radius - 1,
                max_height: height - 1,
                area: state.area + top + 2 * radius * height,
            };
            search(above, best);
        }
    }
}

fn least_area(volume: u64, layers: u64) -> Option<u64> {
    // Each layer takes some volume. From here on, the largest radius and height are at least `layers`.
    if layers > volume {
        return None;
    }
    let mut best = u64::MAX;
    search(State { layers, volume, max_radius: volume, max_height: volume, area: 0 }, &mut best);
    (best < u64::MAX).then_some(best)
}

fn main() {
    run(Cases::Single, |input, output| {
        let volume = input.number("the volume", 1..=20_000)?;
        let layers = input.number("the number of layers", 1..=u64::from(u32::MAX))?;
        output.line_or(least_area(volume, layers), "0");
        Ok(())
    });
}
