//! How judges compare an output with the answer where there is no checker.

use itertools::Itertools;

#[derive(Clone, Copy)]
pub enum Comparison {
    Exact,
    /// Blanks at a line's end, and empty lines at the output's end, do not count.
    Lines,
    Tokens(Tokens),
}

#[derive(Clone, Copy, Default)]
pub struct Tokens {
    pub ignores_case: bool,
    pub heeds_spacing: bool,
    /// A number is right if its error is within either of these.
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

impl Comparison {
    pub fn accepts(self, answer: &str, output: &str) -> bool {
        match self {
            Self::Exact => answer == output,
            Self::Lines => lines(answer).eq(lines(output)),
            Self::Tokens(rule) => {
                let mut pairs =
                    answer.split_ascii_whitespace().zip_longest(output.split_ascii_whitespace());
                pairs.all(|pair| pair.both().is_some_and(|(right, got)| rule.accepts(right, got)))
                    && (!rule.heeds_spacing || gaps(answer).eq(gaps(output)))
            }
        }
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

fn gaps(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_whitespace()).filter(|it| !it.is_empty())
}

impl Tokens {
    fn accepts(self, right: &str, got: &str) -> bool {
        let is_close =
            right.parse::<f64>().ok().zip(got.parse::<f64>().ok()).is_some_and(|(right, got)| {
                let error = (right - got).abs();
                // The decimal limit itself is within, though neither number is exact in binary.
                let allowed = [self.absolute, self.relative.map(|share| share * right.abs())];
                right.is_finite() && allowed.into_iter().flatten().any(|most| error <= most + 1e-15)
            });
        is_close || right == got || (self.ignores_case && right.eq_ignore_ascii_case(got))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_may_end_in_blanks_but_not_begin_with_them() {
        assert!(Comparison::Lines.accepts("1 2\n3\n", "1 2 \n3\n\n"));
        for output in [" 1 2\n3\n", "1\n2\n3\n", "1 2\n", "1 2\n3\n4\n"] {
            assert!(!Comparison::Lines.accepts("1 2\n3\n", output), "{output:?}");
        }
    }

    #[test]
    fn a_number_is_close_only_where_a_tolerance_is_given() {
        let close = Comparison::Tokens(Tokens { absolute: Some(0.01), ..Tokens::default() });
        assert!(close.accepts("x 0.50\n", "x\n0.51"));
        for output in ["x 0.52", "x nan", "X 0.5", "x 0.5 0"] {
            assert!(!close.accepts("x 0.50\n", output), "{output:?}");
        }
        assert!(!Comparison::Tokens(Tokens::default()).accepts("5", "5.0"));
    }
}
