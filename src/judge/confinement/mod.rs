//! Shutting a learner's program, and its compiler, off from what is the user's.
//!
//! Each system has a module with the same items. `can_shut_off_files` is all that the
//! rest of Gridfall needs to know of their differences.

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux/mod.rs"
)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::engine::{Message, msg};
pub(crate) use system::{can_shut_off_files, enter_if_asked};

/// Begins the line of standard error that says why a program could not be confined and started.
pub(super) const FAILURE_MARK: &str = "#not started#";
/// The environment variables that a confined program inherits. Windows loads no program without
/// `SystemRoot`, and finds libraries by `PATH`.
const INHERITED: &[&str] = if cfg!(windows) { &["SystemRoot", "PATH"] } else { &[] };

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Role {
    /// A compiler, which may start the other programs of its toolchain.
    Compiler,
    Learner,
    /// A debugger, which may also trace the learner's program that has started it.
    Debugger,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Confinement {
    pub(super) role: Role,
    /// The program's working folder, and the only place where it may write.
    pub(super) folder: PathBuf,
    /// What the program may read besides its folder and the system's libraries. `None` leaves all
    /// files open.
    pub(super) readable: Option<Vec<PathBuf>>,
    /// The command of a debugger that the program's process starts before it becomes the program.
    /// Only Linux has one.
    pub(super) debugger: Option<Vec<OsString>>,
}

impl Confinement {
    /// The command that runs `words`, which begin with a program's full path, under this
    /// confinement.
    pub(super) fn command(&self, words: &[OsString]) -> Command {
        let mut command = system::command(self, words);
        command.current_dir(&self.folder);
        let tools = PathBuf::from(&words[0]).with_file_name("");
        if let Ok(path) = std::env::join_paths([tools, "/usr/bin".into(), "/bin".into()]) {
            command.env("PATH", path);
        }
        command.envs(INHERITED.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        command.envs(["HOME", "TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.folder)));
        // Node.js would stop at the system's OpenSSL settings, which it may not read.
        command.envs([("LC_ALL", "C.UTF-8"), ("OPENSSL_CONF", "")]);
        command
    }
}

/// The warning that says what a program can reach on a system where files cannot be shut off.
pub(crate) fn unprotected() -> Message {
    msg!("judge-unprotected", has_network = !system::CAN_SHUT_OFF_NETWORK)
}

fn without_variables(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env_clear();
    command
}
