//! Turning a state into a small integer.
//!
//! A state that implements [`Dense`] can use the array-backed stores. [`Field`] packs parts whose
//! ranges are powers of two, and [`MixedRadix`] packs any ranges with no gaps.

/// A state that has a small index of its own.
///
/// ```
/// use gridkit::pack::Dense;
///
/// #[derive(Clone, Copy)]
/// struct Walker { room: u16, keys: u8 }
///
/// impl Dense for Walker {
///     fn index(self) -> usize {
///         usize::from(self.room) << 8 | usize::from(self.keys)
///     }
/// }
/// assert_eq!(Walker { room: 2, keys: 1 }.index(), 513);
/// ```
pub trait Dense: Copy {
    /// The state's place in a table. States with one index count as the same state.
    fn index(self) -> usize;
}

macro_rules! impl_dense {
    ($($type:ty),*) => {$(
        impl Dense for $type {
            #[inline]
            fn index(self) -> usize {
                // A negative number becomes a huge one, which no store has.
                self as usize
            }
        }
    )*};
}
impl_dense!(bool, u8, u16, u32, usize, i32, crate::grid::Direction);

/// A run of 1 to 32 bits in a `u64`. To make one that is wider, or goes past bit 63, panics.
///
/// ```
/// use gridkit::pack::Field;
///
/// const CELL: Field = Field::first(9);
/// const KEYS: Field = CELL.then(10);
///
/// let state = KEYS.with(CELL.with(0, 300), 0b101);
/// assert_eq!((CELL.get(state), KEYS.get(state)), (300, 0b101));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Field {
    shift: u32,
    width: u32,
}

impl Field {
    /// The lowest `width` bits.
    pub const fn first(width: u32) -> Self {
        Self::new(0, width)
    }

    /// The `width` bits above this field.
    pub const fn then(self, width: u32) -> Self {
        Self::new(self.shift + self.width, width)
    }

    /// The field's value in `state`.
    #[inline]
    pub const fn get(self, state: u64) -> u32 {
        (state >> self.shift & self.mask()) as u32
    }

    /// `state` with the field set to `value`, which must fit.
    #[inline]
    pub const fn with(self, state: u64, value: u32) -> u64 {
        assert!(value as u64 <= self.mask(), "the value does not fit the field");
        (state & !(self.mask() << self.shift)) + ((value as u64) << self.shift)
    }

    #[inline]
    const fn new(shift: u32, width: u32) -> Self {
        let fits = matches!(width, 1..=32) && shift <= 64 - width;
        assert!(fits, "a field has 1 to 32 bits, within a u64");
        Field { shift, width }
    }

    #[inline]
    const fn mask(self) -> u64 {
        (1 << self.width) - 1
    }
}

/// Numbers whose digits each have their own base. The first digit is the most significant.
///
/// ```
/// use gridkit::pack::MixedRadix;
///
/// let clock = MixedRadix::new([24, 60, 60]);
/// assert_eq!(clock.count(), 86_400);
/// assert_eq!(clock.pack([1, 0, 5]), 3605);
/// assert_eq!(clock.unpack(3605), [1, 0, 5]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MixedRadix<const N: usize> {
    bases: [usize; N],
}

impl<const N: usize> MixedRadix<N> {
    /// The system with these bases, whose product must fit a `usize`.
    pub const fn new(bases: [usize; N]) -> Self {
        let (mut count, mut place) = (1usize, 0);
        while place < N {
            assert!(count.checked_mul(bases[place]).is_some(), "the product must fit a usize");
            count *= bases[place];
            place += 1;
        }
        MixedRadix { bases }
    }

    /// How many numbers there are.
    pub fn count(&self) -> usize {
        self.bases.iter().product()
    }

    /// The number with these digits, each below its base.
    #[inline]
    pub fn pack(&self, digits: [usize; N]) -> usize {
        digits.iter().zip(&self.bases).fold(0, |number, (digit, base)| {
            assert!(digit < base, "a digit must be below its base");
            number * base + digit
        })
    }

    /// The digits of `number`, which must be below the [`count`](Self::count).
    #[inline]
    pub fn unpack(&self, mut number: usize) -> [usize; N] {
        let mut digits = [0; N];
        for (digit, base) in digits.iter_mut().zip(&self.bases).rev() {
            *digit = number % base;
            number /= base;
        }
        assert!(number == 0, "the number has too many digits");
        digits
    }
}

/// The places of the set bits of `mask`, lowest first.
///
/// ```
/// assert!(gridkit::pack::ones(0b10110u32).eq([1, 2, 4]));
/// ```
#[inline]
pub fn ones(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = mask.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then_some(rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}
