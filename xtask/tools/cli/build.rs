//! Writes `course.rs`: the problems' metadata, a table of their files, and a module for each solver
//! and jury.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::{json, Value};
use walkdir::WalkDir;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The folders whose files the commands read. The library is for users' Rust programs.
const FOLDERS: [&str; 3] = ["crates", "fixtures", "shared/gridkit/src"];
/// What a solver or jury may use here: the dependencies of this package.
const LIBRARIES: [&str; 3] = ["gridkit", "itertools", "jury"];

/// The parts of `course.rs`.
#[derive(Default)]
struct Course {
    root: PathBuf,
    out: PathBuf,
    modules: String,
    programs: String,
    packages: Vec<Value>,
}

fn main() -> Result {
    let here = env::current_dir()?;
    let root = here.ancestors().nth(3).ok_or("this package is not in its workspace")?;
    let described = Command::new(env::var("CARGO")?)
        .args(["metadata", "--no-deps", "--format-version=1"])
        .output()?;
    let workspace: Value = serde_json::from_slice(&described.stdout)?;
    let mut course =
        Course { root: root.into(), out: env::var("OUT_DIR")?.into(), ..Course::default() };
    for package in list(&workspace["packages"]).filter(|it| it["metadata"]["problem"].is_object()) {
        let mut used = list(&package["dependencies"]).map(|library| text(&library["name"]));
        match used.find(|library| !LIBRARIES.contains(library)) {
            Some(other) => {
                println!("cargo::warning={} is left out: it uses {other}", package["name"])
            }
            None => course.add_problem(package)?,
        }
    }

    let mut files = String::new();
    for folder in FOLDERS.map(|folder| root.join(folder)) {
        println!("cargo::rerun-if-changed={}", folder.display());
        for file in files_in(&folder) {
            let path = course.relative(&file)?;
            writeln!(files, "File {{ path: {path:?}, bytes: include_bytes!({file:?}) }},")?;
        }
    }
    println!("cargo::rerun-if-changed={}", root.join("Cargo.toml").display());
    let Course { modules, programs, packages, out, .. } = course;
    let workspace = json!({
        "workspace_root": "", "target_directory": "", "packages": packages, "metadata": workspace["metadata"],
    });
    let fields = format!(
        "workspace: {:?}, files: &[{files}], programs: &[{programs}]",
        workspace.to_string()
    );
    Ok(fs::write(
        out.join("course.rs"),
        format!("{modules}static COURSE: BuiltIn = BuiltIn {{ {fields} }};"),
    )?)
}

impl Course {
    fn add_problem(&mut self, package: &Value) -> Result {
        let id = text(&package["name"]);
        let folder = self.root.join("crates").join(id);
        let mut targets = Vec::new();
        for target in list(&package["targets"]) {
            let (name, source) = (text(&target["name"]), Path::new(text(&target["src_path"])));
            let program = match text(&target["kind"][0]) {
                "bin" => name.to_owned(),
                "test" if name == "jury" => format!("{id} jury"),
                _ => continue,
            };
            if source.exists() {
                self.add_program(&program, &folder, &source.canonicalize()?)?;
                targets.push(json!({ "name": name, "src_path": "" }));
            }
        }
        self.packages.push(json!({
            "name": id, "edition": package["edition"], "manifest_path": format!("crates/{id}/Cargo.toml"),
            "targets": targets, "metadata": package["metadata"],
        }));
        Ok(())
    }

    /// A program's `main` is private, and its `crate` is its own first file. So the module is a copy
    /// of the problem's sources in which both are mended.
    fn add_program(&mut self, name: &str, folder: &Path, main: &Path) -> Result {
        let module = format!("program_{}", name.replace(['-', ' '], "_"));
        for file in files_in(folder).filter(|file| file.extension() == Some("rs".as_ref())) {
            let copy = self.out.join(&module).join(file.strip_prefix(folder)?);
            let mut source =
                fs::read_to_string(&file)?.replace("crate::", &format!("crate::{module}::"));
            if file.canonicalize()? == main {
                source += "\npub fn start() -> std::process::ExitCode { std::process::Termination::report(main()) }\n";
                writeln!(
                    self.modules,
                    "#[allow(warnings, clippy::all)] #[path = {copy:?}] mod {module};"
                )?;
            }
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::write(copy, source)?;
        }
        Ok(writeln!(self.programs, "Entry {{ name: {name:?}, main: {module}::start }},")?)
    }

    /// With `/`, which every system takes.
    fn relative(&self, file: &Path) -> Result<String> {
        Ok(file.strip_prefix(&self.root)?.to_string_lossy().replace('\\', "/"))
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.map(|entry| entry.into_path()).filter(|path| path.is_file())
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
