//! From a Rust bundle to C, by way of WebAssembly.

use std::fs;
use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use super::compiler::{command, compile};
use super::packages::Solver;

const TARGET: &str = "wasm32-unknown-unknown";

const CODEGEN: [&str; 5] =
    ["opt-level=3", "lto=fat", "codegen-units=1", "panic=abort", "link-arg=--emit-relocs"];

/// Calls `main` without the standard runtime, which would only add to the size.
const ENTRY_POINT: &str = r#"
#[unsafe(export_name = "start")]
extern "C" fn start_of_the_c_form() -> i32 {
    ::std::convert::From::from(::std::process::Termination::report(main()) != ::std::process::ExitCode::SUCCESS)
}
"#;

/// Left for the C program itself, so that it fits even where a judge charges for memory that is never touched.
const RUNTIME_KB: u64 = 1536;

/// Linkers for 32-bit systems refuse a much larger array.
const MAX_MEMORY_KB: u64 = 1 << 20;

pub struct Translator {
    rustc: String,
    sysroot: String,
}

impl Translator {
    /// Fails unless `rustc` has the target.
    pub fn new(rustc: &str) -> Result<Self> {
        let answer =
            command(&[rustc, "--print=sysroot", "--print=target-libdir", "--target", TARGET])?
                .output();
        let answer = answer.with_context(|| format!("cannot start `{rustc}`"))?.stdout;
        let answer = String::from_utf8_lossy(&answer);
        let (sysroot, library) = answer
            .lines()
            .collect_tuple()
            .with_context(|| format!("`{rustc}` is not a Rust compiler"))?;
        ensure!(
            Path::new(library).is_dir(),
            "the C form is made from WebAssembly, and `{rustc}` lacks that target. Install it with\n  \
             rustup target add {TARGET}\nor name a compiler that has it with `--rustc`"
        );
        Ok(Self { rustc: rustc.to_owned(), sysroot: sysroot.to_owned() })
    }

    pub fn translate(&self, rust: &str, solver: &Solver) -> Result<String> {
        let mut rustc = command(&[&self.rustc])?;
        rustc.args(["main.rs", "-o", "main.wasm", "--crate-type=cdylib", "--cap-lints=allow"]);
        rustc.args(["--target", TARGET, "--edition", solver.edition]);
        rustc.args(CODEGEN.map(|option| format!("-C{option}")));
        // Where the standard library's source is installed, panic messages would hold its path.
        rustc.arg(format!("--remap-path-prefix={}=", self.sysroot));
        let wasm = compile(rustc, "main.rs", &format!("{rust}{ENTRY_POINT}"), "main.wasm")?;

        let (id, metadata) = (&solver.problem.id, &solver.problem.metadata);
        let heading = [id, &metadata.title, &metadata.url]
            .into_iter()
            .filter(|part| !part.is_empty())
            .join(", ");
        let comment = format!(
            "{heading}\n   Generated from Rust, by way of WebAssembly. Holds compiled parts of the Rust standard library\n   \
             and may hold parts of gridkit and rustc-hash (all under the MIT licence)."
        );
        let memory_kb = metadata.memory_limit_kb.min(MAX_MEMORY_KB).saturating_sub(RUNTIME_KB);
        let options = wasm_to_c::Options {
            comment: &comment,
            memory_bytes: u32::try_from(memory_kb * 1024)?,
        };
        wasm_to_c::translate(&fs::read(&wasm.path)?, &options)
            .context("it cannot be translated to C")
    }
}
