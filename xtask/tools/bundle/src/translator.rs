//! From Rust to C, by way of WebAssembly.

use std::fs;
use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use crate::compiler::{command, compile};

const CODEGEN: [&str; 7] = [
    "opt-level=3",
    "lto=fat",
    "codegen-units=1",
    "panic=abort",
    "link-arg=--emit-relocs",
    // The default processor gains instructions from release to release, and the first one never does.
    "target-cpu=mvp",
    "target-feature=+bulk-memory,+mutable-globals,+sign-ext,-simd128,-tail-call,-wide-arithmetic",
];

/// Hydro and HUSTOJ limit the address space, of which the C++ library takes 6 MB. Under a small limit
/// only two fifths are left free, which is enough for the C library.
const RUNTIME_KB: u64 = 7 << 10;

/// Linkers for 32-bit systems refuse a much larger array.
const MAX_MEMORY_KB: u64 = 1 << 20;

/// A Rust compiler that has the wasm target, and the way from its modules to C.
pub struct Translator {
    rustc: String,
    sysroot: String,
}

/// A crate of one file that exports and imports what [`wasm_to_c`] describes.
#[derive(Clone, Copy)]
pub struct WasmSource<'a> {
    pub text: &'a str,
    pub edition: &'a str,
    pub flags: &'a [String],
}

impl Translator {
    /// The target that [`Self::codegen_flags`] are for.
    pub const TARGET: &str = "wasm32-unknown-unknown";

    /// # Errors
    /// Unless `rustc` starts and has the target. The message says how to install it.
    pub fn new(rustc: &str) -> Result<Self> {
        let target = Self::TARGET;
        let answer =
            command(&[rustc, "--print=sysroot", "--print=target-libdir", "--target", target])?
                .output();
        let answer = answer.with_context(|| format!("cannot start `{rustc}`"))?.stdout;
        let answer = runner::decode(&answer);
        let (sysroot, library) = answer
            .lines()
            .collect_tuple()
            .with_context(|| format!("`{rustc}` is not a Rust compiler"))?;
        ensure!(
            Path::new(library).is_dir(),
            "the C form and the site are made from WebAssembly, and `{rustc}` lacks that target. Install it with\n  \
             rustup target add {target}\nor name a compiler that has it with `--rustc`"
        );
        let rustc = command(&[rustc])?.get_program().to_string_lossy().into_owned();
        Ok(Self { rustc, sysroot: sysroot.to_owned() })
    }

    /// A bare name or an absolute path, so it starts from any folder.
    pub fn rustc(&self) -> &str {
        &self.rustc
    }

    /// The flags under which a `cdylib` for [`Self::TARGET`] is small and can be translated.
    pub fn codegen_flags(&self) -> Vec<String> {
        // Where the standard library's source is installed, panic messages would hold its path.
        let remap = format!("--remap-path-prefix={}=", self.sysroot);
        CODEGEN.iter().map(|option| format!("-C{option}")).chain([remap]).collect()
    }

    /// The C file, which opens with `comment` and stays within the memory limit.
    ///
    /// # Errors
    /// If the source does not compile, or needs more memory than that or an instruction that has no translation.
    pub fn translate(&self, source: WasmSource, comment: &str, limit_kb: u64) -> Result<String> {
        let (wasm, _) = self.compile(source, &self.codegen_flags())?;
        let memory_kb = limit_kb.min(MAX_MEMORY_KB) - RUNTIME_KB.min(limit_kb * 2 / 5);
        let memory_bytes = u32::try_from(memory_kb * 1024)?;
        wasm_to_c::translate(&wasm, comment, memory_bytes).context("it cannot be translated to C")
    }

    /// What the compiler makes with these further flags, and what it says.
    pub(crate) fn compile(
        &self,
        source: WasmSource,
        flags: &[String],
    ) -> Result<(Vec<u8>, String)> {
        let mut rustc = command(&[&self.rustc, "main.rs", "-o", "main.wasm", "--cap-lints=allow"])?;
        rustc.args(["--crate-type=cdylib", "--target", Self::TARGET, "--edition", source.edition]);
        rustc.args(flags).args(source.flags);
        let compiled = compile(rustc, "main.rs", source.text, "main.wasm")?;
        Ok((fs::read(&compiled.path)?, compiled.messages))
    }
}
