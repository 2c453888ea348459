//! Keeps a program with a 32-bit `usize` from printing what it would not print with 64 bits.
//!
//! The two runs agree as long as each `usize` and `isize` has the same value in both. Overflow checks stop arithmetic
//! that would break this, and casts get a check here. All else that depends on the width is refused. It is looked for
//! in the compiler's MIR, where macros are expanded and types are known.

use std::collections::BTreeSet;

use anyhow::{bail, Result};
use regex_lite::Regex;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Token};

use crate::text::{apply, span_of, Edit, Source};

/// The modules that are written for either width.
const PORTABLE: [&str; 4] = ["gridkit", "rustc_hash", "judge_std", "checked_cast"];

const CHECKED_CAST: &str = r#"
mod checked_cast {
    pub const fn usize(n: i128) -> usize { assert!(n as usize as i128 == n, "usize has 32 bits"); n as usize }
    pub const fn isize(n: i128) -> isize { assert!(n as isize as i128 == n, "isize has 32 bits"); n as isize }
}
"#;

/// The methods that give the same value at either width, or overflow. Those of the second list only on `usize`.
const EXACT: &str =
    "abs abs_diff div_ceil div_euclid ilog ilog10 ilog2 is_multiple_of is_negative is_positive \
    is_power_of_two isqrt next_multiple_of next_power_of_two pow rem_euclid signum unsigned_abs";
const EXACT_UNSIGNED: &str =
    "MIN checked_div checked_rem checked_sub count_ones saturating_sub trailing_ones";

/// Patterns of MIR, each with what it is and the way out. `SIZE` stands for the two types and any type parameter.
const REFUSED: [(&str, &str); 7] = [
    (
        r"(core|std)::[ui]size::M|_hex::<&*isize>|_(binary|octal)::<&*isize>",
        "all the bits of a `usize` or an `isize`: use `u64` or `i64`",
    ),
    (
        r"(Wrapping|Saturating|NonZero|Atomic)(::)?<SIZE>|Atomic[UI]size",
        "a wrapper of a `usize` or an `isize`: use `u64` or `i64`",
    ),
    (
        r"<&?(mut )?SIZE as (\w+::)*(Shl|ShlAssign|Not)\b",
        "`<<` or `!` on what may be a `usize`: use `u64`",
    ),
    (r"\b(size_of|align_of)(_val)?::<", "the size of a type: write the number"),
    (
        r"::(sort_unstable_by|select_nth_unstable)",
        "an unstable order, which depends on the size of the items: use `sort_by` or `sort_by_key`",
    ),
    (r"Hasher>::(finish|hash_one)|>::build_hasher\(", "the value of a hash: compute one in `u64`"),
    (
        r"BuildHasher\w*(<[^()]*>)?(>::(iter|keys|values|into_|drain|retain|extract_if|union|intersection|(symmetric_)?difference)|> as (\w+::)*IntoIterator)|::(extend|from_iter|chain|zip|new_debug|eq)::<&*(mut )?(\w+::)*Hash(Map|Set)<.*BuildHasher",
        "the order of a hash table: use `BTreeMap` or `BTreeSet`",
    ),
];

/// These fail on a number that 64 bits would hold, which is harmless only if the program then stops.
const FALLIBLE: &str = r"(::parse::<SIZE>|<SIZE as (\w+::)*(FromStr|TryFrom<.*>)>::(from_str|try_from)|TryInto<SIZE>>::try_into|<impl [ui]size>::(checked_(add|add_signed|mul|pow)|from_str_radix)\b)";
/// These conversions fail alike at either width.
const FROM_NARROW: &str = r"<usize as (\w+::)*TryFrom<([ui](8|16|32)|isize)>|<([ui](8|16|32)|isize) as (\w+::)*TryInto<usize>";

/// A bundle for WebAssembly whose casts to `usize` and `isize` are checked.
pub struct Guarded {
    pub text: String,
    type_parameters: BTreeSet<String>,
    portable_names: BTreeSet<String>,
}

#[derive(Default)]
struct Visitor {
    edits: Vec<Edit>,
    type_parameters: BTreeSet<String>,
}

impl Guarded {
    /// # Errors
    /// If the text itself shows that the program depends on the width.
    pub fn new(bundle: &str) -> Result<Self> {
        let (source, file) = Source::parse(bundle.to_owned() + CHECKED_CAST)?;
        let (mut visitor, mut portable_names) = (Visitor::default(), BTreeSet::new());
        for item in &file.items {
            let mut tokens = source.indices(&span_of(item));
            if matches!(item, syn::Item::Mod(it) if PORTABLE.iter().any(|name| it.ident == name)) {
                let declares = ["fn", "mod", "const", "static", "struct", "enum", "trait"];
                let names = tokens
                    .filter(|&at| source.is_word(at) && declares.contains(&source.before(at)));
                portable_names
                    .extend(names.map(|at| source.at(at).trim_start_matches("r#").to_owned()));
                continue;
            }
            // MIR does not show these in a pattern or a condition.
            let spellings =
                ["usize :: MAX", "isize :: MAX", "isize :: MIN", "target_pointer_width"];
            let spelled =
                |at| spellings.iter().find(|it| source.has_at(at, &Vec::from_iter(it.split(' '))));
            if let Some(words) = tokens.find_map(spelled) {
                let words = words.replace(' ', "");
                return refuse("it", &format!("`{words}`: use a type of fixed width"));
            }
            visitor.visit_item(item);
        }
        portable_names.retain(|name| !["_", "Self", "self", "crate", "super"].contains(&&**name));
        let text = apply(&source.text, visitor.edits);
        Ok(Self { text, type_parameters: visitor.type_parameters, portable_names })
    }

    /// MIR leaves out the path of a name that is unique, so each name of a portable module gets a namesake.
    pub fn text_for_mir(&self) -> String {
        let namesakes = self
            .portable_names
            .iter()
            .map(|name| format!("struct r#{name} {{}} fn r#{name}() {{}}"));
        format!("{}mod namesakes {{ {} }}\n", self.text, namesakes.collect::<String>())
    }

    /// Takes the MIR of [`Self::text_for_mir`], without optimisation or overflow checks.
    ///
    /// # Errors
    /// If the program does something that depends on the width and has no check.
    pub fn audit(&self, mir: &str) -> Result<()> {
        let sizes: String = self.type_parameters.iter().map(|name| format!("|{name}")).collect();
        let regex = |pattern: &str| {
            Regex::new(&pattern.replace("SIZE", &format!("([ui]size|Self{sizes})")))
                .expect("it is valid")
        };
        let refused = REFUSED.map(|(pattern, what)| (regex(pattern), what));
        let [fallible, from_narrow] = [FALLIBLE, FROM_NARROW].map(regex);
        let method = regex(r"<impl ([ui])size>::(\w+)");
        let name_end = regex(r"\(|: |::promoted|::\{");
        let cast = regex(r"^(?:move |copy |const )?(.*) as ([ui])size \((Int|Float)ToInt\)");

        let lines = Vec::from_iter(mir.lines());
        for body in lines.chunk_by(|_, next| next.is_empty() || next.starts_with([' ', '}'])) {
            let item = body[0].trim_start_matches("fn ").trim_start_matches("const ");
            let item = item.trim_start_matches("static ").trim_start_matches("mut ");
            if item.split_once("::").is_some_and(|(module, _)| PORTABLE.contains(&module)) {
                continue;
            }
            let user = format!("`{}`", name_end.split(item).next().unwrap_or(item));
            for line in body {
                let (place, value) = line.trim().split_once(" = ").unwrap_or(("", line));
                if let Some((_, what)) = refused.iter().find(|(pattern, _)| pattern.is_match(line))
                {
                    return refuse(&user, what);
                }
                let is_listed = |list: &str, name| list.split(' ').any(|it| it == name);
                let inexact =
                    method.captures_iter(value).map(|it| it.extract().1).find(|&[sign, name]| {
                        !(is_listed(EXACT, name) || sign == "u" && is_listed(EXACT_UNSIGNED, name))
                    });
                let may_fail = fallible.find(value).filter(|_| !from_narrow.is_match(value));
                if may_fail.is_some_and(|it| value[it.end()..].starts_with('('))
                    && is_unwrapped(body, place)
                {
                    continue;
                } else if let Some([sign, name]) = inexact {
                    return refuse(&user, &format!("`{sign}size::{name}`: use `{sign}64`"));
                } else if may_fail.is_some() {
                    return refuse(&user, "a conversion to what may be a `usize`, and goes on if it fails: unwrap it, or use `u64`");
                }
                let is_size =
                    || ["usize", "isize"].iter().any(|it| type_of(body, place).contains(it));
                if value.starts_with("Shl(")
                    && !value.starts_with("Shl(const 1_usize,")
                    && is_size()
                {
                    return refuse(
                        &user,
                        "`<<` on a `usize` other than 1, or on an `isize`: multiply, or use `u64`",
                    );
                }
                // The right side of `&` cannot bring in high bits that the left side lacks.
                let masks = |it: &&str| {
                    it.contains("= BitAnd(") && it.ends_with(&format!(", move {place});"))
                };
                if value.starts_with("Not(")
                    && type_of(body, place).contains("usize")
                    && !body.iter().any(masks)
                {
                    return refuse(&user, "`!` on a `usize`, other than in `a & !b`: use `u64`");
                }
                if let Some((_, [operand, sign, _])) = cast.captures(value).map(|it| it.extract()) {
                    let from = type_of(body, operand);
                    if !(["bool", "char", "u8", "u16"].contains(&from)
                        || (from, sign) == ("u32", "u"))
                    {
                        return refuse(&user, &format!("a cast that cannot be checked: write `as {sign}size`, outside any macro's definition"));
                    }
                }
            }
        }
        Ok(())
    }
}

fn refuse<T>(user: &str, what: &str) -> Result<T> {
    bail!("in the C form `usize` has 32 bits, so it could print another answer: {user} uses {what}")
}

/// The type of a field, or else of the local that `place` is a part of.
fn type_of<'a>(body: &[&'a str], place: &'a str) -> &'a str {
    let local = place.trim_start_matches(['(', '*']).split([')', '[']).next().unwrap_or(place);
    let declared = |line: &&'a str| {
        let start = [' ', '('].iter().find_map(|it| line.split_once(&format!("{it}{local}: ")))?.1;
        start.split([';', ',', ')']).next()
    };
    place
        .rsplit_once(": ")
        .map(|(_, ty)| ty)
        .or_else(|| body.iter().find_map(declared))
        .unwrap_or("")
}

/// Whether the `Result` or `Option` in `local` goes straight to a call that panics on failure.
fn is_unwrapped(body: &[&str], local: &str) -> bool {
    let takes_it =
        |line: &&&str| [')', ','].iter().any(|end| line.contains(&format!("(move {local}{end}")));
    let Some((result, call)) =
        body.iter().find(takes_it).and_then(|it| it.trim().split_once(" = "))
    else {
        return false;
    };
    let calls = |method: &str| call.contains(&format!(">::{method}(move {local}"));
    calls("unwrap") || calls("expect") || (calls("ok") && is_unwrapped(body, result))
}

impl Visit<'_> for Visitor {
    fn visit_expr_cast(&mut self, cast: &syn::ExprCast) {
        let is_to =
            |name: &&str| matches!(&*cast.ty, syn::Type::Path(it) if it.path.is_ident(name));
        if let Some(name) = ["usize", "isize"].into_iter().find(is_to) {
            let call = format!("crate::checked_cast::{name}(");
            self.edits.push(Edit::insertion(span_of(&cast.expr).start, &call));
            self.edits.push(Edit { span: span_of(&cast.ty), text: "i128)".to_owned() });
        }
        visit::visit_expr_cast(self, cast);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let list = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        let repeat = call.parse_body_with(Punctuated::<Expr, Token![;]>::parse_terminated);
        let arguments = list.map(Vec::from_iter).or(repeat.map(Vec::from_iter)).unwrap_or_default();
        if !call.path.is_ident("stringify") {
            arguments.iter().for_each(|argument| self.visit_expr(argument));
        }
    }

    fn visit_type_param(&mut self, parameter: &syn::TypeParam) {
        self.type_parameters.insert(parameter.ident.to_string());
    }
}
