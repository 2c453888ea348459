//! Finds the items that the program needs, starting from all of its own.
//!
//! An item that has a path is needed when a needed item mentions that path. Methods and `impl` blocks have none,
//! and types are not inferred, so a method stays if its type does and anything calls a method of its name.

mod implied;
mod resolve;
mod unsupported;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{bail, Result};

pub use self::resolve::{Crates, Id, PROGRAM};
use crate::model::Kind;
use crate::Keep;

pub fn live_items(crates: &Crates, keep: Keep) -> Result<BTreeSet<Id>> {
    let mut shaker = Shaker {
        crates,
        live: BTreeSet::new(),
        waiting: Vec::new(),
        expanded: BTreeSet::new(),
        traits_in_scope: BTreeMap::new(),
        members: Members::default(),
        formats: false,
    };
    let mut found: Vec<Id> = crates.ids().filter(|id| id.owner == PROGRAM).collect();
    while !found.is_empty() {
        found.into_iter().for_each(|id| shaker.keep(id));
        while let Some(id) = shaker.waiting.pop() {
            shaker.follow(id, id)?;
        }
        let is_needed = |id: Id| {
            let is_carried = match keep {
                Keep::Items => false,
                Keep::Modules => !crates.is_module(id),
                Keep::Libraries => true,
            };
            (is_carried && shaker.live.contains(&crates.parent(id))) || shaker.is_implied(id)
        };
        found = crates.ids().filter(|&id| !shaker.live.contains(&id) && is_needed(id)).collect();
    }
    Ok(shaker.live)
}

/// The members that needed code may use.
#[derive(Default)]
struct Members<'a> {
    /// Called with a dot.
    methods: BTreeSet<&'a str>,
    /// Reached through a known type.
    of_type: BTreeSet<(Id, &'a str)>,
    /// Reached through an alias or another type that is not known.
    of_any_type: BTreeSet<&'a str>,
    /// Used or implemented in any way.
    of_traits: BTreeSet<&'a str>,
}

struct Shaker<'a> {
    crates: &'a Crates<'a>,
    live: BTreeSet<Id>,
    /// Live, with mentions still to follow.
    waiting: Vec<Id>,
    /// Each macro that has been followed, with the item that calls it.
    expanded: BTreeSet<(Id, Id)>,
    /// For each scope, the traits that it sees and the names that it sees them by.
    traits_in_scope: BTreeMap<Id, Vec<(Id, &'a String)>>,
    members: Members<'a>,
    /// Whether needed code may use `Display`, or the `Error` trait that rests on it.
    formats: bool,
}

impl<'a> Shaker<'a> {
    fn keep(&mut self, id: Id) {
        if self.live.insert(id) {
            self.waiting.push(id);
            self.keep(self.crates.parent(id));
        }
    }

    /// Keeps what the item `id` mentions. `scope` is the item itself or, for a macro, also one that calls it.
    fn follow(&mut self, id: Id, scope: Id) -> Result<()> {
        let crates = self.crates;
        let item = &crates[id];
        unsupported::check(crates, id)?;
        if let Kind::Import(path) = &item.kind {
            return self.follow_path(scope, path);
        }
        let mentions = &item.mentions;
        self.formats |=
            mentions.has_placeholder || mentions.members().any(|name| name == "to_string");
        mentions.paths.iter().try_for_each(|path| self.follow_path(scope, path))?;
        self.members.methods.extend(mentions.methods.iter().map(String::as_str));
        self.members.of_any_type.extend(mentions.associated.iter().map(String::as_str));
        self.members.of_traits.extend(mentions.members().map(String::as_str));
        if id.owner == PROGRAM || !matches!(item.kind, Kind::Member { .. }) {
            self.members.of_traits.extend(mentions.defined.iter().map(String::as_str));
        }
        // Calling a trait's method needs the trait in scope, though nothing names it.
        for outer in crates.scopes(scope) {
            for (definition, name) in self.traits_seen_by(outer) {
                let declared = || crates.children(definition).flat_map(|it| &crates[it].name);
                if mentions.members().any(|used| declared().any(|it| it == used)) {
                    self.follow_path(outer, std::slice::from_ref(name))?;
                }
            }
        }
        for definition in crates.macros_called(id) {
            self.keep(definition);
            if self.expanded.insert((definition, scope)) {
                self.follow(definition, scope)?;
            }
        }
        Ok(())
    }

    fn follow_path(&mut self, scope: Id, path: &'a [String]) -> Result<()> {
        let resolution = self.crates.resolve(scope, path);
        if let Some(missing) = &resolution.missing_crate {
            let user = &self.crates.all[scope.owner].manifest.name;
            bail!("`{user}` uses the crate `{missing}`, which cannot be inlined");
        }
        self.formats |=
            resolution.targets.is_empty() && path.iter().any(|word| is_for_formatting(word));
        if let [head, .., member] = path {
            if head == "Self" && resolution.targets.is_empty() {
                self.members.of_any_type.insert(member);
            }
            for &target in &resolution.targets {
                if matches!(self.crates[target].kind, Kind::Type) {
                    self.members.of_type.insert((target, member));
                } else if self.crates[target].name.as_ref() != Some(member) {
                    self.members.of_any_type.insert(member);
                }
            }
            // An alias that is local to a function.
            if resolution.targets.is_empty() && self.crates[scope].mentions.defined.contains(head) {
                self.members.of_any_type.insert(member);
            }
        }
        resolution.targets.into_iter().chain(resolution.via).for_each(|id| self.keep(id));
        Ok(())
    }

    fn traits_seen_by(&mut self, scope: Id) -> Vec<(Id, &'a String)> {
        let crates = self.crates;
        let may_name_a_trait = |id: &Id| matches!(crates[*id].kind, Kind::Trait | Kind::Import(_));
        let find = || {
            let mut candidates: Vec<Id> = crates.children(scope).filter(may_name_a_trait).collect();
            if candidates.iter().any(|&import| crates[import].name.is_none()) {
                candidates = crates.ids().filter(may_name_a_trait).collect();
            }
            let names: BTreeSet<_> =
                candidates.into_iter().filter_map(|id| crates[id].name.as_ref()).collect();
            let meanings = names.into_iter().flat_map(|name| {
                let targets = crates.resolve(scope, std::slice::from_ref(name)).targets;
                targets.into_iter().map(move |target| (target, name))
            });
            meanings.filter(|&(target, _)| matches!(crates[target].kind, Kind::Trait)).collect()
        };
        self.traits_in_scope.entry(scope).or_insert_with(find).clone()
    }
}

fn is_for_formatting(standard_trait: &str) -> bool {
    matches!(standard_trait, "Display" | "ToString" | "Error")
}
