//! The tests that run C are ignored by default, because they need gcc and g++ with `-m32`.

mod control;
mod memory;
mod operators;
mod refusals;

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

const MEMORY_BYTES: u32 = 4 << 16;

/// A module with the imports, one page of memory, `$put` to print a 64-bit value, and `fields`.
fn module(fields: &str) -> Vec<u8> {
    let text = format!(
        r#"(module
            (import "judge" "read" (func $read (param i32 i32) (result i32)))
            (import "judge" "write" (func $write (param i32 i32) (result i32)))
            (import "judge" "write_error" (func $write_error (param i32 i32)))
            (import "judge" "exit" (func $exit (param i32)))
            (memory 1)
            (global $stack (mut i32) (i32.const 1024))
            (func $put (param i64)
                (i64.store (i32.const 65528) (local.get 0))
                (drop (call $write (i32.const 65528) (i32.const 8))))
            (func $put32 (param i32) (call $put (i64.extend_i32_u (local.get 0))))
            {fields})"#
    );
    wat::parse_str(text).unwrap()
}

/// The entry point, which runs `body` with the local `$at` and returns 0.
fn start(body: &str) -> String {
    format!(r#"(func (export "start") (result i32) (local $at i32) {body} (i32.const 0))"#)
}

fn translate(fields: &str) -> anyhow::Result<String> {
    wasm_to_c::translate(&module(fields), "test", MEMORY_BYTES)
}

/// One program, built as the judges would, and strictly with the fallbacks for other compilers.
struct Builds {
    folder: TempDir,
    programs: Vec<PathBuf>,
}

impl Builds {
    fn new(fields: &str) -> Self {
        let source = translate(fields).unwrap();
        let portable = source.replace("#ifdef __GNUC__", "#if 0");
        let strict = "gcc -std=c89 -pedantic-errors -Wno-long-long -Wno-overlength-strings \
            -fsanitize=undefined -fno-sanitize=alignment -fsanitize-undefined-trap-on-error";
        let builds = [
            ("gcc -m32 -std=gnu89 -O2", &source),
            ("g++ -m32 -std=gnu++98 -O0", &source),
            (strict, &portable),
        ];
        let folder = TempDir::new().unwrap();
        let mut programs = Vec::new();
        for (index, (compiler, source)) in builds.into_iter().enumerate() {
            let program = folder.path().join(index.to_string());
            fs::write(program.with_extension("c"), source).unwrap();
            let line = format!("{compiler} {index}.c -o {index}");
            let built =
                Command::new("sh").args(["-c", &line]).current_dir(&folder).output().unwrap();
            assert!(built.status.success(), "{line}: {}", String::from_utf8_lossy(&built.stderr));
            programs.push(program);
        }
        Self { folder, programs }
    }

    /// What each build does with `input`.
    fn run(&self, input: &[u8]) -> Vec<Output> {
        let path = self.folder.path().join("input");
        fs::write(&path, input).unwrap();
        let run =
            |program| Command::new(program).stdin(File::open(&path).unwrap()).output().unwrap();
        self.programs.iter().map(run).collect()
    }
}

fn printed_values(output: &Output) -> Vec<u64> {
    output.stdout.chunks(8).map(|bytes| u64::from_le_bytes(bytes.try_into().unwrap())).collect()
}

fn assert_prints(fields: &str, expected: &[u64]) {
    for output in Builds::new(fields).run(&[]) {
        assert_eq!(printed_values(&output), expected);
        assert_eq!(output.status.code(), Some(0));
    }
}

fn assert_trapped(output: &Output) {
    assert_eq!(output.status.code(), Some(101));
    assert_eq!(output.stderr, b"the program panicked or ran out of memory\n");
}
