//! `--textbook`. The toy's textbook solver refuses `+1000`, which tells it from the fast one.

use std::fs;

use crate::workspace::{Workspace, MANIFEST};

fn with_large_fixture() -> Workspace {
    let workspace = Workspace::new();
    for folder in ["fixtures/toy1001/large", "copies/toy1001/renamed"] {
        workspace.write(&format!("{folder}.in"), "+1000\n");
        workspace.write(&format!("{folder}.out"), "14\n");
    }
    workspace
}

#[test]
fn each_command_takes_the_textbook_solver_on_request() {
    let workspace = with_large_fixture();
    workspace.run("verify").says(0, &["2/2"]);
    let ran = workspace.run("verify --textbook").says(1, &["1/2", "the textbook's n"]);
    workspace.run(ran.command_after("repeat:")).says(1, &["the textbook's n"]);
    workspace.run("bundle toy1001 --textbook").says(0, &["the textbook's n", "mod gridkit"]);
    workspace.write("loads/toy1001.in", "+1000\n");
    workspace.run("bench --workloads loads --runs 1").says(0, &[]);
    workspace.run("bench --workloads loads --runs 1 --textbook").says(1, &["runtime error"]);
}

#[test]
fn a_fixture_that_is_named_as_too_slow_is_skipped_aloud_and_so_are_its_copies() {
    let workspace = with_large_fixture();
    workspace.add_metadata("too-slow-for-textbook = ['large']");
    workspace.run("verify").says(0, &["2/2"]);
    workspace
        .run("verify --textbook --fixtures fixtures --fixtures copies")
        .says(0, &["1/1", "too slow for the textbook solver: large, renamed"]);
    workspace.run("verify --textbook --cmd cat").says(1, &["0/1", "too slow for the textbook"]);
    workspace.run("verify --textbook --only large").says(1, &["0/1"]);
    workspace.edit(MANIFEST, "'large'", "'lost'");
    workspace.run("verify --textbook").refuses("the fixture `lost` lacks");
}

#[test]
fn without_a_textbook_solver_the_fast_one_serves_as_both() {
    let workspace = with_large_fixture();
    let binary = "[[bin]]\nname = \"toy1001-textbook\"\npath = \"textbook.rs\"\ntest = false\n";
    workspace.edit(MANIFEST, binary, "");
    workspace.run("verify --textbook").refuses("as the [[bin]] `toy1001-textbook`");
    fs::remove_file(workspace.path("crates/toy1001/textbook.rs")).unwrap();
    workspace.run("verify --textbook").says(0, &["2/2"]);
}
