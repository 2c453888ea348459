//! The client of a problem's jury.

use std::process::Command;

use anyhow::{anyhow, ensure, Result};
use jury_protocol::{
    Candidates, Generated, Mutant, MutationOrder, Refusal, Reply, Request, Size, Story, SERVE_FLAG,
};

use crate::build::{self, Built};
use crate::catalogue::{Catalogue, Problem};
use crate::files;
use crate::peer::Peer;

/// A running jury. The outer `Result` of a method is for a jury that broke down, the inner
/// [`Reply`] for a refusal that the caller may expect.
pub struct Jury(Peer);

impl Jury {
    pub fn start(juries: &Built, problem: &Problem) -> Result<Self> {
        let mut command = Command::new(juries.executable(problem)?);
        let name = format!("the jury of {}", problem.id);
        let mut jury = Self(Peer::start(name, command.arg(SERVE_FLAG))?);
        ensure!(!jury.shapes()?.is_empty(), "{}", what_to_write(problem));
        Ok(jury)
    }

    pub fn build_and_start(catalogue: &Catalogue, problem: &Problem) -> Result<Self> {
        Self::start(&build::juries(catalogue, &[problem])?, problem)
    }

    pub fn shapes(&mut self) -> Result<Vec<String>> {
        self.0.ask::<Reply<_>>(&Request::Shapes)?.map_err(refused)
    }

    pub fn generate(
        &mut self,
        seed: u64,
        size: Size,
        shape: Option<&str>,
        cases: Option<usize>,
    ) -> Result<Reply<Generated>> {
        self.0.ask(&Request::Generate { seed, size, shape: shape.map(str::to_owned), cases })
    }

    /// The number of cases.
    pub fn validate(&mut self, input: &str) -> Result<Reply<usize>> {
        self.0.ask(&Request::Validate { input: input.to_owned() })
    }

    /// The reference's output.
    pub fn answer(&mut self, input: &str) -> Result<Reply<String>> {
        self.0.ask(&Request::Answer { input: input.to_owned() })
    }

    pub fn check(&mut self, input: &str, expected: &str, got: &str) -> Result<Reply<()>> {
        let [input, expected, got] = [input, expected, got].map(str::to_owned);
        self.0.ask(&Request::Check { input, expected, got })
    }

    pub fn shrink(&mut self, input: &str, from: usize) -> Result<Candidates> {
        self.0.ask::<Reply<_>>(&Request::Shrink { input: input.to_owned(), from })?.map_err(refused)
    }

    /// The number of cases in a maximal input.
    pub fn load(&mut self) -> Result<usize> {
        self.0.ask::<Reply<_>>(&Request::Load)?.map_err(refused)
    }

    /// An input for each case.
    pub fn split(&mut self, input: &str) -> Result<Reply<Vec<String>>> {
        self.0.ask(&Request::Split { input: input.to_owned() })
    }

    pub fn repeat(&mut self, input: &str, copies: usize) -> Result<String> {
        if copies == 1 {
            return Ok(input.to_owned());
        }
        self.0
            .ask::<Reply<_>>(&Request::Repeat { input: input.to_owned(), copies })?
            .map_err(refused)
    }

    pub fn mutate(&mut self, order: &MutationOrder) -> Result<Option<Mutant>> {
        self.0.ask::<Reply<_>>(&Request::Mutate(order.clone()))?.map_err(refused)
    }

    pub fn explain(&mut self, input: &str, case: usize) -> Result<Reply<Story>> {
        self.0.ask(&Request::Explain { input: input.to_owned(), case })
    }
}

impl Drop for Jury {
    /// After Ctrl-C a jury may be deep in a search, and would not see its input close.
    fn drop(&mut self) {
        self.0.kill();
    }
}

/// The message for a problem whose jury is missing, or is still the template.
pub fn what_to_write(problem: &Problem) -> String {
    format!(
        "there is no jury yet: as docs/adding-a-problem.md shows, write its generator (`SHAPES`), \
         validator (`read`) and reference (`solve`) in {}",
        files::shown(&problem.folder.join("jury.rs")),
    )
}

/// A refusal that the caller has no use for, as an error.
pub fn refused(refusal: Refusal) -> anyhow::Error {
    let (Refusal::Invalid(text)
    | Refusal::TooLarge(text)
    | Refusal::Wrong(text)
    | Refusal::Usage(text)) = refusal;
    anyhow!(text)
}
