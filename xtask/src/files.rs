//! Reading and naming the user's files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{anyhow, ensure, Context, Result};

const MAX_MEGABYTES: u64 = 64;

/// A text file, or standard input for `-`, without the marks that Windows editors add to it.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_MEGABYTES << 20, "it is over {MAX_MEGABYTES} MB");
        String::from_utf8(bytes)
            .map_err(|_| anyhow!("it is not ASCII or UTF-8 text (was it saved as UTF-16?)"))
    };
    let text = read().with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n"))
}

/// A path as short as it can be from where the user stands.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}
