//! Permutations: Cantor ranks and inversions.

/// The number of permutations of `count` items.
///
/// # Constraints
/// `count <= 12`.
#[inline]
pub const fn factorial(count: usize) -> u32 {
    assert!(count <= 12, "13! does not fit a u32");
    let (mut product, mut factor) = (1, count as u32);
    while factor > 1 {
        product *= factor;
        factor -= 1;
    }
    product
}

/// The Cantor rank of a permutation of `0..N`: its place in dictionary order, from 0.
///
/// ```
/// use gridkit::permutation::{rank, unrank};
///
/// assert_eq!(rank([1, 0, 2]), 2);
/// assert_eq!(unrank(2), [1, 0, 2]);
/// ```
///
/// # Constraints
/// `N <= 12`, and the items are `0..N` in some order (tested in debug builds).
///
/// # Complexity
/// O(N).
#[inline]
pub fn rank<const N: usize>(items: [u8; N]) -> u32 {
    assert!(N <= 12, "13! does not fit a u32");
    debug_assert!(is_permutation(items), "only a permutation of 0..N has a rank");
    // Nibble `v` counts the values below `v` that are still unused.
    let mut unused_below: u64 = 0xfedc_ba98_7654_3210;
    let mut rank = 0;
    // The last item has no choice.
    for place in 1..N {
        let shift = 4 * u32::from(items[place - 1]);
        rank += (unused_below >> shift & 15) as u32;
        rank *= (N - place) as u32;
        unused_below -= 0x1111_1111_1111_1110 << shift;
    }
    rank
}

/// The permutation of `0..N` with this Cantor rank.
///
/// # Constraints
/// `N <= 12` and `rank < N!`.
///
/// # Complexity
/// O(N).
#[inline]
pub fn unrank<const N: usize>(mut rank: u32) -> [u8; N] {
    assert!(rank < factorial(N), "a rank is below N!");
    let mut items = [0; N];
    for (base, digit) in (1..).zip(items.iter_mut().rev()) {
        *digit = (rank % base) as u8;
        rank /= base;
    }
    // The unused values in rising order, one a nibble.
    let mut unused: u64 = 0xfedc_ba98_7654_3210;
    for item in &mut items {
        let shift = 4 * u32::from(*item);
        *item = (unused >> shift & 15) as u8;
        let below = (1 << shift) - 1;
        unused = (unused & below) + (unused >> 4 & !below);
    }
    items
}

/// Whether the items are `0..N` in some order.
///
/// # Constraints
/// `N < 64`.
#[inline]
pub fn is_permutation<const N: usize>(items: [u8; N]) -> bool {
    assert!(N < 64, "it takes fewer than 64 items");
    let seen = items.into_iter().fold(0u64, |seen, item| seen | 1 << (item % 64));
    let all_bits = items.into_iter().fold(0, |bits, item| bits | item);
    all_bits < 64 && seen == (1 << N) - 1
}

/// The number of pairs that are out of order: the fewest exchanges of neighbours that sort the
/// items. Its parity is that of any other sequence of exchanges that sorts them.
///
/// ```
/// assert_eq!(gridkit::permutation::inversions([2, 0, 1]), 2);
/// ```
///
/// # Complexity
/// O(N^2).
#[inline]
pub fn inversions<const N: usize>(items: [u8; N]) -> u32 {
    let mut count = 0;
    for later in 1..N {
        for earlier in 0..later {
            count += u32::from(items[earlier] > items[later]);
        }
    }
    count
}
