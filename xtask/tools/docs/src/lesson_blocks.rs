//! The generated blocks of a problem's README, and what a README must not lack.

use anyhow::Result;
use itertools::Itertools;

use super::blocks::Block;
use super::examples::{counterexample, output_label, Case};
use super::gains::Gains;
use common::catalogue::{Catalogue, Problem, CPP_FILE, TEXTBOOK_FILE};
use common::language::Language;
use docs::lesson::{Lesson, HINT_COUNT};
use docs::markdown::{address, fenced};
use docs::{course, stages};

pub struct Parts<'a> {
    pub catalogue: &'a Catalogue,
    pub gains: &'a Gains,
    pub problem: &'a Problem,
    pub language: Language,
    /// The written part of the lesson calls a fact unconfirmed.
    pub has_unconfirmed_mark: bool,
}

impl Parts<'_> {
    pub fn render(&self, block: Block) -> Result<Option<String>> {
        let Self { catalogue, gains, problem, language, .. } = *self;
        Ok(Some(match block.name {
            "heading" => self.heading(),
            "example" => self.example()?,
            "counterexample" => {
                counterexample(catalogue, problem, block.subject, "../..", language)?
            }
            "gain" => gains.sentence(problem, language),
            "links" => self.links(),
            _ => return Ok(None),
        }))
    }

    /// It names no technique, since that would be a hint.
    fn heading(&self) -> String {
        let Self { problem, language, .. } = *self;
        let metadata = &problem.metadata;
        let [time, memory] = metadata.stated_limits();
        let doubt = if metadata.unconfirmed_limits { course::unconfirmed(language) } else { "" };
        let mut facts = vec![
            stages::level_name(metadata.level, language),
            language.pick(
                format!("Limits: {time}, {memory}{doubt}"),
                format!("时间限制 {time}，内存限制 {memory}{doubt}"),
            ),
        ];
        if !metadata.url.is_empty() {
            let url = address(&metadata.url);
            facts.push(format!("{}<{url}>", language.pick("Judge: ", "原题：")));
        }
        let mirrors = course::mirrors(problem, language);
        if !mirrors.is_empty() {
            facts.push(format!("{}{mirrors}", language.pick("Also on: ", "其他 OJ：")));
        }
        if metadata.unconfirmed_limits || self.has_unconfirmed_mark {
            let note = language.pick(
                "A fact marked \"unconfirmed\" could not be checked in the original statement. Our tests follow this page.",
                "标有“未确认”的信息没能在原题里核实，本项目的测试以本页为准。",
            );
            facts.push(note.to_owned());
        }
        format!(
            "# {}{}{}\n\n{}\n\n- {}",
            problem.name(),
            language.pick(": ", "："),
            course::title(problem, language),
            language.switch("README"),
            facts.join("\n- ")
        )
    }

    fn example(&self) -> Result<String> {
        let Self { catalogue, problem, language, .. } = *self;
        let Case { input, output } = Case::read(catalogue, problem, &problem.metadata.example)?;
        let output_label = output_label(problem, language);
        let (input, output) = (fenced("text", &input), fenced("text", &output));
        Ok(format!("{}\n\n{input}\n{output_label}\n\n{output}", language.pick("Input:", "输入：")))
    }

    fn links(&self) -> String {
        let Self { catalogue, problem, language, .. } = *self;
        let id = &problem.id;
        let files = [
            (CPP_FILE, language.pick("The textbook solver in C++: ", "经典做法（C++）：")),
            (TEXTBOOK_FILE, language.pick("The textbook solver in Rust: ", "经典做法（Rust）：")),
            ("src/main.rs", language.pick("The fast solver: ", "快速做法（Rust）：")),
        ];
        let written = files.iter().filter(|(file, _)| problem.folder.join(file).exists());
        let mut lines =
            written.map(|(file, label)| format!("{label}[`{file}`]({file})")).collect_vec();
        let judge = format!("`gridkit judge {id} mine.cpp`");
        let guide = format!("../../docs/{}", language.file("testing-your-solution"));
        lines.push(language.pick(
            format!(
                "[Test your own program]({guide}), in C, C++, Java, Python or Rust:\n  {judge}"
            ),
            format!("[测试自己的程序]({guide})（C、C++、Java、Python、Rust 都可以）：\n  {judge}"),
        ));
        let technique =
            course::main_technique(catalogue, problem, "../../docs/techniques", language);
        lines.extend(
            technique.map(|link| format!("{}{link}", language.pick("Technique: ", "专题："))),
        );
        let glossary = format!("../../docs/{}", language.file("techniques"));
        lines.push(language.pick(
            format!("New words are in the [glossary]({glossary}#glossary)."),
            format!("不认识的术语可以查[术语表]({glossary}#术语表)。"),
        ));
        let next = catalogue.course().into_iter().skip_while(|other| other.id != *id).nth(1);
        lines.extend(next.map(|next| {
            let (link, title) = (course::link(next, "..", language), course::title(next, language));
            format!("{}{link} {title}", language.pick("Next problem: ", "下一题："))
        }));
        lines.iter().map(|line| format!("- {line}")).join("\n")
    }
}

/// What is missing from a lesson, each as the rest of a sentence about its file.
pub fn gaps(problem: &Problem, page: &str) -> Vec<String> {
    let metadata = &problem.metadata;
    let blocks = page.lines().filter_map(Block::opened_by).collect_vec();
    let pitfalls = metadata.pitfalls.iter().map(|pitfall| &pitfall.fixture);
    let fixtures = pitfalls.chain(&metadata.too_slow_for_textbook).unique();
    let needed = (["heading", "example"].into_iter().map(|name| Block { name, subject: "" }))
        .chain(fixtures.map(|subject| Block { name: "counterexample", subject }));
    let mut gaps = (needed.filter(|block| !blocks.contains(block)))
        .map(|Block { name, subject }| {
            format!("lacks the block `{}`", [name, subject].join(" ").trim())
        })
        .collect_vec();
    let hints = Lesson::parse(page).hints.len();
    if hints != HINT_COUNT {
        gaps.push(format!("must have {HINT_COUNT} folded hints, not {hints}"));
    }
    gaps
}
