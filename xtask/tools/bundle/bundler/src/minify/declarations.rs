//! The words that the libraries declare, by what they declare.

use std::collections::BTreeSet;

use syn::visit::{self, Visit};
use syn::{Ident, ImplItem, Item, Type, Visibility};

use crate::model::item_name;
use crate::text::{span_of, Span};

#[derive(Default)]
pub struct Declarations {
    /// Variables and fields.
    pub values: BTreeSet<String>,
    /// The items and fields that the program may see.
    pub public: BTreeSet<String>,
    /// What a path can name: all that stands in a module, and variants.
    pub items: BTreeSet<String>,
    /// The items that hold other items: modules and enums.
    pub containers: BTreeSet<String>,
    /// What stands in a trait, an `impl` or an `extern` block.
    pub members: BTreeSet<String>,
    pub macros: BTreeSet<String>,
    inherent: Vec<InherentBlock>,
}

/// An `impl` without a trait.
struct InherentBlock {
    span: Span,
    owner: String,
    functions: BTreeSet<String>,
}

impl Declarations {
    pub fn of(file: &syn::File) -> Self {
        let mut declarations = Self::default();
        declarations.visit_file(file);
        for item in &file.items {
            let Item::Mod(library) = item else { continue };
            insert(&mut declarations.public, [&library.ident]);
        }
        declarations
    }

    /// The type in whose inherent `impl` this byte lies.
    pub fn owner_at(&self, position: usize) -> Option<&str> {
        let block = self.inherent.iter().rfind(|block| block.span.contains(&position))?;
        Some(&block.owner)
    }

    pub fn has_function(&self, owner: &str, name: &str) -> bool {
        self.inherent.iter().any(|block| block.owner == owner && block.functions.contains(name))
    }
}

fn insert<'a>(words: &mut BTreeSet<String>, names: impl IntoIterator<Item = &'a Ident>) {
    words.extend(names.into_iter().map(Ident::to_string));
}

impl Visit<'_> for Declarations {
    fn visit_item(&mut self, item: &Item) {
        let name = item_name(item);
        insert(&mut self.items, name);
        if !matches!(item, Item::Mod(module) if matches!(module.vis, Visibility::Inherited)) {
            insert(&mut self.public, name);
        }
        match item {
            Item::Mod(_) | Item::Enum(_) => insert(&mut self.containers, name),
            Item::Macro(item) => insert(&mut self.macros, &item.ident),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        insert(&mut self.items, [&variant.ident]);
        insert(&mut self.public, [&variant.ident]);
        insert(&mut self.public, variant.fields.iter().flat_map(|field| &field.ident));
        visit::visit_variant(self, variant);
    }

    fn visit_use_rename(&mut self, import: &syn::UseRename) {
        insert(&mut self.items, [&import.rename]);
        insert(&mut self.public, [&import.rename]);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        insert(&mut self.values, &field.ident);
        if matches!(field.vis, Visibility::Public(_)) {
            insert(&mut self.public, &field.ident);
        }
        visit::visit_field(self, field);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // With a capital it is no new variable, but a constant or a variant.
        if !pattern.ident.to_string().starts_with(char::is_uppercase) {
            insert(&mut self.values, [&pattern.ident]);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        if let (None, Type::Path(owner)) = (&block.trait_, &*block.self_ty) {
            let functions = block.items.iter().filter_map(|member| match member {
                ImplItem::Fn(function) => Some(function.sig.ident.to_string()),
                _ => None,
            });
            let owner = owner.path.segments.last().expect("a path is not empty").ident.to_string();
            let (span, functions) = (span_of(block), functions.collect());
            self.inherent.push(InherentBlock { span, owner, functions });
        }
        visit::visit_item_impl(self, block);
    }

    fn visit_impl_item(&mut self, member: &ImplItem) {
        let name = match member {
            ImplItem::Const(member) => Some(&member.ident),
            ImplItem::Fn(member) => Some(&member.sig.ident),
            ImplItem::Type(member) => Some(&member.ident),
            _ => None,
        };
        insert(&mut self.members, name);
        visit::visit_impl_item(self, member);
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        insert(&mut self.members, [&method.sig.ident]);
        visit::visit_trait_item_fn(self, method);
    }

    fn visit_foreign_item_fn(&mut self, function: &syn::ForeignItemFn) {
        insert(&mut self.members, [&function.sig.ident]);
    }
}
