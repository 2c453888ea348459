use bundler::Target;

use crate::Project;

const FILES: [(&str, &str); 8] = [
    (
        "main.rs",
        "//! 胜利大逃亡: the task.\n\nmod rules;\n\n/// Größe.\nfn main() {\n    // «é» stays.\n    \
         print!(\"逃{}{}\", rules::sum(), kit::LINES); /* 終 */\n}\n",
    ),
    (
        "rules.rs",
        "//! The rules → a sum.\n\npub fn sum() -> u32 {\n    \
         kit::beside::child::A + kit::inside::child::B + kit::moved::C\n} // no last newline",
    ),
    (
        "kit/lib.rs",
        "//! Dead 文档.\n#![warn(missing_docs)]\npub mod beside;\npub mod inside;\n#[path = \"other/place.rs\"]\n\
         pub mod moved;\n#[cfg(test)]\nmod dead_file_that_is_missing;\n/** Dead ü. */\n\
         pub const LINES: &str = \"a\n    // b\n\"; // dead ✓\n",
    ),
    ("kit/beside.rs", "pub mod child;\n"),
    ("kit/beside/child.rs", "/// Dead.\npub const A: u32 = /* dead */ 1;\n"),
    ("kit/inside/mod.rs", "pub mod child;\n"),
    ("kit/inside/child.rs", "pub const B: u32 = 20;\n"),
    ("kit/other/place.rs", "pub const C: u32 = 300;\n"),
];

fn bundle_with(change: impl Fn(&str) -> String) -> String {
    let texts = FILES.map(|(_, text)| change(text));
    let files: Vec<_> = FILES.iter().zip(&texts).map(|(file, text)| (file.0, &text[..])).collect();
    Project::of_files(&files).bundle(Target::Native).unwrap()
}

#[test]
fn every_layout_of_module_files_is_found() {
    Project::of_files(&FILES).assert_prints("逃321a\n    // b\n");
}

#[test]
fn the_program_comes_first_with_its_comments_and_the_notice_before_its_library() {
    let text = bundle_with(str::to_owned);
    let (head, tail) = FILES[0].1.split_once("mod rules;").unwrap();
    let rules = FILES[1].1.replace("kit::", "crate::kit::");
    let notice = "// The licence of kit.\n//\n// Its second paragraph.\n";
    assert!(
        text.starts_with(&format!("{head}mod rules {{\n{rules}\n}}{tail}\n{notice}")),
        "{text}"
    );
}

#[test]
fn the_text_depends_on_neither_the_folder_nor_how_windows_saves_a_file() {
    let clean = bundle_with(str::to_owned);
    assert_eq!(bundle_with(|text| format!("\u{feff}{}", text.replace('\n', "\r\n"))), clean);
}

#[test]
fn tokens_keep_their_meaning_without_the_comments_between_them() {
    let kit = r####"pub fn r#type<'a>(pair: &'a ((u8, u8), u8)) -> String {
        let/**/minus = 5 -/* a /* nested */ comment */-1;
        format!("{} {minus} {} {} {}", pair.0.1, '"', r#"/* "crate::x" */"#, b'\'')
    }"####;
    let program = r#"fn main() { print!("{}", kit::r#type(&((1, 2), 3))); }"#;
    Project::new(program, kit).assert_prints(r#"2 6 " /* "crate::x" */ 39"#);
}
