//! Runs one program on a file, within limits, and measures it.
//!
//! On WebAssembly there are only the limits, the record of a run and the decoding of text, which the site's judge uses too.

#[cfg(not(target_family = "wasm"))]
mod native;
mod record;
mod text;

#[cfg(not(target_family = "wasm"))]
pub use native::*;
pub use record::*;
pub use text::{decode, with_unix_line_ends};
