//! Running a program on Unix. All Unix-only code is here.
//!
//! A program gets a process group of its own. On Linux the supervisor also adopts its orphans, so
//! that even a process that leaves the group stays in sight, and `/proc` shows what they all use.
#![allow(unsafe_code)]

mod ending;
#[cfg(all(target_os = "linux", feature = "landlock"))]
mod landlock;
mod process;
#[cfg(not(all(target_os = "linux", feature = "landlock")))]
mod seatbelt;
pub mod shell;

use std::io::{self, Read};
use std::mem;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::{Ending, Outcome, Usage};
use libc::pid_t;

#[cfg(all(target_os = "linux", feature = "landlock"))]
use self::landlock::confined_command;
use self::process::{descendants, Process};
#[cfg(not(all(target_os = "linux", feature = "landlock")))]
use self::seatbelt::confined_command;
use crate::native::supervisor::{Job, Sample};
use crate::Focus;

pub use ending::reconsider;

/// The errors for a file that is no program.
pub const NOT_EXECUTABLE: [i32; 1] = [libc::ENOEXEC];
/// How long to wait for killed processes: one that is stuck in the kernel must not hang us.
const REAPING_PATIENCE: Duration = Duration::from_secs(20);

/// Keeps the terminal's Ctrl-C from a child, which we then end in good order.
pub fn shield_from_ctrl_c(command: &mut Command) {
    command.process_group(0);
}

/// Whether the terminal closes when this program ends.
pub fn has_own_console() -> bool {
    false
}

/// Keeps this thread, and the processes that it starts from now on, on its present core.
#[cfg(target_os = "linux")]
pub fn keep_to_one_core() {
    // SAFETY: an all-zero set is a valid one, and it outlives the call. A failure changes nothing.
    unsafe {
        let mut cores: libc::cpu_set_t = mem::zeroed();
        if let core @ 0..libc::CPU_SETSIZE = libc::sched_getcpu() {
            libc::CPU_SET(core as usize, &mut cores);
            libc::sched_setaffinity(0, mem::size_of_val(&cores), &cores);
        }
    }
}

/// Makes this process the parent of one program at a time, and of nothing else.
pub(super) struct Spawner {
    /// Receives a byte whenever a child ends.
    deaths: UnixStream,
}

pub(super) struct Child<'a> {
    pid: pid_t,
    spawner: &'a mut Spawner,
}

impl Spawner {
    pub fn new() -> io::Result<Self> {
        let (deaths, writer) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, writer)?;
        // SAFETY: the call only reads the limit that it is given.
        unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
        #[cfg(target_os = "linux")]
        // SAFETY: this option takes an integer and touches no memory.
        unsafe {
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong)
        };
        Ok(Self { deaths })
    }

    pub fn spawn(&mut self, job: &Job) -> io::Result<Child<'_>> {
        let (focus, limits) = (job.focus, job.limits);
        let mut command = match &job.sandbox {
            Some(sandbox) => confined_command(job, sandbox)?,
            None => job.command(&[])?,
        };
        // A hook makes std use `fork`, which charges the child with only the few pages that this
        // process wrote to, but also with the time to drop them. `vfork` does the opposite.
        if focus == Focus::Memory {
            // SAFETY: the hook does nothing.
            unsafe { command.pre_exec(|| Ok(())) };
        }
        let reserved_kb = limits.counts_reserved.then_some(limits.memory_kb);
        for (resource, kb) in
            [(libc::RLIMIT_STACK, limits.stack_kb), (libc::RLIMIT_DATA, reserved_kb)]
        {
            let Some(kb) = kb else { continue };
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: the calls touch only `limit`, and the hook makes only a system call.
            unsafe {
                libc::getrlimit(resource, &mut limit);
                limit.rlim_cur = limit.rlim_max.min(kb as libc::rlim_t * 1024);
                command.pre_exec(move || succeeded(libc::setrlimit(resource, &limit)));
            }
        }
        let pid = command.process_group(0).spawn()?.id() as pid_t;
        Ok(Child { pid, spawner: self })
    }

    /// Returns when a child may have ended, or after `patience`.
    fn doze(&mut self, patience: Duration) {
        if self.deaths.set_read_timeout(Some(patience)).is_ok() {
            let _ = self.deaths.read(&mut [0; 64]);
        }
    }
}

impl Child<'_> {
    pub fn ends_within(&mut self, patience: Duration) -> bool {
        let deadline = Instant::now() + patience;
        while !self.has_ended() {
            let Some(left) = deadline.checked_duration_since(Instant::now()) else { return false };
            self.spawner.doze(left);
        }
        true
    }

    /// Leaves the child unreaped, so that no other process can take its id before `finish`.
    fn has_ended(&self) -> bool {
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` writes to nothing else.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            libc::waitid(libc::P_PID, self.pid as libc::id_t, &mut info, options);
            info.si_signo != 0
        }
    }

    /// Empty where there is no `/proc`: only the clock then stops a program.
    pub fn sample(&self) -> Sample {
        let mut sample = Sample::default();
        for process in descendants().into_iter().filter_map(Process::read) {
            sample.usage.time += process.time;
            *sample.usage.memory_kb.get_or_insert(0) += process.resident_kb;
            sample.processes += 1;
            sample.busy |= process.busy;
        }
        sample
    }

    /// Kills whatever still runs, and adds up what all of it used.
    pub fn finish(self) -> Outcome {
        kill(-self.pid);
        let ending = Ending::Crashed("a signal".to_owned());
        let mut outcome = Outcome { ending, usage: Usage::default(), left_processes: false };
        let deadline = Instant::now() + REAPING_PATIENCE;
        while Instant::now() < deadline {
            let mut status = 0;
            // SAFETY: all zeros is a valid `rusage`, and `wait4` writes only to it and `status`.
            let (pid, used) = unsafe {
                let mut used: libc::rusage = mem::zeroed();
                (libc::wait4(-1, &mut status, libc::WNOHANG, &mut used), used)
            };
            if pid < 0 {
                break;
            } else if pid == 0 {
                descendants().into_iter().for_each(kill);
                self.spawner.doze(Duration::from_millis(5));
                continue;
            } else if pid == self.pid {
                outcome.ending = ending::of_status(status);
            } else {
                outcome.left_processes |= libc::WIFSIGNALED(status);
            }
            let peak_kb = used.ru_maxrss as u64 / if cfg!(target_os = "macos") { 1024 } else { 1 };
            outcome.usage.memory_kb = outcome.usage.memory_kb.max(Some(peak_kb));
            outcome.usage.time += duration(used.ru_utime) + duration(used.ru_stime);
        }
        outcome
    }
}

fn succeeded(status: libc::c_int) -> io::Result<()> {
    (status == 0).then_some(()).ok_or_else(io::Error::last_os_error)
}

/// A negative id names a process group.
fn kill(pid: pid_t) {
    // SAFETY: `kill` touches no memory.
    unsafe { libc::kill(pid, libc::SIGKILL) };
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
