//! Packed states, permutations and spans against plain lists.

use std::collections::BTreeSet;

use gridkit::pack::{ones, Field, MixedRadix};
use gridkit::permutation::{factorial, inversions, is_permutation, rank, unrank};
use gridkit::xor::Span;
use itertools::{iproduct, Itertools};
use jury::Random;
use pretty_assertions::assert_eq;

#[test]
fn fields_keep_their_values_apart() {
    let mut random = Random::with_seed(1);
    let widths = [1, 32, 7, 24];
    let mut fields = [Field::first(widths[0]); 4];
    for index in 1..4 {
        fields[index] = fields[index - 1].then(widths[index]);
    }
    let (mut state, mut plain) = (0, [0; 4]);
    for _ in 0..1000 {
        let index = random.range(0..=3);
        plain[index] = random.range(0..=u32::MAX) >> (32 - widths[index]);
        state = fields[index].with(state, plain[index]);
        assert_eq!(fields.map(|field| field.get(state)), plain);
    }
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
    let mut random = Random::with_seed(2);
    for mask in (0..200).map(|_| random.range(0..=u64::MAX)).chain([0, u64::MAX]) {
        assert!(ones(mask).take(65).eq((0..64).filter(|bit| mask >> bit & 1 == 1)), "{mask:x}");
    }
}

fn shuffled<const N: usize>(random: &mut Random) -> [u8; N] {
    random.shuffled(0..N as u8).try_into().unwrap()
}

#[test]
fn ranks_follow_dictionary_order() {
    let all = (0..7).permutations(7).sorted().collect_vec();
    assert_eq!(all.len(), factorial(7) as usize);
    for (place, items) in (0..).zip(all) {
        let items: [u8; 7] = items.try_into().unwrap();
        assert_eq!((rank(items), unrank(place)), (place, items));
    }
}

#[test]
fn ranks_hold_at_the_least_and_greatest_length() {
    assert_eq!((rank([]), unrank(0)), (0, []));
    assert_eq!(unrank(479_001_599), [11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    let random = &mut Random::with_seed(1);
    for _ in 0..1000 {
        let (first, second) = (shuffled::<12>(random), shuffled::<12>(random));
        assert_eq!(rank(first).cmp(&rank(second)), first.cmp(&second));
        assert_eq!(unrank(rank(first)), first);
    }
}

#[test]
fn only_permutations_are_recognised() {
    for items in (0..4).map(|_| [0, 1, 2, 3, 4, 63, 64, 65, 255]).multi_cartesian_product() {
        let items: [u8; 4] = items.try_into().unwrap();
        assert_eq!(is_permutation(items), items.into_iter().sorted().eq(0..4), "{items:?}");
    }
    assert!(is_permutation(shuffled::<63>(&mut Random::with_seed(1))));
    assert!(!is_permutation([64]));
}

#[test]
fn inversions_count_the_exchanges_of_a_bubble_sort() {
    let random = &mut Random::with_seed(2);
    for _ in 0..1000 {
        let items = shuffled::<9>(random).map(|item| item.min(7));
        let (mut plain, mut exchanges) = (items, 0);
        while let Some(at) = plain.windows(2).position(|pair| pair[0] > pair[1]) {
            plain.swap(at, at + 1);
            exchanges += 1;
        }
        assert_eq!(inversions(items), exchanges);
    }
}

fn all_made_from(words: &[u64]) -> BTreeSet<u64> {
    let sum = |subset: Vec<&u64>| subset.into_iter().fold(0, |sum, word| sum ^ word);
    words.iter().powerset().map(sum).collect()
}

#[test]
fn a_span_is_all_that_its_words_make() {
    let mut random = Random::with_seed(1);
    for _ in 0..500 {
        let (count, turn) = (random.range(0..=8), random.range(0..=63));
        let mut word = || random.range(0..=127u64).rotate_left(turn);
        let words = (0..count).map(|_| word()).collect_vec();
        let (span, all) = (Span::of(words.clone()), all_made_from(&words));

        let basis = span.basis().collect_vec();
        assert_eq!(all_made_from(&basis), all);
        assert!(basis.iter().tuple_windows().all(|(low, high)| low.ilog2() < high.ilog2()));
        let probe = word();
        assert_eq!(Some(span.reduce(probe)), all.iter().map(|made| made ^ probe).min());
    }
}
