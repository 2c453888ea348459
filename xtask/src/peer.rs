//! A child process that answers each line of JSON with a line of JSON.

use std::fmt;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::Serialize;

use crate::{interrupt, runner, terminal};

const INTERRUPT_CHECK: Duration = Duration::from_millis(50);

pub struct Peer {
    name: String,
    child: Child,
    replies: Receiver<String>,
}

/// The error for a peer that ended instead of answering.
#[derive(Debug)]
pub struct Died(String);

impl Peer {
    pub fn start(name: String, command: &mut Command) -> Result<Self> {
        interrupt::catch();
        runner::shield_from_ctrl_c(command);
        let mut child = (command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn())
            .with_context(|| format!("cannot start {name}"))?;
        let lines = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ok(Self { name, child, replies })
    }

    /// Waits for the reply, or for Ctrl-C.
    pub fn ask<Reply: DeserializeOwned>(&mut self, request: &impl Serialize) -> Result<Reply> {
        interrupt::check()?;
        let line = serde_json::to_string(request)? + "\n";
        let died = || Died(self.name.clone());
        let requests = self.child.stdin.as_mut().expect("it is piped");
        requests.write_all(line.as_bytes()).map_err(|_| died())?;
        let reply = loop {
            match self.replies.recv_timeout(INTERRUPT_CHECK) {
                Ok(reply) => break reply,
                Err(RecvTimeoutError::Timeout) => interrupt::check()?,
                Err(RecvTimeoutError::Disconnected) => return Err(died().into()),
            }
        };
        serde_json::from_str(&reply).with_context(|| {
            format!("{} printed `{}` for a reply", self.name, terminal::harmless(&reply, 60))
        })
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
    }
}

impl Drop for Peer {
    /// Waiting closes the peer's input, which tells it to end.
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}

impl fmt::Display for Died {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} ended without answering", self.0)
    }
}

impl std::error::Error for Died {}
