//! Asking our fast solver, where the reference gives up.

use anyhow::{bail, Result};
use runner::{Program, Runner};

use crate::build;
use crate::catalogue::{Problem, Variant};

/// The answer is wanted here, not a verdict, so the judge's limits are multiplied by this.
const LENIENCE: f64 = 10.0;

/// Builds the solver if need be, and returns its output.
pub fn run_fast_solver(problem: &Problem, input: &str) -> Result<String> {
    let solvers = build::solvers(&[problem], Variant::default())?;
    let program = Program::executable(solvers.executable(problem)?);
    let limits = problem.metadata.limits().scaled(LENIENCE, LENIENCE);
    let mut runner = Runner::new()?;
    let file = runner.stage(input)?;
    let run = runner.run(&program, &file, limits)?;
    if let Some(fault) = judge::fault_in_ending(&run, limits) {
        bail!(fault.detail);
    }
    Ok(run.stdout)
}
