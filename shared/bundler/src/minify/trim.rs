//! Shorter ways to write the same functions.

use syn::visit::{self, Visit};
use syn::{Attribute, Block, Meta, Signature};

use crate::text::{apply, span_of, Edit, Source};

/// The optimiser inlines a body of so few tokens without being asked.
const SHORT_BODY: usize = 48;

/// Stands for `self`, and unlike it can be renamed.
const ALIAS: &str = "self_";

/// From this many uses on, the alias saves more than its `let` costs.
const ALIAS_PAYS_FROM: usize = 4;

pub fn trimmed(source: &Source, file: &syn::File) -> String {
    let mut trimmer = Trimmer { source, edits: Vec::new() };
    trimmer.visit_file(file);
    apply(&source.text, trimmer.edits)
}

struct Trimmer<'a> {
    source: &'a Source,
    edits: Vec<Edit>,
}

impl Trimmer<'_> {
    fn function(&mut self, attributes: &[Attribute], signature: &Signature, body: &Block) {
        let source = self.source;
        let (head, body) = (span_of(signature), span_of(body));
        let tokens = source.indices(&body);
        if tokens.len() <= SHORT_BODY {
            let is_hint = |attribute: &&Attribute| matches!(&attribute.meta, Meta::Path(name) if name.is_ident("inline"));
            self.edits
                .extend(attributes.iter().filter(is_hint).map(|hint| Edit::removal(span_of(hint))));
        }

        let borrows =
            source.holds(&head, &["&", "self"]) || source.holds(&head, &["&", "mut", "self"]);
        let is_in_the_way = |token: &str| matches!(token, "fn" | ALIAS) || token.contains("{self");
        let uses: Vec<usize> = tokens
            .clone()
            .filter(|&index| source.at(index) == "self" && source.at(index + 1) != "::")
            .collect();
        if borrows
            && uses.len() >= ALIAS_PAYS_FROM
            && !tokens.into_iter().any(|index| is_in_the_way(source.at(index)))
        {
            self.edits.push(Edit {
                span: body.start..body.start + 1,
                text: format!("{{let {ALIAS}=self;"),
            });
            let aliased = |index| Edit { span: source.span(index, index), text: ALIAS.to_owned() };
            self.edits.extend(uses.into_iter().map(aliased));
        }
    }
}

impl Visit<'_> for Trimmer<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.attrs, &function.sig, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.attrs, &function.sig, &function.block);
        visit::visit_impl_item_fn(self, function);
    }

    fn visit_lit_int(&mut self, number: &syn::LitInt) {
        self.edits.push(Edit { span: span_of(number), text: number.to_string().replace('_', "") });
    }
}
