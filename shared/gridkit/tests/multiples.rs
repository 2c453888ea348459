//! Least multiples, against a search from the first digit alone.

use std::collections::VecDeque;

use gridkit::multiples::{Multiples, Spelling};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn naive(divisor: u32, Spelling { base, digits, max_length }: Spelling) -> Option<String> {
    let mut seen = vec![false; divisor as usize];
    let mut queue = VecDeque::from([(0, String::new())]);
    while let Some((remainder, text)) = queue.pop_front() {
        for digit in (u32::from(text.is_empty())..base).filter(|digit| digits >> digit & 1 == 1) {
            let (remainder, text) =
                ((remainder * base + digit) % divisor, format!("{text}{digit:X}"));
            if remainder == 0 {
                return (text.len() <= max_length).then_some(text);
            }
            if !std::mem::replace(&mut seen[remainder as usize], true) {
                queue.push_back((remainder, text));
            }
        }
    }
    None
}

#[test]
fn both_ends_find_what_one_end_finds() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut multiples = Multiples::new(300);
    let mut found = 0;
    for _ in 0..5000 {
        let (divisor, base) = (random.random_range(1..=300), random.random_range(2..=16));
        let count = random.random_range(0..=4);
        let digits = (0..count).fold(0, |digits, _| digits | 1 << random.random_range(0..base));
        let max_length = if random.random() { usize::MAX } else { random.random_range(0..12) };
        let spelling = Spelling { base, digits, max_length };
        let expected = naive(divisor, spelling);
        let got = multiples.least(divisor, spelling);
        assert_eq!(got, expected.as_deref().map(str::as_bytes), "{divisor}, {spelling:?}");
        found += usize::from(got.is_some());
    }
    assert!(found > 1000);
}
