//! `cargo xtask bundle`: a solver as one file that a judge takes. The tool `xtask-bundle` does the work.

use std::path::PathBuf;

use clap::ValueEnum;

use crate::catalogue::Variant;
use crate::scales::Scales;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo xtask bundle hdu1429 --lang c > hdu1429.c
  cargo xtask bundle --check
  cargo xtask bundle --lang c --check --compiler 'gcc -m32 -O2'
  cargo xtask bundle --manifest-path ../mine/Cargo.toml")]
pub struct Args {
    /// The problems [default: all]
    #[arg(value_name = "ID", conflicts_with = "manifest_path")]
    pub ids: Vec<String>,
    /// HDU and POJ take only c
    #[arg(long, value_enum, default_value_t = Language::Rust)]
    pub lang: Language,
    /// Write DIR/<id>.rs or DIR/<id>.c [default: bundles/, or standard output for one unchecked bundle]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub variant: Variant,
    /// Keep the library's names and lines, even over the budget [default: if the file fits]
    #[arg(long)]
    pub readable: bool,
    /// Shorten the library's names and spacing, even within the budget
    #[arg(long, conflicts_with = "readable")]
    pub minify: bool,
    /// The Rust compiler; for C it needs the wasm32-unknown-unknown target [default: $RUSTC or rustc]
    #[arg(long, value_name = "PATH")]
    pub rustc: Option<String>,

    /// Bundle the binaries of this crate, which needs no problem metadata
    #[arg(long, value_name = "PATH", help_heading = "A crate of your own")]
    #[arg(conflicts_with = "textbook")]
    pub manifest_path: Option<PathBuf>,
    /// Bundle only this binary
    #[arg(long, value_name = "NAME", help_heading = "A crate of your own")]
    #[arg(requires = "manifest_path")]
    pub bin: Option<String>,
    /// The judge's memory limit, which sizes the C form's memory
    #[arg(long, value_name = "MB", default_value_t = 32, help_heading = "A crate of your own")]
    #[arg(requires = "manifest_path", value_parser = clap::value_parser!(u64).range(4..=1024))]
    pub memory_mb: u64,

    /// Compile each bundle alone and run its fixtures
    #[arg(long, help_heading = "Checking")]
    pub check: bool,
    /// Compile with `CMD FILE -o PROGRAM`; may be repeated [default: the Rust compiler in editions 2021 and 2024; `$CC -O2`]
    #[arg(long, value_name = "CMD", requires = "check", help_heading = "Checking")]
    pub compiler: Vec<String>,
    /// Run DIR/<id>/NAME.in|.out in place of our fixtures; may be repeated
    #[arg(long, value_name = "DIR", requires = "check", help_heading = "Checking")]
    pub fixtures: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "Checking")]
    pub scales: Scales,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Language {
    Rust,
    C,
}

impl Language {
    pub fn file_name(self, id: &str) -> String {
        format!("{id}.{}", if self == Self::Rust { "rs" } else { "c" })
    }

    /// The smallest known source limit among the judges that take the language: SPOJ's and HDU's.
    pub fn budget(self) -> usize {
        match self {
            Self::Rust => 50_000,
            Self::C => 65_536,
        }
    }
}
