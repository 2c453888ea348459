//! A temporary workspace in which to run xtask.
//!
//! It links to the real one's libraries and builds in the real target folder, so that only the toys
//! are compiled, and only once.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// The id of "Double & add". Its one fixture, `three`, has the input 1, 6, 7 and the output 0, 3, 4.
const TOY: &str = "toy1001";
pub const MANIFEST: &str = "crates/toy1001/Cargo.toml";
/// The same problem, judged by its checker.
const CHECKED_TOY: &str = "toy2002";
/// A right solution of the toy, as a line of shell.
pub const RIGHT: &str =
    "awk '{ m = $1 ? 0 : -1; for (n = $1; n > 1; m++) n = n % 2 ? n - 1 : n / 2; print m }'";

const TEMPLATE: &str = include_str!("../../src/new/manifest.template");

/// Right on the fixture, and wrong from 300 on.
pub fn wrong_from_300() -> String {
    RIGHT.replace("print m", "print m + ($1 >= 300)")
}

pub struct Workspace(TempDir);

/// How a call of xtask ended.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Workspace {
    pub fn new() -> Self {
        let workspace = Self(TempDir::with_prefix("Jo's workspace ").unwrap());
        let real = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        for file in ["Cargo.toml", "Cargo.lock"] {
            fs::copy(real.join(file), workspace.path(file)).unwrap();
        }
        for folder in ["shared", "xtask"] {
            symlink(real.join(folder), workspace.path(folder)).unwrap();
        }
        workspace.add_toy(TOY, "");
        workspace
    }

    pub fn with_both_toys() -> Self {
        let workspace = Self::new();
        workspace.add_toy(CHECKED_TOY, "checker = true\n");
        workspace
    }

    fn add_toy(&self, id: &str, more_metadata: &str) {
        // The time limit is so long that only a program that never ends can break it.
        let manifest = (TEMPLATE.replace("{id}", id).replace("Untitled", "Double & add"))
            .replace("{example}", "three")
            .replace("time-limit-ms = 1000", "time-limit-ms = 100000")
            .replace("techniques = []", r#"techniques = ["bfs"]"#);
        self.write(&format!("crates/{id}/Cargo.toml"), manifest + more_metadata);
        fs::create_dir(self.path(&format!("crates/{id}/src"))).unwrap();
        for (source, file) in
            [("solver.rs", "src/main.rs"), ("textbook.rs", "textbook.rs"), ("jury.rs", "jury.rs")]
        {
            let (source, copy) = (toy_source(source), self.path(&format!("crates/{id}/{file}")));
            fs::copy(&source, &copy).unwrap();
            // Cargo compiles a file again if it looks new.
            let modified = source.metadata().unwrap().modified().unwrap();
            File::open(copy).unwrap().set_modified(modified).unwrap();
        }
        self.write(&format!("fixtures/{id}/three.in"), "1\n6\n7\n");
        self.write(&format!("fixtures/{id}/three.out"), "0\n3\n4\n");
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old:?}");
        self.write(name, text.replace(old, new));
    }

    /// Adds lines to the end of the toy's metadata.
    pub fn add_metadata(&self, lines: &str) {
        self.write(MANIFEST, self.read(MANIFEST) + lines + "\n");
    }

    pub fn script(&self, name: &str, body: &str) {
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(name), Permissions::from_mode(0o755)).unwrap();
    }

    /// Starts `cargo xtask LINE`, where `line` is split as a shell would split it.
    pub fn start(&self, line: &str) -> Child {
        let mut words = shlex::split(line).unwrap();
        // No search or shrinking is cut short by the clock, unless the test asks for that.
        let is_search = line.starts_with("stress") && !line.contains("--slowest");
        if (is_search || line.starts_with("judge")) && !line.contains("--shrink-seconds") {
            words.push("--shrink-seconds=86400".to_owned());
        }
        if is_search && !line.contains("--seconds") {
            words.push("--seconds=86400".to_owned());
        }
        Command::new(env!("CARGO_BIN_EXE_xtask"))
            .args(words)
            .current_dir(self.path(""))
            .env("CARGO_MANIFEST_DIR", self.path("xtask"))
            .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
            .env("GRIDKIT_LANG", "en")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(self.start(line))
    }

    /// Verifies a shell script as a solution of the toy.
    pub fn verify_script(&self, body: &str, flags: &str) -> Ran {
        self.script("mine", body);
        self.run(&format!("verify {TOY} --cmd ./mine {flags}"))
    }
}

pub fn toy_source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/toy").join(name)
}

impl Ran {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Asserts the exit status, and that standard output has each of the `parts`.
    #[track_caller]
    pub fn says(self, status: i32, parts: &[&str]) -> Self {
        let Self { stdout, stderr, .. } = &self;
        assert_eq!(self.status, Some(status), "\n{stdout}\n{stderr}");
        for part in parts {
            assert!(stdout.contains(part), "there is no {part:?} in\n{stdout}\n{stderr}");
        }
        self
    }

    #[track_caller]
    pub fn lacks(self, part: &str) -> Self {
        assert!(!self.stdout.contains(part), "there is {part:?} in\n{}", self.stdout);
        self
    }

    /// Asserts that the call was wrong, and that standard error has `complaint`.
    #[track_caller]
    pub fn refuses(self, complaint: &str) -> Self {
        assert!(self.stderr.contains(complaint), "there is no {complaint:?} in {self:#?}");
        self.says(2, &[])
    }

    /// The arguments of the `cargo xtask` command that was printed after `label`.
    #[track_caller]
    pub fn command_after(&self, label: &str) -> &str {
        let line = self.stdout.lines().find(|line| line.trim_start().starts_with(label));
        line.and_then(|line| line.split_once("cargo xtask ")).expect("the command is printed").1
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "there is no {part:?} in\n{text}");
    }
}

/// Asserts that an SVG file is well-formed, and has each of these as a whole text.
#[track_caller]
pub fn assert_svg_has(svg: &str, wanted: &[&str]) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let nodes = document.descendants().filter(|node| node.has_tag_name("text"));
    let texts: Vec<_> = nodes.filter_map(|it| Some(it.text()?.replace('\u{a0}', " "))).collect();
    for text in wanted {
        assert!(texts.iter().any(|it| it == text), "there is no {text:?} in {texts:?}");
    }
}
