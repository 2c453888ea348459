//! One solver's file. It is compiled before it is handed out, and holds more if that is what it takes.

use anyhow::{Error, Result};
use bundler::{Keep, Style};

use crate::compiler::{command, compile, Rejected};
use crate::packages::{Libraries, Solver};
use crate::{c, output, Language, Translator};

pub struct Maker<'a> {
    pub libraries: Libraries,
    /// Without one, a bundle is readable if that fits the budget.
    pub style: Option<Style>,
    pub form: Form<'a>,
}

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Rust { rustc: &'a str },
    C(&'a Translator),
}

impl Maker<'_> {
    pub fn make(&self, solver: &Solver) -> Result<String> {
        let first_error = match self.make_with(solver, Keep::Items) {
            Err(error) if error.is::<Rejected>() => error,
            made => return made,
        };
        let mut larger = [Keep::Modules, Keep::Libraries].into_iter();
        let made = larger.find_map(|keep| self.make_with(solver, keep).ok());
        made.ok_or_else(|| self.with_likely_cause(first_error, solver))
    }

    fn make_with(&self, solver: &Solver, keep: Keep) -> Result<String> {
        let readable = self.libraries.bundle(solver, keep, Style::Readable)?;
        let rustc = match self.form {
            Form::C(translator) => {
                let notices = self.libraries.notices_in(&readable);
                return c::translate(translator, &readable, solver, &notices);
            }
            Form::Rust { rustc } => rustc,
        };
        let is_too_long = output::sealed(&readable).len() > Language::Rust.budget();
        if self.style.map_or(is_too_long, |style| style == Style::Minified) {
            let minified = self.libraries.bundle(solver, keep, Style::Minified)?;
            if type_check(rustc, &minified, solver).is_ok() {
                return Ok(minified);
            }
        }
        type_check(rustc, &readable, solver).map(|()| readable)
    }

    fn with_likely_cause(&self, error: Error, solver: &Solver) -> Error {
        let edition = solver.edition;
        error.context(match self.libraries.of_another_edition(solver) {
            Some(library) => format!(
                "one file has one edition, here {edition}, but {library}. If Cargo builds the \
                 program, that is the likely cause, and `cargo fix --edition` mends it"
            ),
            None => "no bundle of it compiles, even with the whole of its libraries".to_owned(),
        })
    }
}

fn type_check(rustc: &str, text: &str, solver: &Solver) -> Result<()> {
    let mut rustc = command(&[rustc, "main.rs", "--emit=metadata=main.rmeta"])?;
    rustc.args(["--cap-lints=allow", "--edition", solver.edition]);
    compile(rustc, "main.rs", text, "main.rmeta").map(drop)
}
