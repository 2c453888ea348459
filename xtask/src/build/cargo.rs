//! One call of `cargo build`.

use std::env;
use std::io::BufReader;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, Message};
use indicatif::ProgressBar;
use runner::interrupt;

use crate::catalogue::root_manifest;

/// Shows each artifact to `on_artifact` once it is built, and prints the compiler's errors. What
/// does not compile does not stop the rest.
pub fn build(
    arguments: &[&str],
    bar: &ProgressBar,
    mut on_artifact: impl FnMut(Artifact),
) -> Result<()> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--quiet", "--keep-going", "--message-format=json", "--manifest-path"])
        .arg(root_manifest())
        .args(arguments)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start cargo")?;
    let messages = BufReader::new(cargo.stdout.take().expect("it is piped"));
    for message in Message::parse_stream(messages) {
        match message? {
            Message::CompilerArtifact(artifact) => {
                bar.set_message(artifact.target.name.clone());
                on_artifact(artifact);
            }
            Message::CompilerMessage(from) if from.message.level == DiagnosticLevel::Error => {
                bar.suspend(|| note!("{}", from.message));
            }
            _ => {}
        }
    }
    cargo.wait()?;
    interrupt::check()
}
