//! A file that export writes. It replaces only an untouched file of export's own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use xtask::files::{replace, shown};

/// Each format has this near its end, in a comment. The zeros become a checksum of the file.
pub const BLANK_SEAL: &str = "Written by cargo xtask export, format 1, checksum 00000000";
const DIGITS: usize = 8;

pub struct Output {
    pub path: PathBuf,
}

impl Output {
    pub fn claim(folder: &Path, name: &str) -> Result<Self> {
        ensure!(folder.is_dir() || !folder.exists(), "{} is not a folder", shown(folder));
        let output = Self { path: folder.join(name) };
        output.check()?;
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", shown(folder)))?;
        Ok(output)
    }

    fn check(&self) -> Result<()> {
        let is_untouched = |old: Vec<u8>| sealed(old.clone()) == Some(old);
        ensure!(
            !self.path.exists() || fs::read(&self.path).is_ok_and(is_untouched),
            "{} is not an export, or has been edited: move it, or choose another folder with `--out`",
            shown(&self.path)
        );
        Ok(())
    }

    /// Half a file would never be replaced, so it appears whole or not at all.
    pub fn write(&self, bytes: Vec<u8>) -> Result<()> {
        let bytes = sealed(bytes).context("the file has no place for its checksum")?;
        self.check()?;
        replace(&self.path, &bytes)
    }
}

fn sealed(mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let words = &BLANK_SEAL.as_bytes()[..BLANK_SEAL.len() - DIGITS];
    let start = bytes.windows(words.len()).rposition(|window| window == words)? + words.len();
    let digits = start..start + DIGITS;
    bytes.get_mut(digits.clone())?.fill(b'0');
    let checksum = format!("{:08x}", crc32fast::hash(&bytes));
    bytes[digits].copy_from_slice(checksum.as_bytes());
    Some(bytes)
}
