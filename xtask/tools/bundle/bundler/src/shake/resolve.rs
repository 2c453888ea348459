//! Finds what a path may mean. Namespaces, shadowing and privacy are ignored, so it may find too much.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use crate::model::{Item, Kind, ROOT};
use crate::Crate;

/// The program's index in [`Crates`].
pub const PROGRAM: usize = 0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id {
    pub owner: usize,
    pub index: usize,
}

impl Id {
    pub fn root(owner: usize) -> Self {
        Self { owner, index: ROOT }
    }
}

pub struct Crates<'a> {
    pub all: Vec<&'a Crate>,
    /// The definitions of each macro's name.
    macros: BTreeMap<&'a str, Vec<Id>>,
    /// The names that each call of a macro may define. Every lookup in its module asks for them.
    defined_by_call: BTreeMap<Id, BTreeSet<&'a str>>,
}

impl Index<Id> for Crates<'_> {
    type Output = Item;

    fn index(&self, id: Id) -> &Item {
        &self.all[id.owner].items[id.index]
    }
}

#[derive(Default)]
pub struct Resolution {
    /// What the path names, or the type or trait whose member it names.
    pub targets: Vec<Id>,
    /// The imports and modules on the way.
    pub via: Vec<Id>,
    /// A dependency that the path enters and that is not in the bundle.
    pub missing_crate: Option<String>,
}

impl<'a> Crates<'a> {
    pub fn new(program: &'a Crate, libraries: &[&'a Crate]) -> Self {
        let all = [&[program], libraries].concat();
        let mut crates = Self { all, macros: BTreeMap::new(), defined_by_call: BTreeMap::new() };
        for id in crates.ids().collect::<Vec<_>>() {
            let item = &crates.all[id.owner].items[id.index];
            if let (Kind::Macro { .. }, Some(name)) = (&item.kind, &item.name) {
                crates.macros.entry(name).or_default().push(id);
            }
        }
        let calls = crates.ids().filter(|&id| matches!(crates[id].kind, Kind::MacroCall));
        crates.defined_by_call = calls.map(|call| (call, crates.may_define(call))).collect();
        crates
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + '_ {
        let of_crate =
            |owner: usize| (0..self.all[owner].items.len()).map(move |index| Id { owner, index });
        (0..self.all.len()).flat_map(of_crate)
    }

    pub fn parent(&self, id: Id) -> Id {
        Id { index: self[id].parent, ..id }
    }

    pub fn children(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        self[id].children.iter().map(move |&index| Id { index, ..id })
    }

    /// The item, what encloses it, and so on up to the nearest module.
    pub fn scopes(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(id), |&id| (!self.is_module(id)).then(|| self.parent(id)))
    }

    pub fn is_module(&self, id: Id) -> bool {
        matches!(self[id].kind, Kind::Module)
    }

    /// Whether the item's own text holds these tokens in a row.
    pub fn holds(&self, id: Id, words: &[&str]) -> bool {
        self.all[id.owner].source.holds(&self[id].span, words)
    }

    /// The index of the library that the crate `owner` calls `name`.
    pub fn library(&self, owner: usize, name: &str) -> Option<usize> {
        let name = self.all[owner].manifest.dependencies.get(name)?;
        (PROGRAM + 1..self.all.len()).find(|&library| self.all[library].manifest.name == *name)
    }

    /// Resolves `path` as written in the item `scope`.
    pub fn resolve(&self, scope: Id, path: &[String]) -> Resolution {
        let is_import = matches!(self[scope].kind, Kind::Import(_));
        Resolver { crates: self, following: Vec::from_iter(is_import.then_some(scope)) }
            .path(scope, path)
    }

    /// The definitions of the macros that the item calls.
    pub fn macros_called(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        let names = self[id].mentions.macros.iter();
        names.filter_map(|name| self.macros.get(name.as_str())).flatten().copied()
    }

    /// The arguments of a macro call, and the names that follow a defining word in the macro.
    fn may_define(&self, call: Id) -> BTreeSet<&'a str> {
        const DEFINING: [&str; 9] =
            ["const", "enum", "fn", "mod", "static", "struct", "trait", "type", "union"];
        let names = |id: Id| {
            let source = &self.all[id.owner].source;
            let defines =
                move |&index: &usize| id == call || DEFINING.contains(&source.before(index));
            source.indices(&self[id].span).filter(defines).map(|index| source.at(index))
        };
        self.macros_called(call).chain([call]).flat_map(names).collect()
    }
}

struct Resolver<'a> {
    crates: &'a Crates<'a>,
    /// The imports being followed, since globs can form cycles.
    following: Vec<Id>,
}

impl Resolver<'_> {
    fn path(&mut self, scope: Id, path: &[String]) -> Resolution {
        let mut found = Resolution::default();
        let Some((head, rest)) = path.split_first() else { return found };
        self.head(scope, head, !rest.is_empty(), &mut found);
        for segment in rest {
            for target in std::mem::take(&mut found.targets) {
                if self.crates.is_module(target) {
                    found.via.push(target);
                    self.name(target, segment, &mut found);
                } else {
                    found.targets.push(target);
                }
            }
        }
        found
    }

    fn head(&mut self, scope: Id, name: &str, has_more: bool, found: &mut Resolution) {
        let crates = self.crates;
        match name {
            "crate" => found.targets.push(Id::root(scope.owner)),
            "Self" => {
                for scope in crates.scopes(scope) {
                    if let Kind::Impl { self_type: Some(path), .. } = &crates[scope].kind {
                        *found = self.path(crates.parent(scope), path);
                    }
                }
            }
            _ => crates.scopes(scope).for_each(|scope| self.name(scope, name, found)),
        }
        let may_be_a_crate = has_more || matches!(crates[scope].kind, Kind::Import(_));
        if may_be_a_crate && !found.targets.iter().any(|&target| crates.is_module(target)) {
            match crates.library(scope.owner, name) {
                Some(library) => found.targets.push(Id::root(library)),
                None => {
                    found.missing_crate =
                        crates.all[scope.owner].manifest.dependencies.get(name).cloned()
                }
            }
        }
    }

    /// Looks for `name` directly in `scope`.
    fn name(&mut self, scope: Id, name: &str, found: &mut Resolution) {
        let crates = self.crates;
        match name {
            "self" | "super" if !crates.is_module(scope) => return,
            "self" => return found.targets.push(scope),
            "super" => return found.targets.push(crates.parent(scope)),
            _ => {}
        }
        for child in crates.children(scope) {
            let item = &crates[child];
            let is_named = item.name.as_deref() == Some(name);
            match &item.kind {
                Kind::Import(path) if is_named || item.name.is_none() => {
                    self.import(child, path, name, found)
                }
                Kind::MacroCall if crates.defined_by_call[&child].contains(name) => {
                    found.targets.push(child)
                }
                Kind::Member { .. } => {}
                _ if is_named => found.targets.push(child),
                _ => {}
            }
        }
    }

    fn import(&mut self, import: Id, path: &[String], name: &str, found: &mut Resolution) {
        if self.following.contains(&import) {
            return;
        }
        self.following.push(import);
        let targets = self.path(import, path).targets;
        if self.crates[import].name.is_some() {
            found.targets.extend(targets);
            found.via.push(import);
        } else {
            let before = found.targets.len() + found.via.len();
            for target in targets {
                if self.crates.is_module(target) {
                    self.name(target, name, found);
                } else if self.crates.holds(target, &[name]) {
                    // It may be a variant of this enum.
                    found.via.push(target);
                }
            }
            if found.targets.len() + found.via.len() > before {
                found.via.push(import);
            }
        }
        self.following.pop();
    }
}
