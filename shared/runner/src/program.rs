//! A program to run: an executable, or a command line.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use anyhow::{ensure, Context, Result};
use tempfile::TempDir;

#[derive(Clone, Debug)]
pub struct Program {
    /// The executable and its arguments.
    pub words: Vec<String>,
    /// The words start a shell, which runs the real command.
    pub through_shell: bool,
    /// The folder to run in, in place of the current one. It lasts as long as the program is kept.
    pub home: Option<Arc<TempDir>>,
    /// Added to the environment.
    pub variables: BTreeMap<String, String>,
    name: String,
}

/// The error for a program that is missing or not executable.
#[derive(Debug)]
pub struct CannotStart {
    pub program: String,
    pub reason: String,
    pub missing: bool,
}

impl Program {
    /// `words` are the executable and its arguments, and go to it as they are.
    pub fn new(words: Vec<String>) -> Self {
        let name = words.join(" ");
        Self { words, through_shell: false, home: None, variables: BTreeMap::new(), name }
    }

    pub fn executable(path: &Path) -> Self {
        Self::new(vec![path.display().to_string()])
    }

    /// A line as the user typed it. Only pipes, variables and the like bring in a shell, whose
    /// time and memory would count as the program's.
    pub fn from_line(cmd: &str) -> Result<Self> {
        let name = cmd.to_owned();
        let path = Path::new(&name);
        if path.is_file() && path.components().count() > 1 {
            return Ok(Self::executable(path));
        }
        if needs_shell(&name) {
            let [shell, flag] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
            let words = vec![shell.to_owned(), flag.to_owned(), name.clone()];
            return Ok(Self { through_shell: true, name, ..Self::new(words) });
        }
        let escaped = if cfg!(windows) { name.replace('\\', r"\\") } else { name.clone() };
        let words = shlex::split(&escaped).with_context(|| format!("`{cmd}` has an open quote"))?;
        ensure!(!words.is_empty(), "the command is empty");
        if let Some(script) = words.get(1).filter(|word| is_missing_script(word)) {
            let reason = format!("there is no file {script}");
            return Err(CannotStart { program: name, reason, missing: true }.into());
        }
        Ok(Self { name, ..Self::new(words) })
    }
}

/// In `python3 mine.py` the interpreter would start, and its complaint would pass for a crash.
fn is_missing_script(word: &str) -> bool {
    let path = Path::new(word);
    let is_script = |extension| ["py", "js", "rb", "pl", "sh", "java"].contains(&extension);
    path.extension().and_then(|extension| extension.to_str()).is_some_and(is_script)
        && !path.exists()
}

fn needs_shell(cmd: &str) -> bool {
    let mut open_quote = None;
    let mut characters = cmd.chars();
    while let Some(character) = characters.next() {
        match (open_quote, character) {
            (Some(quote), _) if character == quote => open_quote = None,
            (Some('\''), _) => {}
            (_, '\\') => drop(characters.next()),
            (_, '$' | '`') => return true,
            (None, '\'' | '"') => open_quote = Some(character),
            (None, '|' | '&' | ';' | '<' | '>' | '(' | '*' | '?' | '~' | '\n') => return true,
            _ => {}
        }
    }
    let is_variable = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    cmd.split_once('=').is_some_and(|(name, _)| is_variable(name))
}

/// A word as the user must type it in a shell.
pub fn quote(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c)) && !word.is_empty() {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        shlex::try_quote(word).expect("arguments and paths hold no NUL").into_owned()
    }
}

impl fmt::Display for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}

impl fmt::Display for CannotStart {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "cannot start `{}`: {}", self.program, self.reason)?;
        let path = Path::new(&self.program);
        if !path.is_file() {
            Ok(())
        } else if self.missing && path.components().count() == 1 {
            write!(formatter, "; try `./{}`", self.program)
        } else {
            formatter
                .write_str("; compile it first, or name its interpreter as in `python3 mine.py`")
        }
    }
}

impl std::error::Error for CannotStart {}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn plain_commands_are_split_without_a_shell() {
        let program = Program::from_line(r#"'my dir/poj1' --mode=a "b; c" d\&e"#).unwrap();
        assert_eq!(program.words, ["my dir/poj1", "--mode=a", "b; c", "d&e"]);
    }

    #[test]
    fn shell_syntax_goes_to_a_shell() {
        for cmd in ["a | b", "a 2>log", "FAST=1 a", "~/a", "a \"$HOME\"", "cd x && a"] {
            assert_eq!(Program::from_line(cmd).unwrap().words, ["sh", "-c", cmd]);
        }
    }
}
