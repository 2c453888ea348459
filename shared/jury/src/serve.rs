//! Answering xtask's requests.

use std::io::{self, Write};
use std::process::ExitCode;

use jury_protocol::{Reply, Request};
use serde::Serialize;

use crate::file::FileJury;
use crate::Budget;

pub(crate) fn serve(jury: &dyn FileJury) -> ExitCode {
    let served =
        io::stdin().lines().try_for_each(|line| answer(jury, serde_json::from_str(&line?)?));
    match served {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("the jury cannot go on: {error}");
            ExitCode::FAILURE
        }
    }
}

fn answer(jury: &dyn FileJury, request: Request) -> io::Result<()> {
    match request {
        Request::Shapes => send(Ok(jury.shapes())),
        Request::Generate { seed, size, shape, cases } => {
            send(jury.generate(seed, size, shape.as_deref(), cases))
        }
        Request::Validate { input } => send(jury.validate(&input)),
        Request::Answer { input } => {
            send(jury.solve(&input, Budget::FULL).map(|stories| jury.print(&stories)))
        }
        Request::Check { input, expected, got } => send(jury.check(&input, &expected, &got)),
        Request::Shrink { input, from } => send(jury.shrink(&input, from)),
        Request::Load => send(Ok(jury.load())),
        Request::Split { input } => send(jury.split(&input)),
        Request::Repeat { input, copies } => send(jury.repeat(&input, copies)),
        Request::Mutate(order) => send(jury.mutate(&order)),
        Request::Explain { input, case } => {
            send(jury.explain(&input, case).map(|shown| shown.story.0))
        }
    }
}

fn send<T: Serialize>(reply: Reply<T>) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)
}
