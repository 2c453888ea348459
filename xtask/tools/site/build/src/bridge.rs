//! How a module and its worker exchange bytes. The other side is `xtask/tools/site/web/src/worker/module.js`.
//!
//! Every module is compiled with this file.

#![allow(unsafe_code)]

use std::fmt::Display;

// The worker leaves the job, and then its reply to each question, in the inbox.
#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn inbox_length() -> usize;
    fn read_inbox(buffer: *mut u8);
    fn ask(bytes: *const u8, length: usize);
    fn succeed(bytes: *const u8, length: usize);
    fn fail(bytes: *const u8, length: usize);
}

pub fn ask_page(question: &[u8]) -> Vec<u8> {
    // SAFETY: the import only reads the bytes.
    unsafe { ask(question.as_ptr(), question.len()) };
    inbox()
}

/// The whole `main` of a module. Each call does one job.
pub fn serve<T: AsRef<[u8]>, E: Display>(work: impl FnOnce(&[u8]) -> Result<T, E>) {
    std::panic::set_hook(Box::new(|panic| complain(&panic.to_string())));
    match work(&inbox()) {
        // SAFETY: the import only reads the bytes.
        Ok(result) => unsafe { succeed(result.as_ref().as_ptr(), result.as_ref().len()) },
        Err(error) => complain(&format!("{error:#}")),
    }
}

/// For a module whose job and result are text.
pub fn serve_text<E: Display>(work: impl FnOnce(&str) -> Result<String, E>) {
    serve(|job| work(std::str::from_utf8(job).expect("the worker sends UTF-8")));
}

fn complain(message: &str) {
    // SAFETY: the import only reads the bytes.
    unsafe { fail(message.as_ptr(), message.len()) }
}

fn inbox() -> Vec<u8> {
    let mut bytes = vec![0; inbox_length()];
    // SAFETY: the import writes just as many bytes as the inbox holds.
    unsafe { read_inbox(bytes.as_mut_ptr()) };
    bytes
}
