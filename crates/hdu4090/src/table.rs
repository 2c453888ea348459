//! A transposition table with one word for each board, so that a look-up is one cache miss.

/// A slot has a bound in these bits, and above them the same bits of its key's hash.
const BOUND_BITS: u64 = (1 << 13) - 1;
const MOST_SLOTS: usize = 1 << 21;

/// Upper bounds by key. A new key may push out an old one, which only causes repeated work.
///
/// No key is taken for another: the hash is one-to-one, its low bits choose the slot, and the slot
/// keeps the others.
pub struct TranspositionTable {
    slots: Vec<u64>,
    writes: usize,
}

fn hash(key: u64) -> u64 {
    (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes()
}

impl TranspositionTable {
    pub fn new() -> Self {
        TranspositionTable { slots: Vec::with_capacity(MOST_SLOTS), writes: 0 }
    }

    /// Call it before each case.
    pub fn clear(&mut self) {
        self.slots.clear();
        self.slots.resize(BOUND_BITS as usize + 1, BOUND_BITS);
        self.writes = 0;
    }

    /// The key's bound, or else a number above any score.
    pub fn get(&self, key: u64) -> u32 {
        let slot = self.slots[hash(key) as usize & (self.slots.len() - 1)];
        BOUND_BITS.min(slot ^ hash(key) & !BOUND_BITS) as u32
    }

    pub fn set(&mut self, key: u64, bound: u32) {
        let size = self.slots.len();
        self.slots[hash(key) as usize & (size - 1)] = hash(key) & !BOUND_BITS | u64::from(bound);
        self.writes += 1;
        if self.writes == size / 2 && size < MOST_SLOTS {
            // A key's slot is now the old one or its copy.
            self.slots.extend_from_within(..);
        }
    }
}
