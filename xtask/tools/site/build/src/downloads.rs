//! Each solver as one Rust file and one C file. They are kept, since bundling takes minutes.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;
use common::catalogue::{Catalogue, Problem, Variant, CPP_FILE};
use common::files::{fingerprint, read_bytes, replace};
use common::tool::bundle::Language;
use itertools::{iproduct, Itertools};
use xtask_bundle::{c_forms, rust_forms, Translator};

use crate::tree::Tree;

pub const FOLDER: &str = "files/solvers";
pub const VARIANTS: [Variant; 2] = [Variant { textbook: true }, Variant { textbook: false }];
pub const LANGUAGES: [Language; 2] = [Language::Rust, Language::C];
/// The folders whose code decides what a bundle holds, besides the problem's own.
const MAKERS: [&str; 2] = ["shared/gridkit", "xtask/tools/bundle"];

pub fn file_name(problem: &Problem, variant: Variant, language: Language) -> Result<String> {
    Ok(language.file_name(&variant.binary(problem)?))
}

/// Whether the site has this file. Where there is a textbook solver in C++, nobody needs one in C.
pub fn exists(problem: &Problem, variant: Variant, language: Language) -> bool {
    let is_needless = language == Language::C && problem.folder.join(CPP_FILE).exists();
    !variant.textbook || (problem.has_textbook && !is_needless)
}

pub fn build(catalogue: &Catalogue, translator: &Translator) -> Result<Tree> {
    let makers: Vec<_> =
        MAKERS.iter().map(|it| Tree::read(&catalogue.root.join(it))).try_collect()?;
    let lock = read_bytes(&catalogue.root.join("Cargo.lock"))?;
    let common = fingerprint((makers, lock, translator.rustc()));
    let mut folders = HashMap::new();
    for problem in &catalogue.problems {
        let mut sources = Tree::read(&problem.folder)?;
        sources.0.retain(|name, _| !name.ends_with(".md") && name != CPP_FILE);
        let name = fingerprint((&common, sources));
        folders.insert(&problem.id, catalogue.target.join("site/bundles").join(name));
    }
    let mut files = Tree::default();
    for (variant, language) in iproduct!(VARIANTS, LANGUAGES) {
        let problems =
            catalogue.problems.iter().filter(|it| exists(it, variant, language)).collect_vec();
        let kept = |problem: &Problem| -> Result<PathBuf> {
            Ok(folders[&problem.id].join(file_name(problem, variant, language)?))
        };
        let is_new = |problem: &&Problem| !kept(problem).is_ok_and(|path| path.exists());
        let new = problems.iter().copied().filter(is_new).collect_vec();
        let texts = match language {
            Language::Rust => rust_forms(catalogue, &new, variant, translator.rustc())?,
            Language::C => c_forms(catalogue, &new, variant, translator)?,
        };
        for (problem, text) in new.into_iter().zip(texts) {
            replace(&kept(problem)?, text.as_bytes())?;
        }
        for problem in problems {
            let name = file_name(problem, variant, language)?;
            let how = match language {
                Language::Rust => format!("// To compile: rustc --edition 2021 -O {name}\n"),
                Language::C => String::new(),
            };
            files.add(name, [how.into_bytes(), read_bytes(&kept(problem)?)?].concat());
        }
    }
    Ok(files)
}
