//! The compiler, the editor and the WASI library, from npm. `xtask/tools/site/web/vendor/build.js` packs them.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{fmt, fs};

use anyhow::{ensure, Context, Result};
use common::catalogue::Catalogue;
use common::files::{fingerprint, read_bytes};
use common::terminal::{self, excerpt, indent};
use tempfile::TempDir;

use crate::code::WEB;
use crate::tree::Tree;

pub struct Vendor {
    pub scripts: Tree,
    /// Its own folder is named for its version, so it is uploaded and cached once.
    pub compiler: Tree,
}

/// Why there is no [`Vendor`].
pub enum Missing {
    Npm,
    /// With what went wrong.
    Packages(anyhow::Error),
}

pub fn build(catalogue: &Catalogue) -> Result<Result<Vendor, Missing>> {
    let (web, cache) = (catalogue.root.join(WEB), catalogue.target.join("site/vendor"));
    let mut sources = Tree::default();
    sources.add_folder("vendor", Tree::read(&web.join("vendor"))?);
    for name in ["package.json", "package-lock.json"] {
        sources.add(name, read_bytes(&web.join(name))?);
    }
    let packed = cache.join(fingerprint(&sources));
    if !packed.exists() {
        let Some((npm, node)) = runner::find("npm").zip(runner::find("node")) else {
            return Ok(Err(Missing::Npm));
        };
        let _spinner = terminal::spinner("Fetching the compiler and the editor with npm");
        fs::create_dir_all(&cache)?;
        let work = TempDir::new_in(&cache)?;
        sources.write(work.path())?;
        let install = ["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
        let made = run(&npm, &install, work.path())
            .and_then(|()| run(&node, &["vendor/build.js", "packed"], work.path()));
        if let Err(error) = made {
            return Ok(Err(Missing::Packages(error)));
        }
        fs::rename(work.path().join("packed"), &packed)?;
    }
    let (scripts, compiler) = (packed.join("scripts"), packed.join("compiler"));
    Ok(Ok(Vendor { scripts: Tree::read(&scripts)?, compiler: Tree::read(&compiler)? }))
}

fn run(program: &Path, arguments: &[&str], folder: &Path) -> Result<()> {
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    let mut command = Command::new(program);
    let ended = command.args(arguments).current_dir(folder).stdin(Stdio::null()).output();
    let ended = ended.with_context(|| format!("cannot start {name}"))?;
    let complaint = indent(excerpt(&runner::decode(&ended.stderr), 12));
    ensure!(ended.status.success(), "`{name} {}` failed:\n{complaint}", arguments[0]);
    Ok(())
}

impl fmt::Display for Missing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Npm => formatter.write_str(
                "There is no `npm` on PATH: install Node.js (https://nodejs.org), and run this again.",
            ),
            Self::Packages(error) => write!(formatter, "{error:#}"),
        }
    }
}
