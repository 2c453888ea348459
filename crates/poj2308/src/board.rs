//! Bitboards, and the paths that link cards. The bit of each cell:
//!
//! ```text
//! column   0   1 ..   9 | spare
//! row 0    0   1 ..   9 |    10
//! row 1   11  12 ..  20 |    21
//!   ..
//! row 9   99 100 .. 108 |   109
//! ```

pub const MAX_SIDE: usize = 10;
/// A spare column keeps a step east or west from wrapping into another row.
const STRIDE: usize = MAX_SIDE + 1;

/// A bit for each cell.
pub type Cells = u128;

pub fn cell(row: usize, column: usize) -> Cells {
    1 << (row * STRIDE + column)
}

/// Each of the cells alone, in reading order.
pub fn each(cells: Cells) -> impl Iterator<Item = Cells> {
    let without_first = |&rest: &Cells| Some(rest & rest.wrapping_sub(1));
    let rests = std::iter::successors(Some(cells), without_first).take_while(|&rest| rest != 0);
    rests.map(|rest| rest & rest.wrapping_neg())
}

/// The cells one step from `cells`, either way along the axis on which a step is `STEP` bits.
fn beside<const STEP: usize>(cells: Cells) -> Cells {
    cells << STEP | cells >> STEP
}

/// The `cells`, and the `empty` ones in a straight line from them. Each round doubles the range.
fn slide<const STEP: usize>(cells: Cells, empty: Cells) -> Cells {
    let (mut onward, mut back, mut clear_onward, mut clear_back) = (cells, cells, empty, empty);
    for leap in [STEP, 2 * STEP, 4 * STEP, 8 * STEP] {
        onward |= onward << leap & clear_onward;
        back |= back >> leap & clear_back;
        clear_onward &= clear_onward << leap;
        clear_back &= clear_back >> leap;
    }
    onward | back
}

/// The cells at which a path from `card` may end, after at most three segments over `empty` cells.
pub fn links(card: Cells, empty: Cells) -> Cells {
    let neighbours = beside::<1>(card) | beside::<STRIDE>(card);
    if neighbours & empty == 0 {
        return neighbours;
    }
    let segment = |from: Cells| slide::<1>(from, empty) | slide::<STRIDE>(from, empty);
    let turns = segment(segment(card));
    (beside::<1>(slide::<1>(turns, empty)) | beside::<STRIDE>(slide::<STRIDE>(turns, empty)))
        & !card
}
