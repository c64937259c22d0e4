//! Why a program was not checked. None of these is a verdict on it.

use serde::{Deserialize, Serialize};

use super::languages::{language_names, source_extensions};
use crate::engine::{Argument, Message, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Obstacle {
    Missing,
    Unreadable,
    TooLarge,
    NotText,
    Empty,
    Archive,
    /// A link in a class's folder, to a file outside it.
    LeadsOutside,
    OtherLanguage,
    /// The source is in the named dialect, such as Python 2, which the toolchain does not take.
    OtherDialect(String),
    /// The program solves the kind of puzzle that has this name.
    OtherTask(String),
    /// The source has nothing to run. Holds the name of the function that was looked for, unless
    /// the language is checked only as whole programs.
    NoEntry(Option<String>),
    /// The named function was found, but the driver cannot call it.
    CannotCall(String),
    /// The program needs the named library or file, which is missing.
    Needs(String),
    NoTool(String),
    StubTool(String),
    ToolStuck(String),
    ToolFailed {
        tool: String,
        said: String,
    },
    NoCommand(String),
    /// The system cannot shut off files, and the user has not agreed to run the program all the
    /// same.
    Unprotected,
    /// No scratch folder could be made or written in the named folder for temporary files.
    NoScratch(String),
    /// The input to be recorded is empty, or has more items than this.
    InputSize(String),
}

impl Obstacle {
    /// The obstacle's name in the catalogue, and the name that its sentence mentions, if any.
    fn parts(&self) -> (&'static str, &str) {
        match self {
            Self::Missing => ("missing", ""),
            Self::Unreadable => ("unreadable", ""),
            Self::TooLarge => ("too-large", ""),
            Self::NotText => ("not-text", ""),
            Self::Empty => ("empty", ""),
            Self::Archive => ("archive", ""),
            Self::LeadsOutside => ("leads-outside", ""),
            Self::OtherLanguage => ("other-language", ""),
            Self::OtherDialect(name) => ("other-dialect", name),
            Self::OtherTask(kind) => ("other-task", kind),
            Self::NoEntry(Some(name)) => ("no-entry", name),
            Self::NoEntry(None) => ("no-reading", ""),
            Self::CannotCall(name) => ("cannot-call", name),
            Self::Needs(name) => ("needs", name),
            Self::NoTool(name) => ("no-tool", name),
            Self::StubTool(name) => ("stub-tool", name),
            Self::ToolStuck(name) => ("tool-stuck", name),
            Self::ToolFailed { tool, .. } => ("tool-failed", tool),
            Self::NoCommand(name) => ("no-command", name),
            Self::Unprotected => ("unprotected", ""),
            Self::NoScratch(folder) => ("no-scratch", folder),
            Self::InputSize(most) => ("input-size", most),
        }
    }

    pub(crate) fn message(&self) -> Message {
        let (obstacle, name) = self.parts();
        let (languages, extensions) = (Argument::all_of(language_names()), source_extensions());
        let extensions = Argument::one_of(extensions.map(|it| format!(".{it}")));
        msg!(
            "judge-obstacle",
            obstacle = obstacle,
            name = name,
            languages = languages,
            extensions = extensions
        )
    }

    pub(super) fn gist(&self) -> Message {
        let (obstacle, name) = self.parts();
        msg!("judge-obstacle-name", obstacle = obstacle, name = name)
    }
}
