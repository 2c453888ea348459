//! `cargo xtask new`: the files of a problem that is yet to be solved.

use std::fs;
use std::process::Command;

use anyhow::{bail, ensure, Context, Result};
use judge::UNSOLVED_MARK;

use common::build;
use common::catalogue::Catalogue;
use common::files::{replace, shown};
use common::fixtures::{self, Fixture, PLACEHOLDER};
use common::Status;

const TEMPLATES: [(&str, &str); 6] = [
    ("Cargo.toml", include_str!("manifest.template")),
    ("src/main.rs", include_str!("solver.template")),
    ("textbook.rs", include_str!("textbook.template")),
    ("README.md", include_str!("lesson.template")),
    ("README.zh.md", include_str!("lesson.zh.template")),
    ("jury.rs", include_str!("jury.template")),
];
const LONGEST_ID: usize = 40;
/// Names that cargo, rustc or Windows keep for themselves. Windows also has COM1, LPT1 and so on.
const RESERVED: &str =
    "build deps examples incremental alloc core crate self std super test aux con nul prn";

#[derive(clap::Args)]
#[command(after_help = "docs/adding-a-problem.md goes through the files.

Example:
  cargo xtask new hdu1010")]
pub struct Args {
    /// The name of the crate, of its binary and of its folder of fixtures
    id: String,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let id = spelled_as_package(&args.id);
    check_name(&catalogue, &id).with_context(|| format!("cannot add `{}`", args.id))?;

    let folder = catalogue.root.join("crates").join(&id);
    ensure!(!folder.exists(), "cannot add `{id}`: {} exists", shown(&folder));
    // Fixtures that the user has gathered beforehand stay as they are.
    let fixtures = catalogue.fixtures().join(&id);
    let gathered = fixtures::own(&catalogue, &id).unwrap_or_default();
    let example = gathered.iter().min_by_key(|fixture| fixture.name != PLACEHOLDER);
    let example = example.map_or(PLACEHOLDER, |fixture| &fixture.name);
    if !fixtures.exists() {
        let Fixture { input, output, .. } = Fixture::at(&fixtures, PLACEHOLDER);
        replace(&input, b"")?;
        replace(&output, b"")?;
    }
    for (name, template) in TEMPLATES {
        let text = template.replace("{id}", &id).replace("{unsolved}", UNSOLVED_MARK);
        let text = text.replace("\"{example}\"", &serde_json::to_string(example)?);
        replace(&folder.join(name), text.as_bytes())?;
    }
    if let Err(error) = start_lessons(&id) {
        note!("Mend this, and then run `cargo xtask docs {id}`: {error:#}");
    }

    let (folder, fixtures) = (shown(&folder), shown(&fixtures));
    say!(
        "Added {id}. Fill in, in this order:
  1. {folder}/Cargo.toml: the title, link and limits
  2. {fixtures}/{example}.in and .out: the statement's example
  3. {folder}/textbook.rs: the classic method; then `cargo xtask verify {id} --textbook`
  4. {folder}/src/main.rs: the fast solver; then `cargo xtask verify {id}`
  5. {folder}/jury.rs: the generator, validator and reference; then `cargo xtask stress {id}`
  6. {folder}/README.md and README.zh.md: the statement and lesson; then `cargo xtask docs`"
    )?;
    Ok(Status::Passed)
}

/// Fills in the lessons' generated blocks.
fn start_lessons(id: &str) -> Result<()> {
    let ended = Command::new(build::tool("xtask-docs")?).arg(id).output()?;
    ensure!(ended.status.success(), runner::decode(&[ended.stdout, ended.stderr].concat()));
    Ok(())
}

/// `HDU-1010` becomes `hdu1010`, while `two-sum` keeps its hyphen.
fn spelled_as_package(id: &str) -> String {
    let id = id.to_ascii_lowercase();
    match id.split_once(['-', '_', ' ']) {
        Some((judge, number))
            if judge.ends_with(char::is_alphabetic) && number.starts_with(char::is_numeric) =>
        {
            format!("{judge}{number}")
        }
        _ => id,
    }
}

fn check_name(catalogue: &Catalogue, id: &str) -> Result<()> {
    ensure!(
        id.starts_with(|first: char| first.is_ascii_lowercase())
            && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
            && id.len() <= LONGEST_ID,
        "an id starts with a letter and has at most {LONGEST_ID} letters, digits, `-` and `_`, \
         like `hdu1010`"
    );
    if let Ok(problem) = catalogue.find(id) {
        bail!("{} exists already, in {}", problem.id, shown(&problem.folder));
    }
    ensure!(!id.ends_with("-textbook"), "that ending is kept for the textbook solvers' binaries");
    let port = id.strip_prefix("com").or(id.strip_prefix("lpt"));
    let is_port = port.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9']));
    let is_reserved = is_port || RESERVED.split(' ').any(|name| name == id);
    ensure!(!is_reserved, "cargo, rustc or Windows reserves that name");
    let lock_file = fs::read_to_string(catalogue.root.join("Cargo.lock")).unwrap_or_default();
    let entry = format!("name = \"{id}\"");
    ensure!(
        !lock_file.lines().any(|line| line == entry),
        "the workspace already uses a package of that name"
    );
    Ok(())
}
