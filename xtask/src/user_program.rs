//! The program that the user names with `--cmd` or `--against`.

use anyhow::Result;
use runner::Program;

pub const ID_PLACEHOLDER: &str = "{id}";

pub fn for_problem(cmd: &str, id: &str) -> Result<Program> {
    Program::from_line(&cmd.replace(ID_PLACEHOLDER, id))
}
