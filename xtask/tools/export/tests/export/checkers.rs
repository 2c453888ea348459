use std::fs;
use std::process::Command;

use crate::{unzip, Folder};

/// `.ci/packages` has the fifth, poj1475.
const WITH_CHECKERS: [&str; 4] = ["hdu1043", "hdu2259", "hdu2821", "hdu3459"];

#[test]
#[ignore = "needs the wasm target and g++"]
fn a_checker_accepts_the_answer_and_rejects_broken_output() {
    let folder = Folder::new();
    let files = unzip(&folder.hydro(&WITH_CHECKERS.join(" ")));
    for id in WITH_CHECKERS {
        let file = |name: &str| &files[&format!("{id}/testdata/{name}")];
        let (input, answer) = (file("01-example.in"), file("01-example.out"));
        for (name, text) in [("checker.cc", file("checker.cc")), ("in", input), ("ans", answer)] {
            fs::write(folder.path(name), text).unwrap();
        }
        let run = |program: &mut Command| program.current_dir(&folder.0).output().unwrap();
        assert!(run(Command::new("g++").args(["checker.cc", "-o", "checker"])).status.success());
        let status = |output: &[u8]| {
            fs::write(folder.path("got"), output).unwrap();
            // Hydro gives a checker 512 MB, and shows what it prints.
            let ran =
                run(Command::new("sh").args(["-c", "ulimit -v 524288; ./checker in ans got"]));
            assert_eq!(ran.stdout.is_empty(), ran.status.success(), "{id}");
            ran.status.code()
        };

        assert_eq!(status(answer.as_bytes()), Some(0), "{id}");
        assert_eq!(status(answer.replace('\n', "\r\n").as_bytes()), Some(0), "{id}");
        let cut_off = answer.trim_end().rsplit_once('\n').map_or(&answer[1..], |it| it.0);
        for (kind, output) in [
            ("empty", Vec::new()),
            ("cut off", cut_off.into()),
            ("twice", answer.repeat(2).into()),
            ("binary", (0..=255).collect()),
            ("zeros", vec![0; 100]),
            (
                "a vast number",
                answer.replace(|it: char| it.is_ascii_alphanumeric(), "99999999999").into(),
            ),
        ] {
            assert_eq!(status(&output), Some(1), "{id}: {kind}");
        }
        // The code that reads an output is the same in all.
        if id == WITH_CHECKERS[0] {
            assert_eq!(status(&vec![b'\n'; 8 << 20]), Some(1));
            assert_eq!(status(&vec![b'X'; 100 << 20]), Some(1));
        }
    }
}
