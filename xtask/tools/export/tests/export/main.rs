//! `cargo xtask export` as a coach calls it. The ignored tests need `source .ci/toolchains`.

mod checkers;
mod files;
mod limits;

use std::collections::BTreeMap;
use std::fs;
use std::io::{read_to_string, Cursor};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// A folder to work in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::with_prefix("第一周 ").unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Returns all that it prints.
    #[track_caller]
    fn export(&self, arguments: &str, status: i32) -> String {
        let rustc = std::env::var("WASM_RUSTC").expect("source .ci/toolchains first");
        self.export_with(&rustc, arguments, status)
    }

    #[track_caller]
    fn export_with(&self, rustc: &str, arguments: &str, status: i32) -> String {
        let mut tool = Command::new(env!("CARGO_BIN_EXE_xtask-export"));
        tool.args(arguments.split(' ')).args(["--out", "out", "--rustc", rustc]);
        // As under `cargo xtask`, where this is how the workspace is found.
        tool.env("CARGO_MANIFEST_DIR", root().join("xtask"));
        let output = tool.current_dir(&self.0).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }

    /// The bytes of an export for Hydro.
    #[track_caller]
    fn hydro(&self, arguments: &str) -> Vec<u8> {
        self.export(&format!("{arguments} --format hydro"), 0);
        fs::read(self.path("out/hydro.zip")).unwrap()
    }
}

fn unzip(bytes: &[u8]) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let entries = 0..zip.len();
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().into_owned(), read_to_string(file).unwrap())
    };
    entries.map(entry).collect()
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap()
}
