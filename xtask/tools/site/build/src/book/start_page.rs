//! The start page: the stages in order, each with its techniques and problems.

use common::catalogue::Catalogue;
use common::language::Language;
use docs::course;
use docs::stages::{level_name, Stage, Step};

use super::contents::{lesson_source, Kind, Page};

const ENGLISH: &str = "Go through the stages in order. Read each technique before the problems below it. Each problem's page \
    plays the solution of any input, and tests your C or C++ with nothing installed. Your code never \
    leaves this browser.";
const CHINESE: &str =
    "按阶段顺序往下学，遇到专题先看讲解，再做后面的题。每道题的页面都能演示任意一组数据的解法，也能直接评测你的 \
    C 或 C++ 程序，不用装任何软件。代码只留在你的浏览器里，不会上传。";

/// The links are to the pages' sources, as in any other page.
pub fn of<'a>(catalogue: &Catalogue, stages: &[Stage], language: Language) -> Page<'a> {
    let title = language.pick("A course in search", "搜索专题课程").to_owned();
    let mut text =
        format!("# {title}\n\n{}\n\n<div id=\"work\"></div>\n\n", language.pick(ENGLISH, CHINESE));
    let technique = |name: &str| {
        course::technique_link(catalogue, name, "docs/techniques", language)
            .unwrap_or(name.to_owned())
    };
    for stage in stages {
        let (name, summary) =
            (level_name(stage.level, language), stage.summary(language, technique));
        text += &format!("<section class=\"course\">\n\n## {name}\n\n{summary}\n\n");
        for step in &stage.steps {
            text += &match *step {
                Step::Technique(name) => {
                    format!("- **{}{}**\n", language.pick("Read: ", "专题："), technique(name))
                }
                Step::Problem(problem) => {
                    let lesson = language.file(&lesson_source(problem));
                    let title = course::title(problem, language);
                    format!("- [{} {title}]({lesson})\n", problem.name())
                }
            };
        }
        text += "\n</section>\n\n";
    }
    Page { name: "index".to_owned(), source: "index".to_owned(), title, text, kind: Kind::Start }
}

pub fn licences(code: &str, language: Language) -> String {
    let words =
        language.pick("The licences of the compiler and the editor", "编译器和编辑器的许可证");
    format!("\n[{words}](../{code}/vendor/LICENSES.txt)\n")
}
