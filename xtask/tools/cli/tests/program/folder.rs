//! A temporary folder in which to run the program.

use std::io::{Cursor, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

/// A right solution of hdu1195.
pub const LOCK: &str = include_str!("faults/student-in-problem-folder/A01_hdu1195/main.c");
/// A right solution of the problem that `with_sum` writes. A script needs no compiler.
pub const SUM: &str = "#!/bin/sh\nread a b\necho $((a + b))\n";
/// It is wrong on the last two of that problem's four tests.
pub const SMALL_SUM: &str = "#!/bin/sh\nread a b\necho $(((a + b) % 100))\n";

pub struct Folder(TempDir);

/// How a call ended. In `text`, the two streams are joined and each run of spaces is one.
pub struct Ran {
    status: Option<i32>,
    pub stdout: String,
    pub text: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("王老师's folder ").unwrap())
    }

    /// It has the problem `sum`.
    pub fn with_sum() -> Self {
        let folder = Self::new();
        for (test, (a, b)) in (1..).zip([(1, 2), (20, 30), (700, 800), (90000, 5)]) {
            folder.write(&format!("sum/{test}.in"), format!("{a} {b}\n"));
            folder.write(&format!("sum/{test}.out"), format!("{}\n", a + b));
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// A script is made executable.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, &contents).unwrap();
        if contents.as_ref().starts_with(b"#!") {
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
    }

    /// Each row of a JSON sheet, cut down to some fields.
    pub fn rows(&self, name: &str, fields: &[&str]) -> Vec<String> {
        let sheet: Value = serde_json::from_str(&self.read(name)).unwrap();
        let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
        let rows = sheet["results"].as_array().unwrap().iter();
        rows.map(|row| fields.iter().map(|field| text(&row[field])).join(", ")).collect()
    }

    pub fn unzip(&self, name: &str, member: &str) -> String {
        let mut archive = zip::ZipArchive::new(fs::File::open(self.path(name)).unwrap()).unwrap();
        let mut text = String::new();
        archive.by_name(member).unwrap().read_to_string(&mut text).unwrap();
        text
    }

    /// `gridkit LINE`. No verdict depends on the clock, unless the line scales the time itself.
    pub fn command(&self, line: &str) -> Command {
        let built = env!("CARGO_BIN_EXE_gridkit");
        let mut command = Command::new(env::var_os("GRIDKIT").unwrap_or(built.into()));
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.path(""))
            .env("GRIDKIT_LANG", "en");
        if line.starts_with("judge") && !line.contains("--time-scale") {
            command.args(["--time-scale=100", "--shrink-seconds=3600"]);
        }
        // It must not lean on what Cargo tells its children.
        for (name, _) in env::vars_os().filter(|it| it.0.to_string_lossy().starts_with("CARGO")) {
            command.env_remove(name);
        }
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(self.command(line).spawn().unwrap())
    }

    /// With the folder `tools` first on PATH.
    pub fn run_with_tools(&self, tools: &str, line: &str) -> Ran {
        let path = format!("{}:{}", self.path(tools).display(), env::var("PATH").unwrap());
        Ran::of(self.command(line).env("PATH", path).spawn().unwrap())
    }
}

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap()
}

pub fn zip_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

impl Ran {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        let text = format!("{stdout} {stderr}").split_whitespace().join(" ");
        Self { status: output.status.code(), stdout, text }
    }

    #[track_caller]
    pub fn says(self, status: i32, parts: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.text);
        for part in parts {
            assert!(self.text.contains(part), "there is no {part:?} in {}", self.text);
        }
        self
    }

    #[track_caller]
    pub fn lacks(self, part: &str) -> Self {
        assert!(!self.text.contains(part), "there is {part:?} in {}", self.text);
        self
    }
}
