//! Spans, against a list of all that their words make.

use std::collections::BTreeSet;

use gridkit::xor::Span;
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn all_made_from(words: &[u64]) -> BTreeSet<u64> {
    let sum = |subset: Vec<&u64>| subset.into_iter().fold(0, |sum, word| sum ^ word);
    words.iter().powerset().map(sum).collect()
}

#[test]
fn a_span_is_all_that_its_words_make() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..500 {
        let (count, turn) = (random.random_range(0..9), random.random_range(0..64));
        let mut word = || random.random_range(0..128u64).rotate_left(turn);
        let words = (0..count).map(|_| word()).collect_vec();
        let (span, all) = (Span::of(words.clone()), all_made_from(&words));

        let basis = span.basis().collect_vec();
        assert_eq!(all_made_from(&basis), all);
        assert!(basis.iter().tuple_windows().all(|(low, high)| low.ilog2() < high.ilog2()));
        let probe = word();
        assert_eq!(Some(span.reduce(probe)), all.iter().map(|made| made ^ probe).min());
    }
}
