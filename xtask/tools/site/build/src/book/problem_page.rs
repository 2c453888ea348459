//! What a problem's page has besides its lesson: the two tools, and the solvers.

use anyhow::Result;
use common::catalogue::{Problem, Variant, TEXTBOOK_FILE};
use common::files::read_text;
use common::language::Language;
use common::tool::bundle;
use docs::lesson::Lesson;
use docs::markdown::fenced;
use itertools::Itertools;

use super::needs_scripts;
use crate::downloads;
use crate::tree::Tree;

pub const CPP_ANCHOR: &str = "cpp-source";
pub const TEXTBOOK_ANCHOR: &str = "textbook-source";
pub const FAST_ANCHOR: &str = "fast-source";

/// The tools come after the hints. The method and each program stay folded until they are asked for.
pub fn complete(
    problem: &Problem,
    lesson: &str,
    language: Language,
    has_compiler: bool,
) -> Result<String> {
    let method = Lesson::parse(lesson).method;
    let mut page = format!("<div class=\"problem\">\n<div>\n\n{}\n", &lesson[..method.start]);
    if problem.has_jury {
        page += &tools(problem, language, has_compiler);
    }
    page += language.pick("\n## Solution {#solution}\n\n", "\n## 题解 {#solution}\n\n");
    if !method.is_empty() {
        let label = language.pick("The method, its proof and its pitfalls", "做法、正确性和易错点");
        page += &folded("method-text", label, &lesson[method.clone()]);
    }
    if let Some(source) = docs::cpp::source(problem, language)? {
        let label = language.pick("The textbook solver in C++", "经典做法的代码（C++）");
        page += &folded(CPP_ANCHOR, label, &fenced("cpp", &source));
    }
    for variant in
        downloads::VARIANTS.into_iter().filter(|&it| problem.has_textbook || !it.textbook)
    {
        page += &solver(problem, variant, language)?;
    }
    Ok(page + &lesson[method.end..] + "\n\n</div>\n</div>\n")
}

fn folded(anchor: &str, label: &str, markdown: &str) -> String {
    format!("<details class=\"spoiler\" id=\"{anchor}\">\n<summary>{label}</summary>\n\n{markdown}\n</details>\n\n")
}

/// The workbench is a part of its own, which a wide screen shows beside the two others.
fn tools(problem: &Problem, language: Language, has_compiler: bool) -> String {
    let waiting = needs_scripts(language);
    let tool = |name| {
        format!(
            r#"<div class="tool" id="{name}-tool" data-problem="{}">{waiting}</div>"#,
            problem.id
        )
    };
    let test = if has_compiler {
        tool("test")
    } else {
        language.pick(
            "This site was built without npm, so it has no compiler. Whoever hosts it can install \
             Node.js and run `cargo xtask site` again.",
            "本站构建时没有 npm，所以不带编译器。请站点维护者安装 Node.js，再运行一次 `cargo xtask site`。",
        )
        .to_owned()
    };
    format!(
        "## {} {{#try}}\n\n{}\n\n</div>\n<div class=\"workbench\">\n\n## {} {{#test}}\n\n{test}\n\n</div>\n<div>\n",
        language.pick("Try an input", "试一组数据"),
        tool("try"),
        language.pick("Test my program", "评测我的程序"),
    )
}

fn solver(problem: &Problem, variant: Variant, language: Language) -> Result<String> {
    let (label, anchor) = match variant.textbook {
        true => (
            language.pick("The textbook solver in Rust", "经典做法的代码（Rust）"),
            TEXTBOOK_ANCHOR,
        ),
        false => (language.pick("The fast solver in Rust", "快速做法的代码（Rust）"), FAST_ANCHOR),
    };
    let download = |form| -> Result<String> {
        let name = downloads::file_name(problem, variant, form)?;
        Ok(format!(r#"<a href="../../{}/{name}" download>{name}</a>"#, downloads::FOLDER))
    };
    let rust = download(bundle::Language::Rust)?;
    let mut text = language.pick(
        format!("As one file to [submit](../submitting.html): {rust}. To run it, use `rustc --edition 2021 -O`."),
        format!("可以直接[提交](../submitting.html)的单文件：{rust}。本地用 `rustc --edition 2021 -O` 编译。"),
    );
    if downloads::exists(problem, variant, bundle::Language::C) {
        let c = download(bundle::Language::C)?;
        text += &language.pick(
            format!(" For HDU and POJ there is {c}, which is generated, and not meant to be read."),
            format!("HDU 和 POJ 请用 {c}，它是自动生成的，不适合阅读。"),
        );
    }
    for (name, source) in
        sources(problem, variant)?.0.into_iter().sorted_by_key(|it| it.0 != "src/main.rs")
    {
        text += &format!("\n\n`{name}`\n\n{}", fenced("rust", &runner::decode(&source)));
    }
    Ok(folded(anchor, label, &text))
}

fn sources(problem: &Problem, variant: Variant) -> Result<Tree> {
    let mut files = Tree::default();
    if variant.textbook {
        files.add(TEXTBOOK_FILE, read_text(&problem.folder.join(TEXTBOOK_FILE))?);
    } else {
        files.add_folder("src", Tree::read(&problem.folder.join("src"))?);
        files.0.retain(|name, _| name.ends_with(".rs") && !name.ends_with("_test.rs"));
    }
    Ok(files)
}
