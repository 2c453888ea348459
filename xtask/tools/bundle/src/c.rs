//! The C form of a solver's Rust bundle.

use std::fs;

use anyhow::Result;
use itertools::Itertools;

use crate::compiler::{command, compile};
use crate::packages::Solver;
use crate::Translator;

/// Calls `main` without the standard runtime, which would only add to the size.
const ENTRY_POINT: &str = r#"
#[unsafe(export_name = "start")]
extern "C" fn start_of_the_c_form() -> i32 {
    ::std::convert::From::from(::std::process::Termination::report(main()) != ::std::process::ExitCode::SUCCESS)
}
"#;

pub fn translate(
    translator: &Translator,
    rust: &str,
    solver: &Solver,
    notices: &[&str],
) -> Result<String> {
    let mut rustc = command(&[translator.rustc()])?;
    rustc.args(["main.rs", "-o", "main.wasm", "--crate-type=cdylib", "--cap-lints=allow"]);
    rustc.args(["--target", Translator::TARGET, "--edition", solver.edition]);
    rustc.args(translator.codegen_flags());
    let wasm = compile(rustc, "main.rs", &format!("{rust}{ENTRY_POINT}"), "main.wasm")?;

    let (id, metadata) = (&solver.problem.id, &solver.problem.metadata);
    let heading =
        [id, &metadata.title, &metadata.url].into_iter().filter(|part| !part.is_empty()).join(", ");
    let origin = "Generated from Rust, by way of WebAssembly. Holds compiled parts of the Rust \
                  standard library (MIT).";
    let comment = [&[&*heading, origin], notices].concat().join("\n\n");
    translator.translate(&fs::read(&wasm.path)?, &comment, metadata.memory_limit_kb)
}
