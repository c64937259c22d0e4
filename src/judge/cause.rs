//! The usual causes of a crash, recognised from each programming language's error messages so that
//! they can be explained in the user's language.

use serde::{Deserialize, Serialize};

use super::process::{Ending, MOST_MEMORY_MIB, MOST_TASKS};
use crate::code::pattern;
use crate::engine::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Cause {
    Input,
    OutOfRange,
    Recursion,
    Memory,
    Tasks,
    Division,
    Null,
    Forbidden,
    /// A trap instruction. C and C++ stop at one on a step outside an array, and at a function's
    /// end with no `return`.
    Trap,
    Address,
    /// The program printed no error, and ended with this status.
    Status(i32),
    Unknown,
}

/// Each cause with a regular expression for its error messages. The first that matches wins.
const WORDS: [(Cause, &str); 8] = [
    (
        Cause::Input,
        "EOFError|invalid literal|values to unpack|InputMismatch|NumberFormat|Scanner|ParseIntError|error 106|EInOutError",
    ),
    (Cause::Recursion, "RecursionError|StackOverflow|stack overflow|call stack size|error 202"),
    (
        Cause::Memory,
        "MemoryError|bad_alloc|length_error|memory allocation|heap out of memory|Invalid array length|error 203|EOutOfMemory",
    ),
    (
        Cause::OutOfRange,
        r"IndexError|empty\(\)|size\(\)|EmptyStack|NoSuchElement|OutOfBounds|out.of.(?:bounds|range)|`None` value|error 201|ERangeError|smashing",
    ),
    (Cause::Division, "(?i)by.?zero|ZeroDivision|error 200"),
    (Cause::Null, "NullPointer|NoneType|of undefined|of null"),
    (
        Cause::Forbidden,
        "Permission denied|Function not implemented|Operation not permitted|EACCES|AccessDenied|FileNotFound|ENOENT|error [25]$",
    ),
    (Cause::Address, "error 216|EAccessViolation"),
];

impl Cause {
    pub(super) fn of(ending: Ending, said: &str) -> Self {
        let told = WORDS.iter().find(|(_, words)| pattern(words).is_match(said));
        match (ending, told) {
            (Ending::TooMuchMemory, _) => Self::Memory,
            (Ending::TooManyTasks, _) => Self::Tasks,
            (_, Some(&(cause, _))) => cause,
            (Ending::Exited(status), None) if said.is_empty() => Self::of_status(status),
            _ => Self::Unknown,
        }
    }

    fn of_status(status: std::process::ExitStatus) -> Self {
        #[cfg(unix)]
        {
            use nix::libc::{SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
            match std::os::unix::process::ExitStatusExt::signal(&status) {
                Some(SIGSEGV | SIGBUS) => return Self::Address,
                Some(SIGFPE) => return Self::Division,
                Some(SIGILL | SIGTRAP) => return Self::Trap,
                _ => {}
            }
        }
        // Windows has statuses where other systems have signals.
        match status.code().map(i32::cast_unsigned) {
            Some(0xC000_0005) => Self::Address,
            Some(0xC000_001D) => Self::Trap,
            Some(0xC000_0094) => Self::Division,
            Some(0xC000_00FD) => Self::Recursion,
            code => code.map_or(Self::Unknown, |code| Self::Status(code.cast_signed())),
        }
    }

    fn worded(self, id: &'static str) -> Option<Message> {
        let (cause, number) = match self {
            Self::Input => ("input", 0),
            Self::OutOfRange => ("out-of-range", 0),
            Self::Recursion => ("recursion", 0),
            Self::Memory => ("memory", MOST_MEMORY_MIB as i32 >> 10),
            Self::Tasks => ("tasks", MOST_TASKS as i32),
            Self::Division => ("division", 0),
            Self::Null => ("null", 0),
            Self::Forbidden => ("forbidden", 0),
            Self::Trap => ("trap", 0),
            Self::Address => ("address", 0),
            Self::Status(status) => ("status", status),
            Self::Unknown => return None,
        };
        Some(msg!(id, cause = cause, number = number))
    }

    pub(super) fn message(self) -> Option<Message> {
        self.worded("judge-cause")
    }

    pub(super) fn gist(self) -> Option<Message> {
        self.worded("judge-cause-name")
    }
}
