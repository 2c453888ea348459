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
        // These compile for WebAssembly, and then silently read nothing, print nothing or trap.
        let import = if let Kind::Import(path) = &item.kind { Some(path) } else { None };
        let function = item.mentions.paths.iter().chain(import).find_map(|path| match &path[..] {
            [.., last]
                if (last == "stdin" || last == "stdout")
                    && (path.len() > 1 || crates.holds(id, &[last, "("])) =>
            {
                Some(format!("std::io::{last}"))
            }
            [.., module, last] if module == "process" && last == "exit" => {
                Some("std::process::exit".to_owned())
            }
            _ => None,
        });
        if let Some(name) =
            function.or(called(&["print", "println"]).map(|name| format!("{name}!")))
        {
            bail!("`{user}` uses `{name}`, which does not work in the C form: read and print through `gridkit::io`");
        }
    }
    Ok(())
}
