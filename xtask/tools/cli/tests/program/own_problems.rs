//! `--problem`: folders of tests, and packages.

use crate::folder::{zip_of, Folder, SMALL_SUM, SUM};

const TESTLIB_CHECKER: &str = r#"#include "testlib.h"
int main(int argc, char **argv) {
    registerTestlibCmd(argc, argv);
    int sum = ans.readInt(), a = ouf.readInt(), b = ouf.readInt();
    if (a + b != sum) quitf(_wa, "%d and %d do not make %d", a, b, sum);
    quitf(_ok, "fine");
}"#;

fn with_two_students() -> Folder {
    let folder = Folder::with_sum();
    folder.write("week/Right/sum", SUM);
    folder.write("week/Small/sum", SMALL_SUM);
    folder
}

#[test]
fn tests_may_be_saved_on_windows_and_zipped() {
    let folder = with_two_students();
    let tests: [(_, &[u8]); 4] = [
        ("sum/a1.in", b"\xef\xbb\xbf1 2\r\n"),
        ("sum/a1.ans", b"3 \r\n\r\n"),
        ("sum/a2.in", b"\xff\xfe9\x009\0 \x002\0\r\0\n\0"),
        ("sum/a2.ans", b"101"),
    ];
    folder.write("problem.zip", zip_of(&tests));
    folder.run("judge week --problem problem.zip").says(1, &["Right AC 100", "Small WA 50"]);
}

#[test]
fn a_hydro_package_is_scored_by_its_subtasks() {
    let folder = with_two_students();
    let [one, two, three, four] =
        [1, 2, 3, 4].map(|it| format!("{{input: {it}.in, output: {it}.out}}"));
    let subtasks = format!(
        "time: 2s\nmemory: 64m\nsubtasks:
  - {{id: 1, score: 10, cases: [{one}]}}
  - {{id: 2, score: 30, type: min, cases: [{two}, {three}]}}
  - {{id: 3, score: 20, type: sum, cases: [{two}, {four}]}}
  - {{id: 4, score: 40, if: [2], cases: [{one}]}}"
    );
    folder.write("sum/config.yaml", subtasks);
    folder.run("judge week --problem sum").says(1, &["Right AC 100", "Small WA 20"]);
    folder
        .run("judge week/Right/sum --problem sum --time-scale 50")
        .says(0, &["of 100", "64.0 MB"]);
}

#[test]
fn a_kattis_package_has_its_tolerance() {
    let folder = Folder::new();
    folder.write("half/problem.yaml", "name: Half\nvalidator_flags: float_tolerance 1e-3\n");
    folder.write("half/domjudge-problem.ini", "timelimit='2'\n");
    folder.write("half/data/secret/1.in", "1\n");
    folder.write("half/data/secret/1.ans", "0.5\n");
    folder.write("week/Near/half", "#!/bin/sh\necho 0.5004\n");
    folder.write("week/Far/half", "#!/bin/sh\necho 0.502\n");
    folder.run("judge week --problem half").says(1, &["Far WA 0", "Near AC 100"]);
}

#[test]
#[ignore = "needs the compilers"]
fn a_testlib_checker_decides() {
    let folder = Folder::new();
    folder.write("split/1.in", "9\n");
    folder.write("split/1.out", "9 0\n");
    folder.write("split/checker.cpp", TESTLIB_CHECKER);
    for (student, answer) in [("Other", "4 5"), ("Wrong", "4 4"), ("Long", "4 5 6"), ("Word", "x")]
    {
        folder.write(&format!("week/{student}/split"), format!("#!/bin/sh\necho {answer}\n"));
    }
    let parts = ["Other AC 100", "Wrong WA 0", "Long WA 0", "Word WA 0", "4 and 4 do not make 9"];
    folder.run("judge week --problem split").says(1, &parts);
    folder.write("split/checker.cpp", TESTLIB_CHECKER.replace("!= sum", "== sum"));
    folder.run("judge week --problem split").says(2, &["the answer itself is judged wrong"]);
}

#[test]
#[ignore = "needs the compilers"]
fn a_generator_and_a_model_add_stress_tests() {
    let folder = Folder::with_sum();
    let generator =
        "int main(int n, char **a) { int s = atoi(a[1]); printf(\"%d 7\\n\", s * 37 % 200); }";
    folder.write("sum/gen.c", format!("#include <stdio.h>\n#include <stdlib.h>\n{generator}"));
    let model = "int main() { int a, b; std::cin >> a >> b; std::cout << a + b << '\\n'; }";
    folder.write("sum/std.cpp", format!("#include <iostream>\n{model}"));
    folder.write("mine", "#!/bin/sh\nread a b\necho $((a + b + (b == 7 && a % 10 == 3)))\n");
    folder.run("judge mine --problem sum").says(1, &["fails stress-"]);
    assert_eq!(folder.read("counterexamples/sum/wrong-answer.in"), "3 7\n");
    folder.write("sum/3.out", "1\n");
    folder.run("judge mine --problem sum").says(2, &["sum/std.cpp is judged wrong on the test 3"]);
}

#[test]
fn a_broken_problem_names_its_file_and_gives_no_marks() {
    for (file, contents, complaint) in [
        ("5.in", "", "sum/5.in has no .out or .ans"),
        ("6.out", "", "sum/6.out has no .in"),
        ("extra.out", "", "sum/extra.out has no .in"),
        ("config.yaml", "time: [", "sum/config.yaml"),
        ("config.yaml", "time: fast", "`fast` is no limit"),
        ("config.yaml", "type: interactive", "`interactive` cannot be judged"),
        ("config.yaml", "cases: [{input: ../week/Right/sum, output: 1.out}]", "there is no file"),
        ("config.yaml", "checker_type: testlib\nchecker: chk.cc", "sum/chk.cc"),
        ("checker.rs", "fn main() {}", "sum/checker.rs does not use testlib"),
    ] {
        let folder = with_two_students();
        folder.write(&format!("sum/{file}"), contents);
        folder.run("judge week --problem sum --csv marks.csv").says(2, &[complaint]);
        assert!(!folder.path("marks.csv").exists());
    }
    let folder = with_two_students();
    folder.write("sum/a.out", "what a compiler left");
    folder.run("judge week/Right --problem sum").says(0, &[]);
    folder.write("sum.zip", "cut off");
    folder.run("judge week --problem sum.zip").says(2, &["sum.zip"]);
}
