//! What the program keeps for itself between runs.

mod library_progress;
mod paths;
mod scribe;
mod settings;

pub(super) use library_progress::LibraryProgress;
pub(super) use paths::StoragePaths;
pub(super) use scribe::Scribe;
pub(super) use settings::{LastOpen, Settings, ThemeChoice};
