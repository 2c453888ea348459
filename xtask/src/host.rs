//! This computer as the judge's [`Machine`].

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use judge::{Machine, Player};
use run_record::{Limits, Run};
use runner::{Program, Runner};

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
}

impl Host {
    pub fn new(players: Players, bar: ProgressBar) -> Result<Self> {
        Ok(Self { players, runner: Runner::new()?, bar })
    }
}

impl Machine for Host {
    fn run(&mut self, player: Player, input: &str, limits: Limits) -> Result<Run> {
        let program = match player {
            Player::Ours => Some(&self.players.ours),
            Player::Twin => self.players.twin.as_ref(),
            Player::Theirs => self.players.theirs.as_ref(),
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
