//! Running a program on Windows. All Windows-only code is here.
//!
//! A program starts suspended, and is put in a job object before its first instruction. So the job
//! holds all that it ever starts.
#![allow(unsafe_code)]

mod child;
mod ending;
mod job_object;
mod process;
pub mod shell;
mod snapshot;
mod stack;

use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::{io, mem, str};

use run_record::Limits;
use windows_sys::Win32::Foundation::{
    ERROR_BAD_EXE_FORMAT, ERROR_EXE_MACHINE_TYPE_MISMATCH, HANDLE, NTSTATUS,
};
use windows_sys::Win32::Globalization::{MultiByteToWideChar, CP_ACP};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX,
};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED,
};

use self::child::Child;
use self::job_object::JobObject;
use crate::Focus;

pub use ending::reconsider;
pub(super) use stack::StackCopies;

/// The errors for a file that is no program.
pub const NOT_EXECUTABLE: [i32; 2] =
    [ERROR_BAD_EXE_FORMAT as i32, ERROR_EXE_MACHINE_TYPE_MISMATCH as i32];

// std keeps the handle of the main thread to itself, so `ResumeThread` cannot be used.
#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Keeps the console's Ctrl-C from a child and its descendants, which xtask then ends in good order.
pub fn shield_from_ctrl_c(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// What a program wrote to standard error, as text. Compilers and `cmd` write in the system's code
/// page, such as GBK.
pub fn decode_message(bytes: &[u8]) -> String {
    // A last character that was cut in two says nothing against UTF-8.
    if str::from_utf8(bytes).err().and_then(|error| error.error_len()).is_none() {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let mut wide = vec![0; bytes.len()];
    let room = bytes.len() as i32;
    // SAFETY: both buffers have `room` elements.
    let length =
        unsafe { MultiByteToWideChar(CP_ACP, 0, bytes.as_ptr(), room, wide.as_mut_ptr(), room) };
    String::from_utf16_lossy(&wide[..length as usize])
}

/// Makes this process the parent of one program at a time.
pub(super) struct Nursery;

impl Nursery {
    pub fn new() -> io::Result<Self> {
        // Children inherit this: a crash or a missing DLL ends them, with no dialog and no report.
        // SAFETY: the call touches no memory.
        unsafe {
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX)
        };
        // A job around this process also takes along a child that is not yet in a job of its own.
        let around_all = JobObject::new()?;
        // SAFETY: this process's handle of itself is always valid.
        around_all.adopt(unsafe { BorrowedHandle::borrow_raw(GetCurrentProcess()) })?;
        // The system closes it when this process ends.
        mem::forget(around_all);
        Ok(Self)
    }

    /// The stack's size is already in the executable: see [`StackCopies`].
    pub fn spawn(&mut self, command: &mut Command, _: Focus, _: Limits) -> io::Result<Child> {
        let job = JobObject::new()?;
        let mut main = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        if let Err(error) = job.adopt(main.as_handle()).and_then(|()| resume(main.as_handle())) {
            let _ = main.kill();
            return Err(error);
        }
        Ok(Child::new(main, job))
    }
}

fn resume(process: BorrowedHandle) -> io::Result<()> {
    // SAFETY: the handle is open, and the call touches no memory.
    match unsafe { NtResumeProcess(process.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("it stays suspended (status {status:#X})"))),
    }
}
