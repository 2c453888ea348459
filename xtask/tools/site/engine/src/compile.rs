//! C and C++, with the page's Clang.

use anyhow::Result;
use judge::dialect::{
    self, Attempt, Dialect, Settled, Standards, ALL_HEADERS, HEADER, HEADER_NAME,
};
use judge::messages::translate;
use judge::source::{compile, Language, Source};
use judge::text::harmless;
use judge::{Rebuild, Role};
use serde::Serialize;

use crate::page::{Call, Command, File, Page};

const SUPPORT: [File; 4] = [
    File { name: HEADER_NAME, text: HEADER },
    File { name: "include/bits/stdc++.h", text: ALL_HEADERS },
    File {
        name: "include/__string/extern_template_lists.h",
        text: include_str!("../support/extern_template_lists.h"),
    },
    File { name: "runtime.c", text: include_str!("../support/runtime.c") },
];

const USUAL: &[&str] = &[
    "-c",
    "-O2",
    "-DONLINE_JUDGE",
    "-isystem",
    "include",
    "-Wreturn-type",
    // An endless loop stays one, and a function that falls off its end returns.
    "-fno-finite-loops",
    "-fno-strict-return",
    // GCC, which most students have, only warns of these.
    "-Wno-error=c++11-narrowing",
    "-Wno-error=register",
    "-Wno-error=reserved-user-defined-literal",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-mismatch",
    "-Wno-vla-cxx-extension",
    // WASI's headers call `gets` and `clock` deprecated, but both are supplied.
    "-Wno-deprecated-declarations",
];

const LINKING: &[&str] = &[
    "solution.o",
    "runtime.o",
    "-lwasi-emulated-process-clocks",
    "-lc-printscan-long-double",
    // With the stack below the data, its overflow traps and overwrites nothing. A run gets a part of
    // these 128 MB.
    "-Wl,--stack-first,-z,stack-size=134217728,--export=__stack_pointer,--strip-debug",
];

/// `runtime.c` has a handler for each of these checks.
const INDEX_CHECKS: &[&str] = &[
    "-O0",
    "-fsanitize=array-bounds,null",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
const ARITHMETIC_CHECKS: &[&str] =
    &["-fsanitize=integer-divide-by-zero,signed-integer-overflow,shift"];

/// A program that compiled.
pub struct Built {
    pub source: Source,
    pub notes: Vec<String>,
    dialect: Dialect,
}

/// A message about a line of the user's source.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    line: usize,
    is_error: bool,
    text: String,
}

impl Built {
    /// Makes the source the user's program. The inner error is all that the compiler printed.
    pub fn new(page: Page, source: Source) -> Result<Result<Self, String>> {
        let show = |attempt: &Attempt| {
            page.tell(&Call::Diagnostics { list: &diagnostics(&attempt.messages, &source) });
        };
        let mut is_first = true;
        let Settled { dialect, attempt, notes, .. } =
            dialect::settle(&source, &standards(&source)?, |dialect| {
                let text =
                    if is_first { "compiling" } else { "compiling as an old compiler would" };
                page.tell(&Call::Progress { text: &translate(text), done: None });
                let tried = attempt(page, Role::Submission, dialect, &[])?;
                // The old dialects take a while, and the user may already see the slip.
                if std::mem::take(&mut is_first) {
                    show(&tried);
                }
                Ok(tried)
            })?;
        show(&attempt);
        Ok(if attempt.succeeded {
            Ok(Self { source, notes, dialect })
        } else {
            Err(attempt.messages)
        })
    }

    pub fn rebuild(&self, page: Page, how: Rebuild) -> Result<Option<String>> {
        let with = |dialect: &Dialect, more: &[&str]| attempt(page, Role::Rebuilt, dialect, more);
        let attempt = match how {
            Rebuild::Edited(text) => {
                let source = Source { text: text.to_owned(), ..self.source.clone() };
                dialect::settle(&source, &standards(&source)?, |dialect| with(dialect, &[]))?
                    .attempt
            }
            Rebuild::Sanitized => with(&self.dialect, &[INDEX_CHECKS, ARITHMETIC_CHECKS].concat())?,
            Rebuild::IndexChecked => with(&self.dialect, INDEX_CHECKS)?,
            Rebuild::WithWarnings => {
                with(&self.dialect, &["-Wall", "-Wconditional-uninitialized"])?
            }
        };
        Ok(attempt.succeeded.then_some(attempt.messages))
    }
}

/// This Clang is recent, and takes them all.
fn standards(source: &Source) -> Result<Standards> {
    Standards::of(source.language, |_, _| Ok(true))
}

fn attempt(page: Page, role: Role, dialect: &Dialect, more: &[&str]) -> Result<Attempt> {
    let Source { language, file_name, text } = &dialect.source;
    let (compiler, own_flag) = match language {
        // In C23, `f()` takes no arguments and `bool` is a keyword.
        Language::C => ("clang", "-std=gnu17"),
        // This build of libc++ has no exceptions.
        _ => ("clang++", "-fno-exceptions"),
    };
    let command = |product, words: &[&[_]]| Command {
        product,
        words: [&words.concat()[..], &["-o", "-"]].concat(),
    };
    let commands = &[
        command("solution.o", &[&[compiler, own_flag, file_name], USUAL, &dialect.flags, more]),
        command("runtime.o", &[&["clang", "-O2", "-c", "runtime.c"]]),
        command("solution.wasm", &[&[compiler], LINKING]),
    ];
    let files: Vec<_> = SUPPORT.into_iter().chain([File { name: file_name, text }]).collect();
    page.call(&Call::Compile { role, commands, files: &files })
}

/// An error inside a header is put at the line of the source that leads there.
fn diagnostics(messages: &str, source: &Source) -> Vec<Diagnostic> {
    let message = compile(r"^(\S+?):(\d+):\d+: (?:fatal )?(error|warning|note): (.*)");
    let (mut list, mut in_header) = (Vec::new(), None);
    for found in messages.lines().filter_map(|line| message.captures(line)) {
        let (kind, text) = (&found[3], harmless(&found[4], 300));
        let line = found[2].parse().ok().filter(|_| found[1] == source.file_name);
        match (kind, line) {
            ("note", Some(line)) => {
                list.extend(in_header.take().map(|text| Diagnostic { line, is_error: true, text }));
            }
            ("note", None) => {}
            (_, Some(line)) => {
                in_header = None;
                list.push(Diagnostic { line, is_error: kind == "error", text });
            }
            (_, None) => in_header = (kind == "error").then_some(text),
        }
    }
    list
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_point_at_the_users_lines() {
        let messages = "solution.cpp:3:5: warning: unused [-Wunused]\n    3 | int a;\n\
            solution.cpp:1:1: note: declared here\n\
            /usr/include/less.h:40:9: error: invalid operands\n\
            /usr/include/set:7:1: note: in instantiation\n\
            solution.cpp:12:7: note: in instantiation\n\
            solution.cpp:20:10: fatal error: 'conio.h' file not found\n";
        let found = diagnostics(messages, &Source::new(Language::Cpp, String::new()).unwrap());
        let at = |line, is_error, text: &str| Diagnostic { line, is_error, text: text.to_owned() };
        let expected = [
            at(3, false, "unused [-Wunused]"),
            at(12, true, "invalid operands"),
            at(20, true, "'conio.h' file not found"),
        ];
        assert_eq!(found, expected);
    }
}
