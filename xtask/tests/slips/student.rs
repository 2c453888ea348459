//! Judging a program for hdu1429 in a folder of its own, as a student does.

use std::fs;
use std::process::Command;

use itertools::Itertools;
use tempfile::TempDir;

pub const RIGHT: &str = include_str!("right.cpp");
/// No test may depend on the machine's speed.
const AMPLE_TIME: &str = "--time-scale=30";

pub struct Student {
    file: &'static str,
    source: Vec<u8>,
    flags: Vec<&'static str>,
}

pub struct Report {
    /// With each run of whitespace as one space.
    text: String,
}

/// The right program, with each first text replaced by the second.
#[track_caller]
pub fn with_slip(edits: &[(&str, &str)]) -> Student {
    let edit = |source: String, &(old, new): &(&str, &str)| {
        assert!(source.contains(old), "the program lacks {old:?}");
        source.replace(old, new)
    };
    Student::wrote("hdu1429.cpp", edits.iter().fold(RIGHT.to_owned(), edit))
}

impl Student {
    pub fn wrote(file: &'static str, source: impl Into<Vec<u8>>) -> Self {
        Self { file, source: source.into(), flags: vec![AMPLE_TIME] }
    }

    /// For a program that never ends, and so breaks any time limit.
    pub fn with_the_real_time_limit(self) -> Self {
        Self { flags: Vec::new(), ..self }
    }

    pub fn with_flag(mut self, flag: &'static str) -> Self {
        self.flags.push(flag);
        self
    }

    #[track_caller]
    pub fn gets(self, verdict: &str) -> Report {
        let folder = TempDir::with_prefix("张三's work ").unwrap();
        fs::write(folder.path().join(self.file), self.source).unwrap();
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.args(["judge", self.file]).args(self.flags).current_dir(&folder);
        let output = xtask.env("GRIDKIT_LANG", "en").env_remove("CLICOLOR_FORCE").output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        println!("{printed}");

        let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
        let strays: Vec<_> =
            names.filter(|it| it != self.file && it != "counterexamples").collect();
        assert!(strays.is_empty(), "{strays:?} were left in the student's folder");
        assert_eq!(output.status.code(), Some(i32::from(verdict != "accepted")));
        let report = Report { text: printed.split_whitespace().join(" ") };
        report.says(&format!("{}: {verdict}", self.file))
    }
}

impl Report {
    #[track_caller]
    pub fn says(self, part: &str) -> Self {
        assert!(self.text.contains(part), "the report lacks {part:?}");
        self
    }

    #[track_caller]
    pub fn never_says(self, part: &str) -> Self {
        assert!(!self.text.contains(part), "the report has {part:?}");
        self
    }

    /// Exactly one cause is named, and it has this part.
    #[track_caller]
    pub fn because(self, part: &str) -> Self {
        let causes: Vec<_> = self.text.split("Cause: ").skip(1).collect();
        assert!(matches!(causes[..], [only] if only.contains(part)), "the cause is not {part:?}");
        self
    }

    #[track_caller]
    pub fn without_a_cause(self) -> Self {
        self.never_says("Cause:")
    }
}
