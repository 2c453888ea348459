//! `list` and `docs`, which show the metadata.

use crate::workspace::{assert_has, Workspace, MANIFEST};

#[test]
fn list_shows_the_limits_and_filters_by_technique() {
    let workspace = Workspace::with_both_toys();
    workspace.edit(MANIFEST, r#""bfs""#, r#""ida-star""#);
    workspace.run("list").says(0, &["toy1001", "toy2002", "Double & add", "100 s", "32 MB"]);
    workspace.run("list --technique 'IDA*'").says(0, &["toy1001", "ida-star"]).lacks("toy2002");
    workspace.add_metadata("fast-techniques = ['bitmask-dp']");
    workspace.run("list --technique bitmask-dp").says(0, &["ida-star; fast: bitmask-dp"]);
    workspace.run("list --technique dfs").refuses("did you mean `bfs`?");
    workspace
        .run("list --technique guessing")
        .refuses("the techniques are: bfs, bitmask-dp, ida-star");
}

#[test]
fn faults_in_the_metadata_are_named() {
    for (old, new, complaint) in [
        ("level = 1", "level = 6", "`level` must be from 1 to 5"),
        ("level = 1", "levle = 1", "unknown field `levle`"),
        ("level = 1", "level = \"easy\"", "level: invalid type"),
        ("format = 1", "format = 2", "update xtask"),
    ] {
        let workspace = Workspace::new();
        workspace.edit(MANIFEST, old, new);
        workspace.run("list").refuses(complaint).refuses(MANIFEST);
    }
}

#[test]
fn the_pages_follow_the_metadata_and_go_stale_with_it() {
    let workspace = Workspace::new();
    workspace.run("docs --check").says(1, &["out of date"]);
    assert!(!workspace.path("docs").exists());
    workspace.run("docs").says(0, &["wrote docs/problems.md", "wrote docs/pitfalls.md"]);
    workspace.run("docs --check").says(0, &["up to date"]);

    let more = r#"unconfirmed = ["The limits are guessed."]
        pitfalls = [{ shortcut = "A* with <b> | c fails.", fixture = "three" }]"#;
    workspace.add_metadata(more);
    workspace.run("docs --check").says(1, &["out of date"]);
    workspace.run("docs").says(0, &[]);
    let row = "[toy1001](../crates/toy1001/src/main.rs) | Double & add [(unconfirmed)]";
    assert_has(&workspace.read("docs/problems.md"), &[row]);
    let parts = [r"A\* with \<b\> \| c fails.", "1\n6\n7\n", "The limits are guessed."];
    assert_has(&workspace.read("docs/pitfalls.md"), &parts);

    workspace.edit(MANIFEST, r#""three""#, r#""four""#);
    workspace.run("docs").refuses("the fixture `four` lacks");
}

#[test]
fn a_page_that_someone_wrote_is_not_overwritten() {
    let workspace = Workspace::new();
    workspace.write("docs/problems.md", "mine");
    workspace.run("docs").refuses("did not write it");
    assert_eq!(workspace.read("docs/problems.md"), "mine");
}

#[test]
fn list_and_the_page_of_problems_put_the_easiest_first() {
    let workspace = Workspace::with_both_toys();
    workspace.edit(MANIFEST, "level = 1", "level = 2");
    workspace.run("docs").says(0, &[]);
    for text in [workspace.run("list").stdout, workspace.read("docs/problems.md")] {
        assert!(text.find("toy2002").unwrap() < text.find("toy1001").unwrap(), "{text}");
    }
}
