//! The judge as the site runs it. A job and its result are JSON, as `xtask/tools/site/web/src/types.d.ts`
//! describes them. The [`Page`] compiles and runs programs, and all rules and verdicts are here.

mod compile;
mod executor;
mod meter;
mod page;
mod run;
mod showing;
mod test_program;
mod try_input;

use judge::test_set::Recipe;
use runner::Limits;
use serde::{Deserialize, Serialize};

pub use meter::meter;
pub use page::Page;
pub use test_program::test_program;
pub use try_input::try_input;

/// What the judge must know of a problem, besides its jury and its solver.
#[derive(Serialize, Deserialize)]
pub struct Problem {
    /// Those of the statement.
    pub limits: Limits,
    pub has_unconfirmed_limits: bool,
    pub has_checker: bool,
    pub recipe: Recipe,
}
