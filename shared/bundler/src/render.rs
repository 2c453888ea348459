//! Prints the bundle: the program with its paths adjusted, then what is live of each library.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::minify::{minify, with_tabs};
use crate::model::Kind;
use crate::shake::{Crates, Id, PROGRAM};
use crate::text::{apply, Edit, Source, Span};
use crate::{Style, Target};

/// Holds a library's `#[macro_export]` macros. Left exported, they would land among the program's own names.
const MACRO_MODULE: &str = "exported_macros";

const JUDGE_STD: &str = include_str!("../runtime/judge_std.rs");

pub fn render(crates: &Crates, live: &BTreeSet<Id>, style: Style) -> Result<String> {
    let mut text = program(crates).trim().to_owned() + "\n";
    let owners = (PROGRAM + 1..crates.0.len()).filter(|&owner| live.contains(&Id::root(owner)));
    let print = |owner: usize| {
        let is_dead_branch = |id: &Id| {
            id.owner == owner && matches!(crates[*id].kind, Kind::Branch(_)) && !live.contains(id)
        };
        let dead_branches =
            crates.ids().filter(is_dead_branch).map(|id| crates[id].span.clone()).collect();
        Library {
            crates,
            live,
            owner,
            source: &crates.0[owner].source,
            dead_branches,
            text: String::new(),
        }
        .print()
    };
    let mut libraries: Vec<String> = owners.clone().map(print).collect();
    if style == Style::Minified {
        libraries = minify(&text, &libraries)?;
        text = with_tabs(&text)?;
    }
    for (owner, library) in owners.zip(libraries) {
        text.push('\n');
        for line in crates.0[owner].manifest.notice.lines() {
            text += format!("// {line}").trim_end();
            text.push('\n');
        }
        text += "#[allow(warnings)]\n";
        text += &library;
    }
    // Only at the top of the file does this make the name known in every module.
    let declares_alloc = |&id: &Id| crates.holds(id, &["extern", "crate", "alloc", ";"]);
    if live.iter().copied().find(declares_alloc).is_some_and(|first| first.owner != PROGRAM) {
        text += "extern crate alloc;\n";
    }
    Ok(text)
}

/// What the first word of a path in the crate `owner` becomes, if it changes.
fn relocated(crates: &Crates, owner: usize, word: &str) -> Option<String> {
    if word == "std" && crates.0[owner].target == Target::Wasm {
        return Some("crate::judge_std".to_owned());
    }
    let library =
        if word == "crate" && owner != PROGRAM { owner } else { crates.library(owner, word)? };
    Some(format!("crate::{}", crates.0[library].manifest.name))
}

/// The same for the token at `index`, if that starts a path. Any `::` before it has to go.
fn relocated_token(crates: &Crates, owner: usize, index: usize) -> Option<String> {
    let source = &crates.0[owner].source;
    let (before, word, after) = (source.before(index), source.at(index), source.at(index + 1));
    let is_metavariable = before == "$" && word != "crate";
    let is_path = after == "::" || before == "use" || (before == "$" && word == "crate");
    (is_path && before != "." && !is_metavariable && !source.continues_path(index))
        .then(|| relocated(crates, owner, word))?
}

fn program(crates: &Crates) -> String {
    let source = &crates.0[PROGRAM].source;
    // At the top level a library's module is in scope under its own name, so the text can stay.
    let nested = modules_and_macros(source);
    let edits = (0..source.tokens.len()).filter_map(|index| {
        let text = relocated_token(crates, PROGRAM, index)?;
        let span = source.span(index - usize::from(source.before(index) == "::"), index);
        let is_in_scope = text.strip_prefix("crate::") == Some(&source.text[span.clone()])
            && !nested.iter().any(|nested| nested.contains(&span.start));
        if is_in_scope {
            import_of_itself(source, index).map(Edit::removal)
        } else {
            Some(Edit { span, text })
        }
    });
    // Its macros have to come before all code, but after the crate's own attributes.
    let first_item = crates[Id::root(PROGRAM)].span.end;
    let judge_std = (crates.0[PROGRAM].target == Target::Wasm)
        .then(|| Edit { span: first_item..first_item, text: JUDGE_STD.to_owned() });
    apply(&source.text, edits.chain(judge_std).collect())
}

fn modules_and_macros(source: &Source) -> Vec<Span> {
    let body = |index| match source.at(index) {
        "mod" => Some(index + 2),
        "macro_rules" => Some(index + 3),
        _ => None,
    };
    let openings = (0..source.tokens.len()).filter_map(body);
    openings.filter_map(|first| Some(source.span(first, source.tokens.get(first)?.last))).collect()
}

/// `use name;`, or the `self` of `use name::{self, ...}`, for the name at `index`. It would clash with the module.
fn import_of_itself(source: &Source, index: usize) -> Option<Span> {
    if source.has_at(index.wrapping_sub(1), &["use", source.at(index), ";"]) {
        return Some(source.span(index - 1, index + 1));
    }
    let is_group = source.has_at(index + 1, &["::", "{", "self", ","]);
    is_group.then(|| source.span(index + 3, index + 4))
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
    fn print(mut self) -> String {
        let (crates, root) = (self.crates, Id::root(self.owner));
        let manifest = &crates.0[self.owner].manifest;
        self.text += &format!("mod {} {{\n", manifest.name);
        self.print_code(&crates[root].span);

        let exported: Vec<Id> =
            self.live_children(root).into_iter().filter(|&id| self.is_exported_macro(id)).collect();
        if !exported.is_empty() {
            let names: Vec<_> =
                exported.iter().filter_map(|&id| crates[id].name.as_deref()).collect();
            let names = names.join(", ");
            self.text += &format!("#[macro_use]\nmod {MACRO_MODULE} {{\n");
            exported.iter().for_each(|&id| self.print_code(&crates[id].span));
            self.text += &format!(
                "pub(crate) use {{{names}}};\n}}\npub(crate) use {MACRO_MODULE}::{{{names}}};\n"
            );
        }
        self.print_children(root);
        self.text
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
        let names_a_macro = |&import: &Id| match &crates[import].kind {
            Kind::Import(path) => crates
                .resolve(import, path)
                .targets
                .into_iter()
                .any(|id| self.is_exported_macro(id)),
            _ => false,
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
        let tokens = source.indices(span);
        let (mut index, mut started) = (tokens.start, false);
        while index < tokens.end {
            if let Some(branch) = self
                .dead_branches
                .iter()
                .find(|branch| branch.start == source.tokens[index].span.start)
            {
                index = source.indices(branch).end;
                continue;
            }
            if let Some(attribute) =
                source.attribute(index).filter(|attribute| is_needless(source, attribute.name))
            {
                index = attribute.last + 1;
                continue;
            }
            let start = source.tokens[index].span.start;
            let gap = &source.text[index
                .checked_sub(1)
                .map_or(0, |previous| source.tokens[previous].span.end)
                ..start];
            if let Some((_, indent)) = gap.rsplit_once('\n') {
                let columns =
                    indent.replace('\t', "    ").bytes().take_while(|&byte| byte == b' ').count();
                self.text += if started { "\n" } else { "" };
                self.text += &"\t".repeat(columns / 4);
            } else if started && !gap.is_empty() {
                self.text.push(' ');
            }
            index += usize::from(
                source.at(index) == "::"
                    && relocated_token(self.crates, self.owner, index + 1).is_some(),
            );
            self.text += relocated_token(self.crates, self.owner, index)
                .as_deref()
                .unwrap_or(source.at(index));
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
