//! Whole packages against the judges' default rules.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::{root, unzip, Folder};

#[test]
#[ignore = "needs the wasm target and g++"]
fn hydro_has_time_for_java_and_address_space_for_our_solutions() {
    let folder = Folder::new();
    // With a count of the cases, with a closing line, and with one case to a file.
    let ids = ["hdu1226", "hdu1664", "poj3279"];
    let files = unzip(&folder.hydro(&ids.join(" ")));
    for id in ids {
        let file = |name: &Value| &files[&format!("{id}/testdata/{}", name.as_str().unwrap())];
        let subtasks = file(&"config.yaml".into()).split_once("subtasks: ").unwrap().1;
        let subtasks: Vec<Value> = serde_json::from_str(subtasks.lines().next().unwrap()).unwrap();
        let time = |subtask: &Value| {
            let each: usize = subtask["time"].as_str().unwrap().replace("ms", "").parse().unwrap();
            each * subtask["cases"].as_array().unwrap().len()
        };
        assert_eq!(subtasks.len(), 4, "{id}");
        assert!(2 * subtasks.iter().map(time).sum::<usize>() <= 60_000, "{id}");

        let case = &subtasks[3]["cases"][0];
        fs::write(folder.path("in"), file(&case["input"])).unwrap();
        fs::write(folder.path("fast.cc"), &files[&format!("{id}/std/fast.c")]).unwrap();
        let memory_kb = if id == "poj3279" { 65_536 } else { 32_768 };
        let script =
            format!("g++ -Wl,--no-as-needed fast.cc && ulimit -v {memory_kb} && ./a.out <in");
        let ran = Command::new("sh").args(["-c", &script]).current_dir(&folder.0).output().unwrap();
        assert!(ran.stdout == file(&case["output"]).as_bytes(), "{id}: {}", ran.status);
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn hustoj_gets_one_maximal_input_and_every_fixture() {
    let folder = Folder::new();
    folder.export("hdu1664 --format fps", 0);
    let xml = fs::read_to_string(folder.path("out/fps.xml")).unwrap();
    let fps = roxmltree::Document::parse(&xml).unwrap();
    let inputs = || fps.descendants().filter(|it| it.tag_name().name().ends_with("_input"));
    let maximal = inputs().filter(|it| it.attribute("name").is_some_and(|it| it.contains("-max-")));
    assert_eq!(maximal.count(), 1);
    assert!(xml.contains("<time_limit unit=\"ms\">4000<"));

    let cases: Vec<_> = inputs().flat_map(|it| it.text().unwrap().lines()).collect();
    for entry in fs::read_dir(root().join("fixtures/hdu1664")).unwrap() {
        let name = entry.as_ref().unwrap().file_name().into_string().unwrap();
        if name.ends_with(".in") && !name.starts_with("beyond") {
            let input = fs::read_to_string(entry.unwrap().path()).unwrap();
            assert!(input.split_whitespace().all(|case| cases.contains(&case)), "{name}");
        }
    }
}
