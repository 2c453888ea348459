//! Asking our fast solver, where the reference gives up.

use anyhow::Result;
use runner::{Program, Runner};

use crate::build;
use crate::catalogue::{Problem, Variant};

/// The answer is wanted here, not a verdict, so the judge's limits are multiplied by this.
const LENIENCE: f64 = 10.0;

pub enum Output {
    Printed(String),
    /// With the reason. The case can still be shown.
    Failed(String),
}

pub fn output(problem: &Problem, input: &str) -> Result<Output> {
    let solvers = build::solvers(&[problem], Variant::default())?;
    let program = match solvers.executable(problem) {
        Ok(executable) => Program::executable(executable),
        Err(error) => return Ok(Output::Failed(error.to_string())),
    };
    let limits = problem.metadata.limits().scaled(LENIENCE, LENIENCE);
    let mut runner = Runner::new()?;
    let file = runner.stage(input)?;
    let run = runner.run(&program, &file, limits)?;
    Ok(match judge::fault_in_ending(&run, limits) {
        Some(fault) => Output::Failed(fault.detail),
        None => Output::Printed(run.stdout),
    })
}
