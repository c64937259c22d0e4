//! The scratch folder in which a source file is built, with the toolchain that builds it.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::Files;
use super::confinement::{Confinement, FAILURE_MARK, Role, can_shut_off_files};
use super::finding::{Halt, Obstacle};
use super::languages::Debugger;
use super::process::{Ending, Limits, MOST_COMPILER_MEMORY_MIB, Process, Run};
use super::toolchain::{Tool, Toolchain};
use crate::engine::Control;

const COMPILING: Limits = Limits {
    time: Duration::from_secs(120),
    printing_time: Duration::ZERO,
    memory_mib: Some(MOST_COMPILER_MEMORY_MIB),
};

pub(super) struct BuildFolder<'a> {
    folder: TempDir,
    toolchain: Toolchain,
    files: Files,
    pub(super) control: &'a Control,
}

impl<'a> BuildFolder<'a> {
    pub(super) fn open(tool: &Tool, files: Files, control: &'a Control) -> Result<Self, Halt> {
        if files == Files::ShutOff && !can_shut_off_files() {
            return Err(Obstacle::Unprotected.into());
        }
        let folder = scratch_folder()?;
        Ok(Self { toolchain: tool.find(folder.path(), control)?, folder, files, control })
    }

    /// The compiler or the interpreter.
    pub(super) fn tool(&self) -> &Path {
        &self.toolchain.program
    }

    /// The path of another program of the toolchain, in the same folder as the tool.
    pub(super) fn beside_tool(&self, name: &str) -> PathBuf {
        self.tool().with_file_name(name).with_extension(std::env::consts::EXE_EXTENSION)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<(), Halt> {
        let path = self.path(name);
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(path, text))
            .map_err(no_scratch)
    }

    /// Runs a program of the toolchain in the folder, confined.
    pub(super) fn run(&self, program: &Path, arguments: &[&str]) -> Result<Run, Halt> {
        let command = self.command(Role::Compiler, self.folder.path(), &words(program, arguments));
        let run = Process::start(command, Stdio::null())
            .and_then(|mut it| it.wait(COMPILING, self.control));
        match started(run, program.as_ref(), self.control)? {
            Run { ending: Ending::TooSlow, .. } => {
                Err(Obstacle::ToolStuck(name_of(program.as_ref())).into())
            }
            run => Ok(run),
        }
    }

    /// Runs the tool, and gives what it printed if it failed.
    pub(super) fn compile(&self, arguments: &[&str]) -> Result<Result<(), String>, Halt> {
        let run = self.run(self.tool(), arguments)?;
        Ok(if run.ending.is_success() { Ok(()) } else { Err(run.err + &run.out) })
    }

    /// A confined command that starts in `folder`, and can read what was built here.
    pub(super) fn command(&self, role: Role, folder: &Path, words: &[OsString]) -> Command {
        self.confinement(role, folder, &[]).command(words)
    }

    /// A learner's confined command, which `debugger` watches from the same confinement.
    pub(super) fn debugged(
        &self,
        folder: &Path,
        words: &[OsString],
        debugger: &Debugger,
    ) -> Command {
        let confinement = self.confinement(Role::Learner, folder, &debugger.files);
        Confinement { debugger: Some(debugger.words.clone()), ..confinement }.command(words)
    }

    fn confinement(&self, role: Role, folder: &Path, further_files: &[PathBuf]) -> Confinement {
        let readable = self
            .toolchain
            .files
            .iter()
            .chain(further_files)
            .cloned()
            .chain([self.folder.path().into()]);
        let readable = (self.files == Files::ShutOff).then(|| readable.collect());
        Confinement { role, folder: folder.into(), readable, debugger: None }
    }
}

pub(super) fn words(program: &Path, arguments: &[impl AsRef<OsStr>]) -> Vec<OsString> {
    [program.into()].into_iter().chain(arguments.iter().map(Into::into)).collect()
}

pub(super) fn scratch_folder() -> Result<TempDir, Halt> {
    let mut builder = tempfile::Builder::new();
    // A school's computer has other users, and this holds a pupil's work.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("gridfall-").tempdir().map_err(no_scratch)
}

pub(super) fn no_scratch(_: io::Error) -> Halt {
    Obstacle::NoScratch(std::env::temp_dir().display().to_string()).into()
}

/// The run, unless it was cancelled or its program never started.
pub(super) fn started(
    run: io::Result<Run>,
    program: &OsStr,
    control: &Control,
) -> Result<Run, Halt> {
    control.check()?;
    let run = run.map_err(|error| not_started(&error, program))?;
    match run.err.strip_prefix(FAILURE_MARK) {
        Some(said) => Err(not_started(&io::Error::other(said.trim()), program)),
        None => Ok(run),
    }
}

pub(super) fn not_started(error: &io::Error, program: &OsStr) -> Halt {
    Halt::NotChecked(match error.kind() {
        io::ErrorKind::NotFound => Obstacle::NoCommand(program.to_string_lossy().into()),
        _ => Obstacle::ToolFailed { tool: name_of(program), said: error.to_string() },
    })
}

fn name_of(program: &OsStr) -> String {
    Path::new(program).file_stem().unwrap_or(program).to_string_lossy().into()
}
