//! Reading and naming the user's files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{anyhow, ensure, Context, Result};

/// Marks a file that xtask wrote.
pub const SIGNATURE: &str = "Written by cargo xtask";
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
    Ok(with_unix_line_ends(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}')))
}

pub fn with_unix_line_ends(text: &str) -> String {
    // Looking for one byte is far quicker than replacing, in a build that is not optimised.
    if text.as_bytes().contains(&b'\r') {
        text.replace("\r\n", "\n")
    } else {
        text.to_owned()
    }
}

/// A file that a command will write. It may replace only an earlier file of xtask's own.
pub struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    /// Call this before the work, so that a refusal comes at once.
    pub fn claim(path: &'a Path) -> Result<Self> {
        Self::claim_marked(path, SIGNATURE)
    }

    /// For a format without comments, in which `mark` stands for the [`SIGNATURE`].
    pub fn claim_marked(path: &'a Path, mark: &str) -> Result<Self> {
        ensure!(!path.is_dir(), "{} is a folder", path.display());
        if path.is_file() {
            let mut start = Vec::new();
            File::open(path)?.take(200).read_to_end(&mut start)?;
            ensure!(
                start.is_empty() || String::from_utf8_lossy(&start).contains(mark),
                "{} exists, and xtask did not write it: remove it or choose another name",
                shown(path)
            );
        }
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).with_context(|| format!("cannot make {}", shown(folder)))?;
        }
        Ok(Self(path))
    }

    /// `text` must have the mark near its start.
    pub fn write(self, text: &str) -> Result<()> {
        fs::write(self.0, text).with_context(|| format!("cannot write {}", shown(self.0)))
    }
}

/// The file appears whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let folder = path.parent().expect("it was joined to one");
        fs::create_dir_all(folder)?;
        // Unlike a usual temporary file, this one can be read by other users, such as a web server's.
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        fs::write(file.path(), bytes)?;
        anyhow::Ok(file.persist(path).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", shown(path)))
}

/// A path as short as it can be from where the user stands.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

pub fn starts_with(path: &Path, bytes: &[u8]) -> bool {
    let mut start = vec![0; bytes.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == bytes
}

#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub fn is_executable(path: &Path) -> bool {
    path.is_file()
        && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
