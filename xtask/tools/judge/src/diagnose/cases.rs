//! Experiments that run each case of the failing input alone.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::{Diagnoser, Remark};
use crate::{Executor, Role, Verdict};

/// An input that shrinking has left with more cases than this is simply large.
const MOST_CASES: usize = 100;

impl<E: Executor> Diagnoser<'_, E> {
    fn cases(&mut self) -> Result<Vec<String>> {
        let cases = self.tester.jury.split(&self.failure.input)?.unwrap_or_default();
        Ok(if (2..=MOST_CASES).contains(&cases.len()) { cases } else { Vec::new() })
    }

    fn our_answer(&mut self, case: &str) -> Result<String> {
        let limits = self.tester.settings.oracle_limits();
        Ok(self.tester.executor.run(Role::Model, case, limits)?.stdout)
    }

    pub(super) fn cases_disturb_each_other(&mut self) -> Result<Option<Remark>> {
        let (cases, limits) = (self.cases()?, self.limits());
        let (mut outputs, mut time) = (Vec::new(), Duration::ZERO);
        for case in &cases {
            let expected = self.our_answer(case)?;
            let run = self.tester.executor.run(Role::Submission, case, limits)?;
            time += run.outcome.usage.time;
            outputs.push(run.stdout.clone());
            let result = self.tester.judge(Role::Submission, case, Some(expected), run, limits)?;
            if result.verdict() > Some(Verdict::PresentationError) {
                return Ok(None);
            }
        }
        let Some(first) = outputs.first() else { return Ok(None) };
        let got_is = |text: &str| text.split_whitespace().eq(self.failure.got.split_whitespace());
        let finding = match self.failure.fault.verdict {
            Verdict::PresentationError => return Ok(None),
            // It is only slow.
            Verdict::TimeLimit if 3 * time > limits.time => return Ok(None),
            // The answers are the same as alone, so it is their numbering or a total that is wrong.
            Verdict::WrongAnswer if got_is(&outputs.concat()) => return Ok(None),
            Verdict::WrongAnswer if got_is(first) => {
                "Each case passes alone, but here it stops after the first. It must go on to the \
                 end of the input."
            }
            Verdict::MemoryLimit => {
                "Each case passes alone, so memory is left over between cases: look for a container \
                 that is not cleared, or for `new` without `delete`."
            }
            _ => {
                "Each case passes alone, so state is left over between cases: look for an array, \
                 queue or counter that is not reset, or for input that is left unread."
            }
        };
        Ok(Some(Remark::cause(finding)))
    }

    /// The last case, unless an earlier one holds the first wrong line.
    pub(super) fn first_wrong_case(&mut self) -> Result<usize> {
        let lines = |text: &str| {
            let lines = text.lines().map(|line| line.split_whitespace().join(" "));
            lines.filter(|line| !line.is_empty()).collect_vec()
        };
        let expected = lines(self.failure.expected.as_deref().unwrap_or_default());
        let right =
            expected.iter().zip(lines(&self.failure.got)).take_while(|(a, b)| *a == b).count();
        let cases = self.cases()?;
        let mut answered = 0;
        let has_wrong_line = self.failure.fault.verdict == Verdict::WrongAnswer;
        for (case, number) in cases.iter().zip(1..).filter(|_| has_wrong_line) {
            answered += lines(&self.our_answer(case)?).len();
            if answered > right {
                return Ok(number);
            }
        }
        Ok(cases.len().max(1))
    }
}
