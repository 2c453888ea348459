//! The text of each section, for the page to search in.

use std::collections::HashMap;

use itertools::Itertools;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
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

/// Programs and sample data are left out.
pub fn sections(page: &Page, markdown: &str) -> Vec<Section> {
    let mut sections = vec![Section::default()];
    let (mut is_heading, mut is_block) = (false, false);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let section = sections.last_mut().expect("there is a first one");
        match event {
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

/// The ids that mdBook, like GitHub, gives to a page's headings.
#[derive(Default)]
struct Anchors(HashMap<String, usize>);

impl Anchors {
    fn of(&mut self, heading: &str) -> String {
        let mut id = heading.trim().to_lowercase().replace(char::is_whitespace, "-");
        id.retain(|it| it.is_alphanumeric() || "-_".contains(it));
        match *self.0.entry(id.clone()).and_modify(|earlier| *earlier += 1).or_default() {
            0 => id,
            earlier => format!("{id}-{earlier}"),
        }
    }
}
