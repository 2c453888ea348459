//! What one student is told.

use std::io::{BufRead, BufReader};

use crate::folder::{Folder, LOCK, SMALL_SUM, SUM};

#[test]
#[ignore = "needs the compilers"]
fn a_wrong_program_is_shrunk_to_one_case() {
    let folder = Folder::new();
    folder.write("hdu1195.c", LOCK);
    // A file that is dropped on the program is judged.
    folder.run("hdu1195.c --time-scale 100").says(0, &["accepted on hdu1195"]);
    folder.write("hdu1195.c", LOCK.replace("return best", "return best + (best > 11)"));
    folder.run("judge hdu1195.c").says(1, &["wrong answer", "gridkit explain hdu1195"]);
    assert!(folder.read("counterexamples/hdu1195/wrong-answer.in").starts_with("1\n"));
}

#[test]
#[ignore = "needs the compilers"]
fn after_a_time_limit_it_says_how_slow() {
    let folder = Folder::new();
    folder.write("one/1.in", "\n");
    folder.write("one/1.out", "1\n");
    // These count their own processor time, so a busy machine changes nothing.
    let judge = |seconds: &str, answer: &str| {
        let work = format!("while (clock() < {seconds} * CLOCKS_PER_SEC); puts(\"{answer}\");");
        folder.write(
            "one.c",
            format!("#include <stdio.h>\n#include <time.h>\nint main() {{ {work} }}"),
        );
        folder.run("judge one.c --problem one --time-scale 0.5")
    };
    judge("1.0", "1").says(1, &["time limit", "are right", "about 2.0 times"]);
    judge("1.0", "2").says(1, &["time limit", "wrong as well"]);
    judge("1e9", "1").says(1, &["time limit", "does not end"]);
    judge("0.4", "1").says(0, &["Warning:", "slowest test"]);
}

#[test]
#[ignore = "needs the compilers"]
fn what_goes_wrong_in_java_and_python_is_named() {
    let folder = Folder::new();
    let java = |body: &str| {
        let main = format!("public static void main(String[] a) throws Exception {{ {body} }}");
        format!("public class Main {{ static int f(int n) {{ return f(n + 1) + 1; }} {main} }}")
    };
    let to_a_file = "the answers from standard output";
    for (file, source, cause) in [
        ("hdu1195.java", java("f(0);"), "recursion"),
        ("hdu1195.java", java("new java.io.PrintWriter(\"out.txt\").close();"), to_a_file),
        ("hdu1195.py", "print(2, file=open('out.txt', 'w'))".to_owned(), to_a_file),
        ("hdu1195.py", "while True: print('here' * 999)".to_owned(), "debug"),
    ] {
        folder.write(file, source);
        let ran = folder.run(&format!("judge {file} --time-scale 100 --shrink-seconds 0"));
        ran.says(1, &["Cause:", cause]).lacks("memory limit");
    }
}

#[test]
#[ignore = "needs the compilers"]
fn an_old_compiler_shows_the_students_own_error() {
    let folder = Folder::with_sum();
    // Like GCC 4.9, it knows nothing after C++14, and starts from C++98.
    let refusal = "echo \"g++: error: unrecognized command line option '$a'\" >&2; exit 1";
    let flags = format!("for a; do case $a in -std=*++17|-std=*++2*) {refusal};; esac; done");
    folder.write(
        "old/bin/g++",
        format!("#!/bin/sh\n{flags}\nexec /usr/bin/g++ -std=gnu++98 \"$@\"\n"),
    );
    let judge = |body: &str| {
        let start = "#include <cstdio>\nint main() { int a, b; scanf(\"%d%d\", &a, &b);";
        folder.write("sum.cpp", format!("{start} {body} }}"));
        folder.run_with_tools("old/bin", "judge sum.cpp --problem sum")
    };
    judge("auto sum = [&] { return a + b; }; printf(\"%d\\n\", sum());").says(0, &[]).lacks("old");
    judge("printf(\"%d\\n\", misspelt);").says(1, &["misspelt"]).lacks("unrecognized");
}

#[test]
fn each_save_is_judged() {
    let folder = Folder::with_sum();
    folder.write("mine", SMALL_SUM);
    let mut child = folder.command("judge mine --problem sum --watch").spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut verdicts = lines.filter(|line| line.starts_with("mine: "));
    let first = verdicts.next();
    folder.write("new", SUM);
    std::fs::rename(folder.path("new"), folder.path("mine")).unwrap();
    let second = verdicts.next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(first.unwrap(), "mine: wrong answer on sum, score 50");
    assert_eq!(second.unwrap(), "mine: accepted on sum, score 100");
}
