//! What Cargo knows about a solver and its dependencies, and which of those can be inlined.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{ensure, Context, Result};
use bundler::{Crate, Keep, Manifest, Style, Target};
use cargo_metadata::{DependencyKind, MetadataCommand, Node, Package, PackageId};
use itertools::Itertools;
use serde_json::json;

use crate::notice;
use common::catalogue::{Problem, Variant};

/// The published crates that a bundle may hold. Any other library has to be the user's own, found by its path.
const INLINED: [&str; 2] = ["gridkit", "rustc-hash"];

/// Features that bring in what cannot be inlined. Without `bitvec`, gridkit uses its std-only second model.
const FEATURES_OFF: [(&str, &str); 4] = [
    ("gridkit", "bitvec"),
    ("gridkit", "static-unwinder"),
    ("rustc-hash", "rand"),
    ("rustc-hash", "nightly"),
];

/// What an outside crate's fixtures are held to, before `--time-scale`.
const ASSUMED_TIME_LIMIT_MS: u64 = 1000;

pub struct Packages {
    cargo: cargo_metadata::Metadata,
    target: Target,
}

pub struct Solver<'a> {
    pub problem: &'a Problem,
    pub edition: &'static str,
    manifest: Manifest,
    /// The libraries that it may use, directly or not, and that can be inlined.
    libraries: Vec<PackageId>,
}

/// Each library, parsed once for all solvers.
pub struct Libraries {
    parsed: BTreeMap<PackageId, Library>,
    target: Target,
}

struct Library {
    code: Crate,
    name: String,
    edition: &'static str,
    notice: String,
}

impl Packages {
    pub fn load(manifest: &Path, target: Target) -> Result<Self> {
        let manifest = if manifest.is_dir() { &manifest.join("Cargo.toml") } else { manifest };
        ensure!(manifest.is_file(), "there is no file {}", manifest.display());
        // Unfiltered, Cargo would download the dependencies of every platform.
        let filter = ["--filter-platform".to_owned(), common::host_target()?];
        let cargo = MetadataCommand::new().manifest_path(manifest).other_options(filter).exec()?;
        Ok(Self { cargo, target })
    }

    /// The binaries of an outside crate, each as a problem with nothing but limits.
    pub fn as_problems(&self, only: Option<&str>, memory_mb: u64) -> Result<Vec<Problem>> {
        let package = self.cargo.root_package();
        let package = package.context("that manifest is a workspace's: name one of its crates")?;
        let mut names = binaries(package).map(|target| target.name.as_str()).collect_vec();
        ensure!(!names.is_empty(), "`{}` has no binary to bundle", package.name);
        if let Some(only) = only {
            ensure!(
                names.contains(&only),
                "there is no binary `{only}`, only {}",
                names.join(", ")
            );
            names = vec![only];
        }
        let limits = json!({
            "title": "", "url": "", "level": 1, "techniques": [],
            "time-limit-ms": ASSUMED_TIME_LIMIT_MS, "memory-limit-kb": memory_mb * 1024,
        });
        let problem = |name: &str| {
            Ok(Problem {
                id: name.to_owned(),
                folder: package.manifest_path.with_file_name("").into(),
                edition: package.edition.as_str().to_owned(),
                has_jury: false,
                has_textbook: false,
                metadata: serde_json::from_value(limits.clone())?,
            })
        };
        names.into_iter().map(problem).collect()
    }

    pub fn solver<'a>(&self, problem: &'a Problem, variant: Variant) -> Result<Solver<'a>> {
        let name = variant.binary(problem)?;
        let missing = || format!("there is no binary named `{name}`");
        let manifest_path = problem.folder.join("Cargo.toml");
        let package = self.cargo.packages.iter().find(|it| it.manifest_path == manifest_path);
        let package = package.with_context(missing)?;
        let binary = binaries(package).find(|target| target.name == name).with_context(missing)?;

        let mut manifest = self.manifest(package, problem.id.clone(), binary);
        let mut libraries = Vec::new();
        self.add_dependencies(package, &mut libraries);
        if let Some(own) = library(package) {
            manifest.dependencies.insert(own.name.clone(), self.module_name(package));
            libraries.insert(0, package.id.clone());
        }
        let edition = binary.edition.as_str();
        Ok(Solver { problem, edition, manifest, libraries })
    }

    pub fn libraries(&self, solvers: &[Solver]) -> Result<Libraries> {
        let load = |id: &PackageId| {
            let package = &self.cargo[id];
            let target = library(package).expect("it was chosen as one");
            let manifest = self.manifest(package, self.module_name(package), target);
            let notice = notice::of(package, &manifest.root)?;
            let code = Crate::load(Manifest { notice: notice.clone(), ..manifest }, self.target)?;
            let (name, edition) = (package.name.to_string(), target.edition.as_str());
            anyhow::Ok((id.clone(), Library { code, name, edition, notice }))
        };
        let parsed =
            solvers.iter().flat_map(|solver| &solver.libraries).unique().map(load).try_collect()?;
        Ok(Libraries { parsed, target: self.target })
    }

    fn node(&self, package: &Package) -> &Node {
        &self.cargo.resolve.as_ref().expect("dependencies were asked for")[&package.id]
    }

    /// Each with the name that the package's code has for it.
    fn dependencies(&self, package: &Package) -> impl Iterator<Item = (&String, &Package)> {
        let all = self.node(package).deps.iter();
        let normal = all.filter(|dependency| {
            dependency.dep_kinds.iter().any(|how| how.kind == DependencyKind::Normal)
        });
        normal.map(|dependency| (&dependency.name, &self.cargo[&dependency.pkg]))
    }

    fn add_dependencies(&self, package: &Package, libraries: &mut Vec<PackageId>) {
        for (_, dependency) in self.dependencies(package) {
            if can_inline(dependency) && !libraries.contains(&dependency.id) {
                libraries.push(dependency.id.clone());
                self.add_dependencies(dependency, libraries);
            }
        }
    }

    fn manifest(
        &self,
        package: &Package,
        name: String,
        target: &cargo_metadata::Target,
    ) -> Manifest {
        let features = self.node(package).features.iter().map(ToString::to_string);
        let features =
            features.filter(|feature| !FEATURES_OFF.contains(&(&package.name, feature))).collect();
        let own_name = |dependency: &Package| match can_inline(dependency) {
            true => self.module_name(dependency),
            false => dependency.name.to_string(),
        };
        let dependencies =
            self.dependencies(package).map(|(name, it)| (name.clone(), own_name(it))).collect();
        let root = target.src_path.clone().into();
        Manifest { name, root, features, dependencies, notice: String::new() }
    }

    fn module_name(&self, package: &Package) -> String {
        let name = library(package).map_or("", |library| &library.name);
        let is_newer = |it: &Package| it.name == package.name && it.version > package.version;
        if self.cargo.packages.iter().any(is_newer) {
            format!("{name}_{}_{}", package.version.major, package.version.minor)
        } else {
            name.to_owned()
        }
    }
}

impl Libraries {
    pub fn bundle(&self, solver: &Solver, keep: Keep, style: Style) -> Result<String> {
        let program = Crate::load(solver.manifest.clone(), self.target)?;
        let libraries = solver.libraries.iter().map(|id| &self.parsed[id].code).collect_vec();
        bundler::bundle(&program, &libraries, keep, style)
    }

    /// The notices of the libraries that a bundle holds.
    pub fn notices_in(&self, bundle: &str) -> Vec<&str> {
        let notices = self.parsed.values().map(|library| library.notice.as_str());
        let is_held = |notice: &&str| notice.lines().next().is_some_and(|it| bundle.contains(it));
        notices.filter(is_held).sorted().collect()
    }

    /// A clause about a library whose edition is not the solver's. Ours suit either.
    pub fn of_another_edition(&self, solver: &Solver) -> Option<String> {
        let mut libraries = solver.libraries.iter().map(|id| &self.parsed[id]);
        let Library { name, edition, .. } = libraries
            .find(|it| it.edition != solver.edition && !INLINED.contains(&it.name.as_str()))?;
        Some(format!("the library `{name}` is written in edition {edition}"))
    }
}

fn binaries(package: &Package) -> impl Iterator<Item = &cargo_metadata::Target> {
    package.targets.iter().filter(|target| target.is_bin())
}

fn library(package: &Package) -> Option<&cargo_metadata::Target> {
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib())
}

fn can_inline(package: &Package) -> bool {
    (package.source.is_none() || INLINED.contains(&package.name.as_str()))
        && library(package).is_some()
        && !package.targets.iter().any(|target| target.is_custom_build())
}
