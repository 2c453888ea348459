//! Reading a floor into patches.

use gridkit::grid::{Cell, Direction, Grid, Point};
use gridkit::io::{Input, Result};

use crate::poses::{bit, slide, Poses, PATCH_SIDE};

const MAX_SIDE: usize = 1000;

/// Some positions, and the patch that they are in.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub patch: Cell,
    pub poses: Poses,
}

pub struct Floor {
    /// The cells of each patch that are not void, and those that are firm.
    patches: Grid<Patch>,
    pub start: Group,
    pub target: Group,
}

#[derive(Clone, Copy, Default)]
struct Patch {
    present: u64,
    firm: u64,
}

impl Floor {
    pub fn parse(input: &mut Input) -> Result<Floor> {
        let height = input.number("the number of rows", 1..=MAX_SIDE)?;
        let width = input.number("the number of columns", 1..=MAX_SIDE)?;
        let patches_for = |cells| (cells + PATCH_SIDE - 1) / PATCH_SIDE;
        let void = Patch::default();
        let mut patches = Grid::new(patches_for(height), patches_for(width), void, void);
        let (mut starts, mut targets) = (Vec::new(), Vec::new());
        for top in (0..height).step_by(PATCH_SIDE) {
            // A byte for each column of these eight rows, so that eight bytes are a patch.
            let (mut present, mut firm) = ([0u8; MAX_SIDE], [0u8; MAX_SIDE]);
            for row in top..height.min(top + PATCH_SIDE) {
                let marks = input.row(width, ".#EXO")?;
                gather(&mut present, marks, row - top, |mark| mark != b'#');
                gather(&mut firm, marks, row - top, |mark| (mark != b'#') & (mark != b'E'));
                if marks.iter().fold(0, |highest, &mark| mark.max(highest)) > b'E' {
                    for (column, &mark) in marks.iter().enumerate() {
                        let point = Point { row: row as i32, column: column as i32 };
                        starts.extend((mark == b'X').then_some(point));
                        targets.extend((mark == b'O').then_some(point));
                    }
                }
            }
            for (place, patch) in patches.row_mut(top / PATCH_SIDE).iter_mut().enumerate() {
                let word = |bytes: &[u8]| {
                    u64::from_le_bytes(std::array::from_fn(|at| bytes[8 * place + at]))
                };
                *patch = Patch { present: word(&present), firm: word(&firm) };
            }
        }
        let start = cover(&patches, &starts)
            .ok_or_else(|| input.error("one \"X\" or two side by side", starts.len()))?;
        let target = cover(&patches, &targets).filter(|_| targets.len() == 1);
        let target = target.ok_or_else(|| input.error("1 \"O\" in the grid", targets.len()))?;
        Ok(Floor { patches, start, target })
    }

    /// For each patch, `convert` of the positions in which the box can rest there.
    pub fn resting_places<T: Copy>(&self, convert: impl Fn(Poses) -> T) -> Grid<T> {
        let mut places = self.patches.map(|_| convert(Poses::default()));
        for patch in self.patches.cells() {
            let Patch { present, firm } = self.patches[patch];
            let lying = |towards: Direction| {
                let next = self.patches[self.patches.step(patch, towards)].present;
                let back = |cells| slide(cells, towards.opposite(), 1);
                present & (back(present).inside | back(next).beyond)
            };
            let (along_row, along_column) = (lying(Direction::East), lying(Direction::South));
            places[patch] = convert(Poses { standing: firm, along_row, along_column });
        }
        places
    }
}

/// Sets a bit in the byte of each mark that `belongs` picks, 16 marks at a time.
#[inline(never)]
fn gather(bytes: &mut [u8], marks: &[u8], place: usize, belongs: impl Fn(u8) -> bool) {
    let bit = 1 << place;
    for (byte, &mark) in bytes.iter_mut().zip(marks) {
        *byte |= u8::from(belongs(mark)).wrapping_neg() & bit;
    }
}

/// The position of a box that covers exactly `points`, which are in reading order.
fn cover(patches: &Grid<Patch>, points: &[Point]) -> Option<Group> {
    let (&first, rest) = points.split_first()?;
    let mut poses = Poses::default();
    match *rest {
        [] => poses.standing = bit(first),
        [second] if second == first.step(Direction::East) => poses.along_row = bit(first),
        [second] if second == first.step(Direction::South) => poses.along_column = bit(first),
        _ => return None,
    }
    Some(Group {
        patch: patches.cell(Point { row: first.row / 8, column: first.column / 8 }),
        poses,
    })
}
