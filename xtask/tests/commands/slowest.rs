//! `stress --slowest`, and the sizes at which our two solvers check each other.

use crate::workspace::{Ran, Workspace, RIGHT};

#[test]
fn a_program_within_the_limits_gets_its_worst_input_as_a_full_load() {
    let workspace = Workspace::new();
    let ran = workspace.run("stress toy1001 --slowest --seconds 1 --seed 5");
    let ran = ran.says(0, &["within the limits", "1 case: ", "100 copies: "]);
    workspace.run("validate toy1001 counterexamples/toy1001/slowest-5.in").says(0, &["100 cases"]);
    workspace.run(ran.command_after("Repeat:")).says(0, &["accepted"]);

    workspace.run("stress toy1001 --slowest --seconds 1 --seed 5 --cases 7").says(0, &["7 copies"]);
    assert_eq!(workspace.read("counterexamples/toy1001/slowest-5-2.in").lines().count(), 7);
    workspace.run("stress toy1001 --slowest --size max").refuses("cannot be used with");
}

/// The shape makes only numbers such as 7 and 15, so nothing but a mutation finds an even one.
#[test]
fn mutations_reach_an_input_that_the_generator_never_makes() {
    let workspace = Workspace::new();
    let hungry = "$1 > 1 && $1 % 2 == 0 { for (text = \"x\"; ; ) text = text text } {";
    workspace.script("mine", &RIGHT.replacen('{', hungry, 1));
    let ran =
        workspace.run("stress toy1001 --slowest --cmd ./mine --shape all-ones --seconds 86400");
    let ran = ran.says(1, &["memory limit", "from the shape all-ones"]);
    let ran = ran.lacks("after 0 mutations").lacks("copies");
    workspace.run(ran.command_after("Repeat:")).says(1, &["memory limit"]);
}

/// Searches with a right program that runs `command` once, after the runs that measure its start.
fn fail_once(command: &str, flags: &str) -> Ran {
    let workspace = Workspace::new();
    let once = "echo >> runs; [ $(wc -l < runs) -gt 5 ] && mkdir once 2> /dev/null";
    workspace.script("mine", &format!("{once} && {command}\n{RIGHT}"));
    let ran = workspace.run(&format!("stress toy1001 --slowest --cmd ./mine {flags}"));
    assert!(workspace.path("once").exists());
    ran
}

#[test]
fn one_crash_is_reported_but_one_slow_run_is_noise() {
    fail_once("exit 3", "--seconds 86400")
        .says(1, &["runtime error", "status 3", "does not fail on every run"]);
    fail_once("sleep 600", "--seconds 1 --time-scale 0.02").says(0, &["within the limits"]);
}

#[test]
fn the_worst_input_is_also_checked_for_its_answer() {
    let workspace = Workspace::new();
    workspace
        .run("stress toy1001 --slowest --seconds 1 --cmd 'echo 99'")
        .says(1, &["wrong answer"]);
}

#[test]
fn beyond_small_inputs_the_solvers_check_each_other() {
    let workspace = Workspace::new();
    workspace.run("stress --size medium --cases 50").says(0, &["agree with the textbook solver"]);
    workspace.run("stress --size medium --cases 50 --textbook").says(0, &["with the fast solver"]);
    workspace.run("stress --size max --cases 1").says(0, &["textbook solver finished", "agrees"]);
}
