//! HUSTOJ: one XML file, in the Free Problem Set format.

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use crate::markup::{escaped, html};
use crate::package::Package;
use crate::statement::{title, Page};
use docs::markdown::places;
use pulldown_cmark::Tag;

/// The parts of HUSTOJ's statement.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Description,
    Input,
    Output,
    /// It is shown openly after the example, so it explains that, and holds no editorial.
    Hint,
}

pub fn xml(packages: &[Package]) -> Result<String> {
    let item = |it: &Package| item(it).with_context(|| format!("cannot export {}", it.problem.id));
    let items: String = packages.iter().map(item).try_collect()?;
    Ok(format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n{items}</fps>\n<!-- {} -->\n", super::blank_seal()
    ))
}

fn item(package: &Package) -> Result<String> {
    let Package { problem, texts, selection, limits, checker, solutions, .. } = package;
    let (example, tests) = selection.tests.split_first().expect("there is an example");
    let field = |field| texts.pages.iter().map(|page| html(&text_of(page, field))).join("<hr>\n");
    let mut elements = vec![
        element("title", &title(problem, texts.pages[0].language)),
        element("time_limit unit=\"ms\"", &limits.time.as_millis().to_string()),
        element("memory_limit unit=\"mb\"", &limits.memory_mb.to_string()),
        element("description", &field(Field::Description)),
        element("input", &field(Field::Input)),
        element("output", &field(Field::Output)),
        element("sample_input", &example.input),
        element("sample_output", &example.answer),
    ];
    // HUSTOJ makes a test of the example by itself.
    for test in tests {
        elements.push(element(&format!("test_input name=\"{}\"", test.stem), &test.input));
        elements.push(element(&format!("test_output name=\"{}\"", test.stem), &test.answer));
    }
    elements.push(element("hint", &field(Field::Hint)));
    // Its words are HUSTOJ's tags.
    let tags = texts.tags.iter().map(|tag| tag.replace(' ', "")).join(" ");
    let source = format!("{} {tags} level-{}", problem.id, problem.metadata.level);
    elements.push(element("source", &source));
    for solution in solutions {
        let language = if solution.file.ends_with(".c") { "C" } else { "C++" };
        elements.push(element(&format!("solution language=\"{language}\""), &solution.source));
    }
    elements.extend(checker.iter().map(|it| element("spj language=\"C++\"", it)));
    let item = format!("<item>\n{}</item>\n", elements.concat());
    let is_forbidden = |byte: &u8| *byte < b' ' && !b"\t\n".contains(byte);
    ensure!(!item.as_bytes().iter().any(is_forbidden), "XML cannot hold its control characters");
    Ok(item)
}

/// `tag` may have attributes.
fn element(tag: &str, text: &str) -> String {
    let name = tag.split(' ').next().unwrap_or(tag);
    format!("<{tag}>{}</{name}>\n", escaped(text))
}

fn text_of(page: &Page, wanted: Field) -> String {
    let texts = page.statement.iter().filter_map(|section| {
        let (field, text) = match &*section.heading {
            "Input" | "输入格式" => (Field::Input, &*section.text),
            "Output" | "输出格式" => (Field::Output, &*section.text),
            "Example" | "样例" => (Field::Hint, after_the_example(&section.text)),
            _ => (Field::Description, &*section.text),
        };
        (field == wanted).then_some(text)
    });
    texts.chain((wanted == Field::Hint).then_some(&*page.facts)).join("\n\n")
}

/// What follows the two blocks of the input and the output.
fn after_the_example(section: &str) -> &str {
    let blocks = places(section, |tag| matches!(tag, Tag::CodeBlock(_)));
    &section[blocks.get(1).map_or(0, |output| output.end)..]
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_text_parses_back() {
        let text = " a]]>b <c> &amp; 迷宫\n\n";
        let xml = super::element("test_input name=\"x\"", text);
        assert_eq!(roxmltree::Document::parse(&xml).unwrap().root_element().text(), Some(text));
    }
}
