//! The course is built in.

use std::fs::{self, File};

use crate::folder::{checkout, Folder, Ran};

#[test]
fn the_lessons_need_no_checkout() {
    let folder = Folder::new();
    folder.run("--version").says(0, &[concat!("gridkit ", env!("CARGO_PKG_VERSION"))]);
    folder.run("list").says(0, &["hdu1429", "poj3279"]).lacks("cargo");
    folder.run("show hdu1429 --lang zh --hint 1").says(0, &["起点"]).lacks("cargo");
    folder.run("completions powershell").says(0, &["'gridkit;judge'"]);
    folder.run("bundle hdu1429").says(2, &[]);
}

#[test]
fn a_generated_input_is_valid_and_explained() {
    let folder = Folder::new();
    folder.write("mine.in", folder.run("gen hdu1195 --seed 3").says(0, &[]).stdout);
    folder.run("validate hdu1195 mine.in").says(0, &[]);
    folder.run("explain hdu1195 mine.in").says(0, &["Answer:"]);
    folder.run("stress hdu1195 --seconds 3600 --cases 100").says(0, &[]);
}

#[test]
fn no_manifest_switches_off_a_solvers_own_tests() {
    for problem in fs::read_dir(checkout().join("crates")).unwrap().map(Result::unwrap) {
        let read = |file: &str| fs::read_to_string(problem.path().join(file)).unwrap();
        let id = problem.file_name().into_string().unwrap();
        let is_off = read("Cargo.toml").contains(&format!("name = \"{id}\"\ntest = false"));
        assert!(!(is_off && read("src/main.rs").contains("#[cfg(test)]")), "{id}");
    }
}

#[test]
#[ignore = "slow unless the program is optimised"]
fn every_problem_answers_its_example() {
    let folder = Folder::new();
    for problem in fs::read_dir(checkout().join("crates")).unwrap() {
        let id = problem.unwrap().file_name().into_string().unwrap();
        let manifest = fs::read_to_string(checkout().join(format!("crates/{id}/Cargo.toml")));
        let manifest = manifest.unwrap();
        let name = manifest.split_once("\nexample = \"").and_then(|it| it.1.split('"').next());
        let example = checkout().join(format!("fixtures/{id}/{}.in", name.unwrap_or("example")));
        let mut solve = folder.command(&format!("solve {id}"));
        let ran = Ran::of(solve.stdin(File::open(&example).unwrap()).spawn().unwrap());
        let expected = fs::read_to_string(example.with_extension("out")).unwrap();
        let answer = ran.says(0, &[]).stdout;
        // With a checker, several answers may be right.
        assert!(answer == expected || manifest.contains("\nchecker = true"), "{id}: {answer}");
    }
}
