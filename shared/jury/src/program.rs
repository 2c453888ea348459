//! The program that a `jury.rs` becomes.

/// Defines `main` for the jury whose case is the given type.
#[cfg(all(feature = "suite", not(target_family = "wasm")))]
#[macro_export]
macro_rules! main {
    ($case:ty) => {
        fn main() -> std::process::ExitCode {
            $crate::run(
                $crate::of::<$case>(),
                env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
                option_env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"), "-textbook")),
                concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/", env!("CARGO_PKG_NAME")),
            )
        }
    };
}

/// Defines `main` for the jury whose case is the given type, and `file_jury` for a program that
/// takes the file in as a module.
#[cfg(not(all(feature = "suite", not(target_family = "wasm"))))]
#[macro_export]
macro_rules! main {
    ($case:ty) => {
        pub fn file_jury() -> &'static dyn $crate::FileJury {
            $crate::of::<$case>()
        }

        fn main() -> std::process::ExitCode {
            $crate::serve(file_jury())
        }
    };
}

#[cfg(all(feature = "suite", not(target_family = "wasm")))]
pub fn run(
    jury: &'static dyn crate::FileJury,
    solver: &'static str,
    textbook: Option<&'static str>,
    fixtures: &'static str,
) -> std::process::ExitCode {
    if std::env::args().nth(1).as_deref() == Some(jury_protocol::SERVE_FLAG) {
        crate::serve(jury)
    } else {
        jury_suite::test(jury, solver.as_ref(), textbook.map(AsRef::as_ref), fixtures.as_ref())
    }
}
