//! This computer as the judge's [`Machine`].

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use judge::source::Source;
use judge::{Machine, Player, Rebuild, Workshop};
use run_record::{Limits, Run};
use runner::{Program, Runner};

use crate::compile::SourceFile;

#[derive(Clone)]
pub struct Players {
    pub ours: Program,
    pub twin: Option<Program>,
    pub theirs: Option<Program>,
}

pub struct Host {
    players: Players,
    runner: Runner,
    bar: ProgressBar,
    source: Option<SourceFile>,
    rebuilt: Option<Program>,
}

impl Host {
    pub fn new(players: Players, bar: ProgressBar) -> Result<Self> {
        Ok(Self { players, runner: Runner::new()?, bar, source: None, rebuilt: None })
    }

    /// Makes the file the user's program, and returns the notes on how it was built.
    pub fn compile(&mut self, file: SourceFile) -> Result<Vec<String>> {
        self.show("compiling");
        let compiled = file.compile(&mut self.runner)?;
        (self.players.theirs, self.source) = (Some(compiled.program), Some(file));
        Ok(compiled.notes)
    }
}

impl Machine for Host {
    fn run(&mut self, player: Player, input: &str, limits: Limits) -> Result<Run> {
        let program = match player {
            Player::Ours => Some(&self.players.ours),
            Player::Twin => self.players.twin.as_ref(),
            Player::Theirs => self.players.theirs.as_ref(),
            Player::Rebuilt => self.rebuilt.as_ref(),
        };
        let file = self.runner.stage(input)?;
        self.runner.run(program.context("that program takes no part")?, &file, limits)
    }

    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn show(&self, progress: &str) {
        self.bar.set_message(progress.to_owned());
    }
}

impl Workshop for Host {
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
