//! Where a command's results and complaints go.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::Origin;
use crate::document::Document;
use crate::engine::{Language, Message, Problem, Stopped, problem};
use crate::library;

pub(super) struct Console {
    pub(super) language: Language,
    pub(super) out: BufWriter<StdoutLock<'static>>,
    has_heading: bool,
    /// How many problems have been reported.
    pub(super) failures: usize,
    /// Whether a check has failed, which makes the exit status 1.
    pub(super) has_failed_check: bool,
}

/// Why a command, or its work on one puzzle, ended early.
pub(super) enum CommandError {
    /// The request cannot be met. Among several puzzles, the others are still handled.
    Refused(Problem),
    /// Standard output takes no more, which ends the command.
    Output(io::Error),
}

impl Console {
    pub(super) fn new(language: Language) -> Self {
        Self {
            language,
            out: BufWriter::new(io::stdout().lock()),
            has_heading: false,
            failures: 0,
            has_failed_check: false,
        }
    }

    /// Prints the message as a line of the result.
    pub(super) fn say(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.out, "{}", self.language.say(message))
    }

    /// Starts a puzzle's part of a result for people: its origin, title and size.
    pub(super) fn heading(&mut self, origin: Origin, document: &Document) -> io::Result<()> {
        if std::mem::replace(&mut self.has_heading, true) {
            writeln!(self.out)?;
        }
        let title = match library::title_of(document, self.language).as_str() {
            "" => self.language.say(&document.puzzle.kind().title()),
            title => title.replace(char::is_control, " "),
        };
        let summary = self.language.say(&document.puzzle.as_dyn().summary());
        writeln!(self.out, "{}: {title} ({summary})", origin.name(self.language))
    }

    /// Prints the value as one line of JSON.
    pub(super) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        writeln!(self.out)
    }

    /// Prints `message` to standard error after `subject`, which names a file or the program.
    pub(super) fn warn(&mut self, subject: &str, message: &Message) {
        // Results come first where both streams share a terminal. If either stream is closed,
        // there is nowhere to say so.
        let _ = self.out.flush();
        let _ = writeln!(io::stderr(), "{subject}: {}", self.language.say(message));
    }

    /// Reports the problem, and makes the exit status 2.
    pub(super) fn fail(&mut self, subject: &str, problem: &Problem) {
        self.failures += 1;
        self.warn(subject, &problem.message());
    }

    pub(super) fn finish(mut self, outcome: Result<(), CommandError>) -> ExitCode {
        match outcome.and_then(|()| Ok(self.out.flush()?)) {
            Ok(()) => {}
            // The reader has seen all that it wants, as with `| head`.
            Err(CommandError::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(CommandError::Output(error)) => {
                let cause = problem!(Io, "cli-output-failed", reason = error.to_string());
                self.fail("gridfall-cli", &cause);
            }
            Err(CommandError::Refused(problem)) => self.fail("gridfall-cli", &problem),
        }
        ExitCode::from(if self.failures > 0 { 2 } else { self.has_failed_check.into() })
    }
}

impl From<Problem> for CommandError {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Stopped> for CommandError {
    fn from(stopped: Stopped) -> Self {
        Self::Refused(stopped.into())
    }
}
