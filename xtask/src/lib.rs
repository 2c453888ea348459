//! `cargo xtask`: thin commands over the catalogue and the builds. The tools in `tools/` use this
//! library too.

#[macro_use]
pub mod terminal;

pub mod build;
mod cargo_json;
pub mod catalogue;
pub mod commands;
pub mod compile;
mod counterexample;
pub mod files;
pub mod fixtures;
pub mod host;
pub mod jury;
pub mod language;
pub mod lesson;
pub mod parallel;
pub mod replay;
pub mod scales;
pub mod status;
mod svg;
pub mod test_set;
pub mod tool;
pub mod trial;
pub mod user_program;

pub use cargo_json::cargo;
pub use status::Status;
