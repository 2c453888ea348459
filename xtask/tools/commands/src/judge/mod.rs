//! `judge`: from source files to verdicts, their causes, and a class's marks.

mod cache;
mod class;
mod copies;
mod grader;
mod isolation;
mod naming;
mod own;
mod record;
mod report;
mod sheets;
mod students;
mod submissions;
mod task;
mod tree;

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{ensure, Result};
use clap::value_parser;
use common::catalogue::Catalogue;
use common::files::files_on_disk;
use common::scales::factor;
use common::test_set::Choice;
use common::{terminal, Status};
use runner::{interrupt, Program};

use grader::Grader;
use record::Record;
use sheets::Sheets;
use task::Task;

const WATCH_INTERVAL: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
#[command(after_help = "Without an ID, each file's or folder's name must hold one.

Examples:
  gridkit judge hdu1429.cpp
  gridkit judge hdu1429 mine.py --watch
  gridkit judge homework.zip --problem maze --xlsx marks.xlsx --reports reports")]
pub struct Args {
    /// The problem, if it is given; then C, C++, Rust, Python or Java files, executables, or folders or zip files of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// A problem of your own: a folder or zip file of tests, or a Hydro or Kattis package; may be repeated
    #[arg(long, value_name = "DIR")]
    problem: Vec<PathBuf>,
    #[command(flatten)]
    tests: Choice,
    /// Compile C and C++ with these flags in place of -O2, and never as an old compiler would
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, value_parser = Words::parse)]
    flags: Option<Words>,
    /// Give C, C++, Rust and executables this much stack [default: ample, with a warning over 1024]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(64..=1 << 20))]
    stack_kb: Option<u64>,
    /// Multiply the time limits [default: 1; 3 for Java, 10 for Python]
    #[arg(long, value_name = "FACTOR", value_parser = factor)]
    time_scale: Option<f64>,
    /// Multiply the memory limits [default: 1; 8 for Java and Python]
    #[arg(long, value_name = "FACTOR", value_parser = factor)]
    memory_scale: Option<f64>,
    /// How long to shrink a failing input, at most
    #[arg(long, value_name = "N", default_value_t = 15)]
    shrink_seconds: u32,
    /// Save a failing input as DIR/<id>/NAME.in|.out
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    out: PathBuf,
    /// Let the programs and their compilers use your files and the network
    #[arg(long)]
    no_sandbox: bool,
    /// Judge again whenever a file is saved, until Ctrl-C
    #[arg(long)]
    watch: bool,

    /// Keep the scores in an Excel file
    #[arg(long, value_name = "FILE", help_heading = "A class")]
    xlsx: Option<PathBuf>,
    /// Keep a page for each student, and an index
    #[arg(long, value_name = "DIR", help_heading = "A class")]
    reports: Option<PathBuf>,
    /// Keep a row for each file
    #[arg(long, value_name = "FILE", help_heading = "A class")]
    csv: Option<PathBuf>,
    /// Keep the same as JSON, with each test's verdict
    #[arg(long, value_name = "FILE", help_heading = "A class")]
    json: Option<PathBuf>,
    /// Judge also the files that have not changed since the last run
    #[arg(long, help_heading = "A class")]
    again: bool,
}

#[derive(Clone, Debug)]
struct Words(Vec<String>);

impl Words {
    fn parse(line: &str) -> Result<Self> {
        // Split as a command's arguments are on this system.
        let program = Program::from_line(&format!("compiler {line}"))?;
        ensure!(!program.through_shell, "put quotes around a flag with such characters");
        Ok(Self(program.words[1..].to_vec()))
    }
}

impl Args {
    /// What this command writes or takes for problems, which may lie among the homework.
    fn other_paths(&self) -> impl Iterator<Item = &PathBuf> {
        let sheets = [&self.xlsx, &self.reports, &self.csv, &self.json].into_iter().flatten();
        sheets.chain(&self.problem).chain([&self.out])
    }

    /// Changes whenever a file to judge is saved.
    fn dates(&self) -> Vec<(PathBuf, SystemTime)> {
        let is_ours = |file: &PathBuf| self.other_paths().any(|path| tree::is_within(file, path));
        let files =
            self.paths.iter().flat_map(|path| files_on_disk(path)).filter(|it| !is_ours(it));
        files
            .filter_map(|file| Some((file.clone(), file.metadata().ok()?.modified().ok()?)))
            .collect()
    }
}

pub fn run(args: Args) -> Result<Status> {
    interrupt::catch();
    let catalogue = Catalogue::load()?;
    ensure!(args.out.is_dir() || !args.out.exists(), "{} is not a folder", args.out.display());
    let tasks = Task::all(&catalogue, &args.problem)?;
    let grader = Grader::new(&catalogue, &args);
    let mut dates = if args.watch { args.dates() } else { Vec::new() };
    let status = judge_once(&grader, &tasks)?;
    if !args.watch {
        return Ok(status);
    }
    loop {
        note!("\nWaiting for the next save. Ctrl-C ends this.");
        while args.dates() == dates {
            interrupt::check()?;
            thread::sleep(WATCH_INTERVAL);
        }
        // An editor may save in several steps.
        thread::sleep(WATCH_INTERVAL);
        dates = args.dates();
        say!("\n{}", "-".repeat(terminal::width().unwrap_or(40)))?;
        if let Err(error) = judge_once(&grader, &tasks) {
            interrupt::check()?;
            note!("error: {error:#}");
        }
    }
}

fn judge_once<'a>(grader: &Grader<'a>, tasks: &'a [Task<'a>]) -> Result<Status> {
    let sheets = Sheets::open(grader.args)?;
    let found = submissions::find(tasks, grader.args, &sheets.earlier)?;
    let records = match &found.submissions[..] {
        [only] if found.is_one_file => {
            grader.prepare(&[only], false)?;
            let bar = terminal::spinner(&format!("Judging {}", only.file));
            let mut judged = grader.judge(only, bar, !sheets.is_empty())?;
            // Saving comes first, so that nothing is lost if the printing is cut off.
            let saved = judged.save_counterexample(&grader.args.out, "");
            let records = vec![judged.into_record(only)];
            let kept = sheets.update(&records);
            say!("{}", records[0].report)?;
            saved.and(kept)?;
            records
        }
        _ => class::judge(grader, &found, &sheets)?,
    };
    interrupt::check()?;
    Ok(if records.iter().all(Record::is_accepted) { Status::Passed } else { Status::Failed })
}
