//! The small process that starts, watches and stops programs for a [`Runner`](crate::Runner).
//!
//! It is the calling program itself, started afresh, for two reasons. Linux charges a child with the memory of
//! the process that started it. And however the caller ends, the supervisor sees its input close and
//! stops the program.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};
use std::{env, thread};

use run_record::{Breach, Ending, Limits, Outcome, Usage, OUTPUT_LIMIT_MB, PROCESS_LIMIT};
use serde::{Deserialize, Serialize};

use crate::platform::{shell, Nursery};
use crate::start_error::StartError;
use crate::Focus;

pub(super) const FLAG: &str = "--supervise";
const CHECK_INTERVAL: Duration = Duration::from_millis(10);

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub executable: PathBuf,
    pub arguments: Vec<String>,
    /// The last argument is a line for the shell.
    pub through_shell: bool,
    pub folder: Option<PathBuf>,
    pub variables: BTreeMap<String, String>,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub limits: Limits,
    pub focus: Focus,
}

/// A look at a running program and all that it started.
#[derive(Default)]
pub(super) struct Census {
    pub usage: Usage,
    pub processes: usize,
    /// One of them is at work, or waits only for a core or the disk.
    pub busy: bool,
}

/// Call this before anything else: the supervisor must stay small. If it serves, `main` must end.
pub fn serve_if_requested() -> Option<ExitCode> {
    env::args_os().nth(1).is_some_and(|argument| argument == FLAG).then(serve)
}

fn serve() -> ExitCode {
    let (sender, jobs) = mpsc::channel::<Job>();
    thread::spawn(move || {
        let lines = io::stdin().lines().map_while(Result::ok);
        lines.map_while(|line| serde_json::from_str(&line).ok()).all(|job| sender.send(job).is_ok())
    });
    let serve_all = || -> io::Result<()> {
        let mut nursery = Nursery::new()?;
        for job in &jobs {
            let reply = supervise(&mut nursery, &job, &jobs).map_err(StartError::from);
            writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
        }
        Ok(())
    };
    serve_all().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn supervise(nursery: &mut Nursery, job: &Job, jobs: &Receiver<Job>) -> io::Result<Outcome> {
    let mut command = Command::new(&job.executable);
    match job.arguments.split_last() {
        Some((line, flags)) if job.through_shell => shell::pass_line(command.args(flags), line),
        _ => _ = command.args(&job.arguments),
    }
    command.stdin(File::open(&job.stdin)?);
    command.stdout(File::create(&job.stdout)?).stderr(File::create(&job.stderr)?);
    command.envs(&job.variables);
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }
    let mut child = nursery.spawn(&mut command, job.focus, job.limits)?;

    let mut seen = Usage::default();
    let mut slept = Duration::ZERO;
    let mut last_check = Instant::now();
    let mut breach = None;
    while breach.is_none() && !child.ends_within(CHECK_INTERVAL) {
        if matches!(jobs.try_recv(), Err(TryRecvError::Disconnected)) {
            break;
        }
        let census = child.census();
        // Time spent queueing for a core is not held against a program, so load changes no verdict.
        if !census.busy && census.usage.time <= seen.time {
            slept += last_check.elapsed();
        }
        last_check = Instant::now();
        seen = seen.max(census.usage);
        breach = if census.processes > PROCESS_LIMIT {
            Some(Breach::Processes)
        } else {
            job.breach(seen).or((slept > 2 * job.limits.time).then_some(Breach::Sleep))
        };
    }

    let mut outcome = child.finish();
    outcome.usage = outcome.usage.max(seen);
    if let Some(breach) = breach.or_else(|| job.breach(outcome.usage)) {
        outcome.ending = Ending::Breached(breach);
    }
    Ok(outcome)
}

impl Job {
    fn breach(&self, usage: Usage) -> Option<Breach> {
        let overflows = |path| fs::metadata(path).is_ok_and(|it| it.len() > OUTPUT_LIMIT_MB << 20);
        if overflows(&self.stdout) || overflows(&self.stderr) {
            Some(Breach::Output)
        } else if usage.memory_kb > Some(self.limits.memory_kb) {
            Some(Breach::Memory)
        } else {
            (usage.time > self.limits.time).then_some(Breach::Time)
        }
    }
}
