//! Programs that do not end by themselves are stopped, and leave nothing behind.

use std::fs;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use crate::workspace::{Ran, Workspace, RIGHT};

/// Makes the toy's time limit a tenth of a second.
const BRIEFLY: &str = "--time-scale 0.001";
/// Starts a child, and lists both processes in the file `pids`.
const WITH_A_CHILD: &str = "sleep 600 & echo $$ $! > list; mv list pids";

fn signal(name: &str, pid: &str) -> bool {
    let kill = format!("kill -{name} {pid}");
    Command::new("sh").args(["-c", &kill]).output().unwrap().status.success()
}

fn survivors(workspace: &Workspace) -> usize {
    let pids = workspace.read("pids");
    assert!(!pids.trim().is_empty());
    pids.split_whitespace().filter(|pid| signal("0", pid)).count()
}

/// The patience only turns a hang into a failure.
fn wait_until(holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(300), "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_loop_is_stopped_with_its_child() {
    let workspace = Workspace::new();
    let loops = format!("{WITH_A_CHILD}; while :; do :; done");
    workspace.verify_script(&loops, "--time-scale 0.003").says(1, &["time limit"]);
    assert_eq!(survivors(&workspace), 0);
}

#[test]
fn a_sleeper_is_stopped() {
    Workspace::new().verify_script("sleep 600", BRIEFLY).says(1, &["time limit", "had not ended"]);
}

#[test]
fn a_flood_on_either_stream_is_stopped() {
    let workspace = Workspace::new();
    workspace.verify_script("exec yes", "").says(1, &["output limit"]);
    workspace.verify_script("exec yes >&2", "").says(1, &["output limit"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_hoarder_is_stopped_unless_the_limit_is_raised() {
    let workspace = Workspace::new();
    let hoard = r#"s = "x"; for (i = 0; i < 26; i++) s = s s"#;
    let for_ever = format!("awk 'BEGIN {{ {hoard}; while (1) {{}} }}'");
    workspace.verify_script(&for_ever, "").says(1, &["memory limit", "more than 32.0 MB"]);
    let for_a_while = format!("awk 'BEGIN {{ {hoard} }}'; {RIGHT}");
    workspace.verify_script(&for_a_while, "").says(1, &["memory limit"]);
    workspace.verify_script(&for_a_while, "--memory-scale 20").says(0, &["accepted"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_crowd_of_processes_is_stopped() {
    let workspace = Workspace::new();
    let forks = "for i in $(seq 100); do sleep 600 & echo $! >> pids; done; wait";
    let ran = workspace.verify_script(forks, "--memory-scale 100");
    ran.says(1, &["runtime error", "more than 64 processes"]);
    assert_eq!(survivors(&workspace), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_leaves_the_process_group_is_stopped_too() {
    let workspace = Workspace::new();
    let detaches = format!(
        "setsid sh -c 'echo $$ > pids; exec sleep 600' & until [ -s pids ]; do sleep 0.01; done; {RIGHT}"
    );
    workspace.verify_script(&detaches, "").says(0, &["left processes running"]);
    assert_eq!(survivors(&workspace), 0);
}

#[test]
fn nothing_outlives_an_interrupted_or_killed_xtask() {
    let workspace = Workspace::new();
    workspace.script("mine", &format!("{WITH_A_CHILD}; wait"));
    for (name, status) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
        let xtask = workspace.start("verify --cmd ./mine");
        wait_until(|| workspace.path("pids").exists());
        assert_eq!(survivors(&workspace), 2);
        assert!(signal(name, &xtask.id().to_string()));
        assert_eq!(Ran::of(xtask).status, status);
        wait_until(|| survivors(&workspace) == 0);
        fs::remove_file(workspace.path("pids")).unwrap();
    }
}
