//! The command line.

fn main() -> std::process::ExitCode {
    gridfall::cli::run()
}
