//! Code that would not work in a bundle.

use anyhow::{bail, ensure, Result};

use super::{Crates, Id, PROGRAM};
use crate::macros::declares_a_module_file;
use crate::model::{Kind, Path, ROOT};
use crate::Target;

/// What compiles for WebAssembly and then fails or traps, by its module in `std`.
const NEEDS_A_SYSTEM: [(&str, &[&str]); 3] = [
    ("thread", &["Builder", "park", "scope", "sleep", "spawn"]),
    ("fs", &["File", "OpenOptions", "metadata", "read", "read_dir", "read_to_string", "write"]),
    ("time", &["Instant", "SystemTime"]),
];

pub fn check(crates: &Crates, id: Id) -> Result<()> {
    let (owner, item) = (crates.all[id.owner], &crates[id]);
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
    if matches!(item.kind, Kind::MacroCall) {
        let declares = |id: Id| {
            let source = &crates.all[id.owner].source;
            source.indices(&crates[id].span).any(|index| declares_a_module_file(source, index))
        };
        ensure!(
            !crates.macros_called(id).chain([id]).any(declares),
            "`{user}` declares a module through the macro `{}!`, which hides its file: write `mod NAME;` \
             outside the macro",
            item.mentions.macros.first().map_or("", String::as_str)
        );
    }
    if owner.target == Target::Wasm {
        let mut paths = item.mentions.paths.iter().flat_map(|path| spelled_out(crates, id, path));
        if let Some(path) = paths.find(needs_a_system) {
            let path = path.join("::");
            bail!("`{user}` uses `{path}`, but the C form has no threads, files or clock");
        }
    }
    Ok(())
}

fn needs_a_system(path: &Path) -> bool {
    let [head, module, name, ..] = &path[..] else { return false };
    head == "std"
        && NEEDS_A_SYSTEM.iter().any(|(own, names)| own == module && names.contains(&name.as_str()))
}

/// The path as it is written, and as each import around `user` would complete it.
fn spelled_out(crates: &Crates, user: Id, path: &Path) -> Vec<Path> {
    let neighbours = crates.scopes(user).flat_map(|scope| crates.children(scope));
    let completed = neighbours.filter_map(|id| {
        let Kind::Import(imported) = &crates[id].kind else { return None };
        let rest = match &crates[id].name {
            Some(name) => path.strip_prefix(std::slice::from_ref(name))?,
            None => path,
        };
        Some(imported.iter().filter(|word| *word != "self").chain(rest).cloned().collect())
    });
    completed.chain([path.clone()]).collect()
}
