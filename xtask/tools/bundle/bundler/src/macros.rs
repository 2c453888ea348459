//! Rewrites the macros whose meaning would change, or stay hidden, once a crate is a module.

use syn::{Item, ItemMacro};

use crate::text::{apply, span_of, Edit, Source};

/// A `macro_rules!` with one rule and one variable, a name, that declares a module in a file:
/// `($($name:ident),*) => { $(pub mod $name;)* }`.
struct ModuleMacro<'a> {
    source: &'a Source,
    variable: &'a str,
    /// The index of the bracket that opens what it expands to.
    body: usize,
}

/// One file's text, with the calls of such macros expanded and `local_inner_macros` spelled out.
pub fn rewrite(source: &Source, file: &syn::File) -> String {
    let mut edits = Vec::new();
    let mut waiting: Vec<&Item> = file.items.iter().collect();
    let mut macros = Vec::new();
    while let Some(item) = waiting.pop() {
        match item {
            Item::Mod(module) => waiting.extend(module.content.iter().flat_map(|(_, items)| items)),
            Item::Macro(item) => macros.push(item),
            _ => {}
        }
    }
    for &definition in &macros {
        let Some(name) = &definition.ident else { continue };
        let span = span_of(definition);
        if source.holds(&span, &["macro_export", "(", "local_inner_macros"]) {
            edits.extend(through_the_crate(source, definition));
        }
        let Some(expander) = ModuleMacro::of(source, definition) else { continue };
        edits.push(Edit::insertion(span.start, "#[allow(unused_macros)] "));
        // A `cfg` on a call would reach only the first item of its expansion.
        let calls = macros.iter().filter(|it| it.mac.path.is_ident(name) && it.attrs.is_empty());
        edits.extend(calls.map(|call| Edit { span: span_of(call), text: expander.expand(call) }));
    }
    apply(&source.text, edits)
}

/// Whether the tokens from `index` on are `mod name;` or `mod $name;`.
pub fn declares_a_module_file(source: &Source, index: usize) -> bool {
    let name = index + 1 + usize::from(source.at(index + 1) == "$");
    source.at(index) == "mod" && source.is_word(name) && source.at(name + 1) == ";"
}

/// What `local_inner_macros` means: `$crate::` before each macro that is called by its bare name.
fn through_the_crate(source: &Source, definition: &ItemMacro) -> Vec<Edit> {
    let is_bare_call = |&index: &usize| {
        source.macro_arguments(index).is_some()
            && !matches!(source.before(index), "::" | "$")
            && syn::parse_str::<syn::Ident>(source.at(index)).is_ok()
    };
    let calls = source.indices(&span_of(definition)).filter(is_bare_call);
    calls.map(|index| Edit::insertion(source.start(index), "$crate::")).collect()
}

/// The index of the bracket that opens a macro's arguments, or a definition's rules.
fn opening(source: &Source, item: &ItemMacro) -> usize {
    source.indices(&item.mac.delimiter.span().open().byte_range()).start
}

impl<'a> ModuleMacro<'a> {
    fn of(source: &'a Source, definition: &ItemMacro) -> Option<Self> {
        let rules = opening(source, definition);
        let (first, last) = (rules + 1, source.tokens[rules + 1].last);
        let body = last + "=>".len() + 1;
        let end = source.tokens.get(body)?.last;
        let words = (first..last).filter(|&index| source.is_word(index)).collect::<Vec<_>>();
        let [variable, kind] = words[..] else { return None };
        let has_one_rule = end + 2 >= source.tokens[rules].last;
        let declares = (body..end).any(|index| declares_a_module_file(source, index));
        (has_one_rule && declares && source.at(kind) == "ident").then(|| Self {
            source,
            variable: source.at(variable),
            body,
        })
    }

    fn expand(&self, call: &ItemMacro) -> String {
        let (source, arguments) = (self.source, opening(self.source, call));
        let names = (arguments..source.tokens[arguments].last).filter(|&it| source.is_word(it));
        self.inside(self.body, &names.map(|index| source.at(index)).collect::<Vec<_>>())
    }

    /// The text between a pair of brackets, with `names` put in for the variable.
    fn inside(&self, opening: usize, names: &[&str]) -> String {
        let (source, closing) = (self.source, self.source.tokens[opening].last);
        let start = source.tokens[opening].span.end;
        let edit = |first: usize, last: usize, text: String| {
            let span = source.span(first, last);
            Edit { span: span.start - start..span.end - start, text }
        };
        let dollars = (opening..closing).filter(|&index| source.at(index) == "$");
        let edits = dollars.map(|index| match source.at(index + 1) {
            "(" => {
                let after = source.tokens[index + 1].last + 1;
                let has_separator = !matches!(source.at(after), "*" | "+" | "?");
                let separator = if has_separator { source.at(after) } else { "\n" };
                let copies = names.iter().map(|&name| self.inside(index + 1, &[name]));
                let text = copies.collect::<Vec<_>>().join(separator);
                edit(index, after + usize::from(has_separator), text)
            }
            word if word == self.variable => edit(index, index + 1, names.join(" ")),
            // `$crate`
            _ => edit(index, index, String::new()),
        });
        apply(&source.text[start..source.start(closing)], edits.collect())
    }
}
