use std::fs;
use std::sync::LazyLock;

use crate::{root, unzip, Folder};

/// An export takes seconds, so the tests that only read one share it.
static USUAL: LazyLock<Vec<u8>> = LazyLock::new(|| Folder::new().hydro("hdu1226"));

#[test]
fn a_missing_compiler_is_named_before_any_work() {
    let folder = Folder::new();
    let printed = folder.export_with("no-such-rustc", "--format fps", 2);
    assert!(printed.contains("cannot start `no-such-rustc`"), "{printed}");
    assert!(!folder.path("out").exists());
}

#[test]
#[ignore = "needs the wasm target"]
fn the_flags_alone_decide_the_bytes() {
    let folder = Folder::new();
    assert!(folder.hydro("hdu1226") == *USUAL);
    // It may replace its own file.
    assert!(folder.hydro("hdu1226 --seed 2") != *USUAL);
}

#[test]
#[ignore = "needs the wasm target"]
fn an_edited_export_is_not_overwritten() {
    let (folder, arguments) = (Folder::new(), "hdu1226 --format fps");
    folder.export(arguments, 0);
    let file = folder.path("out/fps.xml");
    for text in [fs::read_to_string(&file).unwrap().replace("<title>", "<title>A. "), "mine".into()]
    {
        fs::write(&file, &text).unwrap();
        assert!(folder.export(arguments, 2).contains("has been edited"));
        assert!(fs::read_to_string(&file).unwrap() == text);
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn the_statement_has_the_example_and_no_spoiler() {
    let files = unzip(&USUAL);
    let example = fs::read_to_string(root().join("fixtures/hdu1226/example.in")).unwrap();
    for (language, hints) in [("en", "## Hints"), ("zh", "## 提示")] {
        let statement = &files[&format!("hdu1226/problem_{language}.md")];
        assert!(statement.contains(&example) && !statement.contains(hints), "{statement}");
        assert!(files[&format!("hdu1226/solution/{language}.md")].starts_with(hints));
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn hard_tests_come_without_the_textbook_solver() {
    let folder = Folder::new();
    for (arguments, is_hard) in [("hdu1195", false), ("hdu1195 --hard", true)] {
        let files = unzip(&folder.hydro(arguments));
        assert_eq!(files.keys().any(|name| name.contains("-full-")), is_hard);
        assert_eq!(files.contains_key("hdu1195/std/textbook.cpp"), !is_hard);
    }
}
