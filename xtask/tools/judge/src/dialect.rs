//! Building a program that was written for a judge's old compiler.

use anyhow::Result;
use itertools::Itertools;
use serde::Deserialize;

use crate::source::{compile, Edited, Language, Source, Within};
use crate::text::harmless;

pub const HEADER_NAME: &str = "old_judges.h";
pub const HEADER: &str = include_str!("old_judges.h");
/// `<bits/stdc++.h>`, for the compilers that lack it.
pub const ALL_HEADERS: &str = include_str!("stdc++.h");

const VOID_MAIN: &str = r"\b(void)\s+main\s*\(";
/// How GCC and Clang say that a name of the program's is also the library's.
const NAME_CLASH: &str = r"reference to .(\w+). is ambiguous|(\w+)\s*(?:[\[(].*)?. redeclared as different kind|redefinition of .(\w+). as different kind";
/// How Clang's library refuses a comparison that is not `const`. GCC's takes it in `sort`.
const CONST_WANTED: &str = "invalid operands to binary expression ('const ";
const MOST_ROUNDS_OF_RENAMING: usize = 3;

/// How a run of a compiler ended.
#[derive(Deserialize)]
pub struct Attempt {
    pub succeeded: bool,
    pub messages: String,
}

/// The `-std` flags that a compiler takes.
#[derive(Default)]
pub struct Standards {
    /// Its newest, where its default is older than C99 or C++11, as in Dev-C++.
    pub today: Option<&'static str>,
    /// Those to try on an old program, the oldest first.
    pub older: Vec<&'static str>,
}

impl Standards {
    /// `compiles` takes a flag, if any, and a source that only tests a macro.
    pub fn of(
        language: Language,
        mut compiles: impl FnMut(Option<&str>, &str) -> Result<bool>,
    ) -> Result<Self> {
        let (flags, version, recent): (&[_], _, _) = match language {
            Language::C => (&["-std=gnu99"], "__STDC_VERSION__", 199901),
            _ => (
                &["-std=gnu++98", "-std=gnu++11", "-std=gnu++14", "-std=gnu++17"],
                "__cplusplus",
                201103,
            ),
        };
        let is_recent = compiles(None, &format!("#if {version} < {recent}\n#error\n#endif\n"))?;
        let mut older = Vec::new();
        for &flag in flags {
            older.extend(compiles(Some(flag), "")?.then_some(flag));
        }
        if older.contains(&"-std=gnu++17") {
            older.retain(|&flag| flag != "-std=gnu++14");
        }
        Ok(Self { today: older.last().copied().filter(|_| !is_recent), older })
    }
}

/// The way in which a source was built, or the best try.
pub struct Settled {
    pub dialect: Dialect,
    pub attempt: Attempt,
    /// What it took, for the user.
    pub notes: Vec<String>,
    /// A function may end without `return`. The caller must build the program so that it returns.
    pub lacks_a_return: bool,
}

/// A source as it is given to the compiler.
#[derive(Clone)]
pub struct Dialect {
    pub source: Source,
    pub flags: Vec<&'static str>,
    /// What differs from today's rules.
    changes: Vec<String>,
}

impl Dialect {
    /// Only Windows' C library knows `%I64d`, so it becomes `%lld`, which all know.
    pub fn today(source: &Source) -> Self {
        let text = windows_formats(source).map_or(source.text.clone(), |edited| edited.text);
        Self { source: Source { text, ..source.clone() }, flags: Vec::new(), changes: Vec::new() }
    }

    /// C takes it, but the exit status is then any number.
    fn has_void_main(&self) -> bool {
        self.source.find(VOID_MAIN).is_some()
    }

    fn old(&self, standard: &'static str) -> Self {
        let source = &self.source;
        let flags = vec![standard, "-fpermissive", "-include", HEADER_NAME];
        let mut dialect = Self { flags, ..self.clone() };
        dialect.changes.push(format!("with {standard}, -fpermissive and the common headers"));
        let has_arguments = source.find(r"\b(void)\s+main\s*\(\s*int\b").is_some();
        if dialect.edit(VOID_MAIN, "void void_main(", "`void main` allowed") {
            let arguments = if has_arguments { "count, words" } else { "" };
            dialect.source.text += &format!(
                "\nint main(int count, char **words) {{ void_main({arguments}); return 0; }}\n"
            );
        }
        dialect.edit(r"(?P<keep>\w\s+main\b)|\bmain\s*\(", "int main(", "`main` needs no type");
        // Its names were not in `std`.
        let old_header = r"#\s*include\s*<(iostream|iomanip|fstream)\.h>";
        if dialect.edit(old_header, "#include <$1>", "`<iostream.h>` allowed") {
            dialect.source.text.insert_str(0, "using namespace std;\n#line 1\n");
        }
        dialect
    }

    fn make_comparisons_const(&mut self) -> bool {
        let (operator, operand) = (r"\b(operator\s*(?:<|==)\s*\()", r"\s*(?:const\b)?([^(),]*)");
        let method = format!(r"{operator}{operand}\)\s*(?:const\s*)?\{{");
        let function = format!(r"{operator}{operand},{operand}\)");
        let change = "its comparison made `const`";
        let has_edited = self.edit(&method, "${1}const $2) const {", change)
            | self.edit(&function, "${1}const $2, const $3)", change);
        self.changes.dedup();
        has_edited
    }

    fn edit(&mut self, pattern: &str, replacement: &str, change: &str) -> bool {
        let Some(edited) = self.source.replace(Within::Code, pattern, replacement) else {
            return false;
        };
        self.source.text = edited.text;
        self.changes.push(change.to_owned());
        true
    }

    /// Renames the program's names that the compiler's `messages` show to be the library's too. A
    /// header, `std::end` and a method as in `list.end()` keep theirs.
    fn rename_clashes(&mut self, messages: &str) -> bool {
        let clash = compile(NAME_CLASH);
        let name_in = |line| {
            let found = clash.captures(line)?;
            found.iter().skip(1).flatten().next().map(|name| name.as_str())
        };
        let mut has_renamed = false;
        for name in
            messages.lines().filter_map(name_in).unique().filter(|name| !name.ends_with("_renamed"))
        {
            let pattern = format!(
                r"(?P<keep>#\s*include.*|\bstd::{name}\b|(?:\.|->)\s*{name}\s*\()|\b{name}\b"
            );
            has_renamed |=
                self.edit(&pattern, &format!("{name}_renamed"), &format!("`{name}` renamed"));
        }
        has_renamed
    }
}

fn windows_formats(source: &Source) -> Option<Edited> {
    source.replace(Within::Strings, r"(%[-+#*.0-9]*)I64([diouxX])", "${1}ll$2")
}

/// Builds C or C++ by today's rules, or else as an old compiler would. `attempt` must have
/// [`HEADER`] at hand, and turn `-Wreturn-type` on.
pub fn settle(
    source: &Source,
    standards: &Standards,
    mut attempt: impl FnMut(&Dialect) -> Result<Attempt>,
) -> Result<Settled> {
    let mut dialect = Dialect::today(source);
    dialect.flags.extend(standards.today);
    let mut tried = attempt(&dialect)?;
    let mut notes = Vec::from_iter(windows_formats(source).map(|edited| {
        format!(
            "`%I64d` was taken for `%lld`. HDU and POJ call for it with `__int64`, but on most other \
             judges write `%lld` and `long long`.\n{}",
            source.quote(edited.lines[0])
        )
    }));
    if !tried.succeeded || dialect.has_void_main() {
        let complaint = tried.first("error").map(|it| format!("\nToday's compiler says, at {it}"));
        let complaint = complaint.unwrap_or_default();
        if tried.messages.contains(CONST_WANTED) && dialect.make_comparisons_const() {
            tried = attempt(&dialect)?;
        }
        if !tried.succeeded || dialect.has_void_main() {
            (dialect, tried) = search(&dialect, tried, &standards.older, attempt)?;
        }
        let changes = dialect.changes.join("; ");
        notes
            .push(format!("It was built as an old compiler would build it: {changes}.{complaint}"));
    }
    let warning = (tried.first("[-Wreturn-type]"))
        .filter(|_| tried.succeeded && source.language == Language::Cpp);
    notes.extend(warning.iter().map(|warning| {
        format!(
            "A function may end without a `return`. That was allowed, as old compilers allow it; \
             built by a new one, the program may crash.\nThe compiler says, at {warning}"
        )
    }));
    Ok(Settled { dialect, attempt: tried, notes, lacks_a_return: warning.is_some() })
}

/// The first old dialect that builds. If none does, the attempt with the fewest errors, which shows
/// best what is really wrong.
fn search(
    today: &Dialect,
    first: Attempt,
    standards: &[&'static str],
    mut attempt: impl FnMut(&Dialect) -> Result<Attempt>,
) -> Result<(Dialect, Attempt)> {
    let errors = |attempt: &Attempt| attempt.messages.matches("error").count();
    let mut best = (today.clone(), first);
    for standard in standards {
        let mut dialect = today.old(standard);
        for _ in 0..=MOST_ROUNDS_OF_RENAMING {
            let tried = attempt(&dialect)?;
            if tried.succeeded {
                return Ok((dialect, tried));
            }
            let goes_on = dialect.rename_clashes(&tried.messages);
            if best.1.succeeded || errors(&tried) < errors(&best.1) {
                best = (dialect.clone(), tried);
            }
            if !goes_on {
                break;
            }
        }
    }
    Ok(best)
}

impl Attempt {
    /// The first message about the source that holds `part`, as "line 7: error: ...".
    fn first(&self, part: &str) -> Option<String> {
        let message = compile(r"^solution\.\w+:(\d+):\d+: (.*)");
        let mut lines = self.messages.lines().filter(|line| line.contains(part));
        lines
            .find_map(|line| message.captures(line))
            .map(|it| format!("line {}: {}", &it[1], harmless(&it[2], 160)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn today(text: &str) -> Dialect {
        Dialect::today(&Source::new(Language::Cpp, text.to_owned()).unwrap())
    }

    #[test]
    fn a_comparison_and_its_operands_become_const() {
        let mut dialect = today(
            "bool operator<(P &o) {}\nbool operator==(const P o) const {}\nbool operator<(P &a, P &b);",
        );
        assert!(dialect.make_comparisons_const());
        let expected =
            "bool operator<(const P &o) const {}\nbool operator==(const  P o) const {}\n\
                        bool operator<(const P &a, const P &b);";
        assert_eq!(dialect.source.text, expected);
        assert!(!today("ostream &operator<<(ostream &out, P p) {}").make_comparisons_const());
    }

    #[test]
    fn an_old_compiler_gets_only_the_standards_that_it_knows() {
        let gcc_4_9 = |flag: Option<&str>, _: &str| Ok(flag.is_some_and(|it| it != "-std=gnu++17"));
        let Standards { today, older } = Standards::of(Language::Cpp, gcc_4_9).unwrap();
        assert_eq!(today, Some("-std=gnu++14"));
        assert_eq!(older, ["-std=gnu++98", "-std=gnu++11", "-std=gnu++14"]);
        assert_eq!(Standards::of(Language::Cpp, |_, _| Ok(true)).unwrap().today, None);
    }

    #[test]
    fn main_gets_a_type_only_if_it_has_none() {
        let old = |text| today(text).old("-std=gnu++98").source.text;
        assert_eq!(old("int n;\nmain() {}"), "int n;\nint main() {}");
        assert_eq!(old("signed\nmain() {}"), "signed\nmain() {}");
    }
}
