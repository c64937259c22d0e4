//! Checks a learner's program. Nothing here depends on a particular kind of puzzle.
//!
//! `submission` takes a source file through its language's build, in a confined `build_folder`.
//! `search` then looks for an input that it fails, by `trial`s, and comes to a `Finding`.
//! `recording` runs it on one input under its language's tracer, and comes to an `OwnRun`.

mod build_folder;
mod cause;
mod class_table;
mod confinement;
mod finding;
mod folder;
mod input_layout;
mod languages;
mod mismatch;
mod obstacle;
mod other_task;
mod own_run;
mod own_trace;
mod process;
mod reading;
mod recording;
mod runner;
mod search;
mod source;
mod source_encoding;
mod source_file;
mod submission;
mod toolchain;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;

use crate::contract::CodingTask;
use crate::engine::{Control, Stopped};
pub(crate) use class_table::{ClassTable, Row};
pub(crate) use confinement::{can_shut_off_files, enter_if_asked, unprotected};
use finding::{Complaint, Halt, shortened};
pub(crate) use finding::{Finding, ProgramVerdict};
pub(crate) use languages::{language_names, source_extensions};
pub(crate) use mismatch::{Mismatch, answer_in};
pub(crate) use obstacle::Obstacle;
pub(crate) use other_task::{Check, solves_other_task};
pub(crate) use own_run::{Diagnosis, OwnRun};
pub(crate) use recording::{Growth, growth, record};
use runner::{Launch, Runner};
use source::Form;
pub(crate) use source_encoding::encoded_source;
pub(crate) use source_file::{
    SourceFile, find_tool, is_solution_text, language_name, language_of_text, traced_language,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Program {
    /// A source file as a learner would hand it in, and whether its program can reach the user's
    /// files.
    Source(PathBuf, Files),
    /// A source that is in the editor.
    Typed(SourceFile, Files),
    /// A command and its arguments, never empty. It is the user's own, and is not confined.
    Command(Vec<OsString>),
}

/// Whether a source file's program can reach the user's files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Files {
    /// The user's files are out of reach. Where the system cannot ensure this, the program is not
    /// started.
    ShutOff,
    /// The user's files are within reach, which needs the user's consent.
    Open,
}

pub(crate) fn judge<E: CodingTask>(
    program: &Program,
    control: &Control,
) -> Result<Finding, Stopped> {
    let finding = match program {
        Program::Source(path, files) => SourceFile::read(path)
            .map_err(Halt::from)
            .and_then(|file| submission::check::<E>(&file, *files, control)),
        Program::Typed(file, files) => submission::check::<E>(file, *files, control),
        Program::Command(words) => {
            let launch = Launch { words: words.clone(), can_serve: false };
            let complaint = |printed: &str| Ok(Complaint { line: None, text: shortened(printed) });
            search::try_program::<E>(
                Runner { launch, build_folder: None, control },
                &Form::Whole,
                complaint,
            )
        }
    };
    finding.or_else(|halt| halt.into_finding().map(|(finding, ())| finding))
}

pub(crate) fn is_source(path: &std::path::Path) -> bool {
    languages::ProgramLanguage::of(path).is_some()
}
