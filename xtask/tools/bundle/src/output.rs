//! Where bundles go.

use std::fs;
use std::path::Path;

use anyhow::{ensure, Context, Result};

use super::{report, Bundle, Language};
use xtask::files::{read_text, shown};
use xtask::note;
use xtask::{terminal, Status};

/// Starts a bundle's last line, which is a comment in both languages.
const SEAL: &str = "/* Written by `cargo xtask bundle`, checksum ";

/// Adds the line that tells an untouched bundle from a user's own work, an edited bundle included.
pub fn sealed(text: &str) -> String {
    let fnv_1a = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{text}{SEAL}{:08x}. */\n", text.bytes().fold(0x811c_9dc5, fnv_1a))
}

fn may_overwrite(path: &Path) -> bool {
    let is_untouched = |old: String| {
        old.is_empty() || old.rsplit_once(SEAL).is_some_and(|(text, _)| sealed(text) == old)
    };
    !path.exists() || read_text(path).is_ok_and(is_untouched)
}

pub fn print(bundle: &Bundle, language: Language) -> Result<Status> {
    if let Ok(text) = &bundle.text {
        terminal::print(text)?;
    }
    let Some(fault) = report::fault(bundle, language) else { return Ok(Status::Passed) };
    note!("error: {}: {fault}", bundle.problem.id);
    Ok(Status::Failed)
}

/// Writes nothing if one of the files holds a user's work.
pub fn write(folder: &Path, bundles: &[Bundle], language: Language) -> Result<()> {
    let mut files = Vec::new();
    for bundle in bundles {
        let Ok(text) = &bundle.text else { continue };
        let path = folder.join(language.file_name(&bundle.problem.id));
        ensure!(
            may_overwrite(&path),
            "{} is not a bundle, or has been edited: move it, or choose another folder with `--out`",
            shown(&path)
        );
        files.push((path, text));
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", shown(folder)))?;
    files.iter().try_for_each(|(path, text)| {
        fs::write(path, text).with_context(|| format!("cannot write {}", shown(path)))
    })
}
