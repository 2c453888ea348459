use crate::Folder;

/// Counts the distinct numbers of a file, in a store that needs rustc-hash.
pub const DISTINCT: &str = r#"
use gridkit::io::{run, Cases};
use gridkit::store::{HashedSet, Visited};

fn main() {
    let mut seen = HashedSet::<u32>::new(0);
    run(Cases::UntilEnd, |input, output| {
        let number = input.number("a number", 0..=u32::MAX)?;
        output.line(u32::from(seen.visit(number, 0)));
        Ok(())
    });
}
"#;

const CHECK: &str = "--manifest-path Cargo.toml --out out --check --time-scale 10";
const UNOPTIMISED: [&str; 2] = ["--compiler", "rustc --edition 2021"];

#[test]
fn a_check_passes_right_answers_only() {
    let folder = Folder::with_crate(DISTINCT);
    let check = || folder.bundle_with(&format!("{CHECK} --fixtures cases"), &UNOPTIMISED);
    folder.write_case("mine", "5 7 5\n", "1\n1\n0\n");
    check().expect(0, &["accepted", "50000", "1 of 1 bundle passed"]);
    folder.write_case("mine", "5 7 5\n", "1\n1\n1\n");
    check().expect(1, &["wrong answer on cases", "0 of 1 bundle passed"]);
}

#[test]
fn rustc_hash_comes_with_its_licence() {
    let text = Folder::with_crate(DISTINCT).bundle("--manifest-path .").expect(0, &[]);
    assert!(text.contains("// The parts of rustc-hash 2."), "{text}");
    assert!(text.contains("// Permission is hereby granted, free of charge"), "{text}");
    assert!(!text.contains(".cargo"), "{text}");
}

#[test]
fn a_bundle_over_budget_fails() {
    let folder = Folder::with_crate(&format!("// {}\nfn main() {{}}\n", "x".repeat(50_000)));
    folder.bundle("--manifest-path .").expect(1, &["is over the budget of 50000"]);
    folder.bundle_with(CHECK, &UNOPTIMISED).expect(1, &["compiles", "is over the budget of 50000"]);
}

#[test]
fn a_warning_fails_the_check() {
    let folder = Folder::with_crate("fn main() { let unused = 1; }");
    folder.bundle_with(CHECK, &UNOPTIMISED).expect(1, &["does not compile", "unused variable"]);
}

#[test]
fn a_published_crate_is_named_when_it_is_used() {
    let folder = Folder::with_crate("use itertools::Itertools; fn main() {}");
    let message = "`mine` uses the crate `itertools`, which cannot be inlined";
    assert_eq!(folder.bundle("--manifest-path .").expect(1, &[message]), "");
}

#[test]
fn each_binary_takes_what_it_uses_of_the_crates_own_library() {
    let folder = Folder::with_crate("fn main() { mine::first() }");
    folder.write("src/bin/other.rs", "fn main() { mine::second() }");
    folder.write("src/lib.rs", "pub fn first() {} pub fn second() {}");
    folder.bundle_with(CHECK, &UNOPTIMISED).expect(0, &["2 of 2 bundles passed"]);
    let other = folder.bundle("--manifest-path . --bin other").expect(0, &["fn second"]);
    assert!(!other.contains("first"), "{other}");
    folder.bundle("--manifest-path . --bin third").expect(2, &["only mine, other"]);
}

/// With the library `kit` of this edition.
fn with_library(main: &str, edition: &str, kit: &str) -> Folder {
    let folder = Folder::with_crate(main);
    folder.write("Cargo.toml", &(folder.read("Cargo.toml") + "kit.path = 'kit'\n"));
    folder.write("kit/Cargo.toml", &format!("[package]\nname = 'kit'\nedition = '{edition}'\n"));
    folder.write("kit/src/lib.rs", kit);
    folder
}

#[test]
fn a_bundle_that_does_not_compile_gets_more_of_its_library() {
    // The macro puts together a path that is written nowhere.
    let kit =
        "pub mod signs { pub fn minus() {} pub fn plus() {} } pub mod unused { pub fn dead() {} }
        macro_rules! call { ($module:ident $name:ident) => { $module::$name() } }
        pub fn run() { signs::plus(); call!(signs minus) }";
    let folder = with_library("fn main() { kit::run() }", "2021", kit);
    let text = folder.bundle("--manifest-path .").expect(0, &["fn minus"]);
    assert!(!text.contains("dead"), "{text}");
}

#[test]
fn a_bundle_that_never_compiles_is_not_written() {
    let kit = "pub fn total() -> i32 { [1, 2].into_iter().map(|&n| n).sum() }";
    let folder = with_library("fn main() { kit::total(); }", "2018", kit);
    let phrases = ["`kit` is written in edition 2018", "mismatched types"];
    folder.bundle("--manifest-path . --out out").expect(1, &phrases);
    assert!(!folder.path("out/mine.rs").exists());
}

#[test]
fn a_library_keeps_its_licence() {
    let folder =
        with_library("fn main() { kit::run() }", "2021", "// Copyright 2020 Kit\npub fn run() {}");
    folder.write("kit/LICENSE.txt", "Use it freely,\r\nbut keep this.\r\n");
    let notice = "// Copyright 2020 Kit\n// Use it freely, but keep this.\n";
    folder.bundle("--manifest-path .").expect(0, &[notice]);
}
