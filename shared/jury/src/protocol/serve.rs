//! Answering requests.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::protocol::{FileJury, Reply, Request, FULL_BUDGET};
use serde::Serialize;

/// Answers each line of standard input.
pub fn serve(jury: &FileJury) -> ExitCode {
    let served =
        io::stdin().lines().try_for_each(|line| writeln!(io::stdout(), "{}", reply(jury, &line?)?));
    match served {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("the jury cannot go on: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Both the request and the reply are JSON.
pub fn reply(jury: &FileJury, request: &str) -> serde_json::Result<String> {
    match serde_json::from_str(request)? {
        Request::Shapes => json(Ok((jury.shapes)())),
        Request::Generate { seed, size, shape, cases } => {
            json(jury.generate(seed, size, shape.as_deref(), cases))
        }
        Request::Validate { input } => json((jury.validate)(&input)),
        Request::Answer { input } => {
            json(jury.solve(&input, FULL_BUDGET).map(|replays| jury.print(&replays)))
        }
        Request::Check { input, expected, got } => json((jury.check)(&input, &expected, &got)),
        Request::Shrink { input, from } => json(jury.shrink(&input, from)),
        Request::Load => json(Ok(jury.load)),
        Request::Split { input } => json(jury.split(&input)),
        Request::Join { inputs, copies } => json(jury.join(&inputs, copies)),
        Request::Mutate(order) => json(jury.mutate(&order)),
        Request::Explain { input, case } => {
            json(jury.explain(&input, case).map(|shown| shown.replay))
        }
        Request::Sketch { input, case } => json(jury.sketch(&input, case)),
        Request::Assumptions { input } => json(jury.assumptions(&input)),
    }
}

fn json<T: Serialize>(reply: Reply<T>) -> serde_json::Result<String> {
    serde_json::to_string(&reply)
}
