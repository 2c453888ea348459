//! The choice between a problem's two solvers.

use anyhow::{ensure, Result};

use super::Problem;
use crate::files::shown;

pub const TEXTBOOK_FILE: &str = "textbook.rs";
pub const CPP_FILE: &str = "textbook.cpp";

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Variant {
    /// Take the textbook solver in place of the fast one
    #[arg(long)]
    pub textbook: bool,
}

impl Variant {
    /// The name of the binary. Where there is no textbook solver, `src/main.rs` serves as both.
    pub fn binary(self, problem: &Problem) -> Result<String> {
        let (textbook, file) = (textbook_binary(&problem.id), problem.folder.join(TEXTBOOK_FILE));
        if self.textbook && problem.has_textbook {
            return Ok(textbook);
        }
        ensure!(
            !(self.textbook && file.exists()),
            "declare {} as the [[bin]] `{textbook}` in the Cargo.toml beside it",
            shown(&file)
        );
        Ok(problem.id.clone())
    }

    pub fn other(self) -> Self {
        Self { textbook: !self.textbook }
    }

    pub fn name(self) -> &'static str {
        if self.textbook {
            "textbook solver"
        } else {
            "fast solver"
        }
    }

    /// The flag that asks for this solver, after a space.
    pub fn flag(self) -> &'static str {
        if self.textbook {
            " --textbook"
        } else {
            ""
        }
    }
}

pub(super) fn textbook_binary(id: &str) -> String {
    format!("{id}-textbook")
}
