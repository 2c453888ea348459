//! `use` statements, one imported name at a time.

use syn::{ItemUse, UseTree};

use super::Path;
use crate::text::{Source, Span};

pub struct Import {
    pub path: Path,
    /// The name that it gets, or none for a glob.
    pub name: Option<String>,
}

pub fn imports_of(statement: &ItemUse) -> Vec<Import> {
    let mut imports = Vec::new();
    add(&statement.tree, Path::new(), &mut imports);
    imports
}

/// The imports inside a function or a macro.
pub fn inside(source: &Source, span: &Span) -> Vec<Import> {
    let tokens = source.indices(span);
    let statements =
        tokens.clone().filter(|&index| source.at(index) == "use").filter_map(|first| {
            let last = (first..tokens.end).find(|&index| source.at(index) == ";")?;
            syn::parse_str(&source.text[source.span(first, last)].replace("$crate", "crate")).ok()
        });
    statements.flat_map(|statement| imports_of(&statement)).collect()
}

fn add(tree: &UseTree, mut path: Path, imports: &mut Vec<Import>) {
    let (last, rename) = match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            return add(&step.tree, path, imports);
        }
        UseTree::Group(group) => {
            return group.items.iter().for_each(|tree| add(tree, path.clone(), imports))
        }
        UseTree::Glob(_) => return imports.push(Import { path, name: None }),
        UseTree::Name(leaf) => (&leaf.ident, None),
        UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
    };
    let own_name = if last == "self" { path.last().cloned() } else { Some(last.to_string()) };
    path.push(last.to_string());
    imports.push(Import { path, name: rename.or(own_name) });
}
