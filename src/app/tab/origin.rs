//! Where a tab's puzzle came from.

use std::path::{Path, PathBuf};

use super::Tab;
use crate::app::library::BundledPuzzle;
use crate::document::{AbandonedCopy, Document, Fingerprint};
use crate::engine::{Language, Message, msg};
use crate::puzzles::view::Mode;

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// Made here, or pasted.
    Fresh,
    Bundled(&'static BundledPuzzle),
    /// A Gridfall file, with what it held when it was last read or saved.
    File(PathBuf, Option<Fingerprint>),
    /// A file in another format, which Save must leave alone.
    Imported(PathBuf),
}

impl Origin {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path, _) | Self::Imported(path) => Some(path),
            Self::Fresh | Self::Bundled(_) => None,
        }
    }
}

/// A puzzle on its way into its tab.
pub(crate) struct IncomingPuzzle {
    pub(crate) document: Document,
    pub(crate) origin: Origin,
    /// The recovery copy that it is restored from.
    pub(crate) abandoned: Option<AbandonedCopy>,
    /// `None` keeps the tab's.
    pub(crate) mode: Option<Mode>,
    pub(crate) warnings: Vec<Message>,
    /// It was open last time, so it does not bring its tab forward.
    pub(crate) is_resumed: bool,
}

impl IncomingPuzzle {
    pub(crate) fn new(document: Document, origin: Origin) -> Self {
        Self {
            document,
            origin,
            abandoned: None,
            mode: None,
            warnings: Vec::new(),
            is_resumed: false,
        }
    }
}

impl Tab {
    /// Its title, which for a bundled puzzle is in the user's language.
    pub(crate) fn title(&self, language: Language) -> String {
        match self.origin {
            Origin::Bundled(entry) if entry.document.title == self.document.title => {
                entry.title(language)
            }
            _ => self.document.title.clone(),
        }
    }

    /// What the window and questions call it: its file's name, or else its title.
    pub(crate) fn name(&self, language: Language) -> String {
        let file = self
            .origin
            .path()
            .and_then(Path::file_name)
            .map(|name| name.to_string_lossy().into_owned());
        let title = Some(self.title(language)).filter(|title| !title.trim().is_empty());
        let name = file.or(title).unwrap_or_else(|| language.say(&msg!("untitled")));
        name.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }).take(80).collect()
    }
}
