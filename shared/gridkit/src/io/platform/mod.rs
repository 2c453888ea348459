//! The only code that touches the standard streams.

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod heap;
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
mod native;
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod wasm;

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub(super) use native::{exit, read, write, write_error};
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
pub(super) use wasm::{exit, read, write, write_error};
