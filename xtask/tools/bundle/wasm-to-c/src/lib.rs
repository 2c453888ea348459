//! Translates a WebAssembly program to one small C file: C89 plus `long long`, and also C++98.
//!
//! The program exports `start: () -> i32`, whose result is the exit status, and may import these from `judge`:
//!
//! | Import | Meaning |
//! |---|---|
//! | `read(address, length) -> count` | Reads stdin; 0 at its end, -1 on an error |
//! | `write(address, length) -> count` | Writes to stdout and flushes; a short count is an error |
//! | `write_error(address, length)` | Writes to stderr |
//! | `exit(status)` | Ends the program |
//!
//! It is meant for what rustc makes of safe Rust, and is no sandbox: loads and stores are not checked. Integer
//! instructions are supported, floating point and SIMD are not. A trap, an overflow of the program's own stack
//! included, prints one line and exits with status 101. The C compiler must target a little-endian machine.
//!
//! Link with `--emit-relocs` for a smaller file: data and virtual methods that only panics use are then left out.
//!
//! The stages: `module` and `symbols` read the sections, `lift` turns stack code into the statements of `ir`, `program` picks
//! the functions that matter, `simplify` shrinks them, and `c` prints them.

mod c;
mod ir;
mod lift;
mod module;
mod operators;
mod program;
mod simplify;
mod symbols;

use anyhow::{ensure, Result};

/// What a trap prints.
pub const TRAP_MESSAGE: &str = "the program panicked or ran out of memory";

const PAGE_BYTES: u64 = 65_536;

/// Translates the binary module `wasm`. The file opens with `comment`, in which characters that a comment of plain
/// ASCII cannot hold are replaced. One static array of `memory_bytes` holds the program's stack, data and heap.
///
/// # Errors
/// If the module is malformed, does not fit its memory, or can reach an instruction that is not supported.
pub fn translate(wasm: &[u8], comment: &str, memory_bytes: u32) -> Result<String> {
    let module = module::Module::parse(wasm)?;
    let page_limit = u64::from(memory_bytes) / PAGE_BYTES;
    ensure!(
        module.initial_pages <= page_limit,
        "the program's stack and static data take {} KB, but its memory is {} KB",
        module.initial_pages * PAGE_BYTES / 1024,
        memory_bytes / 1024,
    );
    Ok(c::file(&module, &program::reachable(&module)?, comment, page_limit))
}
