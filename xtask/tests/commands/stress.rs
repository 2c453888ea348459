//! Finding, shrinking and saving a failing input.

use crate::workspace::{wrong_from_300, Ran, Workspace, RIGHT};

const SAVED: &str = "counterexamples/toy1001/wrong-answer-1";

#[test]
fn right_programs_pass() {
    let workspace = Workspace::with_both_toys();
    workspace
        .run("stress --cases 100")
        .says(0, &["agree with the reference", "2 of 2 problems passed"]);
    workspace.run("stress toy1001 --size max --cases 1").says(0, &["within the limits", "slowest"]);
    workspace.script("mine", RIGHT);
    workspace.run("stress toy1001 --cmd ./mine --cases 100").says(0, &["agree with our solver"]);
    assert!(!workspace.path("counterexamples").exists());
}

#[test]
fn a_failure_is_shrunk_and_the_printed_commands_work() {
    let workspace = Workspace::new();
    workspace.script("my dir/mine", &wrong_from_300());
    let ran = workspace.run("stress toy1001 --cmd 'my dir/mine' --seed 1 --out \"Jo's finds\"");
    let ran = ran.says(1, &["with seed 1,", "Input:\n300\n", "Expected:\n11\n", "Got:\n12\n"]);
    assert_eq!(workspace.read("Jo's finds/toy1001/wrong-answer-1.in"), "300\n");
    assert_eq!(workspace.read("Jo's finds/toy1001/wrong-answer-1.out"), "11\n");

    workspace.run(ran.command_after("Repeat:")).says(1, &["wrong answer"]);
    let unshrunk = workspace.run(ran.command_after("Unshrunk:")).says(0, &[]).stdout;
    assert!(unshrunk.lines().any(|line| line.parse::<u32>().unwrap() >= 300));
    assert!(ran.stdout.lines().last().unwrap().starts_with("Explain:"));
    workspace.run(ran.command_after("Explain:")).says(0, &["Answer: 11"]);
}

#[test]
fn state_left_over_between_cases_keeps_two_cases() {
    let workspace = Workspace::new();
    workspace.script("mine", &RIGHT.replace("print m", "print m + (NR > 1)"));
    workspace.run("stress toy1001 --cmd ./mine --seed 1").says(1, &["Input:\n0\n0\n\n"]);
}

#[test]
fn a_crash_is_shrunk_too() {
    let workspace = Workspace::new();
    workspace.script("mine", &RIGHT.replace("print m", "if ($1 > 40) exit 9; print m"));
    workspace.run("stress toy1001 --cmd ./mine").says(1, &["runtime error", "Input:\n41\n"]);
}

#[test]
fn a_stray_space_is_reported_only_if_nothing_worse_turns_up() {
    let workspace = Workspace::new();
    let spaced = RIGHT.replace("print m", r#"print m " ""#);
    workspace.script("mine", &spaced);
    workspace.run("stress toy1001 --cmd ./mine --seconds 1").says(1, &["presentation error"]);
    // Wrong on all but the first input.
    workspace.write("first.in", workspace.run("gen toy1001 --seed 1").stdout);
    workspace.script("mine", &format!("cmp -s - first.in && {spaced} first.in || echo 99"));
    workspace
        .run("stress toy1001 --cmd ./mine --seed 1 --cases 9999")
        .says(1, &["toy1001: wrong answer"]);
}

#[test]
fn nothing_is_overwritten() {
    let workspace = Workspace::new();
    workspace.script("mine", &wrong_from_300());
    workspace.write(&format!("{SAVED}.in"), "mine");
    workspace.write(&format!("{SAVED}-2.out"), "mine too");
    workspace.run("stress toy1001 --cmd ./mine --seed 1").says(1, &["wrong-answer-1-3.in"]);
    assert_eq!(workspace.read(&format!("{SAVED}.in")), "mine");
    assert_eq!(workspace.read(&format!("{SAVED}-2.out")), "mine too");
    assert_eq!(workspace.read(&format!("{SAVED}-3.in")), "300\n");
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_best_so_far() {
    let workspace = Workspace::new();
    // Always wrong, and it presses Ctrl-C when it is given a single case for the second time.
    let presses = r#"[ $(wc -l) -gt 1 ] || mkdir seen || {
        until [ -s pid ]; do sleep 0.01; done; kill -INT $(cat pid); sleep 600; }"#;
    workspace.script("mine", presses);
    let xtask = workspace.start("stress toy1001 --cmd ./mine --seed 1 --size max");
    workspace.write("pid", xtask.id().to_string());
    Ran::of(xtask).says(1, &["from 100 lines to 1.", "the best so far"]);
    assert_eq!(workspace.read(&format!("{SAVED}.in")).lines().count(), 1);
}
