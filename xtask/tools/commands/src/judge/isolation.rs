//! Whether a program runs in the sandbox. A trial decides, so that a compiler that is missing or
//! does not work there is never taken for a student's mistake.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure, Result};
use common::compile::{SourceFile, Toolchain};
use common::terminal::excerpt;
use judge::source::{Language, Source};
use runner::{Limits, Runner, Sandbox};

pub struct Isolation {
    is_wanted: bool,
    /// By language, where `None` is an executable. The error is the same for all files in it.
    decided: Mutex<HashMap<Option<Language>, Result<Decision, String>>>,
}

#[derive(Clone, PartialEq)]
enum Decision {
    Confined,
    Unwanted,
    /// With the reason.
    Impossible(String),
}

impl Isolation {
    pub fn new(is_wanted: bool) -> Self {
        Self { is_wanted, decided: Mutex::default() }
    }

    /// Fails if the language has no working compiler.
    pub fn is_confined(&self, language: Option<Language>) -> Result<bool> {
        Ok(self.decision(language)? == Decision::Confined)
    }

    /// Fails if a program would run without the sandbox, though the user did not ask for that.
    pub fn require(&self, language: Option<Language>) -> Result<()> {
        if let Ok(Decision::Impossible(reason)) = self.decision(language) {
            bail!("{reason}\nWithout one, a program can read or delete your files. If you trust these programs, add --no-sandbox");
        }
        Ok(())
    }

    fn decision(&self, language: Option<Language>) -> Result<Decision> {
        let mut decided = self.decided.lock().expect("no thread panics");
        if let Some(known) = decided.get(&language) {
            return known.clone().map_err(|reason| anyhow!(reason));
        }
        let decision = self.decide(language);
        runner::interrupt::check()?;
        decided.insert(language, decision.as_ref().cloned().map_err(|error| format!("{error:#}")));
        decision
    }

    fn decide(&self, language: Option<Language>) -> Result<Decision> {
        language.map(Toolchain::of).transpose()?;
        let works = |is_confined| language.map_or(Ok(()), |language| trial(language, is_confined));
        let decision = if !self.is_wanted {
            Decision::Unwanted
        } else if let Err(reason) = Sandbox::check() {
            Decision::Impossible(format!("this system offers no sandbox ({reason})"))
        } else if let Err(error) = works(true) {
            Decision::Impossible(format!("in the sandbox, {error:#}"))
        } else {
            return Ok(Decision::Confined);
        };
        works(false)?;
        Ok(decision)
    }
}

fn trial(language: Language, is_confined: bool) -> Result<()> {
    let text = match language {
        Language::C => "#include <stdio.h>\nint main(void) { puts(\"ready\"); return 0; }",
        Language::Cpp => "#include <cstdio>\nint main() { std::puts(\"ready\"); delete new int; }",
        Language::Java => {
            "class Main { public static void main(String[] a) { System.out.println(\"ready\"); } }"
        }
        Language::Python => "import collections; print('ready')",
        Language::Rust => "fn main() { println!(\"ready\") }",
    };
    let mut runner = Runner::new()?;
    let mut file = SourceFile::new(Source::new(language, text.to_owned())?, "a trial");
    file.is_confined = is_confined;
    let failure = |words: &str| {
        anyhow!("the compiler for {language:?} fails on a right program: {}", excerpt(words, 5))
    };
    let program =
        file.compile(&mut runner).map_err(|error| failure(&format!("{error:#}")))?.program;
    let nothing = runner.stage("")?;
    let run = runner.run(&program, &nothing, Limits::new(Duration::from_secs(60), 2 << 20))?;
    ensure!(run.stdout == "ready\n", failure(&run.stderr));
    Ok(())
}
