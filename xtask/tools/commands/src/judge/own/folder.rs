//! The files of one problem, by their paths within it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{anyhow, bail, Context, Result};
use common::compile::{language_of, Header, SourceFile};
use common::files::read_text;
use itertools::Itertools;
use judge::source::{compile, Source};
use regex_lite::Captures;
use serde::de::DeserializeOwned;

use crate::judge::submissions::{header, is_header};
use crate::judge::tree::Entry;

/// The part of testlib that checkers and generators use. A `testlib.h` in the problem comes first.
const TESTLIB: &str = include_str!("testlib.h");

pub struct Folder<'a> {
    pub place: String,
    files: BTreeMap<String, &'a Entry>,
}

impl<'a> Folder<'a> {
    pub fn new(place: String, root: &[String], entries: &[&'a Entry]) -> Self {
        let within = |&entry: &&'a Entry| Some((entry.names.strip_prefix(root)?.join("/"), entry));
        Self { place, files: entries.iter().filter_map(within).collect() }
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// Whether any path begins so.
    pub fn has_prefix(&self, start: &str) -> bool {
        self.paths().any(|path| path.starts_with(start))
    }

    /// As the user knows it.
    pub fn shown(&self, path: &str) -> String {
        format!("{}/{path}", self.place)
    }

    pub fn text(&self, path: &str) -> Result<String> {
        let name = self.shown(path);
        let entry = self.files.get(path).with_context(|| format!("there is no file {name}"))?;
        let text = entry.file().map_err(|reason| anyhow!(reason.to_owned())).and_then(read_text);
        text.map_err(|error| anyhow!("cannot read {name}: {}", error.root_cause()))
    }

    /// A file that is missing or empty says nothing.
    pub fn yaml<T: DeserializeOwned + Default>(&self, path: &str) -> Result<T> {
        let text = if self.has(path) { self.text(path)? } else { String::new() };
        Ok(serde_yaml_ng::from_str::<Option<T>>(&text)
            .with_context(|| self.shown(path))?
            .unwrap_or_default())
    }

    /// The inputs in a folder and below it, with their numbers in rising order. An output without an
    /// input is an error, since a test would be lost.
    pub fn inputs(&self, folder: &str) -> Result<Vec<&str>> {
        let is_input = compile(r"(?i)(\.in|(^|/)input\d+\.txt)$");
        let paths = || self.paths().filter(|path| path.starts_with(folder));
        let inputs = paths().filter(|path| is_input.is_match(path)).collect_vec();
        let outputs: Vec<_> = inputs.iter().map(|input| self.output_of(input)).try_collect()?;
        // A compiler's product is no output.
        let is_output = |path: &&str| {
            path.ends_with(".ans") || path.ends_with(".out") && !Path::new(path).ends_with("a.out")
        };
        let is_lone = |path: &&str| !outputs.iter().any(|it| stem(it) == stem(path));
        if let Some(lone) = paths().filter(is_output).find(is_lone) {
            bail!("{} has no .in file beside it", self.shown(lone));
        }
        let (number, pad) = (compile(r"\d+"), |it: &Captures| format!("{:0>20}", &it[0]));
        let padded = |path: &&str| number.replace_all(path, pad).into_owned();
        Ok(inputs.into_iter().sorted_by_cached_key(padded).collect())
    }

    pub fn output_of(&self, input: &str) -> Result<String> {
        let stem = stem(input);
        let beside = ["ans", "out", "ANS", "OUT"].map(|ending| format!("{stem}.{ending}"));
        let renamed = [&format!("{stem}.out"), input].map(|it| it.replace("input", "output"));
        (beside.into_iter().chain(renamed))
            .find(|name| name != input && self.has(name))
            .with_context(|| format!("{} has no .out or .ans file beside it", self.shown(input)))
    }

    /// The sources whose whole paths match, in the languages that we compile.
    pub fn programs(&self, pattern: &str) -> Result<Vec<SourceFile>> {
        let pattern = compile(&format!("(?i)^({pattern})$"));
        let is_wanted =
            |path: &&str| pattern.is_match(path) && language_of(path.as_ref()).is_some();
        self.paths().filter(is_wanted).map(|path| self.source(path)).collect()
    }

    pub fn program(&self, pattern: &str) -> Result<Option<SourceFile>> {
        Ok(self.programs(pattern)?.into_iter().next())
    }

    pub fn source(&self, path: &str) -> Result<SourceFile> {
        let (text, name) = (self.text(path)?, self.shown(path));
        let language = language_of(path.as_ref())
            .with_context(|| format!("{name} is in no language that can be compiled here"))?;
        let mut file = SourceFile::new(Source::new(language, text).context(name.clone())?, &name);
        // Of several headers with one name the last is taken, so those beside it come last.
        let is_beside = |other: &str| {
            other.rsplit_once('/').map(|it| it.0) == path.rsplit_once('/').map(|it| it.0)
        };
        let headers = self.files.iter().filter(|(other, _)| is_header(other));
        let headers = headers.sorted_by_key(|(other, _)| is_beside(other));
        let testlib = Header { name: "testlib.h".to_owned(), text: TESTLIB.to_owned() };
        file.headers =
            [testlib].into_iter().chain(headers.filter_map(|(_, entry)| header(entry))).collect();
        Ok(file)
    }
}

/// A path without its ending.
pub fn stem(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}
