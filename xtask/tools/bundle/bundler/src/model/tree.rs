//! Builds the items from the syntax tree.

use anyhow::{bail, Result};
use syn::{Attribute, Ident, ImplItem, ItemImpl, ItemTrait, TraitItem};

use super::imports::{self, imports_of, Import};
use super::mentions::path_of;
use super::{Branches, Item, Kind, Mentions, Path, ROOT};
use crate::text::{span_of, Source, Span};

pub fn items(source: &Source, file: &syn::File, branches: &Branches) -> Result<Vec<Item>> {
    let mut tree = Tree { source, branches, items: Vec::new() };
    tree.add_module(ROOT, None, 0..source.text.len(), &file.items)?;
    Ok(tree.items)
}

struct Tree<'a> {
    source: &'a Source,
    branches: &'a Branches,
    items: Vec<Item>,
}

impl Tree<'_> {
    /// Adds an item that mentions nothing, and returns its index.
    fn push(&mut self, parent: usize, kind: Kind, name: Option<String>, span: Span) -> usize {
        let (index, mentions) = (self.items.len(), Mentions::default());
        self.items.push(Item { kind, name, parent, children: Vec::new(), span, mentions });
        if index != ROOT {
            self.items[parent].children.push(index);
        }
        index
    }

    /// As [`Self::push`], with all that the item mentions, imports and branches on.
    fn add(&mut self, parent: usize, kind: Kind, name: Option<&Ident>, span: Span) -> usize {
        let branches = self.branches.all.iter().filter(|branch| span.contains(&branch.span.start));
        let inner: Vec<_> = branches.clone().map(|branch| &branch.span).collect();
        let index = self.push(parent, kind, name.map(Ident::to_string), span.clone());
        self.items[index].mentions = Mentions::outside(self.source, &span, &inner);
        self.add_imports(index, imports::inside(self.source, &span), &span);
        for branch in branches {
            let kind = Kind::Branch(branch.variant.clone());
            let child = self.push(index, kind, None, branch.span.clone());
            self.items[child].mentions = Mentions::of(self.source, &branch.span);
        }
        index
    }

    fn add_imports(&mut self, parent: usize, imports: Vec<Import>, span: &Span) {
        for import in imports {
            self.push(parent, Kind::Import(import.path), import.name, span.clone());
        }
    }

    /// `span` ends before the closing brace.
    fn add_module(
        &mut self,
        parent: usize,
        name: Option<&Ident>,
        span: Span,
        items: &[syn::Item],
    ) -> Result<()> {
        let head = span.start..items.first().map_or(span.end, |first| span_of(first).start);
        let module = self.push(parent, Kind::Module, name.map(Ident::to_string), head);
        items.iter().try_for_each(|item| self.add_item(module, item))
    }

    fn add_item(&mut self, module: usize, item: &syn::Item) -> Result<()> {
        use syn::Item as I;
        let (span, name) = (span_of(item), item_name(item).filter(|name| *name != "_"));
        match item {
            I::Mod(inner) => {
                let Some((braces, items)) = &inner.content else {
                    bail!("the module `{}` has no body", inner.ident)
                };
                let closing = braces.span.close().byte_range().start;
                self.add_module(module, name, span.start..closing, items)?;
            }
            I::Use(statement) => {
                let head = span.start..span_of(&statement.use_token).end;
                self.add_imports(module, imports_of(statement), &head);
            }
            I::Impl(block) => self.add_impl(module, block, span.start),
            I::Trait(definition) => self.add_trait(module, definition, span.start),
            I::Macro(item) if item.ident.is_some() => {
                let is_exported = has_attribute(&item.attrs, "macro_export");
                let parent = if is_exported { ROOT } else { module };
                self.add(parent, Kind::Macro { is_exported }, item.ident.as_ref(), span);
            }
            I::ExternCrate(syn::ItemExternCrate { ident, .. })
                if !["std", "core", "alloc"].iter().any(|name| ident == name) =>
            {
                bail!("`extern crate {ident}` cannot be bundled: write `use {ident}::...` instead")
            }
            _ => {
                let kind = match item {
                    I::Macro(_) => Kind::MacroCall,
                    I::Static(it) if has_attribute(&it.attrs, "global_allocator") => Kind::Implicit,
                    I::Struct(_) | I::Enum(_) | I::Union(_) => Kind::Type,
                    _ if name.is_some() => Kind::Other,
                    _ => Kind::Unnamed,
                };
                self.add(module, kind, name, span);
            }
        }
        Ok(())
    }

    fn add_trait(&mut self, module: usize, definition: &ItemTrait, start: usize) {
        let head = start..definition.brace_token.span.open().byte_range().end;
        let parent = self.add(module, Kind::Trait, Some(&definition.ident), head);
        for member in &definition.items {
            let (name, is_method) = match member {
                TraitItem::Fn(it) => (Some(&it.sig.ident), it.sig.receiver().is_some()),
                TraitItem::Const(it) => (Some(&it.ident), false),
                _ => (None, false),
            };
            self.add(parent, Kind::Member { is_method }, name, span_of(member));
        }
    }

    fn add_impl(&mut self, module: usize, block: &ItemImpl, start: usize) {
        let is_parameter =
            |path: &Path| block.generics.type_params().any(|parameter| parameter.ident == path[0]);
        let self_type = match &*block.self_ty {
            syn::Type::Path(ty) => Some(path_of(&ty.path)).filter(|path| !is_parameter(path)),
            _ => None,
        };
        let implements = block.trait_.as_ref().map(|(path, _)| path);
        let self_span = span_of(&block.self_ty);
        let subject_span =
            implements.map_or(self_span.start, |path| span_of(path).start)..self_span.end;
        let paths = Mentions::of(self.source, &subject_span).paths;
        let subjects = paths.into_iter().filter(|path| !is_parameter(path)).collect();
        let kind = Kind::Impl { self_type, implements: implements.map(path_of), subjects };
        let head = start..block.brace_token.span.open().byte_range().end;
        let parent = self.add(module, kind, None, head);
        for member in &block.items {
            let (name, is_method) = match member {
                ImplItem::Fn(it) => (Some(&it.sig.ident), it.sig.receiver().is_some()),
                ImplItem::Const(it) => (Some(&it.ident), false),
                _ => (None, false),
            };
            self.add(parent, Kind::Member { is_method }, name, span_of(member));
        }
    }
}

/// The name by which a path reaches the item. A macro has none.
pub fn item_name(item: &syn::Item) -> Option<&Ident> {
    match item {
        syn::Item::Const(item) => Some(&item.ident),
        syn::Item::Enum(item) => Some(&item.ident),
        syn::Item::Fn(item) => Some(&item.sig.ident),
        syn::Item::Mod(item) => Some(&item.ident),
        syn::Item::Static(item) => Some(&item.ident),
        syn::Item::Struct(item) => Some(&item.ident),
        syn::Item::Trait(item) => Some(&item.ident),
        syn::Item::Type(item) => Some(&item.ident),
        syn::Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}

fn has_attribute(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}
