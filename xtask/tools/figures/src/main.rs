//! Writes the pictures of the technique pages: `cargo run -p figures`.
//!
//! Each module of [`techniques`] runs a tiny search and hands its steps to [`draw`]. The pages walk
//! through those steps, so a change to a picture needs a change to its page in both languages.

mod draw;
mod layers;
mod maze;
mod techniques;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use common::catalogue::Catalogue;
use common::destination::Destination;
use common::{status, Status};

fn main() -> ExitCode {
    status::main(|| {
        let folder = images()?;
        for figure in techniques::all() {
            Destination::claim(&folder.join(figure.file_name()))?.write(figure.svg())?;
        }
        Ok(Status::Passed)
    })
}

fn images() -> Result<PathBuf> {
    Ok(Catalogue::load()?.docs().join("techniques/images"))
}

#[test]
fn committed_pictures_are_fresh_and_small() {
    let folder = images().unwrap();
    for figure in techniques::all() {
        let committed = std::fs::read_to_string(folder.join(figure.file_name())).unwrap();
        assert!(committed == figure.svg(), "{} is stale: cargo run -p figures", figure.slug);
        assert!((3..=6).contains(&figure.panels.len()), "{}", figure.slug);
        assert!(committed.len() < 30_000, "{}", figure.slug);
    }
}
