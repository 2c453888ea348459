//! What was measured, and the ratios that follow from it.

use std::time::Duration;

use itertools::Itertools;
use judge::{Fault, Verdict};
use runner::Limits;

use common::catalogue::Problem;
use common::terminal::{count, times};
use common::Status;

/// One program on one workload.
#[derive(Default)]
pub struct Measurement {
    /// The CPU time of each run; there is at least one.
    pub times: Vec<Duration>,
    pub memory_kb: Option<u64>,
    /// The gravest of any run.
    pub fault: Option<Fault>,
    /// It crashed or ran out of its allowance, so its time is less than it needs.
    pub was_stopped: bool,
}

pub struct Row<'a> {
    pub problem: &'a Problem,
    /// What the judge would allow for this workload.
    pub limits: Limits,
    pub ours: Measurement,
    /// One for each `--against`: `None` where that rival has no program.
    pub rivals: Vec<Option<Measurement>>,
}

pub struct Summary {
    problems: usize,
    pub geometric_mean: f64,
    pub lowest: f64,
    pub ten_or_more: usize,
}

impl Measurement {
    pub fn median(&self) -> Duration {
        let sorted = self.times.iter().sorted().collect_vec();
        (*sorted[(sorted.len() - 1) / 2] + *sorted[sorted.len() / 2]) / 2
    }

    pub fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Accepted, |fault| fault.verdict)
    }

    /// Its answers are right, whatever their spacing and whatever they cost.
    pub fn is_right(&self) -> bool {
        self.verdict() <= Verdict::PresentationError
    }

    /// All that a judge would hold against it.
    pub fn remarks(&self, limits: Limits) -> Vec<String> {
        let mut remarks = match self.verdict() {
            Verdict::Accepted => Vec::new(),
            Verdict::TimeLimit => return vec!["timed out".to_owned()],
            Verdict::MemoryLimit => return vec!["out of memory".to_owned()],
            verdict => vec![verdict.to_string()],
        };
        if self.median() > limits.time {
            remarks.push("over the time limit".to_owned());
        }
        if self.memory_kb > Some(limits.memory_kb) {
            remarks.push("over the memory limit".to_owned());
        }
        remarks
    }
}

impl Row<'_> {
    /// The index of the fastest rival that is right, or of the fastest where none is.
    pub fn best_rival(&self) -> Option<usize> {
        let present = self.rivals.iter().enumerate().filter_map(|(i, it)| Some((i, it.as_ref()?)));
        present.min_by_key(|(_, rival)| (!rival.is_right(), rival.median())).map(|(index, _)| index)
    }

    pub fn ratio(&self) -> Option<f64> {
        self.ratio_to(self.best_rival()?)
    }

    /// How many times as long a rival takes. A wrong answer of ours earns no ratio.
    pub fn ratio_to(&self, rival: usize) -> Option<f64> {
        // A clock that is too coarse to see a run must not give a ratio of zero or infinity.
        let seconds = |it: &Measurement| it.median().max(Duration::from_micros(1)).as_secs_f64();
        let rival = self.rivals[rival].as_ref()?;
        self.ours.fault.is_none().then(|| seconds(rival) / seconds(&self.ours))
    }

    pub fn status(&self) -> Status {
        if self.ours.remarks(self.limits).is_empty() {
            Status::Passed
        } else {
            Status::Failed
        }
    }
}

impl Summary {
    pub fn of(ratios: impl Iterator<Item = f64>) -> Option<Self> {
        let ratios = ratios.collect_vec();
        Some(Self {
            problems: ratios.len(),
            lowest: ratios.iter().copied().reduce(f64::min)?,
            geometric_mean: (ratios.iter().map(|it| it.ln()).sum::<f64>() / ratios.len() as f64)
                .exp(),
            ten_or_more: ratios.iter().filter(|&&ratio| ratio >= 10.0).count(),
        })
    }

    /// Such as "12x over 3 problems".
    pub fn mean_in_words(&self) -> String {
        format!("{} over {}", times(self.geometric_mean), count(self.problems, "problem"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_number_is_between_the_middle_two() {
        let times = [9, 1, 2, 4].map(Duration::from_secs).into();
        assert_eq!(Measurement { times, ..Default::default() }.median(), Duration::from_secs(3));
    }

    #[test]
    fn the_mean_is_geometric() {
        let summary = Summary::of([0.5, 10.0, 200.0].into_iter()).unwrap();
        assert!((summary.geometric_mean - 10.0).abs() < 1e-9);
        assert_eq!((summary.lowest, summary.ten_or_more), (0.5, 2));
        assert!(Summary::of(std::iter::empty()).is_none());
    }
}
