use bundler::Target;

use crate::Project;

#[track_caller]
fn assert_refused(project: &Project, target: Target, expected: &str) {
    let message = format!("{:#}", project.bundle(target).unwrap_err());
    assert!(message.contains(expected), "{message}");
}

#[test]
fn a_crate_that_cannot_be_inlined_is_named_with_its_user() {
    let kit = "use absent::Thing; pub fn uses(_: Thing) {} pub fn does_not() {}";
    for (program, user) in [
        ("use absent::Trait; fn main() {}", "program"),
        ("use absent::*; fn main() {}", "program"),
        ("fn main() { dbg!(absent::value()); }", "program"),
        ("#[derive(absent::Derive)] struct A; fn main() {}", "program"),
        ("fn main() { let _ = kit::uses; }", "kit"),
    ] {
        let expected = format!("`{user}` uses the crate `absent-crate`, which cannot be inlined");
        assert_refused(&Project::new(program, kit), Target::Native, &expected);
    }
    Project::new("fn main() { kit::does_not() }", kit).assert_prints("");
}

#[test]
fn what_one_file_cannot_hold_is_named() {
    for (program, expected) in [
        (r#"const A: &str = include_str!("a.txt");"#, "uses `include_str!`"),
        (r#"const A: &str = env!("CARGO_MANIFEST_DIR");"#, "uses `env!`"),
        ("extern crate kit;", "write `use kit::...` instead"),
        ("mod kit {} use renamed::*;", "rename the program's own `mod kit`"),
        ("mod missing;", "missing.rs"),
        (r#"#[path = "main.rs"] mod again;"#, "main.rs is a module of itself"),
        ("fn main() {\n\n  let = 1;\n}", "main.rs: line 3"),
    ] {
        assert_refused(&Project::new(program, ""), Target::Native, expected);
    }
}

#[test]
fn what_needs_an_operating_system_is_refused_for_webassembly_only() {
    for (program, expected) in [
        ("fn main() { std::thread::spawn(|| ()); }", "`std::thread::spawn`"),
        ("use std::{io, fs::File}; fn main() {}", "`std::fs::File`"),
        ("use std::time::Instant as Clock; fn main() {}", "`std::time::Instant`"),
    ] {
        let project = Project::new(program, "");
        assert_refused(&project, Target::Wasm, expected);
        assert!(project.bundle(Target::Native).is_ok());
    }
}
