//! `show`, and the generated blocks of a lesson.

use crate::workspace::{assert_has, Workspace};

const README: &str = "crates/toy1001/README.md";

fn with_lessons() -> Workspace {
    let workspace = Workspace::new();
    workspace.write(README, include_str!("../../src/new/lesson.template"));
    workspace
        .write("crates/toy1001/README.zh.md", include_str!("../../src/new/lesson.zh.template"));
    workspace.run("docs").says(0, &["wrote crates/toy1001/README.zh.md"]);
    workspace
}

#[test]
fn show_prints_the_statement_and_gives_nothing_away() {
    let workspace = with_lessons();
    let parts = ["# TOY 1001: Double & add", "Limits: 100 s, 32 MB", "\n1\n6\n7\n", "\n0\n3\n4\n"];
    let statement = workspace.run("show toy-1001").says(0, &parts).stdout;
    for absent in ["Hint", "bfs", "Method", "<!--", "```", "README.zh.md"] {
        assert!(!statement.contains(absent), "{absent} is in\n{statement}");
    }
    workspace.run("show toy1001 --lang zh").says(0, &["## 题意", "时间限制 100 s"]);
    assert_eq!(workspace.run("show toy1001 --hint 2").says(0, &[]).stdout, "The key idea.\n");
    let method = workspace.run("show toy1001 --method").says(0, &["## Method"]);
    method.lacks("The key idea").lacks("gridkit judge");
    workspace.run("show toy1001 --hint 4").refuses("1..=3");

    let saved_on_windows = format!("\u{feff}{}", workspace.read(README).replace('\n', "\r\n"));
    workspace.write(README, saved_on_windows);
    assert_eq!(workspace.run("show toy1001").says(0, &[]).stdout, statement);
    workspace.run("docs --check").says(0, &[]);

    workspace.run("show toy1001 --code").refuses("has no textbook.cpp");
    workspace.write("crates/toy1001/textbook.cpp", "int n; // Rows. // 行数。\n");
    assert_eq!(workspace.run("show toy1001 --code --lang zh").stdout, "int n; // 行数。\n");
}

#[test]
fn show_says_what_is_missing() {
    let workspace = Workspace::new();
    workspace.run("show toy1001").refuses("write crates/toy1001/README.md");
    workspace.write(README, "# Toy\n\n## Method\n\nA spoiler.\n");
    assert_eq!(workspace.run("show toy1001").refuses("no folded hint").stdout, "");
    workspace.run("show toy1001 --hint 1").refuses("has no hint 1");
}

#[test]
fn blocks_follow_the_fixtures_and_the_prose_stays() {
    let workspace = with_lessons();
    workspace.edit(README, "The key idea.", "My own words.");
    workspace.run("docs --check").says(0, &[]);
    workspace.write("fixtures/toy1001/three.in", "```\n");
    workspace.add_metadata("unconfirmed-limits = true\ndiffering-mirrors = ['<OJ> 1']");
    workspace.run("docs --check").says(1, &["README.md is out of date", "README.zh.md is out"]);
    workspace.run("docs toy1001").says(0, &[]);
    assert_has(
        &workspace.read(README),
        &["My own words.", "````text\n```\n````", "32 MB (unconfirmed)", r"\<OJ\> 1 (differs)"],
    );
}

#[test]
fn a_lesson_must_have_its_hints_and_counterexamples() {
    let workspace = with_lessons();
    workspace.add_metadata("too-slow-for-textbook = ['three']");
    workspace.edit(README, "<details>\n<summary>Hint 3", "<summary>Hint 3");
    workspace
        .run("docs --check")
        .says(1, &["lacks the block `counterexample three`", "3 folded hints, not 2"]);
}

#[test]
fn a_broken_block_costs_no_text() {
    for (old, new, complaint) in [
        ("<!-- /generated -->\n\n## Task", "\n## Task", "line 1: this block lacks its"),
        ("generated: gain", "generated: gian", "there is no block `gian`"),
    ] {
        let workspace = with_lessons();
        workspace.edit(README, old, new);
        let before = workspace.read(README);
        workspace.run("docs").refuses(complaint).refuses(README);
        assert_eq!(workspace.read(README), before);
    }
}

#[test]
fn a_stored_benchmark_gives_a_lesson_its_gain() {
    let workspace = with_lessons();
    workspace.write("loads/toy1001.in", "6\n");
    workspace
        .run("bench --workloads loads --runs 1 --against 'echo 3' --json docs/gains.json")
        .says(0, &[]);
    workspace.run("docs").says(0, &[]);
    assert!(workspace.read(README).contains("and the fast one took"));
}
