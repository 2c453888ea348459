//! The judge as the site runs it. A job and its result are JSON, as `xtask/tools/site/web/src/types.d.ts`
//! describes them. The [`Page`] compiles and runs programs, and all rules and verdicts are here.

mod compile;
mod executor;
mod meter;
mod outputs;
mod page;
mod resumable;
mod run;
mod run_program;
mod showing;
mod test_program;
mod try_input;

use judge::test_set::Recipe;
use runner::Limits;
use serde::{Deserialize, Serialize};

pub use meter::meter;
pub use page::Page;
pub use resumable::resumable;
pub use runner::decode;
pub use test_program::test_program;
pub use try_input::try_input;

/// Metered WebAssembly is slower than machine code, and the page measures wall time.
const TIME_SCALE: f64 = 3.0;
/// WebAssembly never gives memory back, so the old copies of a growing vector still count.
const MEMORY_SCALE: f64 = 2.0;

/// What the judge must know of a problem, besides its jury and its solver.
#[derive(Serialize, Deserialize)]
pub struct Problem {
    /// Those of the statement.
    pub limits: Limits,
    pub has_unconfirmed_limits: bool,
    pub has_checker: bool,
    pub recipe: Recipe,
}

impl Problem {
    /// The stack is as large as in the terminal.
    fn limits_in_the_page(&self) -> Limits {
        let stack_kb = Some(self.limits.memory_kb / 2);
        Limits { stack_kb, ..self.limits.scaled(TIME_SCALE, MEMORY_SCALE) }
    }
}
