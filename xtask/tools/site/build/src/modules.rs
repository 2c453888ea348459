//! The engine, the juries and the solvers as WebAssembly modules.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{ensure, Context, Result};
use common::catalogue::{Catalogue, Problem, JURY_FILE};
use common::files::{read_bytes, replace};
use common::terminal::{self, excerpt};
use xtask_bundle::Translator;

use crate::tree::Tree;

/// Each module of the engine, with the body of its `main`. A page fetches only those that it uses.
const ENGINE: [(&str, &str); 6] = [
    ("try", "serve_text(|job| web_engine::try_input(web_engine::Page(ask_page), job))"),
    ("test", "serve_text(|job| web_engine::test_program(web_engine::Page(ask_page), job))"),
    ("meter", "serve(web_engine::meter)"),
    ("resumable", "serve(web_engine::resumable)"),
    ("decode", "serve(|bytes| Ok::<_, String>(web_engine::decode(bytes)))"),
    ("watch", "serve_text(search_viewer::watch)"),
];
const ENGINE_PROFILE: &str = "small";
const JURY_MAIN: &str =
    "serve_text(|request| jury::protocol::reply(problem::file_jury(), request))";

/// The manifest of the package that has a program for each module, but for its paths.
const MANIFEST: &str = r#"[package]
name = "site-modules"
edition = "2021"

[workspace]

[lints.rust]
dead_code = "allow"
unused_imports = "allow"

# As in the terminal, a jury's overflow does not pass unseen.
[profile.release]
opt-level = 2
overflow-checks = true
codegen-units = 1
panic = "abort"
strip = true

[profile.release.package."*"]
overflow-checks = false

[profile.release.package.jury]
overflow-checks = true

[profile.small]
inherits = "release"
opt-level = "s"
overflow-checks = false
lto = true

[dependencies]
itertools = "*"
"#;

struct Builder<'a> {
    rustc: &'a str,
    target: PathBuf,
}

/// `engine/NAME.wasm`, and `problems/ID/jury.wasm` and `solver.wasm`.
pub fn build(catalogue: &Catalogue, problems: &[&Problem], rustc: &str) -> Result<Tree> {
    let builder = Builder { rustc, target: catalogue.target.join("site/wasm") };
    let folder = catalogue.target.join("site/modules");
    package(catalogue, problems)?.write(&folder)?;
    // With our lock file the versions are the same as everywhere else. Cargo drops what is not used.
    replace(&folder.join("Cargo.lock"), &read_bytes(&catalogue.root.join("Cargo.lock"))?)?;

    let mut modules = Tree::default();
    let names = ENGINE.map(|(name, _)| name.to_owned());
    let engine = builder.build("the engine", &folder, ENGINE_PROFILE, &names)?;
    for (name, wasm) in names.iter().zip(engine) {
        modules.add_packed(&format!("engine/{name}.wasm"), &wasm)?;
    }
    let names: Vec<_> = problems.iter().map(|problem| format!("jury-{}", problem.id)).collect();
    let juries = builder.build("the juries", &folder, "release", &names)?;
    let ids: Vec<_> = problems.iter().map(|problem| problem.id.clone()).collect();
    let solvers = builder.build("the solvers", &catalogue.root, "release", &ids)?;
    for (id, jury, solver) in itertools::izip!(&ids, juries, solvers) {
        modules.add_packed(&format!("problems/{id}/jury.wasm"), &jury)?;
        let solver = web_engine::meter(&solver).with_context(|| format!("the solver of {id}"))?;
        modules.add_packed(&format!("problems/{id}/solver.wasm"), &solver)?;
    }
    Ok(modules)
}

fn package(catalogue: &Catalogue, problems: &[&Problem]) -> Result<Tree> {
    let (mut files, mut manifest) = (Tree::default(), MANIFEST.to_owned());
    // A JSON string is a TOML string too.
    let path = |folder| serde_json::to_string(&catalogue.root.join(folder));
    writeln!(manifest, "jury = {{ path = {}, default-features = false }}", path("shared/jury")?)?;
    for (name, folder) in
        [("web-engine", "xtask/tools/site/engine"), ("search-viewer", "xtask/tools/site/viewer")]
    {
        writeln!(manifest, "{name} = {{ path = {}, optional = true }}", path(folder)?)?;
    }
    files.add("src/lib.rs", include_str!("bridge.rs"));
    files.add("Cargo.toml", manifest);
    let program = |body| format!("use site_modules::*;\n\nfn main() {{\n    {body}\n}}\n");
    for (name, body) in ENGINE {
        files.add(format!("src/bin/{name}.rs"), program(body));
    }
    for problem in problems {
        let jury = problem.folder.join(JURY_FILE);
        let text = format!("#[path = {jury:?}]\nmod problem;\n{}", program(JURY_MAIN));
        files.add(format!("src/bin/jury-{}.rs", problem.id), text);
    }
    Ok(files)
}

impl Builder<'_> {
    /// The programs of these names, from the workspace in `folder`.
    fn build(
        &self,
        what: &str,
        folder: &Path,
        profile: &str,
        names: &[String],
    ) -> Result<Vec<Vec<u8>>> {
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let _spinner = terminal::spinner(&format!("Building {what} for WebAssembly"));
        let mut cargo = common::cargo();
        cargo.args(["build", "--quiet", "--target", Translator::TARGET, "--profile", profile]);
        cargo.args(names.iter().flat_map(|name| ["--bin", name]));
        // The juries do not wait for a second build of the engine.
        cargo.args((profile == ENGINE_PROFILE).then_some("--features=web-engine,search-viewer"));
        cargo.arg("--target-dir").arg(&self.target).current_dir(folder).stdin(Stdio::null());
        // Flags that the user set for this computer's processor would not do here.
        cargo.env("RUSTC", self.rustc).env("CARGO_ENCODED_RUSTFLAGS", "");
        let built = cargo.output().context("cannot start cargo")?;
        let complaint = excerpt(&runner::decode(&built.stderr), 60);
        ensure!(built.status.success(), "cannot build {what} for WebAssembly\n{complaint}");
        let products = self.target.join(Translator::TARGET).join(profile);
        names.iter().map(|name| read_bytes(&products.join(format!("{name}.wasm")))).collect()
    }
}
