//! The folder that the site is written to. Only untouched files of an earlier site are replaced.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use common::destination::Destination;
use common::files::shown;
use site_server::Record;

use crate::tree::Tree;

pub struct Output {
    folder: PathBuf,
    record: Record,
}

impl Output {
    pub fn claim(folder: &Path) -> Result<Self> {
        ensure!(folder.is_dir() || !folder.exists(), "{} is not a folder", shown(folder));
        let record = if folder.join(Record::FILE).exists() {
            Record::read(folder)?
        } else {
            // A hidden entry, such as `.git`, is in no page's way.
            let is_seen = |it: fs::DirEntry| !it.file_name().to_string_lossy().starts_with('.');
            ensure!(
                !fs::read_dir(folder).is_ok_and(|entries| entries.flatten().any(is_seen)),
                "{} holds files and is not a site: choose a new or empty folder with `--out`",
                shown(folder)
            );
            Record::default()
        };
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", shown(folder)))?;
        let output = Self { folder: folder.to_owned(), record };
        output.check(output.record.files.keys())?;
        Ok(output)
    }

    fn check<'a>(&self, names: impl Iterator<Item = &'a String>) -> Result<()> {
        for name in names {
            let sums = self.record.files.get(name);
            let is_ours = |old: &[u8]| sums.is_some_and(|it| it.contains(&crc32fast::hash(old)));
            Destination::claim_if(&self.folder.join(name), is_ours)?;
        }
        Ok(())
    }

    pub fn write(mut self, site: &Tree) -> Result<()> {
        let names: BTreeSet<_> = site.0.keys().chain(self.record.files.keys()).collect();
        self.check(names.into_iter())?;
        for (name, bytes) in &site.0 {
            self.record.files.entry(name.clone()).or_default().insert(crc32fast::hash(bytes));
        }
        self.record.write(&self.folder)?;
        site.write(&self.folder)?;
        for name in self.record.files.keys().filter(|&name| !site.0.contains_key(name)) {
            self.remove(name)?;
        }
        let sum =
            |(name, bytes): (&String, &Vec<u8>)| (name.clone(), [crc32fast::hash(bytes)].into());
        self.record.files = site.0.iter().map(sum).collect();
        self.record.write(&self.folder)
    }

    /// The folders that this leaves empty go too.
    fn remove(&self, name: &str) -> Result<()> {
        let path = self.folder.join(name);
        if path.exists() {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", shown(&path)))?;
        }
        for folder in path.ancestors().skip(1).take_while(|&folder| folder != self.folder) {
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn write(folder: &TempDir, files: &[(&str, &str)]) -> Result<()> {
        let mut site = Tree::default();
        files.iter().for_each(|&(name, text)| site.add(name, text));
        Output::claim(folder.path())?.write(&site)
    }

    fn put(folder: &TempDir, name: &str, text: &str) {
        fs::write(folder.path().join(name), text).unwrap();
    }

    #[track_caller]
    fn refuses(folder: &TempDir, words: &str) {
        let before = Tree::read(folder.path()).unwrap().0;
        let refusal = write(folder, &[("index.html", "new"), ("more.html", "new")]).unwrap_err();
        assert!(refusal.to_string().contains(words), "{refusal}");
        assert_eq!(Tree::read(folder.path()).unwrap().0, before);
    }

    #[test]
    fn a_new_site_replaces_the_old_one_and_leaves_other_files() {
        let folder = TempDir::new().unwrap();
        write(&folder, &[("index.html", "old"), ("code-1/src/main.js", "old")]).unwrap();
        put(&folder, "CNAME", "mine");
        write(&folder, &[("index.html", "new")]).unwrap();
        let files = Tree::read(folder.path()).unwrap().0;
        assert_eq!(Vec::from_iter(files.keys()), [Record::FILE, "CNAME", "index.html"]);
        assert_eq!(files["index.html"], b"new");
        assert!(!folder.path().join("code-1").exists());
    }

    #[test]
    fn a_users_work_is_never_overwritten() {
        let folder = TempDir::new().unwrap();
        put(&folder, "notes.txt", "mine");
        refuses(&folder, "is not a site");

        for name in ["index.html", "more.html"] {
            let folder = TempDir::new().unwrap();
            write(&folder, &[("index.html", "old")]).unwrap();
            put(&folder, name, "mine");
            refuses(&folder, &format!("{name} has been edited"));
        }
    }

    #[test]
    fn a_record_that_cannot_be_trusted_is_refused() {
        let folder = TempDir::new().unwrap();
        put(&folder, Record::FILE, r#"{"format": 2}"#);
        refuses(&folder, "has format 2");
        put(&folder, Record::FILE, r#"{"format": 1, "files": {"../mine": [0]}}"#);
        refuses(&folder, "is damaged");
    }
}
