//! Packing against plain arrays.

use gridkit::pack::{ones, Dense, Field, MixedRadix};
use itertools::iproduct;
use pretty_assertions::assert_eq;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[test]
fn fields_keep_their_values_apart() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let widths = [1, 32, 7, 24];
    let mut fields = [Field::first(widths[0]); 4];
    for index in 1..4 {
        fields[index] = fields[index - 1].then(widths[index]);
    }
    let (mut state, mut twin) = (0, [0; 4]);
    for _ in 0..1000 {
        let index = random.random_range(0..4);
        twin[index] = random.random::<u32>() >> (32 - widths[index]);
        state = fields[index].with(state, twin[index]);
        assert_eq!(fields.map(|field| field.get(state)), twin);
    }
}

#[test]
fn elements_count_from_the_lowest_bits() {
    let nibble = |index| Field::element(index, 4).get(0xa000_0000_0000_0021);
    assert_eq!([0, 1, 15].map(nibble), [1, 2, 10]);
}

#[test]
fn mixed_radix_counts_in_dictionary_order() {
    let radix = MixedRadix::new([3, 1, 7, 2]);
    assert_eq!(radix.count(), 42);
    for (number, (a, b, c, d)) in iproduct!(0..3, 0..1, 0..7, 0..2).enumerate() {
        assert_eq!((radix.pack([a, b, c, d]), radix.unpack(number)), (number, [a, b, c, d]));
    }
}

#[test]
fn ones_lists_the_set_bits() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for mask in (0..200).map(|_| random.random()).chain([0, u64::MAX]) {
        assert!(ones(mask).take(65).eq((0..64).filter(|bit| mask >> bit & 1 == 1)), "{mask:x}");
    }
}

#[test]
fn integers_are_their_own_index() {
    assert_eq!([7u16.index(), 70_000u32.index(), 9usize.index()], [7, 70_000, 9]);
}
