//! The page as the judge's [`Executor`].

use std::time::Duration;

use anyhow::Result;
use judge::messages::translate;
use judge::source::Source;
use judge::{Executor, Rebuild, Role, Verdict};
use runner::{Limits, Run};

use crate::compile::Built;
use crate::page::{Call, Page};

/// Each run gets this on top of its limit. The compiler's `cin` is 25 times slower than GCC's.
const READING_A_MEGABYTE: Duration = Duration::from_secs(2);

pub fn time_to_read(input: &str) -> Duration {
    READING_A_MEGABYTE.mul_f64(input.len() as f64 / 1e6)
}

pub struct Browser {
    pub page: Page,
    pub built: Built,
}

impl Executor for Browser {
    fn run(&mut self, role: Role, input: &str, limits: Limits) -> Result<Run> {
        self.page.run(role, input, Limits { time: limits.time + time_to_read(input), ..limits })
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.page.call(&Call::Now).unwrap_or(0.0) / 1000.0)
    }

    fn show(&self, text: &str) {
        self.page.tell(&Call::Progress { text: &translate(text), done: None });
    }

    fn show_test(&self, number: usize, total: usize, name: &str) {
        let done = Some((number - 1) as f64 / total as f64);
        self.page
            .tell(&Call::Progress { text: &format!("{number}/{total} {}", translate(name)), done });
    }

    fn show_failure(&self, test: &str, verdict: Verdict) {
        self.page.tell(&Call::Failure { test: &translate(test), verdict: verdict.abbreviation() });
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.built.source)
    }

    fn rebuild(&mut self, how: Rebuild) -> Result<Option<String>> {
        self.built.rebuild(self.page, how)
    }
}
