//! Running a program with the standard library alone: wall time for CPU time, and no memory figure.

use std::io;
use std::process::{self, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use run_record::{Ending, Limits, Outcome, Usage};

use crate::supervisor::Census;
use crate::Focus;

#[cfg(not(unix))]
pub fn shield_from_ctrl_c(_command: &mut Command) {}

pub(super) struct Nursery;

pub(super) struct Child {
    process: process::Child,
    started: Instant,
}

impl Nursery {
    pub fn new() -> io::Result<Self> {
        // Ctrl-C reaches every process of the console, and the supervisor has a child to stop.
        crate::interrupt::catch();
        Ok(Self)
    }

    pub fn spawn(&mut self, command: &mut Command, _: Focus, _: Limits) -> io::Result<Child> {
        Ok(Child { process: command.spawn()?, started: Instant::now() })
    }
}

impl Child {
    pub fn ends_within(&mut self, patience: Duration) -> bool {
        let deadline = Instant::now() + patience;
        while matches!(self.process.try_wait(), Ok(None)) {
            if Instant::now() >= deadline {
                return false;
            }
            thread::sleep(Duration::from_micros(200));
        }
        true
    }

    pub fn census(&self) -> Census {
        let usage = Usage { time: self.started.elapsed(), memory_kb: None };
        Census { usage, processes: 1, busy: true }
    }

    pub fn finish(mut self) -> Outcome {
        let usage = self.census().usage;
        if cfg!(windows) && !self.ends_within(Duration::ZERO) {
            let whole_tree = ["/F", "/T", "/PID", &self.process.id().to_string()];
            let _ = Command::new("taskkill").args(whole_tree).stdin(Stdio::null()).output();
        }
        let _ = self.process.kill();
        let code = self.process.wait().ok().and_then(|status| status.code());
        let ending = code.map_or(Ending::Crashed("a signal".to_owned()), Ending::Exited);
        Outcome { ending, usage, left_processes: false }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn reports_the_exit_status_and_no_memory() {
        let mut nursery = Nursery::new().unwrap();
        let mut child = nursery
            .spawn(
                Command::new("sh").args(["-c", "exit 7"]),
                Focus::Time,
                Limits::new(Duration::MAX, 0),
            )
            .unwrap();
        assert!(child.ends_within(Duration::from_secs(60)));
        let outcome = child.finish();
        assert_eq!((outcome.ending, outcome.usage.memory_kb), (Ending::Exited(7), None));
    }

    #[test]
    fn stops_a_program_that_goes_on() {
        let mut child = Nursery::new()
            .unwrap()
            .spawn(Command::new("sleep").arg("60"), Focus::Time, Limits::new(Duration::MAX, 0))
            .unwrap();
        assert!(!child.ends_within(Duration::from_millis(1)));
        assert!(matches!(child.finish().ending, Ending::Crashed(_)));
    }
}
