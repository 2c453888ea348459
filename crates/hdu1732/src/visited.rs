//! The visited sets of both sides of the bidirectional BFS, and the layer that is being made.

use gridkit::bitboard::Bitboard;
use gridkit::pack::Dense;

const BOX_SET_COUNT: usize = 64 * 63 * 62 / 6;

/// One set of boxes, with the player on any of some squares.
#[derive(Clone, Copy)]
pub struct States {
    pub boxes: Bitboard,
    pub players: Bitboard,
}

/// The place of a set of three squares among all such sets.
fn rank(boxes: Bitboard) -> usize {
    let mut indices = boxes.squares().map(|square| square.index());
    let [low, middle, high] = [(); 3].map(|()| indices.next().unwrap_or_default());
    low + middle * (middle - 1) / 2 + high * (high - 1) * (high - 2) / 6
}

#[derive(Clone, Copy)]
pub enum Side {
    Forward,
    Backward,
}

pub struct Visited {
    /// For each rank of a set of boxes, its place in `records`. Zero stands for a set not yet met.
    places: Vec<u16>,
    records: Vec<Record>,
    /// The places of the records that have fresh players.
    layer: Vec<u16>,
}

#[derive(Clone, Copy, Default)]
struct Record {
    boxes: Bitboard,
    /// The players that each side has seen.
    seen: [Bitboard; 2],
    fresh: Bitboard,
}

impl Visited {
    pub fn new() -> Self {
        Visited {
            places: vec![0; BOX_SET_COUNT],
            records: vec![Record::default()],
            layer: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.records.drain(1..).for_each(|record| self.places[rank(record.boxes)] = 0);
    }

    /// Adds states to a side, and tells whether the other side has seen one of them.
    #[inline(always)]
    pub fn add(&mut self, side: Side, States { boxes, players }: States) -> bool {
        let place = &mut self.places[rank(boxes)];
        if *place == 0 {
            *place = self.records.len() as u16;
            self.records.push(Record { boxes, ..Record::default() });
        }
        let Record { seen, fresh, .. } = &mut self.records[usize::from(*place)];
        let new = players - seen[side as usize];
        if fresh.is_empty() && !new.is_empty() {
            self.layer.push(*place);
        }
        *fresh |= new;
        seen[side as usize] |= new;
        seen[1 - side as usize].meets(players)
    }

    pub fn take_layer(&mut self) -> Vec<States> {
        let take = |place: u16| {
            let record = &mut self.records[usize::from(place)];
            States { boxes: record.boxes, players: std::mem::take(&mut record.fresh) }
        };
        self.layer.drain(..).map(take).collect()
    }
}
