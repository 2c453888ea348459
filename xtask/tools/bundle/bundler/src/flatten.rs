//! Makes one text of a crate: each `mod name;` gets its file's contents.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use syn::ext::IdentExt;
use syn::{Expr, ExprLit, Item, ItemMod, Lit};

use crate::cfg::Configuration;
use crate::macros;
use crate::text::{apply, span_of, Edit, Source};

/// Only a `#[path]` that leads back to its own file nests this deep.
const MAX_DEPTH: usize = 32;

pub fn flatten(root: &Path, configuration: &Configuration) -> Result<String> {
    ModuleFile::owning_its_folder(root.to_owned()).text(configuration, 0)
}

struct ModuleFile {
    path: PathBuf,
    /// Where the files of its modules are.
    children: PathBuf,
}

impl ModuleFile {
    fn owning_its_folder(path: PathBuf) -> Self {
        Self { children: path.with_file_name(""), path }
    }

    fn text(&self, configuration: &Configuration, depth: usize) -> Result<String> {
        let name = self.path.display();
        ensure!(depth < MAX_DEPTH, "{name} is a module of itself");
        let text = fs::read_to_string(&self.path).with_context(|| format!("cannot read {name}"))?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let parse = |text| Source::parse(text).with_context(|| format!("cannot parse {name}"));
        let (mut source, mut file) = parse(text)?;
        let rewritten = macros::rewrite(&source, &file);
        if rewritten != source.text {
            (source, file) = parse(rewritten)?;
        }
        let mut edits = configuration.edits(&source, &file);

        let mut waiting = vec![(&file.items, self.children.clone(), self.path.with_file_name(""))];
        while let Some((items, folder, path_base)) = waiting.pop() {
            for item in items {
                let Item::Mod(module) = item else { continue };
                let position = span_of(&module.ident).start;
                if edits.iter().any(|edit| edit.span.contains(&position)) {
                    continue;
                }
                let explicit = explicit_path(module, &mut edits).map(|path| path_base.join(path));
                let stem = folder.join(module.ident.unraw().to_string());
                if let Some((_, items)) = &module.content {
                    let folder = explicit.unwrap_or(stem);
                    waiting.push((items, folder.clone(), folder));
                } else {
                    let child = match explicit {
                        Some(path) => Self::owning_its_folder(path),
                        None => Self::find(stem)?,
                    };
                    let text = format!(" {{\n{}\n}}", child.text(configuration, depth + 1)?.trim());
                    edits.push(Edit { span: span_of(&module.semi), text });
                }
            }
        }
        Ok(apply(&source.text, edits))
    }

    fn find(stem: PathBuf) -> Result<Self> {
        let (beside, inside) = (stem.with_extension("rs"), stem.join("mod.rs"));
        match (beside.is_file(), inside.is_file()) {
            (true, false) => Ok(Self { path: beside, children: stem }),
            (false, true) => Ok(Self { path: inside, children: stem }),
            _ => {
                bail!("a module needs exactly one of {} and {}", beside.display(), inside.display())
            }
        }
    }
}

/// The value of `#[path]`, which is also removed.
fn explicit_path(module: &ItemMod, edits: &mut Vec<Edit>) -> Option<String> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    let Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) =
        &attribute.meta.require_name_value().ok()?.value
    else {
        return None;
    };
    edits.push(Edit::removal(span_of(attribute)));
    Some(path.value())
}
