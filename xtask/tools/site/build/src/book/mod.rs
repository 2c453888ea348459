//! The two books, made by mdBook from the workspace's Markdown.

mod contents;
mod links;
mod problem_page;
mod search;
mod start_page;
mod technique_page;

use anyhow::{Context, Result};
use common::catalogue::Catalogue;
use common::language::Language;
use common::terminal;
use itertools::Itertools;
use mdbook_driver::MDBook;
use tempfile::TempDir;

use self::contents::{Contents, Kind, Page};
use self::links::Linker;
use crate::code::WEB;
use crate::tree::Tree;

/// mdBook's own search cannot find Chinese words, so the page has another.
const SETTINGS: &str = r#"
[build]
use-default-preprocessors = false

[output.html]
additional-css = ["course.css"]
input-404 = ""
no-section-label = true
smart-punctuation = false
sidebar-header-nav = false
fold = { enable = true, level = 0 }
playground = { runnable = false }
print = { enable = false }
search = { enable = false }
"#;

/// The folder of a language's book.
fn folder(language: Language) -> &'static str {
    language.pick("en", "zh")
}

/// What a tool's `div` says until the page's script fills it.
fn needs_scripts(language: Language) -> &'static str {
    language.pick(
        "This needs JavaScript, and a page that comes from a web server rather than from a file.",
        "需要启用 JavaScript，并且通过网页服务器访问本页（不能直接打开文件）。",
    )
}

/// `code` is the folder of the page's scripts.
pub fn build(catalogue: &Catalogue, code: &str, has_compiler: bool) -> Result<Tree> {
    let _spinner = terminal::spinner("Writing the books");
    let theme = Tree::read(&catalogue.root.join(WEB).join("theme"))?;
    let mut site = Tree::default();
    site.add("index.html", theme.0["index.html"].clone());
    for language in Language::ALL {
        let contents = Contents::of(catalogue, language)?;
        let mut linker = Linker { catalogue, contents: &contents, language, site: &mut site };
        let (mut sources, mut index) = (Tree::default(), Vec::new());
        for page in &contents.pages {
            let mut text = linker.rewrite(page)?;
            index.extend(search::sections(page, &text));
            match page.kind {
                Kind::Start if has_compiler => text += &start_page::licences(code, language),
                Kind::Problem(problem) => {
                    text = problem_page::complete(problem, &text, language, has_compiler)?;
                }
                Kind::Technique { .. } => {
                    text = technique_page::complete(&page.name, text, language)
                }
                _ => {}
            }
            sources.add(format!("src/{}.md", page.name), text);
        }
        sources.add("src/SUMMARY.md", contents.summary());
        let mut book = render(sources, &theme, code, language).context("mdBook failed")?;
        book.add_packed("search.json", &serde_json::to_vec(&index)?)?;
        site.add_folder(folder(language), book);
    }
    Ok(site)
}

fn render(mut sources: Tree, theme: &Tree, code: &str, language: Language) -> Result<Tree> {
    let head = String::from_utf8_lossy(&theme.0["head.hbs"]).replace("CODE_FOLDER", code);
    sources.add("theme/head.hbs", head);
    sources.add("theme/favicon.svg", theme.0["favicon.svg"].clone());
    sources.add("theme/fonts/fonts.css", "/* The reader's own fonts need no download. */\n");
    let sheets = theme.0.iter().filter(|(name, _)| name.ends_with(".css"));
    sources.add("course.css", sheets.map(|(_, sheet)| sheet.clone()).concat());
    let tag = language.pick("en", "zh-CN");
    sources
        .add("book.toml", format!("[book]\ntitle = \"gridkit\"\nlanguage = \"{tag}\"\n{SETTINGS}"));

    let work = TempDir::new()?;
    sources.write(work.path())?;
    MDBook::load(work.path())?.build()?;
    Tree::read(&work.path().join("book"))
}

impl Page<'_> {
    /// The way from this page up to its book's folder.
    fn up(&self) -> String {
        "../".repeat(self.name.matches('/').count())
    }
}
