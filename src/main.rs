//! The `outflank` command.

fn main() -> std::process::ExitCode {
    outflank::cli::run(std::env::args_os())
}
