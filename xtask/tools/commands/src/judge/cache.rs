//! What earlier runs found, so that a file is judged again only if something has changed.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::Result;
use common::compile::Toolchain;
use common::files::replace;
use common::language::Language;
use itertools::Itertools;

use super::grader::Grader;
use super::record::Judged;
use super::submissions::Submission;

/// In the folder of the counterexamples. Its number is the version of the format.
const FOLDER: &str = ".judged-1";

/// The place for one file's result.
pub struct Slot(PathBuf);

/// A slot's name is a hash of all that its result depends on.
pub fn slots(grader: &Grader, submissions: &[Submission]) -> Vec<Slot> {
    let args = grader.args;
    let tests = (args.tests.hard, args.tests.seed, args.shrink_seconds);
    let limits = (args.stack_kb, args.time_scale, args.memory_scale);
    let flags = format!("{:?}", (Language::current(), tests, limits, &args.flags, args.no_sandbox));
    let this_program = env::current_exe().ok().and_then(|path| date(&path));
    let tasks = submissions.iter().map(|it| it.task).unique_by(|task| &task.id);
    let problems: HashMap<_, _> =
        tasks.map(|task| (&task.id, task.fingerprint(grader.catalogue))).collect();
    let compiler = |language| {
        Toolchain::of(language).ok().map(|it| (it.command.clone(), date(it.command[0].as_ref())))
    };
    let languages = submissions.iter().filter_map(|it| it.language).unique();
    let compilers: HashMap<_, _> =
        languages.map(|language| (language, compiler(language))).collect();
    let slot = |Submission { task, file, path, language, headers, .. }: &Submission| {
        let mut hasher = DefaultHasher::new();
        let compiler = language.map(|language| &compilers[&language]);
        (&flags, this_program, problems[&task.id], compiler).hash(&mut hasher);
        // A report has the file's name in it. A huge file is not worth reading.
        let bytes =
            path.metadata().ok().filter(|it| it.len() < 64 << 20).and_then(|_| fs::read(path).ok());
        (file, bytes.ok_or(date(path)), headers).hash(&mut hasher);
        Slot(args.out.join(FOLDER).join(format!("{:016x}.json", hasher.finish())))
    };
    submissions.iter().map(slot).collect()
}

fn date(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

impl Slot {
    pub fn load(&self) -> Option<Judged> {
        serde_json::from_slice(&fs::read(&self.0).ok()?).ok()
    }

    pub fn store(&self, judged: &Judged) -> Result<()> {
        replace(&self.0, &serde_json::to_vec(judged)?)
    }
}
