//! A problem from its first file to its last. Each test has ids of its own, since all share one
//! target folder.

use std::fs;

use crate::workspace::{toy_source, Workspace};

#[test]
fn a_new_problem_is_unsolved_until_it_is_filled_in() {
    let workspace = Workspace::new();
    let fill_in = |file: &str, source| {
        workspace.write(&format!("crates/new1/{file}"), fs::read(toy_source(source)).unwrap());
    };
    workspace.run("new NEW-1").says(0, &["crates/new1/src/main.rs"]);
    workspace.run("list").says(0, &["new1"]);
    workspace.run("show new1").says(0, &["NEW 1: Untitled"]);
    workspace.run("docs new1 --check").says(0, &["2 pages up to date"]);
    workspace.run("verify new1 --textbook").says(1, &["unsolved"]);
    workspace.run("verify").says(1, &["unsolved", "1 of 2 problems accepted"]);
    workspace.run("verify new1 --cmd true").says(1, &["unsolved"]);
    workspace.write("fixtures/new1/sample.in", "6\n");
    workspace.write("fixtures/new1/sample.out", "3\n");
    workspace.run("verify new1").says(1, &["unsolved"]);
    for command in ["stress", "bench", "gen"] {
        workspace.run(&format!("{command} new1")).refuses("(`solve`) in crates/new1/jury.rs");
    }

    fill_in("src/main.rs", "solver.rs");
    fill_in("jury.rs", "jury.rs");
    workspace.run("verify new1").says(0, &["1 of 1 problem accepted"]);
    workspace.run("stress new1 --cases 20").says(0, &["agree with the reference"]);
    workspace.run("bench new1 --runs 1").says(0, &["new1"]);
    workspace.run("bundle new1").says(0, &["fn solve", "mod gridkit"]);
}

#[test]
fn stress_finds_a_fault_in_our_own_solver() {
    let workspace = Workspace::new();
    workspace.run("new new2").says(0, &[]);
    workspace.edit("crates/new2/src/main.rs", "require(false", "require(true");
    workspace.edit("crates/new2/src/main.rs", "    case.size\n", "    case.size.min(5)\n");
    // The shape that the template suggests.
    let jury = workspace.read("crates/new2/jury.rs");
    let shape = jury.lines().find_map(|line| line.trim().strip_prefix("// Shape")).unwrap();
    workspace.edit("crates/new2/jury.rs", "= &[];", &format!("= &[Shape{shape}];"));
    workspace.run("stress new2").says(1, &["Our solver: wrong answer", "Input:\n6\n"]);
    // A right program is not blamed for differing from it.
    workspace.run("stress new2 --cmd cat").says(1, &["Our solver: wrong answer"]);
}

#[test]
fn a_solver_that_does_not_compile_stops_no_other() {
    let workspace = Workspace::new();
    workspace.run("new new3").says(0, &[]);
    workspace.write("crates/new3/src/main.rs", "fn main() { oops }");
    let ran = workspace.run("verify").says(1, &["compile error", "1 of 2 problems accepted"]);
    assert!(ran.stderr.contains("oops"));
}

#[test]
fn a_problem_whose_jury_is_gone_is_verified_but_not_stressed() {
    let workspace = Workspace::new();
    fs::remove_file(workspace.path("crates/toy1001/jury.rs")).unwrap();
    workspace.run("verify").says(0, &["accepted"]);
    workspace.run("stress").refuses("toy1001: there is no jury yet");
}

#[test]
fn bad_and_taken_names_are_refused() {
    let workspace = Workspace::new();
    for (id, complaint) in [
        ("TOY-1001", "toy1001 exists already"),
        ("gridkit", "already uses a package"),
        ("serde", "already uses a package"),
        ("build", "reserves"),
        ("COM1", "reserves"),
        ("maze-textbook", "that ending"),
        ("1010", "starts with a letter"),
        ("../outside", "starts with a letter"),
        ("'a\"b'", "starts with a letter"),
        ("'two words'", "starts with a letter"),
        ("迷宫", "starts with a letter"),
        ("''", "starts with a letter"),
    ] {
        workspace.run(&format!("new {id}")).refuses(complaint);
    }
    assert_eq!(fs::read_dir(workspace.path("crates")).unwrap().count(), 1);
}

#[test]
fn fixtures_that_are_there_already_are_kept() {
    let workspace = Workspace::new();
    workspace.write("fixtures/two-sum/sample.in", "mine");
    workspace.run("new two-sum").says(0, &["crates/two-sum/"]);
    assert_eq!(workspace.read("fixtures/two-sum/sample.in"), "mine");
}

#[test]
fn the_reference_says_which_of_our_solvers_is_wrong() {
    let workspace = Workspace::new();
    workspace.run("new new4").says(0, &[]);
    for (file, source) in
        [("src/main.rs", "solver.rs"), ("textbook.rs", "textbook.rs"), ("jury.rs", "jury.rs")]
    {
        workspace.write(&format!("crates/new4/{file}"), fs::read(toy_source(source)).unwrap());
    }
    workspace.edit("crates/new4/textbook.rs", "2 * number]", "3 * number]");
    for flags in ["--textbook", "--size medium", "--size max --textbook"] {
        let ran = workspace.run(&format!("stress new4 {flags}"));
        let ran = ran.says(1, &["Our textbook solver: wrong answer"]);
        workspace.run(ran.command_after("Repeat:")).says(1, &["wrong answer"]);
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn the_c_form_of_a_new_problem_is_checked_for_32_bits() {
    let workspace = Workspace::new();
    let solver = "fn main() { println!(\"{}\", usize::MAX) }";
    workspace.write("crates/toy1001/src/main.rs", solver);
    let line =
        format!("bundle toy1001 --lang c --rustc '{}'", std::env::var("WASM_RUSTC").unwrap());
    let refusal = workspace.run(&line).says(1, &[]).stderr;
    assert!(refusal.contains("32 bits"), "{refusal}");
    workspace.add_metadata("fits-32-bits = true");
    workspace.run(&line).says(0, &["int main"]);
}
