//! Decides the conditions that bare `rustc` would get wrong or that are known in advance. Others, such as the
//! pointer width, are left to the judge's compiler.

use std::collections::BTreeMap;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};

use crate::text::{span_of, Attribute, Edit, Source, Span};
use crate::Target;

pub struct Configuration<'a> {
    pub features: &'a [String],
    pub target: Target,
}

enum Condition {
    Known(bool),
    /// What is still to be decided.
    Open(String),
}

impl Condition {
    fn text(&self) -> &str {
        match self {
            Self::Known(true) => "all()",
            Self::Known(false) => "any()",
            Self::Open(text) => text,
        }
    }
}

impl Configuration<'_> {
    /// The edits that decide every `cfg`, `cfg_attr` and `cfg!` of a file as far as possible, and remove its tests.
    pub fn edits(&self, source: &Source, file: &syn::File) -> Vec<Edit> {
        let owners = Owners::of(file);
        let edit = |index: usize| match source.attribute(index) {
            Some(attribute) => self.attribute_edit(source, &owners, index, attribute),
            None if source.has_at(index, &["cfg", "!", "("]) => {
                let (condition, last) = self.condition(source, index + 3);
                Some(Edit { span: source.span(index + 3, last), text: condition.text().to_owned() })
            }
            None => None,
        };
        (0..source.tokens.len()).filter_map(edit).collect()
    }

    fn attribute_edit(
        &self,
        source: &Source,
        owners: &Owners,
        first: usize,
        Attribute { name, last }: Attribute,
    ) -> Option<Edit> {
        let whole = source.span(first, last);
        let remove_owner = || owner(source, owners, whole.start).map(Edit::removal);
        match (source.at(name), source.at(name + 1)) {
            ("test", _) => return remove_owner(),
            ("cfg" | "cfg_attr", "(") => {}
            _ => return None,
        }
        let (condition, end) = self.condition(source, name + 2);
        let undecided =
            Edit { span: source.span(name + 2, end), text: condition.text().to_owned() };
        Some(match (source.at(name), condition) {
            ("cfg", Condition::Known(true)) | ("cfg_attr", Condition::Known(false)) => {
                let rest = source.text[whole.end..].trim_start();
                Edit::removal(whole.start..source.text.len() - rest.len())
            }
            ("cfg", Condition::Known(false)) if first == 0 && source.at(1) == "!" => {
                Edit::removal(0..source.text.len())
            }
            ("cfg", Condition::Known(false)) => remove_owner().unwrap_or(undecided),
            ("cfg_attr", Condition::Known(true)) => {
                let opening = &source.text[source.span(first, name - 1)];
                let spans = list(source, name + 1).into_iter().skip(1);
                let attributes = spans.map(|(first, last)| {
                    format!("{opening}{}]", &source.text[source.span(first, last)])
                });
                Edit { span: whole, text: attributes.collect::<Vec<_>>().join(" ") }
            }
            _ => undecided,
        })
    }

    /// The condition that starts at the token `first`, and the index of its last token.
    fn condition(&self, source: &Source, first: usize) -> (Condition, usize) {
        let last = element_end(source, first);
        let (key, value) = (source.at(first), source.at(first + 2).trim_matches('"'));
        let condition = match (key, source.at(first + 1), value) {
            ("all" | "any" | "not", "(", _) => {
                let parts = list(source, first + 1).into_iter();
                combine(key, parts.map(|(first, _)| self.condition(source, first).0).collect())
            }
            ("feature", "=", _) if value != "$" => {
                Condition::Known(self.features.iter().any(|on| on == value))
            }
            ("test" | "doc" | "doctest", ..) => Condition::Known(false),
            ("target_arch", "=", "wasm32") | ("target_os", "=", "unknown") => {
                Condition::Known(self.target == Target::Wasm)
            }
            _ => Condition::Open(source.text[source.span(first, last)].to_owned()),
        };
        (condition, last)
    }
}

fn combine(operator: &str, parts: Vec<Condition>) -> Condition {
    let has =
        |value| parts.iter().any(|part| matches!(part, Condition::Known(known) if *known == value));
    let open: Vec<_> = parts
        .iter()
        .filter(|part| matches!(part, Condition::Open(_)))
        .map(Condition::text)
        .collect();
    match operator {
        "all" if has(false) => Condition::Known(false),
        "any" if has(true) => Condition::Known(true),
        "not" if open.is_empty() => Condition::Known(has(false)),
        _ if open.is_empty() => Condition::Known(operator == "all"),
        _ => Condition::Open(format!("{operator}({})", open.join(", "))),
    }
}

/// The last token of the element of a comma-separated list that starts at `first`.
fn element_end(source: &Source, first: usize) -> usize {
    let mut last = source.tokens[first].last;
    while !matches!(source.at(last + 1), "," | ")" | "]" | "}" | "") {
        last = source.tokens[last + 1].last;
    }
    last
}

/// The first and last token of each element in the brackets that open at `opening`.
fn list(source: &Source, opening: usize) -> Vec<(usize, usize)> {
    let (mut elements, mut first) = (Vec::new(), opening + 1);
    while first < source.tokens[opening].last {
        let last = element_end(source, first);
        elements.push((first, last));
        first = last + 2;
    }
    elements
}

/// What the attribute at byte `position` stands on, with the space before it and its comma.
fn owner(source: &Source, owners: &Owners, position: usize) -> Option<Span> {
    let span = owners.by_attribute.get(&position)?.clone();
    let tokens = source.indices(&span);
    let mut leading = tokens.start;
    while source.start(leading) < position {
        leading = source.attribute(leading)?.last + 1;
    }
    let end =
        if source.at(tokens.end) == "," { source.tokens[tokens.end].span.end } else { span.end };
    // The line break after a `//` comment has to stay if code follows on this line.
    let ends_line = source.text[end..].starts_with('\n');
    Some(if ends_line { source.text[..span.start].trim_end().len() } else { span.start }..end)
}

/// The smallest removable node around each `#[cfg]` and `#[test]`.
#[derive(Default)]
struct Owners<'a> {
    /// By the attribute's first byte.
    by_attribute: BTreeMap<usize, Span>,
    /// The nodes around the one being visited.
    open: Vec<&'a dyn Spanned>,
}

impl<'a> Owners<'a> {
    fn of(file: &'a syn::File) -> Self {
        let mut owners = Self::default();
        owners.visit_file(file);
        owners
    }
}

macro_rules! removable {
    ($($method:ident $node:ident,)*) => {$(
        fn $method(&mut self, node: &'a syn::$node) {
            self.open.push(node);
            visit::$method(self, node);
            self.open.pop();
        }
    )*};
}

impl<'a> Visit<'a> for Owners<'a> {
    fn visit_attribute(&mut self, attribute: &'a syn::Attribute) {
        let removes = ["cfg", "test"].iter().any(|name| attribute.path().is_ident(name));
        if let Some(&node) = self.open.last().filter(|_| removes) {
            self.by_attribute.insert(span_of(attribute).start, span_of(node));
        }
    }

    removable! {
        visit_item Item,
        visit_impl_item ImplItem,
        visit_trait_item TraitItem,
        visit_stmt Stmt,
        visit_arm Arm,
        visit_field Field,
        visit_field_value FieldValue,
        visit_variant Variant,
    }
}
