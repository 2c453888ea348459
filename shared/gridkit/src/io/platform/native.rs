//! The standard streams of an operating system.

use std::io::{Read, Write};

#[cfg(all(feature = "static-unwinder", target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
extern "C" {}

/// Reads some of standard input. Gives 0 at its end, and `None` if it cannot be read.
pub fn read(buffer: &mut [u8]) -> Option<usize> {
    std::io::stdin().read(buffer).ok()
}

/// Writes to standard output, and tells whether that worked.
pub fn write(bytes: &[u8]) -> bool {
    let mut stdout = std::io::stdout();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).is_ok()
}

pub fn write_error(bytes: &[u8]) {
    // There is nowhere left to report a failure.
    let _ = std::io::stderr().write_all(bytes);
}

pub fn exit(status: i32) -> ! {
    std::process::exit(status)
}
