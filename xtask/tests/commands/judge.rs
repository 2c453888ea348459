//! Judging one program, and a class. tests/slips has the tests that need a compiler.

use itertools::Itertools;
use serde_json::Value;

use crate::workspace::{assert_has, wrong_from_300, Workspace, RIGHT};

#[test]
fn a_right_program_goes_through_every_stage() {
    let workspace = Workspace::new();
    workspace.script("1001 by Jo", RIGHT);
    let stages = "1 fixture, 2 small, 2 medium, 2 maximal, 105 of stress";
    workspace.run("judge '1001 by Jo'").says(0, &["accepted on toy1001", stages]);
    assert!(!workspace.path("counterexamples").exists());
}

#[test]
fn a_failure_is_shrunk_saved_and_replayed() {
    let workspace = Workspace::new();
    workspace.script("mine", &wrong_from_300());
    let parts = ["fails small-any", "Input:\n300\n", "Expected:\n11\n", "Got:\n12\n", "n << 1"];
    let ran = workspace.run("judge toy1001 mine").says(1, &parts);
    assert_eq!(workspace.read("counterexamples/toy1001/wrong-answer.out"), "11\n");
    workspace.run(ran.command_after("Explain:")).says(0, &["Answer: 11"]);
    workspace.run(ran.command_after("Unshrunk:")).says(0, &[]);
    assert_eq!(workspace.run("judge toy1001 mine").stdout, ran.stdout, "each run is the same");
}

#[test]
fn a_failed_pitfall_is_quoted() {
    let workspace = Workspace::new();
    workspace.add_metadata("pitfalls = [{ shortcut = 'Counting too far.', fixture = 'large' }]");
    workspace.write("fixtures/toy1001/large.in", "512\n");
    workspace.write("fixtures/toy1001/large.out", "9\n");
    workspace.script("toy1001", &wrong_from_300());
    workspace.run("judge toy1001").says(1, &["Pitfall:", "Counting too far."]);
}

#[test]
fn nobody_fails_on_input_beyond_the_statement_or_on_a_missing_line_end() {
    let workspace = Workspace::new();
    workspace.write("fixtures/toy1001/beyond-1000.in", "1024\n");
    workspace.write("fixtures/toy1001/beyond-1000.out", "10\n");
    workspace.write("fixtures/toy1001/three.out", "0\n3\n4");
    workspace.script("mine", &RIGHT.replace("print m", "print m + ($1 > 1000)"));
    workspace.run("judge toy1001 mine").says(0, &["1 fixture,"]);
    workspace.run("verify --cmd ./mine").says(0, &[]);
}

#[test]
fn hard_tests_run_only_if_they_are_asked_for() {
    let workspace = Workspace::new();
    workspace.add_metadata("max-test-cases = 10");
    workspace.script("mine", &RIGHT.replace("print m", "if (NR > 60) exit 3; print m"));
    workspace.run("judge toy1001 mine").says(0, &["--hard adds 2 tests"]);
    workspace.run("judge toy1001 mine --hard --shrink-seconds 0").says(1, &["fails full-any"]);

    workspace.add_metadata("hard-tests = [\"max-nothing\"]");
    workspace.run("judge toy1001 mine").refuses("there is no such test");
}

#[test]
fn fixed_large_tests_follow_the_seed_only_with_the_hard_ones() {
    let workspace = Workspace::new();
    workspace.add_metadata("fixed-large-tests = true");
    // It is wrong only on an input longer than a small one.
    workspace.script("toy1001", &RIGHT.replace("print m", "print m + (NR > 48)"));
    let seed = |flags| {
        let ran = workspace.run(&format!("judge toy1001 {flags}")).says(1, &["fails max-"]);
        ran.command_after("Unshrunk:").split_once("--seed ").unwrap().1[..4].to_owned()
    };
    assert_eq!(["--seed 7", "--seed 7 --hard"].map(seed), ["1000", "7000"]);
}

#[test]
fn a_wrong_call_names_its_cause() {
    let workspace = Workspace::with_both_toys();
    for name in ["mine", "1001 and 2002"] {
        workspace.script(name, RIGHT);
    }
    workspace.write("toy1001.txt", "");
    workspace.write("empty/notes.txt", "");
    workspace.write("marks.csv", "student,mark\n");
    for (line, complaint) in [
        ("judge mine", "its name holds no problem's id"),
        ("judge '1001 and 2002'", "toy1001 or toy2002"),
        ("judge toy1001", "name the file too"),
        ("judge toy1010 mine", "did you mean `toy1001`?"),
        ("judge toy1001.cpp", "there is no file or folder"),
        ("judge toy1001.txt", "neither an executable nor"),
        ("judge empty", "there is no source file"),
        ("judge toy1001 mine --csv marks.csv", "marks.csv"),
    ] {
        workspace.run(line).refuses(complaint);
    }
    assert_eq!(workspace.read("marks.csv"), "student,mark\n");
}

#[test]
fn a_class_is_graded_whatever_is_in_its_folders() {
    let workspace = Workspace::with_both_toys();
    workspace.script("week 1/张三/toy1001", RIGHT);
    workspace.script("week 1/张三/2002 final", &wrong_from_300());
    workspace.script("week 1/=1+1/toy1001", "exit 7");
    workspace.write("week 1/Li, Si/toy1001.rs", "fn main() { oops }");
    workspace.write("week 1/Li, Si/toy2002.rs", b"\xff\xfef\0n\0");
    workspace.write("week 1/Li, Si/notes.rs", "");
    let line = "judge 'week 1' --csv marks.csv --json marks.json";
    let ran = workspace.run(line).says(1, &["1 of 6 files accepted"]);
    let table = ran.stdout.lines().take(4).map(|row| row.split_whitespace().join(" "));
    let rows = [
        "student toy1001 toy2002 solved total",
        "=1+1 RE 0 - 0 0",
        "Li, Si CE 0 CE 0 0 0",
        "张三 AC 100 WA 0 1 100",
    ];
    assert_eq!(table.collect_vec(), rows);

    let csv = workspace.read("marks.csv");
    assert!(csv.starts_with("\u{feff}student,problem,verdict,"), "{csv}");
    assert_has(&csv, &["\r\n'=1+1,toy1001,runtime error,", "\r\n\"Li, Si\",,not judged,"]);
    let json: Value = serde_json::from_str(&workspace.read("marks.json")).unwrap();
    assert_eq!(json["format"], 2);
    let results = json["results"].as_array().unwrap();
    let wrong = results.iter().find(|result| result["verdict"] == "wrong answer").unwrap();
    assert_eq!(wrong["student"], "张三");
    assert!(wrong["time_ms"].is_u64() && wrong["memory_kb"].is_u64());
    assert_eq!(workspace.read(wrong["counterexample"].as_str().unwrap()), "300\n");
    // Its own files it may replace.
    workspace.run("judge 'week 1/=1+1' --csv marks.csv --json marks.json").says(1, &[]);
}

#[test]
fn cmd_takes_a_source_file() {
    let workspace = Workspace::new();
    workspace.write("toy1001.rs", r#"fn main() { print!("0\n3\n4\n") }"#);
    workspace.run("verify --cmd '{id}.rs'").says(0, &["1 of 1 problem accepted"]);
    workspace.run("stress --cmd toy1001.rs").says(1, &["wrong answer"]);
}
