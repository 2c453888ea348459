//! Joins a Rust program and the parts of its libraries that it uses into one file for bare `rustc`.
//!
//! The program comes first and stays as written, but for paths that must now lead into the file. Each library
//! follows as a module, without comments, tests or the items that nothing mentions.
//!
//! The stages: `flatten` makes one text of a crate's files and decides its `cfg`s, `model` lists that text's items
//! and what they mention, `shake` finds the items in use, `render` prints them, and `minify` shortens them.

mod cfg;
mod flatten;
mod macros;
mod minify;
mod model;
mod pointer_width;
mod render;
mod shake;
mod text;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};

pub use crate::pointer_width::Guarded;

/// What the bundle will be compiled for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// Any machine with an operating system.
    Native,
    /// `wasm32-unknown-unknown`, with the standard streams imported from `judge` as `wasm-to-c` describes.
    Wasm,
}

/// How the libraries are printed. The program always keeps its names, lines and comments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// With their own names and lines.
    Readable,
    /// With short names and few spaces. The program is indented with tabs.
    Minified,
}

/// How much of a library a bundle holds. A macro can hide what code uses, so a bundle that does not
/// compile may do so with more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// What the program mentions, directly or not.
    Items,
    /// The whole of each module that has such an item.
    Modules,
    /// The whole of each library that has one.
    Libraries,
}

/// What Cargo knows about a crate.
#[derive(Clone)]
pub struct Manifest {
    /// For a library, this also names its module in the bundle.
    pub name: String,
    /// `main.rs` or `lib.rs`.
    pub root: PathBuf,
    /// The features that are on.
    pub features: Vec<String>,
    /// From what the code calls each dependency to that crate's own name.
    pub dependencies: BTreeMap<String, String>,
    /// Printed as a comment above a library: what it is, and its licence.
    pub notice: String,
}

/// A parsed crate. A library needs loading only once for any number of bundles.
pub struct Crate {
    manifest: Manifest,
    target: Target,
    source: text::Source,
    /// The first is the root module.
    items: Vec<model::Item>,
    branches: model::Branches,
}

impl Crate {
    /// # Errors
    /// If a file is missing or is not Rust.
    pub fn load(manifest: Manifest, target: Target) -> Result<Self> {
        let configuration = cfg::Configuration { features: &manifest.features, target };
        let text = flatten::flatten(&manifest.root, &configuration)?;
        let in_crate = || format!("in the crate `{}`", manifest.name);
        let (source, file) = text::Source::parse(text).with_context(in_crate)?;
        let branches = model::Branches::of(&file);
        let items = model::items(&source, &file, &branches).with_context(in_crate)?;
        Ok(Self { manifest, target, source, items, branches })
    }
}

/// The text of the one file. Libraries that `program` does not use are left out.
///
/// # Errors
/// If the code in use needs a crate that is not among `libraries`, or something else that one file cannot hold.
pub fn bundle(program: &Crate, libraries: &[&Crate], keep: Keep, style: Style) -> Result<String> {
    let crates = shake::Crates::new(program, libraries);
    let live = shake::live_items(&crates, keep)?;
    render::render(&crates, &live, style)
}
