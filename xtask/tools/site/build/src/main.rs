//! The work of `cargo xtask site`. The site has these folders:
//!
//! | Folder | Holds |
//! |---|---|
//! | `en/`, `zh/` | The two books |
//! | `files/` | What their pages link to: pictures, programs, and the solvers as single files |
//! | `code-<hash>/` | The page's scripts, the engine, and each problem's jury, solver and fixtures |
//! | `compiler/` | Clang |

mod book;
#[cfg(target_family = "wasm")]
mod bridge;
mod code;
mod downloads;
mod modules;
mod output;
mod tree;
mod vendor;

use std::process::ExitCode;

use anyhow::Result;
use common::catalogue::Catalogue;
use common::files::shown;
use common::terminal::count;
use common::tool::site::Args;
use common::{note, say, Status};
use site_server::{Audience, Server};
use xtask_bundle::{chosen_rustc, Translator};

use crate::output::Output;
use crate::vendor::Missing;

fn main() -> ExitCode {
    common::tool::main("site", run)
}

fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    // All that can be refused is refused before the long work.
    let output = Output::claim(&args.out)?;
    let translator = Translator::new(&chosen_rustc(args.rustc.as_deref()))?;
    let server = args.serve.then(|| Server::bind(args.port, Audience::ThisComputer)).transpose()?;

    let vendor = vendor::build(&catalogue)?;
    let code = code::build(&catalogue, translator.rustc(), vendor.as_ref().ok())?;
    let mut site = book::build(&catalogue, &code.folder, vendor.is_ok())?;
    site.add_folder(&code.folder, code.files);
    site.add_folder(downloads::FOLDER, downloads::build(&catalogue, &translator)?);
    let missing = vendor.map(|vendor| site.add_folder("compiler", vendor.compiler)).err();
    output.write(&site)?;

    let (problems, megabytes) = (count(catalogue.problems.len(), "problem"), site.size() >> 20);
    say!("Wrote {problems} in English and Chinese to {}: {megabytes} MB.", shown(&args.out))?;
    if let Some(missing) = &missing {
        note!("warning: \"Test my program\" is left out, as its compiler and editor come from npm. {missing}");
    }
    if let Some(server) = server {
        server.serve(&args.out)?;
    }
    Ok(if matches!(missing, Some(Missing::Packages(_))) { Status::Failed } else { Status::Passed })
}
