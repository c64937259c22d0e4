//! The Gridfall window.

#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    gridfall::app::run()
}
