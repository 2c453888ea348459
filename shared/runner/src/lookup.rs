//! Finding the file that a program's name stands for.

use std::env;
use std::ffi::OsString;
use std::path::{self, PathBuf};

/// The program of this name on `PATH`. On Windows `g++` means `g++.exe`.
pub fn find(name: &str) -> Option<PathBuf> {
    let found = which::which_in_global(name, Some(users_path())).ok()?.next()?;
    path::absolute(found).ok()
}

/// `PATH` without the folders of our own solvers, which `cargo run` adds on Windows.
fn users_path() -> OsString {
    let ours = env::current_exe().and_then(|xtask| xtask.with_file_name("").canonicalize()).ok();
    let is_ours = |folder: &PathBuf| {
        let both = ours.as_ref().zip(folder.canonicalize().ok());
        both.is_some_and(|(ours, folder)| folder == *ours || folder == ours.join("deps"))
    };
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths(env::split_paths(&path).filter(|folder| !is_ours(folder)))
        .expect("they were joined before")
}
