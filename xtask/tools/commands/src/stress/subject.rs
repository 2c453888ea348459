//! One problem's test, with the programs that play it.

use anyhow::Result;
use indicatif::ProgressBar;
use judge::{Comparison, Settings};

use super::Args;
use common::build::Built;
use common::catalogue::Problem;
use common::executor::{LocalExecutor, Programs};
use common::{jury_process, parallel, user_program};

pub type Tester = judge::Tester<LocalExecutor>;

pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub settings: Settings,
    programs: Programs,
    juries: &'a Built,
}

impl<'a> Subject<'a> {
    pub fn new(
        problem: &'a Problem,
        solvers: &Built,
        second_models: &Built,
        juries: &'a Built,
        args: &Args,
    ) -> Result<Self> {
        let second_model =
            args.needs_second_model(problem).then(|| second_models.program(problem)).transpose()?;
        let submission = args.cmd.as_ref().map(|cmd| user_program::for_problem(cmd, &problem.id));
        let programs = Programs {
            model: Some(solvers.program(problem)?),
            second_model: second_model.clone(),
            submission: submission.transpose()?,
        };
        let settings = Settings {
            comparison: match (&programs.submission, second_model) {
                (Some(_), _) => Comparison::SubmissionWithModel,
                (None, Some(_)) => Comparison::ModelWithSecond(args.variant.other().name()),
                (None, None) => Comparison::ModelWithReference,
            },
            size: args.kind.size,
            has_checker: problem.metadata.checker,
            stated_limits: problem.metadata.limits(),
            limits: args.scales.limits(problem),
        };
        Ok(Self { problem, settings, programs, juries })
    }

    pub fn tester(&self, bar: &ProgressBar) -> Result<Tester> {
        let jury = jury_process::start(self.juries, self.problem)?;
        let executor = LocalExecutor::new(self.programs.clone(), bar.clone())?;
        Ok(Tester { settings: self.settings, jury, executor })
    }

    pub fn tester_for_each_core(&self, bar: &ProgressBar) -> Result<Vec<Tester>> {
        (0..parallel::cores()).map(|_| self.tester(bar)).collect()
    }
}
