//! Who is who, and what each student gets.

use std::fs;

use crate::folder::{zip_of, Folder, LOCK, SMALL_SUM, SUM};

const LINE: &str = "--problem sum --json marks.json";

#[test]
fn the_best_try_counts_and_nobody_vanishes() {
    let folder = Folder::with_sum();
    folder.write("week/Li/sum", SMALL_SUM);
    folder.write("week/Li/sum_v2", SUM);
    folder.write("week/Wang/sum(1)", "#!/bin/sh\necho 3\n");
    folder.write("week/Zhao/sum.rar", "Rar!");
    folder.write("week/list.docx", "");
    folder.write("week/how-to-unzip", "It is no archive, so it is nobody's homework.");
    fs::create_dir(folder.path("week/Zhou")).unwrap();
    let table = ["Li AC 100 (WA) 1 100", "Wang WA 25 0 25", "Zhao error 0 0", "Zhou - 0 0"];
    let ran = folder.run(&format!("judge week {LINE}")).says(1, &table);
    ran.says(1, &["only .zip is opened", "week/list.docx"]);
    let rows = folder.rows("marks.json", &["student", "score", "counterexample"]);
    assert!(!rows.iter().any(|row| row.contains("unzip")), "{rows:?}");
    assert_eq!(rows[0], "Li, 50, counterexamples/sum/Li-wrong-answer.in");
    assert_eq!(folder.read("counterexamples/sum/Li-wrong-answer.in"), "700 800\n");
    assert!(folder.rows("marks.json", &["modified"])[0].starts_with("20"));
}

#[test]
#[ignore = "needs the compilers"]
fn archives_are_opened_and_nothing_leaves_them() {
    let folder = Folder::with_sum();
    let inner = zip_of(&[("src/sum.py", b"print(3)")]);
    let mut class = zip_of(&[
        ("class/NAME/sum.py", b"print(sum(map(int, input().split())))"),
        ("class/Li.zip", &inner),
        ("class/Wu.zip", b"cut off"),
        ("__MACOSX/class/._Li.zip", b""),
        ("class/Ma/../../../../escaped", b"#!/bin/sh\n"),
    ]);
    // 张三 in GBK, as Windows writes it.
    while let Some(at) = class.windows(4).position(|bytes| bytes == b"NAME") {
        class[at..at + 4].copy_from_slice(b"\xd5\xc5\xc8\xfd");
    }
    folder.write("in/here/class.zip", class);
    let ran = folder.run(&format!("judge in/here/class.zip {LINE}"));
    ran.says(1, &["张三 AC 100", "Li WA 25", "Wu - 0", "Wu.zip", "escaped"]).lacks("MACOSX -");
    assert!(["", "in/", "in/here/"]
        .iter()
        .all(|it| !folder.path(&format!("{it}escaped")).exists()));
}

#[test]
fn an_archive_past_the_limits_is_refused() {
    let folder = Folder::with_sum();
    let names: Vec<_> = (0..20_001).map(|number| format!("{number}.txt")).collect();
    let members: Vec<_> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    folder.write("many.zip", zip_of(&members));
    folder.run("judge many.zip --problem sum").says(2, &["many.zip", "20000"]);
}

#[test]
fn only_what_changed_is_judged_again() {
    let folder = Folder::with_sum();
    for student in ["A", "B", "C"] {
        folder.write(&format!("week/{student}/sum"), format!("{SMALL_SUM}# {student}\n"));
    }
    let line = format!("judge week {LINE}");
    folder.run(&line).says(1, &[]).lacks("had not changed");
    folder.write("week/B/sum", SUM);
    folder.run(&line).says(1, &["A WA 50", "B AC 100", "2 files had not changed"]);
    folder.run(&format!("{line} --again")).says(1, &[]).lacks("had not changed");
    folder.write("sum/1.out", "4\n");
    folder.run(&line).says(1, &["A WA 25", "B WA 75"]).lacks("had not changed");
}

#[test]
#[ignore = "needs the compilers"]
fn copies_are_named_and_keep_their_scores() {
    let folder = Folder::new();
    let disguised = LOCK.replace("best", "least").replace("    ", "\t").replace(";\n", "; // 好\n");
    folder.write("week/A/hdu1195.c", LOCK);
    folder.write("week/B/hdu1195.c", disguised);
    folder.write("week/C/hdu1195.c", LOCK.replace("while (t--)", "for (; t > 0; t--)"));
    let ours = crate::folder::checkout().join("crates/hdu1195/textbook.rs");
    folder.write("week/D/hdu1195.rs", fs::read(ours).unwrap());
    folder.run("judge week --json marks.json").says(0, &["4 of 4 files accepted"]);
    let rows = folder.rows("marks.json", &["same_as"]);
    assert_eq!(rows[..3], [r#"["week/B/hdu1195.c"]"#, r#"["week/A/hdu1195.c"]"#, "[]"]);
    assert!(rows[3].contains("textbook.rs"), "{rows:?}");
}

#[test]
#[ignore = "needs the compilers"]
fn printing_the_example_scores_below_a_nearly_right_program() {
    let folder = Folder::new();
    folder.write("week/Echo/hdu1195.c", "int main() { puts(\"2\\n1\\n0\"); return 0; }");
    // It cannot read more cases than a small test has.
    folder.write(
        "week/Near/hdu1195.c",
        LOCK.replace("while (t--)", "if (t > 60) t = 60; while (t--)"),
    );
    let line = "judge week --json marks.json --time-scale 100 --shrink-seconds 0";
    folder.run(line).says(1, &["Echo WA 0"]);
    let near: u32 = folder.rows("marks.json", &["score"])[1].parse().unwrap();
    assert!((1..100).contains(&near), "{near}");
}
