//! HDU 1885: Key Task
//!
//! A student walks from `*` to any exit `X` of a building in which a key `b`, `y`, `r` or `g` opens
//! every door of its colour. Print the fewest steps.
//!
//! State: a cell and the bitmask of the keys held. Each of the 16 bitmasks has its own BFS on
//! bitboards. Every step changes the parity of row + column, so a layer has cells of one parity
//! only, and a row of it fits one word.
//!
//! ```text
//! column of row 0   0 1 2 3 4 5 ..      bitmask   3 2 1 0
//! bit in parity 0   0   1   2   ..      key       g r y b
//! bit in parity 1     0   1   2 ..
//! ```
//!
//! Exact: BFS, with all bitmasks in step. A cell with a new key moves to the frontier of the larger
//! bitmask. Pruning: a BFS ends when it has found all its missing keys, if doors that it cannot
//! open shut the exits in. That loses nothing, since it could find nothing more.
//!
//! Cost: 8 words for each band of 8 rows near a frontier, so a long corridor stays cheap.
//! Capacity: 112 x 112 cells.

use gridkit::grid::{Grid, Point};
use gridkit::io::{run, Cases};
use gridkit::pack::ones;
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

const MAX_SIDE: usize = 112;
const ALL_KEYS: u32 = 0b1111;
const BAND: usize = 8;
const BANDS: usize = MAX_SIDE / BAND;
/// How far from the exits to look for doors that shut them in. Any value gives the same answers.
const NEAR_EXIT: u32 = 12;

/// The cells of one parity, by row + 1. The first and last words stay empty.
type Half = [u64; MAX_SIDE + 2];
type Cells = [Half; 2];
const NO_CELLS: Cells = [[0; MAX_SIDE + 2]; 2];

/// The map is split into a set of cells for each mark, in this order.
const MARKS: &str = "byrgBYRGX*.#";
const DOORS: usize = 4;
const EXITS: usize = 8;
/// A bitmask of the marks that need no key.
const OPEN: u32 = 0b111 << EXITS | ALL_KEYS;

fn split(map: &Grid<u8>) -> [Cells; MARKS.len()] {
    let mut kinds = [0; 256];
    MARKS.bytes().zip(0..).for_each(|(mark, kind)| kinds[usize::from(mark)] = kind);
    let mut marked = [NO_CELLS; MARKS.len()];
    for row in 0..map.height() {
        let mut add = |mark: u8, first: usize, bit: u64| {
            marked[kinds[usize::from(mark)]][(row + first) % 2][row + 1] |= bit
        };
        let (mut pairs, mut bit) = (map.row(row).chunks_exact(2), 1);
        for pair in &mut pairs {
            (0..2).for_each(|first| add(pair[first], first, bit));
            bit <<= 1;
        }
        pairs.remainder().iter().for_each(|&mark| add(mark, 0, bit));
    }
    marked
}

/// Adds the cells of all the marks in the bitmask `kinds`.
fn union(mut all: Cells, marked: &[Cells], kinds: u32) -> Cells {
    for kind in ones(kinds) {
        for (words, more) in all.iter_mut().zip(&marked[kind]) {
            words.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
        }
    }
    all
}

/// Whether a search from the exits runs out short of the start, if only `door` is shut.
fn shuts_exits_in(map: &Grid<u8>, door: u8) -> bool {
    let mut bfs = Bfs::new(DenseSet::new(map.index_count()));
    let to_start = bfs.within(NEAR_EXIT).distance(
        map.find_all(b'X'),
        |cell, next| {
            for cell in map.neighbours(cell) {
                next.push_if(map[cell] != b'#' && map[cell] != door, cell);
            }
        },
        |cell| map[cell] == b'*',
    );
    to_start.is_none() && bfs.depth() < NEAR_EXIT
}

/// The BFS for one key bitmask.
struct Search {
    /// The cells that can be entered and have not been reached.
    unseen: Cells,
    /// The exits, unless they are shut in, and the missing keys that have not been reached.
    wanted: Cells,
    /// Cells of older layers may stay in it, since all their neighbours are seen.
    frontier: Cells,
}

/// Takes a step within `bands`. Gives the bands for the next step, and two words that are both 0
/// unless a wanted cell was reached. Rows go in pairs, which the compiler turns into vector code.
#[inline(never)]
fn step(
    from: &Half,
    to: &mut Half,
    unseen: &mut Half,
    wanted: &Half,
    parity: usize,
    bands: u32,
) -> (u32, [u64; 2]) {
    // Of the two neighbours in a row, one has the same bit. `lower` marks where the other is lower.
    let lower = &[[!0, 0], [0, !0]][parity];
    let (mut next_bands, mut met) = (0, [0; 2]);
    for band in ones(bands) {
        // The minimum changes nothing, but lets the compiler drop the bounds tests.
        let (top, mut any) = (band.min(BANDS - 1) * BAND + 1, [0; 2]);
        for (row, at) in (0..BAND).map(|row| (row % 2, top + row)) {
            let beside = from[at] + (from[at] & lower[row]);
            to[at] = (from[at - 1] | from[at + 1] | beside | beside >> 1) & unseen[at];
            unseen[at] ^= to[at];
            any[row] |= to[at];
            met[row] |= to[at] & wanted[at];
        }
        let [above, here, below] =
            [to[top], any[0] | any[1], to[top + BAND - 1]].map(|word| u32::from(word != 0));
        next_bands |= (above | here << 1 | below << 2) << band >> 1;
    }
    (next_bands % (1 << BANDS), met)
}

fn solve(map: &Grid<u8>, start: Point) -> Option<usize> {
    map.find_all(b'X').next()?;
    let marked = split(map);
    let needed: u32 = (0..4).map(|key| u32::from(shuts_exits_in(map, b"BYRG"[key])) << key).sum();
    let open = union(NO_CELLS, &marked, OPEN);
    let new_search = |keys: u32| {
        let unseen = union(open, &marked, keys << DOORS);
        let wanted =
            union(NO_CELLS, &marked, u32::from(needed & !keys == 0) << EXITS | ALL_KEYS & !keys);
        Box::new(Search { unseen, wanted, frontier: NO_CELLS })
    };
    let mut searches: [Option<Box<Search>>; 16] = Default::default();
    // For each bitmask, a bitmask of the bands that its frontier may step into.
    let mut bands = [0u32; 16];
    let (row, column) = (start.row as usize, start.column as usize);
    // The cells that join a frontier: the key bitmask, row + 1, and the cells of that row.
    let mut arrivals = vec![(0usize, row + 1, 1 << (column / 2))];
    // `active` has a bit for each bitmask whose BFS goes on.
    let (mut steps, mut parity, mut active) = (0, (row + column) % 2, 1u32);
    while active != 0 {
        for (keys, at, cells) in arrivals.drain(..) {
            let search = searches[keys].get_or_insert_with(|| new_search(keys as u32));
            search.frontier[parity][at] |= cells;
            search.unseen[parity][at] &= !cells;
            bands[keys] |= (0b111 << ((at - 1) / BAND) >> 1) % (1 << BANDS);
        }
        (steps, parity) = (steps + 1, 1 - parity);
        for keys in ones(std::mem::take(&mut active)) {
            let Search { unseen, wanted, frontier: [even, odd] } =
                &mut **searches[keys].as_mut()?;
            let (from, to) = if parity == 0 { (odd, even) } else { (even, odd) };
            let met;
            (bands[keys], met) =
                step(from, to, &mut unseen[parity], &wanted[parity], parity, bands[keys]);
            let has_met = met != [0; 2];
            if has_met {
                for at in ones(bands[keys]).flat_map(|band| band * BAND + 1..(band + 1) * BAND + 1)
                {
                    let found = to[at] & wanted[parity][at];
                    if found == 0 {
                        continue;
                    }
                    if found & marked[EXITS][parity][at] != 0 {
                        return Some(steps);
                    }
                    (to[at], wanted[parity][at]) = (to[at] ^ found, wanted[parity][at] ^ found);
                    for key in (0..4).filter(|&key| found & marked[key][parity][at] != 0) {
                        arrivals.push((keys | 1 << key, at, found & marked[key][parity][at]));
                        active |= 1 << (keys | 1 << key);
                    }
                }
            }
            active |= u32::from(bands[keys] != 0 && !(has_met && *wanted == NO_CELLS)) << keys;
        }
    }
    None
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        let height = input.number("the number of rows", 1..=MAX_SIDE)?;
        let width = input.number("the number of columns", 1..=MAX_SIDE)?;
        let map = Grid::read(input, height, width, ".#*XbyrgBYRG", b'#')?;
        match solve(&map, map.find_point(b'*', input)?) {
            Some(steps) => output.put("Escape possible in ").put(steps).line(" steps."),
            None => output.line("The poor student is trapped!"),
        };
        Ok(())
    });
}
