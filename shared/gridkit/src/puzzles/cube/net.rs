//! From stickers to corners.

use super::{Cube, CORNER};
use crate::io::{Input, Result};

/// The stickers of each slot, clockwise from the one that faces up or down.
const SLOT_STICKERS: [[usize; 3]; 8] = [
    [22, 19, 12],
    [23, 17, 18],
    [0, 4, 11],
    [1, 10, 9],
    [20, 13, 14],
    [21, 15, 16],
    [2, 6, 5],
    [3, 8, 7],
];
const REAL_CUBE: &str = "a cube that can be solved";

/// A corner's colours, clockwise.
type Colours = [u8; 3];

/// A cube by the colours of its stickers. Any six bytes may be the colours, in any scheme.
#[derive(Clone, Copy, Debug)]
pub struct Net {
    slots: [Colours; 8],
}

impl Net {
    /// The cube that unfolds to these stickers, in reading order:
    ///
    /// ```text
    ///     U U
    ///     U U
    /// L L F F R R B B
    /// L L F F R R B B
    ///     D D
    ///     D D
    /// ```
    pub fn new(stickers: [u8; 24]) -> Net {
        Net { slots: SLOT_STICKERS.map(|slot| slot.map(|sticker| stickers[sticker])) }
    }

    /// The position in which solved means one colour a face. It [is held](Cube::is_held).
    ///
    /// # Errors
    /// At the present line of `input`, if the colours are not a real cube's, or a corner is
    /// mirrored or twisted.
    pub fn position(&self, input: &Input) -> Result<Cube> {
        self.position_towards(&self.solved(input)?, input)
    }

    /// The position in which solved means `target`, sticker for sticker.
    ///
    /// # Errors
    /// At the present line of `input`, if the target's corners are not a real cube's, or no turns
    /// lead to it.
    pub fn position_towards(&self, target: &Net, input: &Input) -> Result<Cube> {
        target.match_corners(&target.solved(input)?, input)?;
        let slots = self.match_corners(target, input)?;
        // A turn adds 0 or 6 to the sum of the twists, and nothing else sets positions apart.
        let twist_sum: u8 = slots.iter().map(|slot| slot % CORNER).sum();
        input.require(twist_sum % 3 == 0, REAL_CUBE, "a twisted corner")?;
        Ok(Cube { slots: u64::from_le_bytes(slots) })
    }

    /// The solved cube that has the same corner at down-back-left.
    fn solved(&self, input: &Input) -> Result<Net> {
        let [down, back, left] = self.slots[0];
        let (up, front) = (self.opposite(down, input)?, self.opposite(back, input)?);
        let right = self.opposite(left, input)?;
        let slots = [
            [down, back, left],
            [down, right, back],
            [up, left, back],
            [up, back, right],
            [down, left, front],
            [down, front, right],
            [up, front, left],
            [up, right, front],
        ];
        Ok(Net { slots })
    }

    /// The colour across the cube from `colour`: the one that shares no corner with it.
    fn opposite(&self, colour: u8, input: &Input) -> Result<u8> {
        let is_apart = |other: &u8| {
            !self.slots.iter().any(|corner| corner.contains(&colour) && corner.contains(other))
        };
        let opposite = self.slots.into_iter().flatten().find(is_apart);
        opposite.ok_or_else(|| input.error(REAL_CUBE, "a colour that has no opposite"))
    }

    /// For each slot, the target's corner that is in it and its twist, as a [`Cube`] keeps them.
    fn match_corners(&self, target: &Net, input: &Input) -> Result<[u8; 8]> {
        let mut is_taken = [false; 8];
        let mut slots = [0; 8];
        for (slot, [a, b, c]) in slots.iter_mut().zip(self.slots) {
            let Some(found) = target.find([a, b, c]) else {
                let is_mirrored = target.find([c, b, a]).is_some();
                let fault =
                    if is_mirrored { "a mirrored corner" } else { "colours that make no corner" };
                return Err(input.error(REAL_CUBE, fault));
            };
            let is_repeat = std::mem::replace(&mut is_taken[usize::from(found / CORNER)], true);
            input.require(!is_repeat, REAL_CUBE, "the same corner twice")?;
            *slot = found;
        }
        Ok(slots)
    }

    /// The corner that shows these colours, and its twist when it does.
    fn find(&self, [a, b, c]: Colours) -> Option<u8> {
        (0..).zip(self.slots).find_map(|(corner, colours)| {
            let twist = [[a, b, c], [b, c, a], [c, a, b]].iter().position(|&to| to == colours)?;
            Some(CORNER * corner + twist as u8)
        })
    }
}
