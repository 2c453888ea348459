//! The visited set and the frontier of one side of the bidirectional BFS.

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

pub struct Side {
    /// For each rank of a set of boxes, its place in `records`. Zero stands for a set not yet met.
    places: Vec<u16>,
    records: Vec<Record>,
    /// The places of the records that have fresh players: the BFS frontier.
    layer: Vec<u16>,
}

#[derive(Clone, Copy, Default)]
struct Record {
    boxes: Bitboard,
    seen: Bitboard,
    fresh: Bitboard,
}

impl Side {
    pub fn new() -> Self {
        Side { places: vec![0; BOX_SET_COUNT], records: vec![Record::default()], layer: Vec::new() }
    }

    pub fn restart(&mut self, states: States) {
        self.records.drain(1..).for_each(|record| self.places[rank(record.boxes)] = 0);
        self.layer.clear();
        self.add(states);
    }

    #[inline(always)]
    pub fn add(&mut self, States { boxes, players }: States) {
        let place = &mut self.places[rank(boxes)];
        if *place == 0 {
            *place = self.records.len() as u16;
            self.records.push(Record { boxes, ..Record::default() });
        }
        let record = &mut self.records[usize::from(*place)];
        if record.fresh.is_empty() && !(players - record.seen).is_empty() {
            self.layer.push(*place);
        }
        record.fresh |= players - record.seen;
        record.seen |= players;
    }

    #[inline(always)]
    pub fn has_seen(&self, states: States) -> bool {
        self.records[usize::from(self.places[rank(states.boxes)])].seen.meets(states.players)
    }

    /// The number of sets of boxes in the last layer.
    pub fn width(&self) -> usize {
        self.layer.len()
    }

    pub fn take_layer(&mut self) -> Vec<States> {
        let take = |place: u16| {
            let record = &mut self.records[usize::from(place)];
            States { boxes: record.boxes, players: std::mem::take(&mut record.fresh) }
        };
        self.layer.drain(..).map(take).collect()
    }
}
