//! No message that a student reads is missing from the Chinese catalogue.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};

use itertools::Itertools;
use judge::messages::chinese;
use judge::{Channel, Jury};
use jury::protocol::{Illustration, Size};
use regex_lite::Regex;

use crate::folder::{checkout, Folder, LOCK, SMALL_SUM};

const PROBLEMS_CATALOGUE: &str = "xtask/tools/judge/messages/problems.zh.txt";

struct Pipes(ChildStdin, BufReader<ChildStdout>);

impl Channel for Pipes {
    fn exchange(&mut self, request: &str) -> anyhow::Result<String> {
        let mut reply = String::new();
        writeln!(self.0, "{request}")?;
        self.1.read_line(&mut reply)?;
        Ok(reply)
    }
}

fn read(path: &str) -> String {
    fs::read_to_string(checkout().join(path)).unwrap()
}

#[track_caller]
fn assert_translated(messages: impl IntoIterator<Item = String>) {
    let word = Regex::new("[A-Za-z][a-z]").unwrap();
    let is_chinese = |line: &str| line.contains(|it: char| it >= '\u{4e00}');
    // These are the names of poj1184's keys.
    let is_key = |line: &str| ["Swap0", "Swap1", "Up", "Down", "Left", "Right"].contains(&line);
    let translated = messages.into_iter().unique().map(|message| chinese(&message)).join("\n");
    // A part may be left over within a line too. What is quoted stays as it is.
    let (quoted, phrase) = (Regex::new("`[^`]*`").unwrap(), Regex::new("([a-z]{2,} ){3}").unwrap());
    let is_english = |line: &str| match is_chinese(line) {
        true => phrase.is_match(&quoted.replace_all(line, "")),
        false => word.is_match(line) && !is_key(line),
    };
    let left = translated.lines().filter(|line| is_english(line));
    let left: BTreeSet<_> = left.collect();
    assert!(left.is_empty(), "these have no Chinese:\n{}", left.iter().take(60).join("\n"));
}

/// The course's own problems, which have a part in the catalogue or need none.
fn problems() -> Vec<String> {
    let ids = fs::read_dir(checkout().join("crates")).unwrap().map(|it| it.unwrap().file_name());
    let (ids, catalogue) = (ids.map(|it| it.into_string().unwrap()), read(PROBLEMS_CATALOGUE));
    ids.filter(|id| catalogue.contains(&format!("// {id}\n"))).collect()
}

#[test]
fn every_sentence_in_the_code_is_in_the_catalogue() {
    let literal = Regex::new(r#"(?s)//[^\n]*|'"'|"((?:[^"\\]|\\.)*)""#).unwrap();
    let (hole, line_end) = (Regex::new(r"\{[^}]*\}").unwrap(), Regex::new(r"\\\n\s*").unwrap());
    let sentence = Regex::new(r"^[A-Z]\w* .* .*[.:]( ?1)?$").unwrap();
    let mut files =
        problems().iter().map(|id| checkout().join(format!("crates/{id}/jury.rs"))).collect_vec();
    for folder in [
        "shared/jury/src",
        "xtask/tools/judge/src",
        "xtask/tools/judge/src/diagnose",
        "xtask/tools/site/engine/src",
    ] {
        files.extend(fs::read_dir(checkout().join(folder)).unwrap().map(|it| it.unwrap().path()));
    }
    let mut sentences = Vec::new();
    for source in files.iter().filter_map(|file| fs::read_to_string(file).ok()) {
        let code = source.split("#[cfg(test)]\nmod tests").next().unwrap();
        for text in literal.captures_iter(code).filter_map(|found| found.get(1)) {
            let text = line_end.replace_all(text.as_str(), "").replace("\\\"", "\"");
            let first =
                hole.replace_all(text.split("\\n").next().unwrap(), "1").replace(".1", ". 1");
            // A hole after a sentence is another sentence.
            let first = (first + " ").replace(". 1 ", ". ").trim_end().to_owned();
            sentences.extend(sentence.is_match(&first).then_some(first));
        }
    }
    let runtime = read("xtask/tools/site/engine/support/runtime.c");
    let faults = runtime.lines().filter_map(|line| line.strip_suffix("\")")?.split_once('"'));
    sentences.extend(faults.map(|(_, fault)| format!("it has undefined behaviour ({fault})")));
    assert!(sentences.len() > 100);
    // A solver's answer may look like a sentence.
    assert_translated(
        sentences.into_iter().filter(|it| !it.starts_with("Escape") && !it.starts_with("Sorry")),
    );
}

#[test]
#[ignore = "slow unless the program is optimised"]
fn all_that_a_jury_says_is_in_the_catalogue() {
    let (folder, mut said) = (Folder::new(), Vec::new());
    let metadata = Regex::new(r#"(?m)(?:shortcut|^"[^"]+") = "(.*?)"[,\n]"#).unwrap();
    for id in problems() {
        let mut command = folder.command(&format!("--run-built-in '{id} jury' --serve"));
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        let pipes =
            Pipes(child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        said.extend(messages_of(&mut Jury::new(pipes)).unwrap());
        child.wait().unwrap();
        let manifest = read(&format!("crates/{id}/Cargo.toml"));
        said.extend(metadata.captures_iter(&manifest).map(|found| found[1].to_owned()));
        let files = fs::read_dir(checkout().join("fixtures").join(&id)).unwrap();
        let names = files.map(|it| it.unwrap().file_name().into_string().unwrap());
        let names = names.filter_map(|name| Some(name.strip_suffix(".in")?.to_owned()));
        said.extend(names.filter(|name| !name.starts_with("beyond")));
    }
    assert_translated(said);
}

/// Its shapes, some replays, and what its validator says of damaged inputs.
fn messages_of(jury: &mut Jury) -> anyhow::Result<Vec<String>> {
    let mut said = jury.shapes()?;
    for seed in 0..4 {
        let input = jury.generate(seed, Size::Small, None, Some(1))??.input;
        let replay = jury.explain(&input, 1)??;
        for step in judge::replay::steps(&replay) {
            said.extend([step.frame.caption.clone(), step.running_cost]);
            if let Some(Illustration::Graph(graph)) = &step.frame.illustration {
                said.extend(graph.vertices.iter().map(|vertex| vertex.note.clone()));
            }
        }
        said.extend(replay.notes.into_iter().chain(replay.over_limit));
        let tokens = input.split_inclusive([' ', '\n']).collect_vec();
        for (place, other) in (0..tokens.len().min(12)).cartesian_product(["", "0 ", "-1 ", "，"])
        {
            let damaged = [&tokens[..place], &[other], &tokens[place + 1..]].concat().concat();
            // Without its line number, for which there is a fallback.
            let rule = jury.validate(&damaged)?.err().map(|it| it.to_string());
            said.extend(rule.and_then(|rule| Some(rule.split_once(": ")?.1.to_owned())));
        }
    }
    Ok(said)
}

#[test]
fn the_help_follows_the_flag_the_variable_and_the_system() {
    let folder = Folder::new();
    for command in
        ["", "list", "show", "judge", "stress", "gen", "validate", "explain", "solve", "serve"]
    {
        let help = folder.run(&format!("{command} --lang zh --help")).says(0, &["用法："]).stdout;
        let lines =
            help.lines().filter(|line| !line.contains("gridkit") && !line.trim().starts_with("--"));
        assert_translated(
            lines
                .chain(help.lines().filter_map(|it| Some(it.trim().split_once("  ")?.1)))
                .map(str::to_owned),
        );
    }
    let list = |variable: &str, value: &str| {
        let mut command = folder.command("list hdu1429");
        let output = command.env_remove("GRIDKIT_LANG").env(variable, value).output().unwrap();
        String::from_utf8(output.stdout).unwrap().contains("胜利大逃亡")
    };
    assert!(list("LANGUAGE", "zh_CN") && list("GRIDKIT_LANG", "zh") && !list("LANGUAGE", "de_DE"));
}

#[test]
fn stored_records_stay_in_english() {
    let folder = Folder::with_sum();
    folder.write("class/Ann/sum", SMALL_SUM);
    let line = "judge class --problem sum --json marks.json --reports pages";
    folder.run(line).says(1, &["wrong answer"]);
    folder.run(&format!("{line} --lang zh")).says(1, &["学生", "答案错误", "应为 1500"]);
    assert_eq!(folder.rows("marks.json", &["verdict"]), ["wrong answer"]);
    let page = folder.read("pages/Ann.html");
    assert!(page.contains("你的输出") && !page.contains("counterexamples"), "{page}");
}

#[test]
#[ignore = "needs the compilers"]
fn a_wrong_programs_report_has_no_english_sentence() {
    let folder = Folder::new();
    let three_words = Regex::new("[a-z]{2,} [a-z]{2,} [a-z]{2,}").unwrap();
    for (right, wrong) in [
        ("return best", "return best + (best > 11)"),
        ("return best", "return best < 12 ? best : *(volatile int *)0"),
    ] {
        folder.write("hdu1195.c", LOCK.replace(right, wrong));
        let report = folder.run("judge hdu1195.c --lang zh").says(1, &["输入：", "合计："]).stdout;
        let is_ours = |line: &&str| !line.contains("gridkit ") && !line.contains("return");
        assert_eq!(report.lines().filter(is_ours).find(|it| three_words.is_match(it)), None);
    }
}
