//! `judge` on programs with the slips that students make. These tests need compilers, so they run
//! only with `--ignored`.
#![cfg(unix)]

mod causes;
mod compiling;
mod student;
mod verdicts;
