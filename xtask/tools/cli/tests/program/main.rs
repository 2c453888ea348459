//! The program, run as a student or a coach runs it. `GRIDKIT` names an installed copy to test in
//! place of the one that Cargo built. The tests that need a compiler are ignored by default.
#![cfg(unix)]

mod chinese;
mod class;
mod course;
mod faults;
mod folder;
mod one_program;
mod own_problems;
mod sandbox;
mod serving;
mod sheets;
