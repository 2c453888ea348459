//! `.gridkit-site.json`: what was written to a site's folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path};

use anyhow::{bail, ensure, Context, Result};
use common::files::{read_bytes, replace, shown};
use serde::{Deserialize, Serialize};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Record {
    format: u64,
    /// Each file's CRC-32. While a site replaces another, a file may have that of either.
    pub files: BTreeMap<String, BTreeSet<u32>>,
}

impl Default for Record {
    fn default() -> Self {
        Self { format: FORMAT, files: BTreeMap::new() }
    }
}

impl Record {
    pub const FILE: &str = ".gridkit-site.json";

    pub fn write(&self, folder: &Path) -> Result<()> {
        replace(&folder.join(Self::FILE), &serde_json::to_vec(self)?)
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let path = &folder.join(Self::FILE);
        let bytes = read_bytes(path)?;
        let broken = || format!("{} is damaged: remove the whole site", shown(path));
        let value: serde_json::Value = serde_json::from_slice(&bytes).with_context(broken)?;
        if let Some(newer) = value["format"].as_u64().filter(|&format| format > FORMAT) {
            bail!("{} has format {newer}, but this program reads format {FORMAT}", shown(path));
        }
        let record: Self = serde_json::from_value(value).with_context(broken)?;
        let mut parts = record.files.keys().flat_map(|name| Path::new(name).components());
        ensure!(parts.all(|part| matches!(part, Component::Normal(_))), broken());
        Ok(record)
    }
}
