//! What the program keeps for itself between runs.

mod library_progress;
mod paths;
mod settings;
mod text_files;

pub(super) use library_progress::LibraryProgress;
pub(super) use paths::StoragePaths;
pub(super) use text_files::TextFiles;

pub(super) type Scribe = crate::engine::BackgroundWriter<TextFiles>;

pub(super) use settings::{LastOpen, Settings, ThemeChoice};
