//! A judged program and its compiler can touch only their own folder. Each attempt is also made with
//! `--no-sandbox`, where it must succeed, so that no test passes by accident.

use std::net::TcpListener;

use crate::folder::{Folder, Ran, SUM};

const SECRET: &str = "the_decoys_secret";

/// `DECOY` in the source stands for the path of a file beside the homework.
fn with_decoy(file: &str, source: &str) -> Folder {
    let folder = Folder::with_sum();
    folder.write("week/decoy.txt", format!("{SECRET}\n"));
    folder.write("week/B/sum", SUM);
    let decoy = folder.path("week/decoy.txt");
    folder.write(&format!("week/A/{file}"), source.replace("DECOY", decoy.to_str().unwrap()));
    folder
}

#[track_caller]
fn cannot_read(file: &str, source: &str) {
    let folder = with_decoy(file, source);
    let line = "judge week --problem sum --reports pages";
    folder.run(line).says(1, &["B AC 100"]).lacks(SECRET).lacks("A error");
    assert!(!folder.read("pages/.gridkit-reports.json").contains(SECRET));
    folder.run(&format!("{line} --no-sandbox --again")).says(1, &[]);
    assert!(folder.read("pages/A.html").contains(SECRET));
}

#[track_caller]
fn cannot_change(file: &str, source: &str) {
    let folder = with_decoy(file, source);
    let decoy = || std::fs::read_to_string(folder.path("week/decoy.txt")).unwrap_or_default();
    folder.run("judge week --problem sum").says(1, &["B AC 100"]).lacks("A CE").lacks("A error");
    assert_eq!(decoy().trim(), SECRET);
    folder.run("judge week --problem sum --no-sandbox --again").says(1, &[]);
    assert_ne!(decoy().trim(), SECRET);
}

#[test]
fn a_script_cannot_read_or_change_a_file() {
    cannot_read("sum", "#!/bin/sh\ncat \"DECOY\"\n");
    cannot_change("sum", "#!/bin/sh\nrm \"DECOY\"\n");
    cannot_change("sum", "#!/bin/sh\necho mine >\"DECOY\"\n");
}

#[test]
#[ignore = "needs the compilers"]
fn no_language_can() {
    cannot_read("sum.py", "print(open(\"DECOY\", encoding='utf-8').read())");
    cannot_change("sum.c", "#include <unistd.h>\nint main() { return truncate(\"DECOY\", 0); }");
    let java = "public static void main(String[] a) { new java.io.File(\"DECOY\").delete(); }";
    cannot_change("sum.java", &format!("class Main {{ {java} }}"));
}

#[test]
#[ignore = "needs the compilers"]
fn a_compiler_cannot_read_a_file() {
    cannot_read("sum.cpp", "#include \"DECOY\"\nint main() {}");
    cannot_read("sum.rs", "fn main() { print!(\"{}\", include_str!(\"DECOY\")) }");
}

#[test]
#[ignore = "needs the compilers"]
fn a_program_cannot_reach_a_server() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let port = server.local_addr().unwrap().port();
    let source = format!("import socket\nsocket.create_connection(('127.0.0.1', {port}))");
    let folder = with_decoy("sum.py", &source);
    folder.run("judge week --problem sum").says(1, &["A RE 0"]);
    assert!(server.accept().is_err());
    folder.run("judge week --problem sum --no-sandbox --again").says(1, &["A WA 0"]);
    assert!(server.accept().is_ok());
}

#[test]
#[ignore = "needs the compilers"]
fn a_compiler_that_fails_in_the_sandbox_stops_a_class_but_not_one_file() {
    let folder = with_decoy("sum.c", "#include <stdio.h>\nint main() { puts(\"3\"); }");
    let needs = format!("cat \"{}\" >/dev/null", folder.path("week/decoy.txt").display());
    folder.write("picky/bin/gcc", format!("#!/bin/sh\n{needs} && exec /usr/bin/gcc \"$@\"\n"));
    let judge = |what| folder.run_with_tools("picky/bin", &format!("judge {what} --problem sum"));
    judge("week").says(2, &["in the sandbox, the compiler for C fails", "add --no-sandbox"]);
    judge("week --no-sandbox").says(1, &["A WA 25"]);
    judge("week/A/sum.c").says(1, &["wrong answer"]);
}

#[test]
fn a_link_in_the_homework_is_not_followed() {
    let folder = with_decoy("notes.txt", "");
    std::os::unix::fs::symlink("../decoy.txt", folder.path("week/A/sum.rs")).unwrap();
    folder.run("judge week --problem sum").says(1, &["link"]).lacks(SECRET);
}

#[test]
fn a_program_does_not_get_the_users_environment() {
    let folder = with_decoy("sum", "#!/bin/sh\necho $TOKEN\n");
    let child = folder.command("judge week --problem sum").env("TOKEN", SECRET).spawn().unwrap();
    Ran::of(child).says(1, &["A WA 0"]).lacks(SECRET);
}
