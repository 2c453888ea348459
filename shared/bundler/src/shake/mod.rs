//! Finds the items that the program needs, starting from all of its own.
//!
//! An item that has a path is needed when a needed item mentions that path. Methods and `impl` blocks have none,
//! and types are not inferred, so a method stays if its type does and anything calls a method of its name.

mod resolve;
mod unsupported;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

pub use self::resolve::{Crates, Id, PROGRAM};
use crate::model::{Kind, Path};

pub fn live_items(crates: &Crates) -> Result<BTreeSet<Id>> {
    let mut shaker = Shaker {
        crates,
        live: BTreeSet::new(),
        waiting: Vec::new(),
        expanded: BTreeSet::new(),
        traits_in_scope: BTreeMap::new(),
        members: Members::default(),
    };
    let mut found: Vec<Id> = crates.ids().filter(|id| id.owner == PROGRAM).collect();
    while !found.is_empty() {
        found.into_iter().for_each(|id| shaker.keep(id));
        while let Some(id) = shaker.waiting.pop() {
            shaker.follow(id, id)?;
        }
        found =
            crates.ids().filter(|id| !shaker.live.contains(id) && shaker.is_implied(*id)).collect();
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
                let declares = |name| {
                    crates
                        .children(definition)
                        .any(|member| crates[member].name.as_ref() == Some(name))
                };
                if mentions.members().any(declares) {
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
            return Err(unsupported::missing_crate(self.crates, scope, missing));
        }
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
                crates
                    .resolve(scope, std::slice::from_ref(name))
                    .targets
                    .into_iter()
                    .map(move |target| (target, name))
            });
            meanings.filter(|&(target, _)| matches!(crates[target].kind, Kind::Trait)).collect()
        };
        self.traits_in_scope.entry(scope).or_insert_with(find).clone()
    }

    /// The types and traits in the bundle that `paths` name.
    fn types_and_traits<'p>(
        &self,
        scope: Id,
        paths: impl IntoIterator<Item = &'p Path>,
    ) -> Vec<Id> {
        let targets = paths.into_iter().flat_map(|path| self.crates.resolve(scope, path).targets);
        targets
            .filter(|&target| matches!(self.crates[target].kind, Kind::Type | Kind::Trait))
            .collect()
    }

    /// Whether an item is needed although no path leads to it.
    fn is_implied(&self, id: Id) -> bool {
        let crates = self.crates;
        let (item, parent) = (&crates[id], crates.parent(id));
        let is_live = |id: &Id| self.live.contains(id);
        match &item.kind {
            Kind::Implicit => is_live(&Id::root(id.owner)),
            Kind::Unnamed => is_live(&parent),
            Kind::Branch(variant) => is_live(&parent) && self.may_be_made(parent, variant),
            Kind::Impl { implements: Some(_), .. } => self.has_live_subjects(id),
            Kind::Member { is_method } => self.is_member_needed(id, *is_method),
            Kind::Import(_) if !crates.is_module(parent) => is_live(&parent),
            Kind::Import(path) => {
                // What a standard trait or glob brings into scope cannot be told from the names used.
                let has_code = |child: Id| {
                    is_live(&child) && !matches!(crates[child].kind, Kind::Import(_) | Kind::Module)
                };
                let has_users =
                    || crates.holds(id, &["pub"]) || crates.children(parent).any(has_code);
                is_live(&parent) && has_users() && {
                    let resolution = crates.resolve(id, path);
                    resolution.targets.is_empty() && resolution.missing_crate.is_none()
                }
            }
            Kind::MacroCall => {
                let headers = crates
                    .macros_called(id)
                    .flat_map(|definition| &crates[definition].mentions.implemented);
                is_live(&parent)
                    || self
                        .types_and_traits(id, headers.chain(&item.mentions.paths))
                        .iter()
                        .any(is_live)
            }
            _ => false,
        }
    }

    /// Whether needed code names the variant outside a pattern. Any code may make one of a standard enum.
    fn may_be_made(&self, scope: Id, variant: &Path) -> bool {
        let enums = self.types_and_traits(scope, [variant]);
        let names_it = |id: &Id| {
            let (owner, item) = (self.crates.0[id.owner], &self.crates[*id]);
            let mut uses = owner
                .source
                .indices(&item.span)
                .filter(|&index| variant.last().is_some_and(|name| name == owner.source.at(index)));
            uses.any(|index| {
                !owner
                    .branches
                    .patterns
                    .iter()
                    .any(|pattern| pattern.contains(&owner.source.tokens[index].span.start))
            })
        };
        enums.is_empty() || self.live.iter().filter(|id| !enums.contains(id)).any(names_it)
    }

    fn has_live_subjects(&self, block: Id) -> bool {
        let Kind::Impl { subjects, .. } = &self.crates[block].kind else { return false };
        self.live.contains(&Id::root(block.owner))
            && self
                .types_and_traits(block, subjects)
                .iter()
                .all(|subject| self.live.contains(subject))
    }

    fn is_member_needed(&self, member: Id, is_method: bool) -> bool {
        let (crates, members) = (self.crates, &self.members);
        let (name, parent) = (crates[member].name.as_deref(), crates.parent(member));
        match &crates[parent].kind {
            Kind::Impl { implements: None, self_type, .. } => {
                let is_used = |name| {
                    let owners = || self.types_and_traits(parent, self_type);
                    (is_method && members.methods.contains(name))
                        || members.of_any_type.contains(name)
                        || (members.of_traits.contains(name)
                            && owners()
                                .iter()
                                .all(|&owner| members.of_type.contains(&(owner, name))))
                };
                name.is_none_or(is_used) && self.has_live_subjects(parent)
            }
            _ if !self.live.contains(&parent) => false,
            Kind::Impl { implements, .. }
                if self.types_and_traits(parent, implements).is_empty() =>
            {
                true
            }
            _ => name.is_none_or(|name| members.of_traits.contains(name)),
        }
    }
}
