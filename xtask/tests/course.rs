//! The project's own docs and lessons hold together.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let pages = |path: PathBuf| match path.extension() {
        // What npm installs is not ours.
        _ if path.ends_with("node_modules") => Vec::new(),
        _ if path.is_dir() => pages_in(&path),
        Some(extension) if extension == "md" => vec![path],
        _ => Vec::new(),
    };
    entries.flat_map(pages).collect()
}

/// The text outside code.
fn prose(page: &Path) -> String {
    let text = fs::read_to_string(page).unwrap();
    text.split("```").step_by(2).flat_map(|part| part.split('`').step_by(2)).collect()
}

/// The names under which a page's headings can be linked.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter_map(|line| Some(line.strip_prefix('#')?.split_once(' ')?.1));
    let is_dropped = |mark: char| !(mark.is_alphanumeric() || " -_".contains(mark));
    headings.map(|heading| heading.replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn every_link_within_the_project_leads_somewhere() {
    let folders = ["docs", "crates", "shared"].map(|folder| pages_in(&root().join(folder)));
    let pages = folders
        .into_iter()
        .flatten()
        .chain(["README.md", "README.zh.md"].map(|it| root().join(it)));
    let (mut links, mut broken) = (0, Vec::new());
    for page in pages {
        let prose = prose(&page);
        let targets = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            links += 1;
            if !file.exists()
                || !(anchor.is_empty() || anchors(&file).iter().any(|it| it == anchor))
            {
                broken.push(format!("{}: {target}", page.display()));
            }
        }
    }
    assert!(links > 0 && broken.is_empty(), "{broken:#?}");
}

#[test]
fn list_and_the_pages_of_problems_have_one_order() {
    let list = Command::new(env!("CARGO_BIN_EXE_xtask")).arg("list").output().unwrap().stdout;
    let list = String::from_utf8(list).unwrap();
    let listed = list.lines().skip(1).filter_map(|row| row.split(' ').next()).collect_vec();

    for page in ["docs/problems.md", "docs/problems.zh.md"] {
        let page = fs::read_to_string(root().join(page)).unwrap();
        let rows = page.lines().filter_map(|row| row.strip_prefix("| [")?.split(']').next());
        // A problem that was just added is on the pages only after `cargo xtask docs`.
        let rows = rows.collect_vec();
        assert!(!rows.is_empty());
        assert_eq!(listed.iter().copied().filter(|id| rows.contains(id)).collect_vec(), rows);
    }
}
