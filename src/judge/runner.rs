//! Giving a built program one input: in a fresh process, or in a driver that takes one after
//! another.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::build_folder::{BuildFolder, no_scratch, not_started, scratch_folder, started};
use super::confinement::Role;
use super::finding::Halt;
use super::languages::Debugger;
use super::process::{Ending, Limits, Process, Run};
use crate::code::RecordLimits;
use crate::engine::Control;

/// The files that also hold the input, since school judges give it in a file too and take the
/// answer from one. Both cases are here, since programs written on Windows may use either.
const INPUT_FILES: [&str; 2] = ["INPUT.TXT", "input.txt"];
const OUTPUT_FILES: [&str; 2] = ["OUTPUT.TXT", "output.txt"];
const MOST_OUTPUT_FILE_BYTES: u64 = 1 << 20;
/// A tracer stops by itself well before this.
const LONGEST_RECORDING: Duration = Duration::from_secs(2 * RecordLimits::MOST_SECONDS);

/// How a built program is started.
pub(super) struct Launch {
    pub(super) words: Vec<OsString>,
    /// Whether the program takes one more argument, `serve`, and then answers input after input.
    /// That spares the start of an interpreter, and each input gets the program's globals anew.
    pub(super) can_serve: bool,
}

pub(super) struct Runner<'a> {
    pub(super) launch: Launch,
    /// Where the program was built; `None` for a command of the user's own, which is not confined.
    pub(super) build_folder: Option<&'a BuildFolder<'a>>,
    pub(super) control: &'a Control,
}

/// A driver that waits for its next input.
pub(super) struct Server {
    process: Process,
    folder: TempDir,
}

impl Runner<'_> {
    pub(super) fn alone(&self, input: &str, limits: Limits) -> Result<Run, Halt> {
        let folder = scratch_folder()?;
        let input = put_input(folder.path(), input)?;
        let mut process = self.start(folder.path(), &self.launch.words, input.into())?;
        self.wait(&mut process, folder.path(), limits)
    }

    /// Runs one input in a fresh process that records itself, or that `debugger` records. Also
    /// gives the events.
    pub(super) fn recorded(
        &self,
        input: &str,
        limits: Limits,
        record_limits: RecordLimits,
        debugger: Option<&Debugger>,
    ) -> Result<(Run, String), Halt> {
        let (folder, words) = (scratch_folder()?, &self.launch.words);
        let (input, record) = (
            put_input(folder.path(), input)?.into(),
            folder.path().join(RecordLimits::RECORD_FILE),
        );
        fs::write(folder.path().join(RecordLimits::FILE), record_limits.text())
            .map_err(no_scratch)?;
        let mut process = match (self.build_folder, debugger) {
            (Some(build_folder), Some(debugger)) => {
                Process::start(build_folder.debugged(folder.path(), words, debugger), input)
                    .map_err(|error| not_started(&error, &words[0]))?
            }
            _ => self.start(folder.path(), words, input)?,
        };
        let (start, mut run) = (Instant::now(), self.wait(&mut process, folder.path(), limits)?);
        // Recording is slow, so the program's own time begins when the record has stopped growing.
        let is_recording = || match record.symlink_metadata().and_then(|it| it.modified()) {
            Ok(time) => time.elapsed().is_ok_and(|it| it < limits.time / 2),
            Err(_) => debugger.is_some(),
        };
        while run.ending == Ending::TooSlow && start.elapsed() < LONGEST_RECORDING && is_recording()
        {
            let rest = self.wait(&mut process, folder.path(), limits)?;
            run = Run { ending: rest.ending, out: run.out + &rest.out, err: run.err + &rest.err };
        }
        drop(process);
        Ok((run, take_output(&record, RecordLimits::MOST_BYTES + 100).unwrap_or_default()))
    }

    /// Runs one input in the server in `slot`, starting one if there is none. The slot is left
    /// empty if the server has ended or has left a file behind.
    pub(super) fn served(
        &self,
        slot: &mut Option<Server>,
        input: &str,
        limits: Limits,
    ) -> Result<Run, Halt> {
        let mut server = match slot.take() {
            Some(server) => server,
            None => {
                let (folder, words) =
                    (scratch_folder()?, [&self.launch.words[..], &["serve".into()]].concat());
                Server { process: self.start(folder.path(), &words, Stdio::piped())?, folder }
            }
        };
        put_input(server.folder.path(), input)?;
        server.process.resume();
        let run = self.wait(&mut server.process, server.folder.path(), limits)?;
        // A file that the program has left would be there for the next input.
        let is_clean = server.folder.path().read_dir().is_ok_and(|files| {
            files.flatten().all(|it| it.file_name().eq_ignore_ascii_case(INPUT_FILES[0]))
        });
        *slot = (run.ending == Ending::Waiting && is_clean).then_some(server);
        Ok(run)
    }

    fn start(&self, folder: &Path, words: &[OsString], input: Stdio) -> Result<Process, Halt> {
        let command = match self.build_folder {
            Some(build_folder) => build_folder.command(Role::Learner, folder, words),
            None => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                command
            }
        };
        Process::start(command, input).map_err(|error| not_started(&error, &words[0]))
    }

    fn wait(&self, process: &mut Process, folder: &Path, limits: Limits) -> Result<Run, Halt> {
        let run = started(process.wait(limits, self.control), &self.launch.words[0], self.control)?;
        let written = OUTPUT_FILES
            .iter()
            .find_map(|name| take_output(&folder.join(name), MOST_OUTPUT_FILE_BYTES));
        Ok(Run { out: written.unwrap_or(run.out), ..run })
    }
}

/// Writes the input files into `folder`, and opens one for reading. The old files are removed
/// first, since the program may have made them links to the user's.
fn put_input(folder: &Path, input: &str) -> Result<File, Halt> {
    let [other, path] = INPUT_FILES.map(|name| folder.join(name));
    for path in [&other, &path] {
        let _none_yet = fs::remove_file(path);
        fs::write(path, input).map_err(no_scratch)?;
    }
    File::open(path).map_err(no_scratch)
}

fn take_output(path: &Path, most_bytes: u64) -> Option<String> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(most_bytes).read_to_end(&mut bytes).ok()?;
    fs::remove_file(path).ok()?;
    Some(String::from_utf8_lossy(&bytes).into())
}
