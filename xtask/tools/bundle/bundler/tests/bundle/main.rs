//! Each test writes a program and its libraries, bundles them, and runs the bundle under bare `rustc`.

mod conditions;
mod macros;
mod minifying;
mod paths;
mod refusals;
mod shaking;
mod sources;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;

use anyhow::Result;
use bundler::{Crate, Keep, Manifest, Style, Target};
use tempfile::TempDir;

/// The program is `main.rs`, and a library is `NAME/lib.rs`. Every crate depends on every other library, on `kit`
/// also as `renamed`, and on `absent`, which cannot be inlined. The feature `on` is on.
struct Project {
    folder: TempDir,
    libraries: Vec<String>,
}

impl Project {
    fn of_files(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let libraries = files.iter().filter_map(|(name, _)| name.strip_suffix("/lib.rs"));
        Self { folder, libraries: libraries.map(str::to_owned).collect() }
    }

    fn new(program: &str, kit: &str) -> Self {
        Self::of_files(&[("main.rs", program), ("kit/lib.rs", kit)])
    }

    fn load(&self, name: &str, root: &str, target: Target) -> Result<Crate> {
        let same_names = self.libraries.iter().map(|library| (library.as_str(), library.as_str()));
        let dependencies = (same_names.chain([("renamed", "kit"), ("absent", "absent-crate")]))
            .filter(|&(_, library)| library != name)
            .map(|(known_as, library)| (known_as.to_owned(), library.to_owned()));
        let manifest = Manifest {
            name: name.to_owned(),
            root: self.folder.path().join(root),
            features: vec!["on".to_owned()],
            dependencies: dependencies.collect(),
            notice: format!("The licence of {name}.\n\nIts second paragraph."),
        };
        Crate::load(manifest, target)
    }

    fn bundle(&self, target: Target) -> Result<String> {
        self.bundle_as(target, Keep::Items, Style::Readable)
    }

    fn minified(&self) -> String {
        self.bundle_as(Target::Native, Keep::Items, Style::Minified).unwrap()
    }

    fn bundle_as(&self, target: Target, keep: Keep, style: Style) -> Result<String> {
        let load = |name: &String| self.load(name, &format!("{name}/lib.rs"), target);
        let libraries = self.libraries.iter().map(load).collect::<Result<Vec<_>>>()?;
        let program = self.load("program", "main.rs", target)?;
        bundler::bundle(&program, &Vec::from_iter(&libraries), keep, style)
    }

    /// Checks both styles, one in each edition, and that nothing dead is left. Returns the readable text.
    #[track_caller]
    fn assert_prints(&self, expected: &str) -> String {
        let (readable, minified) = (self.bundle(Target::Native).unwrap(), self.minified());
        assert_eq!(output_of(&readable, "2021"), expected, "{readable}");
        assert_eq!(output_of(&minified, "2024"), expected, "{minified}");
        assert_nothing_dead(&readable);
        readable
    }
}

/// The bundle has to build alone and without a warning.
#[track_caller]
fn output_of(text: &str, edition: &str) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bundle.rs"), text).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["bundle.rs", "-Dwarnings", "-Cstrip=symbols", "--edition", edition]);
    let built = rustc.current_dir(&folder).output().unwrap();
    assert!(built.status.success(), "{text}\n{}", String::from_utf8_lossy(&built.stderr));
    let run = Command::new(folder.path().join(format!("bundle{EXE_SUFFIX}"))).output().unwrap();
    assert!(run.status.success(), "{text}");
    String::from_utf8(run.stdout).unwrap()
}

/// Tests put the word `dead`, in any case, into all that a bundle must leave out.
#[track_caller]
fn assert_nothing_dead(text: &str) {
    assert!(!text.to_lowercase().contains("dead"), "{text}");
}
