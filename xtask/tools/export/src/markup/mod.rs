//! From the lessons' Markdown to what the judges show.

mod latex;

use std::ops::Range;

use pulldown_cmark::{html, Event, HeadingLevel, Options, Parser, Tag};

pub use latex::{latex, latex_text};

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

/// Without comments, and with each link to another file of ours as its bare text.
pub fn standing_alone(markdown: &str) -> String {
    let mut cuts: Vec<Range<usize>> = Vec::new();
    for (event, range) in parse(markdown).into_offset_iter() {
        let text = &markdown[range.clone()];
        match event {
            Event::Start(Tag::HtmlBlock) if text.starts_with("<!--") => cuts.push(range),
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                if let Some(label_end) = text.rfind("](") {
                    cuts.extend([range.start..range.start + 1, range.start + label_end..range.end]);
                }
            }
            _ => {}
        }
    }
    let mut text = markdown.to_owned();
    cuts.into_iter().rev().for_each(|cut| text.replace_range(cut, ""));
    text
}

/// Where each `##` heading starts. A board in a code block may look like one.
pub fn section_starts(markdown: &str) -> Vec<usize> {
    let is_section =
        |event: &Event| matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }));
    let events = parse(markdown).into_offset_iter();
    events.filter(|(event, _)| is_section(event)).map(|(_, range)| range.start).collect()
}

/// HTML in the Markdown comes out as text.
pub fn html(markdown: &str) -> String {
    let events = parse(markdown).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}

/// Text for an element of HTML or XML.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_links_to_the_web_stay() {
        let page = "<!-- generated: x -->\n[`a`](../b.md), [c](https://d.example) and `[e](f)`\n";
        assert_eq!(standing_alone(page), "`a`, [c](https://d.example) and `[e](f)`\n");
    }

    #[test]
    fn a_board_is_no_heading() {
        assert_eq!(section_starts("## A\n```\n## ##\n```\n## B\n"), [0, 19]);
    }

    #[test]
    fn markup_in_a_statement_stays_text() {
        assert_eq!(html("a <script>b</script>"), "<p>a &lt;script&gt;b&lt;/script&gt;</p>\n");
    }
}
