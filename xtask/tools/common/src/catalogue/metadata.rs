//! The `[package.metadata.problem]` table of a problem's manifest.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use runner::Limits;
use serde::Deserialize;
use serde_json::Value;

use super::Look;
use crate::language::Language;

/// The newest version of the table that this xtask reads.
const FORMAT: u64 = 1;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Metadata {
    pub title: String,
    pub chinese_title: Option<String>,
    pub url: String,
    time_limit_ms: u32,
    pub memory_limit_kb: u64,
    /// From 1 (first steps) to 5 (hardest).
    pub level: u8,
    /// The textbook solver's. The first is the one that the problem teaches.
    pub techniques: Vec<String>,
    /// Those that only the fast solver uses.
    #[serde(default)]
    pub fast_techniques: Vec<String>,
    /// The name of the fixture that the statement shows.
    #[serde(default = "usual_example")]
    pub example: String,
    /// The names of the fixtures on which the textbook solver breaks the judge's limits.
    #[serde(default)]
    pub too_slow_for_textbook: Vec<String>,
    /// The names of further tests that leave the textbook solver little to spare.
    #[serde(default)]
    pub hard_tests: Vec<String>,
    /// The number of cases in a maximal test, where a full load leaves it little to spare.
    pub max_test_cases: Option<NonZeroUsize>,
    /// A rare large case takes the textbook solver far longer than the others, so only known ones are used.
    #[serde(default)]
    pub fixed_large_tests: bool,
    #[serde(default)]
    pub mirrors: Vec<String>,
    /// The mirrors whose format or rules are not the judge's.
    #[serde(default)]
    pub differing_mirrors: Vec<String>,
    /// Several answers are valid, so the jury's checker judges.
    #[serde(default)]
    pub checker: bool,
    /// Its solvers are right with a `usize` of 32 bits, so their C forms need no checks.
    #[serde(default)]
    pub fits_32_bits: bool,
    /// Facts that no statement backs.
    #[serde(default)]
    pub unconfirmed: Vec<String>,
    /// The time and memory limits are among those facts.
    #[serde(default)]
    pub unconfirmed_limits: bool,
    #[serde(default)]
    pub pitfalls: Vec<Pitfall>,
    /// For each look, the first characters of the cells that the site draws so.
    #[serde(default)]
    pub looks: BTreeMap<Look, String>,
    /// For the first characters of some cells, what those cells mean.
    #[serde(default)]
    pub legend: BTreeMap<String, String>,
}

fn usual_example() -> String {
    "example".to_owned()
}

/// A shortcut that judges accept, though it is wrong or too slow.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pitfall {
    pub shortcut: String,
    /// The name of its smallest counterexample.
    pub fixture: String,
}

impl Metadata {
    pub(super) fn parse(table: &Value) -> Result<Self> {
        let mut fields = table.as_object().context("the table is missing")?.clone();
        match fields.remove("format").and_then(|format| format.as_u64()) {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => {
                bail!("it has format {newer}, but this xtask reads format {FORMAT}: update xtask")
            }
            _ => bail!("it needs the line `format = {FORMAT}`"),
        }
        let metadata: Self = serde_path_to_error::deserialize(Value::Object(fields))?;
        ensure!(metadata.time_limit_ms > 0, "`time-limit-ms` must be positive");
        ensure!(metadata.memory_limit_kb > 0, "`memory-limit-kb` must be positive");
        ensure!((1..=5).contains(&metadata.level), "`level` must be from 1 to 5");
        Ok(metadata)
    }

    pub fn title_in(&self, language: Language) -> &str {
        language.pick(None, self.chinese_title.as_ref()).unwrap_or(&self.title)
    }

    /// The techniques of either solver.
    pub fn all_techniques(&self) -> impl Iterator<Item = &str> {
        self.techniques.iter().chain(&self.fast_techniques).map(String::as_str)
    }

    /// The time and memory limits, unrounded: "2 s" and "32 MB", or "10000 KB".
    pub fn stated_limits(&self) -> [String; 2] {
        let memory = match self.memory_limit_kb {
            kb if kb % 1024 == 0 => format!("{} MB", kb / 1024),
            kb => format!("{kb} KB"),
        };
        [format!("{} s", self.time_limit().as_secs_f64()), memory]
    }

    pub fn limits(&self) -> Limits {
        Limits::new(self.time_limit(), self.memory_limit_kb)
    }

    pub fn time_limit(&self) -> Duration {
        Duration::from_millis(self.time_limit_ms.into())
    }
}
