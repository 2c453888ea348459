//! What the engine asks of the page.

use anyhow::{Error, Result};
use judge::{Channel, Jury, Role};
use serde::de::DeserializeOwned;
use serde::Serialize;

use crate::compile::Diagnostic;
use crate::run::RawLimits;
use crate::try_input::Tried;

/// Takes a [`Call`] as JSON, and returns a `Result` of its reply or a message.
#[derive(Clone, Copy)]
pub struct Page(pub fn(&[u8]) -> Vec<u8>);

#[derive(Serialize)]
#[serde(tag = "call")]
pub(crate) enum Call<'a> {
    /// Replies with the jury's line of JSON.
    Jury { request: &'a str },
    /// Replies with a [`RawRun`](crate::run::RawRun).
    Run { role: Role, input: &'a str, limits: RawLimits, is_resumable: bool },
    /// Runs the commands, and makes the last product the `role`. Replies with their success and
    /// messages.
    Compile { role: Role, commands: &'a [Command<'a>], files: &'a [File<'a>] },
    /// Replies with the time in milliseconds.
    Now,
    /// `done` is the share of the tests that have passed.
    Progress { text: &'a str, done: Option<f64> },
    /// The verdict, as scoreboards have it, before the input is shrunk.
    Failure { test: &'a str, verdict: &'a str },
    /// All but the replay, which may take long.
    Answer { tried: &'a Tried },
    /// What the compiler has said so far.
    Diagnostics { list: &'a [Diagnostic] },
}

/// It writes its product to standard output. The compiler's own file system copies a whole file on
/// each small write, which takes minutes for a program with large arrays.
#[derive(Serialize)]
pub(crate) struct Command<'a> {
    pub words: Vec<&'a str>,
    pub product: &'a str,
}

#[derive(Serialize)]
pub(crate) struct File<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Page {
    pub(crate) fn call<T: DeserializeOwned>(self, call: &Call) -> Result<T> {
        let reply = self.0(&serde_json::to_vec(call)?);
        serde_json::from_slice::<Result<T, String>>(&reply)?.map_err(Error::msg)
    }

    /// For news that the work does not depend on.
    pub(crate) fn tell(self, news: &Call) {
        let _ = self.call::<()>(news);
    }

    pub(crate) fn jury(self) -> Jury {
        Jury::new(self)
    }
}

impl Channel for Page {
    fn exchange(&mut self, request: &str) -> Result<String> {
        self.call(&Call::Jury { request })
    }
}
