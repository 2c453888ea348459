//! Code that would not work in a bundle.

use anyhow::{anyhow, bail, ensure, Error, Result};

use super::{Crates, Id, PROGRAM};
use crate::model::{Kind, ROOT};
use crate::Target;

pub fn missing_crate(crates: &Crates, user: Id, missing: &str) -> Error {
    anyhow!(
        "`{}` uses the crate `{missing}`, which cannot be inlined",
        crates.0[user.owner].manifest.name
    )
}

pub fn check(crates: &Crates, id: Id) -> Result<()> {
    let (owner, item) = (crates.0[id.owner], &crates[id]);
    let user = &owner.manifest.name;
    let called = |names: &[&'static str]| {
        names.iter().copied().find(|&name| item.mentions.macros.contains(name))
    };
    if let Some(name) = called(&["include", "include_bytes", "include_str", "env"]) {
        bail!("`{user}` uses `{name}!`, but a bundle has no other files and is not built by Cargo");
    }
    if id.index == ROOT && id.owner != PROGRAM {
        let is_namesake =
            |own: Id| crates.is_module(own) && crates[own].name.as_ref() == Some(user);
        ensure!(
            !crates.children(Id::root(PROGRAM)).any(is_namesake),
            "the library `{user}` becomes a module of that name: rename the program's own `mod {user}`"
        );
    }
    if owner.target == Target::Wasm {
        // These compile for WebAssembly, and then fail or trap.
        let import = if let Kind::Import(path) = &item.kind { Some(path) } else { None };
        for path in item.mentions.paths.iter().chain(import) {
            let needs_a_system =
                |word: &String| ["thread", "fs", "Instant", "SystemTime"].contains(&word.as_str());
            ensure!(
                !(path.first().is_some_and(|head| head == "std")
                    && path.iter().any(needs_a_system)),
                "`{user}` uses `{}`, but the C form has no threads, files or clock",
                path.join("::")
            );
        }
    }
    Ok(())
}
