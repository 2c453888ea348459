//! Writes the pictures of the technique pages: `cargo run -p figures`.
//!
//! Each module of [`techniques`] runs a tiny search and hands its steps to [`draw`]. The pages walk
//! through those steps, so a change to a picture needs a change to its page in both languages.

mod draw;
mod files;
mod layers;
mod maze;
mod techniques;

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for figure in techniques::all() {
        let path = files::path_of(&figure);
        if let Err(error) = files::replace(&path, &figure.svg()) {
            eprintln!("{}: {error}", path.display());
            status = ExitCode::FAILURE;
        }
    }
    status
}
