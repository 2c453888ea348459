//! Links between the workspace's files, as links within the site.

use std::ops::Range;

use anyhow::{ensure, Context, Result};
use common::catalogue::{Catalogue, CPP_FILE, TEXTBOOK_FILE};
use common::files::read_bytes;
use common::fixtures::Fixture;
use common::language::Language;
use pulldown_cmark::{Event, LinkType, Tag};

use super::contents::{lesson_source, Contents, Kind, Page};
use super::problem_page::{CPP_ANCHOR, FAST_ANCHOR, TEXTBOOK_ANCHOR};
use crate::tree::Tree;

pub struct Linker<'a> {
    pub catalogue: &'a Catalogue,
    pub contents: &'a Contents<'a>,
    pub language: Language,
    /// Gets a copy of each linked file that is no page.
    pub site: &'a mut Tree,
}

impl Linker<'_> {
    pub fn rewrite(&mut self, page: &Page) -> Result<String> {
        let mut text = page.text.clone();
        for place in relative_addresses(&page.text).into_iter().rev() {
            let address = &page.text[place.clone()];
            let target = self.target(page, address);
            let target = target.with_context(|| format!("{} links to {address}", page.source))?;
            text.replace_range(place, &(page.up() + &target));
        }
        Ok(text)
    }

    /// From the book's folder.
    fn target(&mut self, from: &Page, address: &str) -> Result<String> {
        let (file, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let path = resolve(&from.source, file).context("it is outside the workspace")?;
        if let Some(source) = path.strip_suffix(".md") {
            let (source, language) = match source.strip_suffix(".zh") {
                Some(source) => (source, Language::Chinese),
                None => (source, Language::English),
            };
            if let Some(page) = self.contents.pages.iter().find(|page| page.source == source) {
                // A page that this book has in the other language is read in this book.
                let is_twin = language != self.language
                    && self.catalogue.root.join(self.language.file(source)).exists()
                    && (source == from.source || !fragment.is_empty());
                let book = is_twin.then(|| format!("../{}/", super::folder(language)));
                return Ok(format!("{}{}.html{fragment}", book.unwrap_or_default(), page.name));
            }
        }
        if let Some(place) = self.contents.pages.iter().find_map(|page| self.place_on(page, &path))
        {
            return Ok(place);
        }
        let file = self.catalogue.root.join(&path);
        ensure!(file.is_file(), "there is no such file or page");
        // Any web server shows a `.txt` file, and some refuse an ending that they do not know.
        let is_picture = [".svg", ".png"].iter().any(|ending| path.ends_with(ending));
        let ending = if is_picture { "" } else { ".txt" };
        // mdBook would take a name with `.md` in it for a page.
        let copy = format!("files/{}{ending}", path.trim_end_matches(".md"));
        self.site.add(&copy, read_bytes(&file)?);
        Ok(format!("../{copy}"))
    }

    /// Where a problem's page shows this file of the workspace, if it does.
    fn place_on(&self, page: &Page, path: &str) -> Option<String> {
        let Kind::Problem(problem) = page.kind else { return None };
        let lesson = lesson_source(problem);
        let fragment = match path.strip_prefix(lesson.strip_suffix("/README")?) {
            Some("") => String::new(),
            Some("/src/main.rs") => format!("#{FAST_ANCHOR}"),
            Some(file) if file.strip_prefix('/') == Some(CPP_FILE) => format!("#{CPP_ANCHOR}"),
            Some(file) if file.strip_prefix('/') == Some(TEXTBOOK_FILE) => {
                format!("#{TEXTBOOK_ANCHOR}")
            }
            _ => {
                let name =
                    path.strip_prefix(&format!("fixtures/{}/", problem.id))?.strip_suffix(".in")?;
                let fixture = Fixture::at(&self.catalogue.fixtures().join(&problem.id), name);
                let is_offered = problem.has_jury && !fixture.is_beyond_the_statement();
                (is_offered && fixture.input.exists()).then(|| format!("#fixture={name}"))?
            }
        };
        Some(format!("{}.html{fragment}", page.name))
    }
}

/// The places of the addresses that lead to other files, in order.
fn relative_addresses(text: &str) -> Vec<Range<usize>> {
    let parser = docs::markdown::parse(text);
    let definitions = parser.reference_definitions().iter();
    let mut links: Vec<_> =
        definitions.map(|(_, it)| (it.dest.to_string(), it.span.clone())).collect();
    for (event, span) in parser.into_offset_iter() {
        if let Event::Start(
            Tag::Link { link_type: LinkType::Inline, dest_url, .. }
            | Tag::Image { link_type: LinkType::Inline, dest_url, .. },
        ) = event
        {
            links.push((dest_url.to_string(), span));
        }
    }
    let place = |(address, span): (String, Range<usize>)| {
        let is_relative =
            !(address.is_empty() || address.starts_with('#') || address.contains(':'));
        let start = span.start + text[span].rfind(&address).filter(|_| is_relative)?;
        Some(start..start + address.len())
    };
    let mut places: Vec<_> = links.into_iter().filter_map(place).collect();
    places.sort_by_key(|place| place.start);
    places
}

/// The path in the workspace that `address` stands for in the file `from`.
fn resolve(from: &str, address: &str) -> Option<String> {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in address.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_links_to_files_are_found() {
        let text = "[a.md](a.md#x) [b](#y) <http://c> [d](<https://d>) `[e](e.md)` [![f](f.svg)](g.md)\n\n[h]: h.md";
        let found: Vec<_> = relative_addresses(text).into_iter().map(|it| &text[it]).collect();
        assert_eq!(found, ["a.md#x", "f.svg", "g.md", "h.md"]);
    }

    #[test]
    fn an_address_starts_from_its_page() {
        assert_eq!(resolve("crates/a/README", "../../docs/./b.md").unwrap(), "docs/b.md");
        assert_eq!(resolve("README", "../b.md"), None);
    }
}
