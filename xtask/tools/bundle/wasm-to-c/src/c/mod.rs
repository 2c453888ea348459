//! Prints the C file: a comment, the parts of `runtime.c` that are used, the functions, and `main`.

mod data;
mod expression;
mod function;

use std::collections::{BTreeMap, BTreeSet};

use self::function::Printer;
use crate::ir::FunctionId;
use crate::module::Module;
use crate::program::Program;

/// Paragraphs that each open with a comment of the form `/* NAMES: why */`, and use only earlier ones.
const RUNTIME: &str = include_str!("runtime.c");

const HEADERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

/// Lines are long because a web form sends each line break as two bytes.
const LINE_WIDTH: usize = 400;

pub fn file(module: &Module, program: &Program, comment: &str, page_limit: u64) -> String {
    let functions = &program.functions;
    let ids = functions.iter().map(|function| function.id);
    let names: BTreeMap<_, _> = ids.zip((0..).map(|index| format!("F{index}"))).collect();

    let (mut prototypes, mut definitions) = (String::new(), String::new());
    let mut called = BTreeSet::new();
    for function in functions {
        let printer = Printer::new(function, &names);
        if called.contains(&function.id) {
            prototypes += &format!("{};\n", printer.header());
        }
        called.extend(function.called_functions());
        definitions += &wrap(printer.definition());
    }

    let start = &names[&FunctionId::Direct(module.start)];
    let data: String = program.data.iter().flat_map(data::initialisers).collect();
    let runtime = runtime_for(&format!("{definitions} Data"))
        .replace("TRAP_MESSAGE", crate::TRAP_MESSAGE)
        .replace("PAGE_LIMIT", &page_limit.to_string())
        .replace("INITIAL_PAGES", &module.initial_pages.to_string())
        .replace("STACK_TOP", &module.globals.first().unwrap_or(&0).to_string());
    let comment = comment_text(comment);
    format!("/* {comment} */\n{HEADERS}{runtime}{prototypes}{definitions}int main(void){{\n{data}return(int){start}();}}\n")
}

/// Plain ASCII that cannot end the comment, open another, or splice lines through a backslash or trigraph.
fn comment_text(text: &str) -> String {
    let is_safe = |c: char| matches!(c, ' '..='~' | '\n') && !matches!(c, '*' | '\\');
    text.replace(|c| !is_safe(c), "_").replace("??", "__")
}

fn wrap(pieces: Vec<String>) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for piece in pieces {
        if column > 0 && column + piece.len() > LINE_WIDTH {
            text.push('\n');
            column = 0;
        }
        column += piece.len();
        text += &piece;
    }
    text + "\n"
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric())
}

fn runtime_for(code: &str) -> String {
    let mut used: BTreeSet<&str> = words(code).collect();
    let mut needed = String::new();
    for paragraph in RUNTIME.trim_end().rsplit("\n\n") {
        let (heading, definition) = paragraph.split_once('\n').expect("a heading, then code");
        let (names, _why) = heading["/* ".len()..].split_once(':').expect("names, then a colon");
        if names.split(' ').any(|name| used.contains(name)) {
            used.extend(words(definition));
            needed = format!("{definition}\n{needed}");
        }
    }
    needed
}
