//! One problem's contest, with the programs that play it.

use anyhow::Result;
use indicatif::ProgressBar;
use judge::stress::{Contest, Duel, Pairing};
use runner::Program;

use super::Args;
use crate::build::Built;
use crate::catalogue::Problem;
use crate::host::{Host, Players};
use crate::{jury, parallel, user_program};

pub struct Arena<'a> {
    pub problem: &'a Problem,
    pub contest: Contest,
    players: Players,
    juries: &'a Built,
}

impl<'a> Arena<'a> {
    pub fn new(
        problem: &'a Problem,
        solvers: &Built,
        twins: &Built,
        juries: &'a Built,
        args: &Args,
    ) -> Result<Self> {
        let twin = args.needs_twin(problem).then(|| twins.executable(problem)).transpose()?;
        let theirs = args.cmd.as_ref().map(|cmd| user_program::for_problem(cmd, &problem.id));
        let players = Players {
            ours: Program::executable(solvers.executable(problem)?),
            twin: twin.map(Program::executable),
            theirs: theirs.transpose()?,
        };
        let contest = Contest {
            pairing: match (&players.theirs, twin) {
                (Some(_), _) => Pairing::TheirsAgainstOurs,
                (None, Some(_)) => Pairing::OursAgainstTwin(args.variant.other().name()),
                (None, None) => Pairing::OursAgainstReference,
            },
            size: args.kind.size,
            has_checker: problem.metadata.checker,
            stated_limits: problem.metadata.limits(),
            limits: args.scales.limits(problem),
        };
        Ok(Self { problem, contest, players, juries })
    }

    pub fn duel(&self, bar: &ProgressBar) -> Result<Duel<Host>> {
        let jury = jury::start(self.juries, self.problem)?;
        let machine = Host::new(self.players.clone(), bar.clone())?;
        Ok(Duel { contest: self.contest, jury, machine })
    }

    pub fn duel_for_each_core(&self, bar: &ProgressBar) -> Result<Vec<Duel<Host>>> {
        (0..parallel::cores()).map(|_| self.duel(bar)).collect()
    }
}
