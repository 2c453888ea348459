//! Where bundles go.

use std::fs;
use std::path::Path;

use anyhow::{ensure, Context, Result};

use super::{report, Bundle, Language};
use crate::files::shown;
use crate::{terminal, Status};

/// In every bundle. It tells ours from a user's own solution of the same name.
pub const MARK: &str = "Written by `cargo xtask bundle`, which may overwrite this file.";

pub fn print(bundle: &Bundle, language: Language) -> Result<Status> {
    if let Ok(text) = &bundle.text {
        terminal::print(text)?;
    }
    let Some(fault) = report::fault(bundle, language) else { return Ok(Status::Passed) };
    note!("error: {}: {fault}", bundle.problem.id);
    Ok(Status::Failed)
}

/// Writes nothing if one of the files exists and is not a bundle.
pub fn write(folder: &Path, bundles: &[Bundle], language: Language) -> Result<()> {
    let mut files = Vec::new();
    for bundle in bundles {
        let Ok(text) = &bundle.text else { continue };
        let path = folder.join(language.file_name(&bundle.problem.id));
        ensure!(
            !path.exists()
                || fs::read_to_string(&path).is_ok_and(|old| old.is_empty() || old.contains(MARK)),
            "{} exists and is not a bundle: move it, or choose another folder with `--out`",
            shown(&path)
        );
        files.push((path, text));
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", shown(folder)))?;
    files.iter().try_for_each(|(path, text)| {
        fs::write(path, text).with_context(|| format!("cannot write {}", shown(path)))
    })
}
