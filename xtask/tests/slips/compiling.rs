//! Sources for old compilers, in other languages, and as Windows saves them.

use crate::student::{with_slip, Student, RIGHT};

/// Makes a program fail at once, so that a test of its compilation is short.
const WRONG: (&str, &str) = ("[to.keys]", "[0]");

#[test]
#[ignore = "needs g++"]
fn a_source_as_windows_saves_it_is_accepted_without_remarks() {
    let gbk_comment: &[u8] = b"// \xb9\xe3\xcb\xd1\r\n";
    let source = [gbk_comment, RIGHT.replace('\n', "\r\n").as_bytes(), b"\x1a"].concat();
    let report = Student::wrote("1429 胜利大逃亡.CPP", source).gets("accepted");
    report.never_says("Note:").never_says("Warning:");
}

#[test]
#[ignore = "needs g++"]
fn a_compile_error_has_the_words_of_the_compiler() {
    with_slip(&[("to.minutes++;", "to.minutes++")])
        .gets("compile error")
        .says("hdu1429.cpp:38:")
        .says("error: expected");
}

#[test]
#[ignore = "needs g++"]
fn what_old_compilers_took_is_built_with_a_note() {
    let old_habits = [
        WRONG,
        ("#include <cstring>", "#include <iostream>"),
        ("visited", "hash"),
        ("int head", "__int64 head"),
        ("int main", "void main"),
        ("return 0;", "return;"),
    ];
    with_slip(&old_habits).gets("wrong answer").says("as an old compiler would build it");
    with_slip(&old_habits).with_flag("--flags=-O1").gets("compile error");
}

#[test]
#[ignore = "needs g++"]
fn a_function_may_fall_off_its_end() {
    let reset = "int reset() { memset(visited, 0, sizeof visited); }\nint escape(State start) {";
    with_slip(&[
        WRONG,
        ("memset(visited, 0, sizeof visited);", "reset();"),
        ("int escape(State start) {", reset),
    ])
    .gets("wrong answer")
    .without_a_cause()
    .says("may end without a `return`");
}

#[test]
#[ignore = "needs g++"]
fn online_judge_is_defined() {
    let guarded = "int main() {\n#ifndef ONLINE_JUDGE\nabort();\n#endif";
    with_slip(&[WRONG, ("int main() {", guarded)]).gets("wrong answer");
}

#[test]
#[ignore = "needs python3"]
fn a_crash_in_python_has_its_line() {
    Student::wrote("hdu1429.py", "import sys\nprint(sys.argv[1])\n")
        .gets("runtime error")
        .because("IndexError")
        .says("line 2: print(sys.argv[1])");
}

#[test]
#[ignore = "needs a JDK"]
fn a_crash_in_java_has_its_line_whatever_the_class_is_called() {
    let source =
        "package week1;\npublic class Escape {\npublic static void main(String[] words) {\n\
        System.out.println(words[0]);\n}\n}\n";
    Student::wrote("hdu1429.java", source)
        .with_flag("--shrink-seconds=1")
        .gets("runtime error")
        .because("ArrayIndexOutOfBoundsException")
        .says("line 4:");
}

#[test]
#[ignore = "builds a real problem"]
fn a_panic_in_rust_has_its_line() {
    let source = "fn main() {\nlet words: Vec<_> = std::env::args().collect();\n\
        println!(\"{}\", words[1]);\n}\n";
    Student::wrote("hdu1429.rs", source)
        .gets("runtime error")
        .because("index out of bounds")
        .says("line 3:");
}
