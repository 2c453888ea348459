//! The items that are needed although no path leads to them.

use super::{is_for_formatting, Id, Shaker};
use crate::model::{Item, Kind, Path};
use crate::Crate;

impl Shaker<'_> {
    /// The types and traits in the bundle that `paths` name.
    fn types_and_traits<'p>(
        &self,
        scope: Id,
        paths: impl IntoIterator<Item = &'p Path>,
    ) -> Vec<Id> {
        let is_type_or_trait = |id: &Id| matches!(self.crates[*id].kind, Kind::Type | Kind::Trait);
        let targets = paths.into_iter().flat_map(|path| self.crates.resolve(scope, path).targets);
        targets.filter(is_type_or_trait).collect()
    }

    pub(super) fn is_implied(&self, id: Id) -> bool {
        let crates = self.crates;
        let (item, parent) = (&crates[id], crates.parent(id));
        let is_live = |id: &Id| self.live.contains(id);
        match &item.kind {
            Kind::Implicit => is_live(&Id::root(id.owner)),
            Kind::Unnamed => is_live(&parent),
            Kind::Branch(variant) => is_live(&parent) && self.may_be_made(parent, variant),
            Kind::Impl { implements: Some(path), .. } => {
                let is_optional = || {
                    path.last().is_some_and(|name| is_for_formatting(name))
                        && self.types_and_traits(id, [path]).is_empty()
                };
                self.has_live_subjects(id) && (self.formats || !is_optional())
            }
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
                    (resolution.targets.is_empty() && resolution.missing_crate.is_none())
                        || resolution.targets.iter().any(|&it| self.may_hide_a_trait(it, item))
                }
            }
            Kind::MacroCall if is_live(&Id::root(id.owner)) => {
                let headers =
                    crates.macros_called(id).flat_map(|it| &crates[it].mentions.implemented);
                let subjects = || self.types_and_traits(id, headers.chain(&item.mentions.paths));
                is_live(&parent) || subjects().iter().any(is_live)
            }
            _ => false,
        }
    }

    /// Whether an import of `target` may bring in a trait that a macro makes, whose methods are unknown.
    fn may_hide_a_trait(&self, target: Id, import: &Item) -> bool {
        let crates = self.crates;
        let makes_one = |id: Id| {
            matches!(crates[id].kind, Kind::MacroCall)
                && crates.macros_called(id).chain([id]).any(|it| crates.holds(it, &["trait"]))
        };
        makes_one(target) || (import.name.is_none() && crates.children(target).any(makes_one))
    }

    /// Whether needed code names the variant outside a pattern. Any code may make one of a standard enum.
    fn may_be_made(&self, scope: Id, variant: &Path) -> bool {
        let enums = self.types_and_traits(scope, [variant]);
        let names_it = |id: &Id| {
            let Crate { source, branches, .. } = self.crates.all[id.owner];
            let is_in_pattern =
                |index| branches.patterns.iter().any(|it| it.contains(&source.start(index)));
            source.indices(&self.crates[*id].span).any(|index| {
                variant.last().is_some_and(|name| name == source.at(index)) && !is_in_pattern(index)
            })
        };
        enums.is_empty() || self.live.iter().filter(|id| !enums.contains(id)).any(names_it)
    }

    fn has_live_subjects(&self, block: Id) -> bool {
        let Kind::Impl { subjects, .. } = &self.crates[block].kind else { return false };
        self.live.contains(&Id::root(block.owner))
            && self.types_and_traits(block, subjects).iter().all(|it| self.live.contains(it))
    }

    fn is_member_needed(&self, member: Id, is_method: bool) -> bool {
        let (crates, members) = (self.crates, &self.members);
        let (name, parent) = (crates[member].name.as_deref(), crates.parent(member));
        match &crates[parent].kind {
            Kind::Impl { implements: None, self_type, .. } => {
                let is_used = |name| {
                    let is_reached = |&owner: &Id| members.of_type.contains(&(owner, name));
                    (is_method && members.methods.contains(name))
                        || members.of_any_type.contains(name)
                        || (members.of_traits.contains(name)
                            && self.types_and_traits(parent, self_type).iter().all(is_reached))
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
