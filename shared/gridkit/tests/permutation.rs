//! Permutations against plain lists.

use gridkit::permutation::{factorial, inversions, is_permutation, rank, unrank, Permutation};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use rand::seq::SliceRandom;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn sorted<const N: usize>() -> [u8; N] {
    std::array::from_fn(|place| place as u8)
}

fn shuffled<const N: usize>(random: &mut ChaCha8Rng) -> [u8; N] {
    let mut items = sorted();
    items.shuffle(random);
    items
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
    let random = &mut ChaCha8Rng::seed_from_u64(1);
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
    assert!(is_permutation(sorted::<63>()));
    assert!(!is_permutation([64]));
}

#[test]
fn inversions_count_the_exchanges_of_a_bubble_sort() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    for _ in 0..1000 {
        let items = shuffled::<9>(random).map(|item| item.min(7));
        let (mut twin, mut exchanges) = (items, 0);
        while let Some(at) = twin.windows(2).position(|pair| pair[0] > pair[1]) {
            twin.swap(at, at + 1);
            exchanges += 1;
        }
        assert_eq!(inversions(items), exchanges);
    }
}

#[test]
fn moves_apply_and_invert() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for _ in 0..1000 {
        let [sources, items] = [(); 2].map(|()| shuffled::<10>(random));
        let shuffle = Permutation::from_sources(sources);
        assert_eq!(shuffle.apply(items), sources.map(|source| items[usize::from(source)]));
        assert_eq!(shuffle.inverse().apply(shuffle.apply(items)), items);
    }
}

#[test]
fn cycles_send_each_place_to_the_next() {
    let shuffle = Permutation::<7>::from_cycles(&[&[5, 0, 2], &[6, 3], &[4], &[]]);
    assert_eq!(&shuffle.apply(*b"abcdefg"), b"fbagecd");
}
