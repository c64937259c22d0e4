//! What a panic leaves behind, and saying so with no window.

use std::backtrace::Backtrace;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::{fs, io, panic, process};

use super::store::StoragePaths;
use crate::engine::{Language, Message, msg};

/// The recovery copies need nothing here: their thread goes on writing while the message shows.
pub(super) fn report_panics(paths: &StoragePaths, language: Language) {
    let folder = paths.reports();
    panic::set_hook(Box::new(move |cause| {
        let cause = cause.to_string();
        let written =
            write_report(&folder, &cause).or_else(|_| write_report(&std::env::temp_dir(), &cause));
        let report = written.map_or(cause, |path| path.display().to_string());
        complain(&msg!("crash", report = report), language);
    }));
}

/// Says it on standard error, and in a native message where nobody is watching that.
pub(super) fn complain(message: &Message, language: Language) {
    let words = language.say(message);
    eprintln!("gridfall: {words}");
    if !std::io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Gridfall").set_description(words).show();
    }
}

fn write_report(folder: &Path, cause: &str) -> io::Result<PathBuf> {
    let path = folder.join(format!("gridfall-crash-{}.txt", process::id()));
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    fs::create_dir_all(folder)?;
    fs::write(
        &path,
        format!("Gridfall {version} on {system}\n{cause}\n\n{}", Backtrace::force_capture()),
    )?;
    Ok(path)
}

#[test]
fn a_report_has_the_version_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let report =
        fs::read_to_string(write_report(&folder.path().join("new"), "out of cheese").unwrap())
            .unwrap();
    assert!(report.contains(env!("CARGO_PKG_VERSION")) && report.contains("out of cheese"));
}
