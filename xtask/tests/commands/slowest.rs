//! `stress --slowest`, and the sizes at which our two solvers check each other.

use crate::workspace::{Workspace, RIGHT};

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

#[test]
fn a_crash_that_does_not_come_again_is_still_reported() {
    let workspace = Workspace::new();
    // The first runs only measure how long the program takes to start.
    let crash = "echo >> runs; [ $(wc -l < runs) -gt 5 ] && mkdir once 2> /dev/null && exit 3";
    workspace.script("mine", &format!("{crash}\n{RIGHT}"));
    workspace
        .run("stress toy1001 --slowest --cmd ./mine --seconds 86400")
        .says(1, &["runtime error", "status 3", "does not fail on every run"]);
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
