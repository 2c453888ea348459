//! A case without its type, so that all that works on files is compiled once and not in every jury.

use crate::{Board, Budget, Jury, Random, Replay, TooLarge};

pub(super) type AnyCase = Box<dyn Case>;

/// The methods of [`Jury`].
pub(super) trait Case {
    fn write(&self) -> String;
    fn shrink(&self) -> Vec<AnyCase>;
    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge>;
    fn is_borne_out(&self, replay: &Replay) -> bool;
    fn undefined(&self) -> Option<&'static str>;
    fn assumptions(&self) -> Vec<&'static str>;
    fn opening(&self) -> Option<Board<String>>;
    fn mutated(&self, random: &mut Random) -> Option<String>;
}

pub(super) fn boxed(case: impl Jury) -> AnyCase {
    Box::new(case)
}

impl<J: Jury> Case for J {
    fn write(&self) -> String {
        Jury::write(self)
    }

    fn shrink(&self) -> Vec<AnyCase> {
        Jury::shrink(self).into_iter().map(boxed).collect()
    }

    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge> {
        Jury::solve(self, budget)
    }

    fn is_borne_out(&self, replay: &Replay) -> bool {
        Jury::is_borne_out(self, replay)
    }

    fn undefined(&self) -> Option<&'static str> {
        Jury::undefined(self)
    }

    fn assumptions(&self) -> Vec<&'static str> {
        Jury::assumptions(self)
    }

    fn opening(&self) -> Option<Board<String>> {
        Jury::opening(self)
    }

    fn mutated(&self, random: &mut Random) -> Option<String> {
        Some(Jury::write(&J::MUTATE?(self, random)))
    }
}
