//! The fields of Cargo's JSON that xtask reads. The crate `cargo_metadata` has them all, but would
//! add a tenth to the first build.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use serde::Deserialize;
use serde_json::Value;

/// From `cargo metadata --format-version 1`.
#[derive(Deserialize)]
pub struct Workspace {
    pub workspace_root: PathBuf,
    pub target_directory: PathBuf,
    pub packages: Vec<Package>,
    pub metadata: Value,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub edition: String,
    pub manifest_path: PathBuf,
    pub targets: Vec<Target>,
    pub metadata: Value,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
    pub src_path: PathBuf,
}

/// A line of `cargo build --message-format json`.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum BuildEvent {
    CompilerArtifact(Artifact),
    CompilerMessage {
        message: Diagnostic,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct Artifact {
    pub manifest_path: PathBuf,
    pub target: Target,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    pub level: String,
    pub rendered: Option<String>,
}

/// The Cargo that started xtask.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}
