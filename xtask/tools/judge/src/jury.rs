//! The client of a problem's jury.

use anyhow::{Context, Result};
use jury::protocol::{
    Candidates, Generated, Mutant, MutationOrder, Replay, Reply, Request, Size, Sketch,
};
use serde::de::DeserializeOwned;

use crate::text::harmless;

/// A way to a jury, be that a process or a function.
pub trait Channel: Send {
    /// Both the request and the reply are one line of JSON.
    fn exchange(&mut self, request: &str) -> Result<String>;
}

/// The outer `Result` of a method is for a jury that broke down, the inner [`Reply`] for a refusal
/// that the caller may expect.
pub struct Jury(Box<dyn Channel>);

impl Jury {
    pub fn new(channel: impl Channel + 'static) -> Self {
        Self(Box::new(channel))
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<Reply<T>> {
        let reply = self.0.exchange(&serde_json::to_string(request)?)?;
        serde_json::from_str(&reply)
            .with_context(|| format!("the jury printed `{}` for a reply", harmless(&reply, 60)))
    }

    pub fn shapes(&mut self) -> Result<Vec<String>> {
        self.ask(&Request::Shapes)?.map_err(Into::into)
    }

    pub fn generate(
        &mut self,
        seed: u64,
        size: Size,
        shape: Option<&str>,
        cases: Option<usize>,
    ) -> Result<Reply<Generated>> {
        self.ask(&Request::Generate { seed, size, shape: shape.map(str::to_owned), cases })
    }

    /// The number of cases.
    pub fn validate(&mut self, input: &str) -> Result<Reply<usize>> {
        self.ask(&Request::Validate { input: input.to_owned() })
    }

    /// The reference's output.
    pub fn answer(&mut self, input: &str) -> Result<Reply<String>> {
        self.ask(&Request::Answer { input: input.to_owned() })
    }

    pub fn check(&mut self, input: &str, expected: &str, got: &str) -> Result<Reply<()>> {
        let [input, expected, got] = [input, expected, got].map(str::to_owned);
        self.ask(&Request::Check { input, expected, got })
    }

    pub fn shrink(&mut self, input: &str, from: usize) -> Result<Candidates> {
        self.ask(&Request::Shrink { input: input.to_owned(), from })?.map_err(Into::into)
    }

    /// The number of cases in a maximal input.
    pub fn load(&mut self) -> Result<usize> {
        self.ask(&Request::Load)?.map_err(Into::into)
    }

    /// An input for each case.
    pub fn split(&mut self, input: &str) -> Result<Reply<Vec<String>>> {
        self.ask(&Request::Split { input: input.to_owned() })
    }

    pub fn repeat(&mut self, input: &str, copies: usize) -> Result<String> {
        if copies == 1 {
            return Ok(input.to_owned());
        }
        Ok(self.ask(&Request::Join { inputs: vec![input.to_owned()], copies })??)
    }

    pub fn join(&mut self, inputs: Vec<String>) -> Result<String> {
        Ok(self.ask(&Request::Join { inputs, copies: 1 })??)
    }

    pub fn mutate(&mut self, order: &MutationOrder) -> Result<Option<Mutant>> {
        self.ask(&Request::Mutate(order.clone()))?.map_err(Into::into)
    }

    pub fn explain(&mut self, input: &str, case: usize) -> Result<Reply<Replay>> {
        self.ask(&Request::Explain { input: input.to_owned(), case })
    }

    pub fn sketch(&mut self, input: &str, case: usize) -> Result<Reply<Sketch>> {
        self.ask(&Request::Sketch { input: input.to_owned(), case })
    }

    /// A sentence for each unconfirmed rule or bound that the input's cases rest on. An input that
    /// the validator refuses is an error.
    pub fn assumptions(&mut self, input: &str) -> Result<Vec<String>> {
        self.ask(&Request::Assumptions { input: input.to_owned() })?.map_err(Into::into)
    }
}
