//! Files in memory, by their paths in a site.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::Result;
use common::files::{read_bytes, replace};
use flate2::{read::GzEncoder, Compression};
use itertools::Itertools;
use walkdir::WalkDir;

/// A path has `/` between its parts on every system.
#[derive(Clone, Default, Hash)]
pub struct Tree(pub BTreeMap<String, Vec<u8>>);

impl Tree {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut tree = Self::default();
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let parts = entry.path().strip_prefix(folder)?.iter();
                tree.add(parts.map(|it| it.to_string_lossy()).join("/"), read_bytes(entry.path())?);
            }
        }
        Ok(tree)
    }

    /// For a folder of our own. A file that has not changed keeps its date, so nothing is rebuilt.
    pub fn write(&self, folder: &Path) -> Result<()> {
        for (name, bytes) in &self.0 {
            let path = folder.join(name);
            if !fs::read(&path).is_ok_and(|old| old == *bytes) {
                replace(&path, bytes)?;
            }
        }
        Ok(())
    }

    pub fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), bytes.into());
    }

    /// For a file that the page unpacks itself, as not every web server compresses. Some would take
    /// the ending `.gz` for their own work.
    pub fn add_packed(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        let mut packed = Vec::new();
        GzEncoder::new(bytes, Compression::default()).read_to_end(&mut packed)?;
        self.add(format!("{path}.bin"), packed);
        Ok(())
    }

    pub fn add_folder(&mut self, name: &str, files: Self) {
        self.0.extend(files.0.into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
    }

    pub fn size(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }
}
