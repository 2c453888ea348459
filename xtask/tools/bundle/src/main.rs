use std::process::ExitCode;

fn main() -> ExitCode {
    xtask::tool::main(xtask_bundle::run)
}
