//! The comment above an inlined library: what it is, and its licence.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_metadata::Package;
use common::files::read_text;
use itertools::Itertools;

/// MIT and BSD ask for their whole text, and are shorter than this. Apache and CC0 would take up a
/// fifth of a judge's limit, so they are named.
const LONGEST_LICENCE: usize = 2000;
const LICENCE_FILES: [&str; 3] = ["LICENSE", "LICENCE", "COPYING"];

pub fn of(package: &Package, root_file: &Path) -> Result<String> {
    let Package { name, version, license, .. } = package;
    let licence_name = license.as_ref().map_or(String::new(), |it| format!(" ({it})"));
    let mut lines =
        vec![format!("The parts of {name} {version}{licence_name} that this file uses.")];
    let source = read_text(root_file)?;
    let header = source.lines().take_while(|line| line.starts_with("//"));
    lines.extend(header.map(|line| line.trim_start_matches(['/', '!'])).filter_map(credit));
    if let Some(file) = licence_file(package) {
        let text = read_text(&file)?;
        if text.len() <= LONGEST_LICENCE {
            let paragraphs = text.split("\n\n").map(|it| it.split_whitespace().join(" "));
            lines.extend(paragraphs.filter(|paragraph| !paragraph.is_empty()));
        } else {
            lines.extend(text.lines().map(str::trim).find(|it| !it.is_empty()).map(str::to_owned));
            lines.extend(text.lines().filter_map(credit));
        }
    }
    Ok(lines.join("\n"))
}

/// The line, if it names who holds the rights. A template's has `[yyyy]` or the like for a year.
fn credit(line: &str) -> Option<String> {
    let line = line.trim();
    let has_year = line.contains(|it: char| it.is_ascii_digit());
    let is_credit = (line.starts_with("Copyright") && has_year) || line.starts_with("SPDX-");
    is_credit.then(|| line.to_owned())
}

/// The shortest one beside the manifest, or else in the workspace around it.
fn licence_file(package: &Package) -> Option<PathBuf> {
    let in_folder = |folder: &Path| {
        let files = fs::read_dir(folder).ok()?.flatten().filter(|file| {
            let name = file.file_name().to_string_lossy().to_uppercase();
            LICENCE_FILES.iter().any(|start| name.starts_with(start)) && file.path().is_file()
        });
        let sized = files.filter_map(|file| Some((file.metadata().ok()?.len(), file.path())));
        sized.min().map(|(_, path)| path)
    };
    let folders = package.manifest_path.as_std_path().ancestors().skip(1);
    let mut crates = folders.filter(|folder| folder.join("Cargo.toml").is_file());
    package.license_file().map(PathBuf::from).or_else(|| crates.find_map(in_folder))
}
