//! The languages of learners' programs: one file each, and one row of `ALL`.
//!
//! A language copies the source into a build folder as `program.EXT`, with every line at its own
//! number, and builds it. For a function it adds a driver from `assets/judge`, which reads the
//! input, makes the call, and prints the answer between marks.

mod c;
mod c_family;
mod cpp;
mod java;
mod javascript;
mod pascal;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::build_folder::BuildFolder;
use super::finding::Halt;
use super::runner::Launch;
use super::source::{Form, Source, Syntax};
use super::toolchain::Tool;
use crate::contract::Signature;

pub(super) const ALL: [&ProgramLanguage; 7] = [
    &python::PYTHON,
    &cpp::CPP,
    &java::JAVA,
    &c::C,
    &javascript::JAVASCRIPT,
    &rust::RUST,
    &pascal::PASCAL,
];

const SLASHED_COMMENT: &str = r"//.*|(?s:/\*.*?\*/)";
/// Matches a string or character literal. A quote that is never closed, as in a Rust lifetime or in
/// `1'000`, begins no literal.
const QUOTED_STRING: &str = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#;
const TYPED_HEADING: &str =
    r"(?<name>(?:\w+::)*\bNAME)\s*\((?<parameters>PARAMETERS)\)[^;{}()=]*\{";

/// The result of a build: how the program is started, or else what the compiler printed.
pub(super) type Built = Result<Result<Launch, String>, Halt>;

/// How the programs of one language are recognised, built and diagnosed. The strings are regular
/// expressions, except for the name and the extensions.
pub(super) struct ProgramLanguage {
    pub(super) name: &'static str,
    /// The extensions of the language's source files, the usual one first.
    pub(super) extensions: &'static [&'static str],
    pub(super) syntax: Syntax,
    pub(super) tool: Tool,
    /// The name of the dialect that the source is in, if the tool does not take that one.
    pub(super) other_dialect: fn(&Source) -> Option<&'static str>,
    pub(super) build: fn(&BuildFolder, &Source, &Form, Signature) -> Built,
    /// Matches an error that the compiler prints, with the groups `line` and `text`.
    pub(super) error: &'static str,
    /// Reads what a crashed program printed on standard error.
    pub(super) crash: fn(&BuildFolder, &str) -> Crash,
    /// Matches a message that a library or another file is missing, with its name as a group.
    pub(super) missing: &'static str,
    pub(super) tracer: Option<Tracer>,
}

/// How the runs of one language are recorded. `src/code/events.rs` says what a tracer writes.
pub(super) struct Tracer {
    /// What the user is told to be missing, or to have failed.
    pub(super) name: &'static str,
    /// Builds a program that can be recorded. With no file of limits it runs as in a check.
    pub(super) build: fn(&BuildFolder, &Source, &Form, Signature) -> Built,
    /// Finds the debugger, unless the program records itself.
    pub(super) debugger: fn(&BuildFolder) -> Result<Option<Debugger>, Halt>,
}

pub(super) struct Debugger {
    pub(super) words: Vec<OsString>,
    /// The files and folders that it needs to read.
    pub(super) files: Vec<PathBuf>,
}

#[derive(Default)]
pub(super) struct Crash {
    /// The lines of `program.EXT` that were running, the innermost first. Some may be a driver's.
    pub(super) lines: Vec<usize>,
    /// The language's own message for the crash.
    pub(super) text: String,
}

impl ProgramLanguage {
    pub(super) fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?;
        ALL.into_iter().find(|it| it.extensions.iter().any(|it| extension.eq_ignore_ascii_case(it)))
    }
}

/// The extensions of the source files that can be checked.
pub(crate) fn source_extensions() -> impl Iterator<Item = &'static str> {
    ALL.into_iter().flat_map(|it| it.extensions).copied()
}

pub(crate) fn language_names() -> impl Iterator<Item = &'static str> {
    ALL.into_iter().map(|it| it.name)
}

/// The words by which an interpreted driver knows what to run: the items' type, then the function's
/// path and its arguments' roles, which for a whole program are `-`.
fn driver_words(form: &Form, signature: Signature, joint: &str) -> [String; 3] {
    let items = if signature.has_numbers { "numbers" } else { "rows" }.into();
    match form {
        Form::Function(function) => [items, function.path(joint), function.roles()],
        Form::Whole => [items, "-".into(), "-".into()],
    }
}

/// Reads a crash as the interpreted drivers report it: a mark, the line or 0, and the text.
fn reported_crash(_: &BuildFolder, printed: &str) -> Crash {
    let report = printed.rsplit_once("#crash#").and_then(|(_, it)| it.split_once(' '));
    let (line, text) = report.unwrap_or(("", ""));
    Crash { lines: Vec::from_iter(line.parse()), text: text.trim().into() }
}

fn built_program(build_folder: &BuildFolder) -> Launch {
    let name = format!("program{}", std::env::consts::EXE_SUFFIX);
    Launch { words: vec![build_folder.path(&name).into()], can_serve: false }
}
