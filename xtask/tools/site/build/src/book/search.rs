//! The text of each section, for the page to search in.

use docs::lesson::Lesson;
use docs::markdown::{parse, Anchors};
use itertools::Itertools;
use pulldown_cmark::{Event, Tag, TagEnd};
use serde::Serialize;

use super::contents::{Kind, Page};

#[derive(Default, Serialize)]
pub struct Section {
    /// From the book's folder.
    address: String,
    page: String,
    /// Empty at the top of a page.
    heading: String,
    text: String,
}

/// Programs and sample data are left out, and so is all that a page keeps folded.
pub fn sections(page: &Page, markdown: &str) -> Vec<Section> {
    let statement =
        Lesson::parse(markdown).statement.filter(|_| matches!(page.kind, Kind::Problem(_)));
    let mut sections = vec![Section::default()];
    let (mut is_heading, mut is_block, mut is_folded) = (false, false, false);
    for event in parse(statement.unwrap_or(markdown)) {
        let section = sections.last_mut().expect("there is a first one");
        match event {
            Event::Html(line) if line.contains("details>") => {
                is_folded = !line.contains("</details>")
            }
            _ if is_folded => {}
            Event::Start(Tag::Heading { .. }) => {
                is_heading = true;
                sections.push(Section::default());
            }
            Event::End(TagEnd::Heading(_)) => is_heading = false,
            Event::Start(Tag::CodeBlock(_)) => is_block = true,
            Event::End(TagEnd::CodeBlock) => is_block = false,
            Event::Text(words) | Event::Code(words) if is_heading => section.heading += &words,
            Event::Text(words) | Event::Code(words) if !is_block => section.text += &words,
            Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => {
                section.text += " ";
            }
            _ => {}
        }
    }
    sections.remove(0);
    let title = sections.first().map(|top| top.heading.clone()).unwrap_or_default();
    let mut anchors = Anchors::default();
    for (index, section) in sections.iter_mut().enumerate() {
        section.address = format!("{}.html#{}", page.name, anchors.of(&section.heading));
        section.text = section.text.split_whitespace().join(" ");
        section.page = title.clone();
        if index == 0 {
            section.heading.clear();
            // Students type `hdu1429`, and the title has `HDU 1429`.
            if let Kind::Problem(problem) = page.kind {
                section.text = format!("{} {}", problem.id, section.text);
            }
        }
    }
    sections
}
