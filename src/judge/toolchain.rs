//! Finding a language's compiler or interpreter, and the files that belong to it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::finding::{Halt, Obstacle};
use super::process::{Limits, Process};
use crate::engine::Control;

const PROBING: Limits =
    Limits { time: Duration::from_secs(30), printing_time: Duration::ZERO, memory_mib: None };

/// How a language's compiler or interpreter is found.
pub(super) struct Tool {
    /// The names of the tool's executable, the usual one first.
    pub(super) names: &'static [&'static str],
    /// Arguments that the real tool takes without failing, unlike a system's stub.
    pub(super) probe: &'static [&'static str],
    /// Gives the path of the real program, from the path that was found and what its probe printed.
    /// What is found may be a version manager's shim, which starts slowly and needs the user's
    /// files.
    pub(super) locate: fn(&Path, &str) -> Option<PathBuf>,
    /// The prefixes of the names of the tool's files in `/etc`.
    pub(super) settings: &'static [&'static str],
}

pub(super) struct Toolchain {
    pub(super) program: PathBuf,
    /// The files and folders that the toolchain needs to read.
    pub(super) files: Vec<PathBuf>,
}

impl Tool {
    /// Finds the first executable on the `PATH` that passes the probe. The probe has the user's
    /// rights and variables, and runs in `folder`, which holds nothing of a learner's.
    pub(super) fn find(&self, folder: &Path, control: &Control) -> Result<Toolchain, Halt> {
        // A probe takes longer than a small program's run, and far longer through a shim.
        static KNOWN: Mutex<Vec<(&str, PathBuf)>> = Mutex::new(Vec::new());
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, program)) =
            known().iter().find(|it| it.0 == self.names[0] && it.1.is_file())
        {
            return Ok(self.toolchain(program.clone()));
        }
        let found = self.names.iter().flat_map(which::which_all).flatten();
        // A compiler's cache stands in under the compiler's name.
        let is_cache = |path: &PathBuf| path.canonicalize().is_ok_and(|it| it.ends_with("ccache"));
        let mut obstacle = Obstacle::NoTool(self.names[0].into());
        for found in found.filter(|it| !is_cache(it)) {
            let mut command = Command::new(&found);
            command.args(self.probe).current_dir(folder);
            let run =
                Process::start(command, Stdio::null()).and_then(|mut it| it.wait(PROBING, control));
            control.check()?;
            let run = run.ok().filter(|run| run.ending.is_success());
            match run.and_then(|run| (self.locate)(&found, &(run.out + &run.err))) {
                Some(program) if program.is_file() => {
                    known().push((self.names[0], program.clone()));
                    return Ok(self.toolchain(program));
                }
                _ => obstacle = Obstacle::StubTool(self.names[0].into()),
            }
        }
        Err(obstacle.into())
    }

    fn toolchain(&self, program: PathBuf) -> Toolchain {
        let real = program.canonicalize().unwrap_or_else(|_| program.clone());
        let is_home = |it: &Path| std::env::home_dir().is_some_and(|home| home == it);
        let prefixes =
            [&program, &real].map(|it| it.parent().filter(|it| it.ends_with("bin"))?.parent());
        let prefixes = prefixes.into_iter().flatten().filter(|it| !is_home(it));
        let settings =
            entries_of("/etc".as_ref(), |name| self.settings.iter().any(|it| name.starts_with(it)));
        let files =
            prefixes.flat_map(installed_under).chain(settings).chain([real.clone()]).collect();
        Toolchain { program, files }
    }
}

/// The programs and libraries under a prefix such as `/usr`, without the data that may lie beside
/// them.
pub(super) fn installed_under(prefix: &Path) -> Vec<PathBuf> {
    const NAMES: [&str; 9] =
        ["bin", "lib", "lib32", "lib64", "libexec", "include", "conf", "jre", "pyvenv.cfg"];
    entries_of(prefix, |name| NAMES.contains(&name) || name.ends_with("-linux-gnu"))
}

fn entries_of(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries
        .filter(|it| it.file_name().to_str().is_some_and(&is_wanted))
        .map(|it| it.path())
        .collect()
}

/// A [`Tool::locate`] for a tool whose real path is the one that was found.
pub(super) fn as_found(found: &Path, _: &str) -> Option<PathBuf> {
    Some(found.into())
}

/// A [`Tool::locate`] for a tool whose probe prints its own path first.
pub(super) fn as_printed(_: &Path, printed: &str) -> Option<PathBuf> {
    printed.lines().next().map(Into::into)
}
