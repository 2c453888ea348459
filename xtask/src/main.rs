use std::process::ExitCode;

fn main() -> ExitCode {
    xtask::status::main(xtask::commands::run)
}
