//! This computer as the judge's [`Executor`].

use std::fs;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use judge::source::Source;
use judge::{Executor, Rebuild, Role};
use runner::{Limits, Program, Run, Runner};

use crate::compile::SourceFile;
use crate::files::read_text;
use crate::terminal::translate;

#[derive(Clone)]
pub struct Programs {
    pub model: Option<Program>,
    pub second_model: Option<Program>,
    pub submission: Option<Program>,
}

pub struct LocalExecutor {
    programs: Programs,
    runner: Runner,
    bar: ProgressBar,
    source: Option<SourceFile>,
    rebuilt: Option<Program>,
    /// With it, a submission may also read `NAME.in` and write `NAME.out`, as in OI contests.
    pub file_name: Option<String>,
}

impl LocalExecutor {
    pub fn new(programs: Programs, bar: ProgressBar) -> Result<Self> {
        let runner = Runner::new()?;
        Ok(Self { programs, runner, bar, source: None, rebuilt: None, file_name: None })
    }

    /// Makes the file the user's program, and returns the notes on how it was built.
    pub fn compile(&mut self, mut file: SourceFile) -> Result<Vec<String>> {
        self.show("compiling");
        let compiled = file.compile(&mut self.runner)?;
        (self.programs.submission, self.source) = (Some(compiled.program), Some(file));
        Ok(compiled.notes)
    }
}

impl Executor for LocalExecutor {
    fn run(&mut self, role: Role, input: &str, limits: Limits) -> Result<Run> {
        let program = match role {
            Role::Model => self.programs.model.as_ref(),
            Role::SecondModel => self.programs.second_model.as_ref(),
            Role::Submission => self.programs.submission.as_ref(),
            Role::Rebuilt => self.rebuilt.as_ref(),
        };
        let program = program.context("that program takes no part")?;
        run_in_home(&mut self.runner, program, input, limits, self.file_name.as_deref())
    }

    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn show(&self, progress: &str) {
        self.bar.set_message(translate(progress));
    }

    fn source(&self) -> Option<&Source> {
        self.source.as_ref().map(|file| &file.source)
    }

    fn rebuild(&mut self, how: Rebuild) -> Result<Option<String>> {
        let Some(file) = &self.source else { return Ok(None) };
        Ok(file.rebuild(how, &mut self.runner)?.map(|compiled| {
            self.rebuilt = Some(compiled.program);
            compiled.messages
        }))
    }
}

/// Leaves the program's home empty. With `file_name`, the program may also read `NAME.in` and write `NAME.out`.
pub fn run_in_home(
    runner: &mut Runner,
    program: &Program,
    input: &str,
    limits: Limits,
    file_name: Option<&str>,
) -> Result<Run> {
    let file = runner.stage(input)?;
    let Some(home) = &program.home else { return runner.run(program, &file, limits) };
    let named = |ending| Some(home.path().join(format!("{}.{ending}", file_name?)));
    named("in").map(|path| fs::write(path, input)).transpose()?;
    let mut run = runner.run(program, &file, limits)?;
    if let Some(output) =
        named("out").filter(|it| it.symlink_metadata().is_ok_and(|it| it.is_file()))
    {
        run.stdout = read_text(&output).unwrap_or_default();
    }
    // No run may find what an earlier one left.
    for entry in fs::read_dir(home.path())?.flatten() {
        let path = entry.path();
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        if ![named("in"), named("out")].contains(&Some(path)) {
            run.new_files.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    Ok(run)
}
