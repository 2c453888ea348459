//! Prints what is live of one library, as a module.

use std::collections::BTreeSet;

use super::{relocated, relocated_token};
use crate::model::Kind;
use crate::shake::{Crates, Id};
use crate::text::{Source, Span};

/// Holds a library's `#[macro_export]` macros. Left exported, they would land among the program's own names.
const MACRO_MODULE: &str = "exported_macros";

pub fn print(crates: &Crates, live: &BTreeSet<Id>, owner: usize) -> String {
    let is_dead_branch = |id: &Id| {
        id.owner == owner && matches!(crates[*id].kind, Kind::Branch(_)) && !live.contains(id)
    };
    let dead_branches =
        crates.ids().filter(is_dead_branch).map(|id| crates[id].span.clone()).collect();
    let (source, root) = (&crates.all[owner].source, Id::root(owner));
    let text = format!("mod {} {{\n", crates.all[owner].manifest.name);
    let mut library = Library { crates, live, owner, source, dead_branches, text };
    library.print_code(&crates[root].span);
    library.print_exported_macros();
    library.print_children(root);
    library.text
}

struct Library<'a> {
    crates: &'a Crates<'a>,
    live: &'a BTreeSet<Id>,
    owner: usize,
    source: &'a Source,
    dead_branches: Vec<Span>,
    text: String,
}

impl Library<'_> {
    fn print_exported_macros(&mut self) {
        let crates = self.crates;
        let mut exported = self.live_children(Id::root(self.owner));
        exported.retain(|&id| self.is_exported_macro(id));
        if exported.is_empty() {
            return;
        }
        let names: Vec<_> = exported.iter().filter_map(|&id| crates[id].name.as_deref()).collect();
        let names = names.join(", ");
        self.text += &format!("#[macro_use]\nmod {MACRO_MODULE} {{\n");
        exported.iter().for_each(|&id| self.print_code(&crates[id].span));
        self.text += &format!("pub(crate) use {{{names}}};\n}}\n");
        self.text += &format!("pub(crate) use {MACRO_MODULE}::{{{names}}};\n");
    }

    fn live_children(&self, parent: Id) -> Vec<Id> {
        self.crates.children(parent).filter(|child| self.live.contains(child)).collect()
    }

    fn is_exported_macro(&self, id: Id) -> bool {
        matches!(self.crates[id].kind, Kind::Macro { is_exported: true })
    }

    fn print_children(&mut self, parent: Id) {
        let crates = self.crates;
        let children = self.live_children(parent);
        // Names that one statement imports from one module share a line again.
        let share_a_line = |&a: &Id, &b: &Id| match (&crates[a].kind, &crates[b].kind) {
            (Kind::Import(_), Kind::Import(_)) => {
                crates[a].span == crates[b].span
                    && import_parts(crates, a).0 == import_parts(crates, b).0
            }
            _ => false,
        };
        for line in children.chunk_by(share_a_line) {
            let item = &crates[line[0]];
            match item.kind {
                Kind::Import(_) => self.print_imports(line),
                Kind::Macro { is_exported: true } => {}
                Kind::Module | Kind::Trait | Kind::Impl { .. } => {
                    self.print_code(&item.span);
                    self.print_children(line[0]);
                }
                _ => self.print_code(&item.span),
            }
        }
        self.text += "}\n";
    }

    fn print_imports(&mut self, imports: &[Id]) {
        let crates = self.crates;
        let names_a_macro = |&import: &Id| {
            let Kind::Import(path) = &crates[import].kind else { return false };
            crates.resolve(import, path).targets.iter().any(|&id| self.is_exported_macro(id))
        };
        if imports.iter().any(names_a_macro) {
            self.text += "pub(crate) use";
        } else {
            self.print_code(&crates[imports[0]].span);
            self.text.pop();
        }
        let module = import_parts(crates, imports[0]).0;
        let leaves: Vec<_> = imports.iter().map(|&import| import_parts(crates, import).1).collect();
        self.text += &match &leaves[..] {
            [leaf] if !leaf.starts_with("self") => format!(" {module}{leaf};\n"),
            _ => format!(" {module}{{{}}};\n", leaves.join(", ")),
        };
    }

    /// Prints the tokens of `span` on the lines that they had, without comments, and with tabs to indent.
    fn print_code(&mut self, span: &Span) {
        let source = self.source;
        let relocated = |index| relocated_token(self.crates, self.owner, index);
        let tokens = source.indices(span);
        let (mut index, mut started) = (tokens.start, false);
        while index < tokens.end {
            let start = source.start(index);
            if let Some(branch) = self.dead_branches.iter().find(|branch| branch.start == start) {
                index = source.indices(branch).end;
                continue;
            }
            if let Some(attribute) =
                source.attribute(index).filter(|attribute| is_needless(source, attribute.name))
            {
                index = attribute.last + 1;
                continue;
            }
            let previous_end = source.tokens[..index].last().map_or(0, |token| token.span.end);
            let gap = &source.text[previous_end..start];
            if let Some((_, indent)) = gap.rsplit_once('\n') {
                let columns =
                    indent.replace('\t', "    ").bytes().take_while(|&byte| byte == b' ').count();
                self.text += if started { "\n" } else { "" };
                self.text += &"\t".repeat(columns / 4);
            } else if started && !gap.is_empty() {
                self.text.push(' ');
            }
            index += usize::from(source.at(index) == "::" && relocated(index + 1).is_some());
            self.text += relocated(index).as_deref().unwrap_or(source.at(index));
            (index, started) = (index + 1, true);
        }
        self.text += if started { "\n" } else { "" };
    }
}

/// An import as the module that it is from, ending in `::`, and the rest.
fn import_parts(crates: &Crates, import: Id) -> (String, String) {
    let item = &crates[import];
    let Kind::Import(path) = &item.kind else { return Default::default() };
    let mut words = path.clone();
    if let Some(head) = words.first_mut() {
        *head = relocated(crates, import.owner, head).unwrap_or(head.clone());
    }
    let leaf = match &item.name {
        None => "*".to_owned(),
        Some(name) => match words.pop().unwrap_or_default() {
            last if last == *name || (last == "self" && words.last() == Some(name)) => last,
            last => format!("{last} as {name}"),
        },
    };
    (words.iter().map(|word| format!("{word}::")).collect(), leaf)
}

/// Whether the attribute whose name is the token at `name` serves only docs, lints or a crate of its own.
fn is_needless(source: &Source, name: usize) -> bool {
    match source.at(name) {
        "doc" | "must_use" | "warn" | "deny" | "forbid" | "no_std" | "macro_export" => true,
        // Lints of a tool, such as `clippy::`.
        "allow" => source.at(name + 3) == "::",
        _ => false,
    }
}
