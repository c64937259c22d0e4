//! The lists that Home can show, and what stands at each place of them.

use std::path::PathBuf;

use super::tile::Tile;
use crate::app::captions;
use crate::app::command::Command;
use crate::app::files::file_name;
use crate::app::store::{Game, Storage};
use crate::app::tab::{Origin, Tab};
use crate::document::{Bookmark, Document, OpenCollection};
use crate::engine::Message;
use crate::library::{self, BundledPuzzle};
use crate::ui::{language, say, tr, widgets};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum ShelfName {
    Collection,
    Library,
    Games,
    Recent,
}

pub(super) enum Shelf<'a> {
    Collection(&'a Bookmark),
    Library(&'static [BundledPuzzle], &'a OpenCollection),
    Games(Vec<&'a Game>),
    Recent(Vec<&'a PathBuf>),
}

impl ShelfName {
    pub(super) fn title(self) -> String {
        tr!(["list-own", "library", "games", "recent"][self as usize])
    }
}

impl<'a> Shelf<'a> {
    /// The tab's shelves that have anything on them, or are being filled.
    pub(super) fn all(tab: &'a Tab, storage: &'a Storage) -> Vec<Self> {
        let kind = tab.kind();
        let games = storage
            .games()
            .into_iter()
            .flatten()
            .filter(|game| game.document.puzzle.kind() == kind);
        let recent = storage.settings().recent.iter().filter(|it| it.0 == kind).map(|it| &it.1);
        let usual = [
            Self::Library(library::entries(kind), storage.library()),
            Self::Games(games.collect()),
            Self::Recent(recent.collect()),
        ];
        tab.bookmark()
            .map(Self::Collection)
            .into_iter()
            .chain(usual)
            .filter(|it| {
                it.len() > 0 || it.name() == ShelfName::Games && storage.is_reading_games()
            })
            .collect()
    }

    pub(super) fn name(&self) -> ShelfName {
        match self {
            Self::Collection(_) => ShelfName::Collection,
            Self::Library(..) => ShelfName::Library,
            Self::Games(_) => ShelfName::Games,
            Self::Recent(_) => ShelfName::Recent,
        }
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Collection(bookmark) => bookmark.collection.len(),
            Self::Library(entries, _) => entries.len(),
            Self::Games(games) => games.len(),
            Self::Recent(files) => files.len(),
        }
    }

    /// How many of its puzzles are solved, if it knows.
    pub(super) fn solved(&self, tab: &'a Tab) -> Option<usize> {
        let is_solved =
            |&index: &usize| self.document(index, tab).is_some_and(|it| it.progress.solved);
        match self {
            Self::Collection(Bookmark { collection, index }) => {
                Some(collection.solved_with(*index, tab.document()))
            }
            Self::Games(games) if games.is_empty() => None,
            Self::Library(..) | Self::Games(_) => Some((0..self.len()).filter(is_solved).count()),
            Self::Recent(_) => None,
        }
    }

    pub(super) fn grade(&self, index: usize) -> Option<&'static Message> {
        let Self::Library(entries, _) = self else { return None };
        entries[index].grade.as_ref()
    }

    /// The puzzle at this place, if it could be read.
    fn document(&self, index: usize, tab: &'a Tab) -> Option<&'a Document> {
        match self {
            // The open puzzle's changes are not in its collection yet.
            Self::Collection(bookmark) if bookmark.index == index => Some(tab.document()),
            Self::Collection(bookmark) => bookmark.collection.get(index),
            Self::Library(entries, played) => played.get(entries[index].index),
            Self::Games(games) => Some(&games[index].document),
            Self::Recent(_) => None,
        }
    }

    /// The title at this place, with no number. A bundled puzzle's is in the user's language.
    pub(super) fn own_title(&self, index: usize, tab: &'a Tab) -> String {
        match self {
            Self::Library(entries, _) => entries[index].title(language()),
            Self::Recent(files) => file_name(files[index]),
            _ => {
                let title = self.document(index, tab).map(captions::title);
                widgets::one_line(&title.unwrap_or_default())
            }
        }
    }

    pub(super) fn tile(&self, index: usize, tab: &'a Tab) -> Tile<'a> {
        let (document, title) = (self.document(index, tab), self.own_title(index, tab));
        let summary = document.map(|it| say(&it.puzzle.as_dyn().summary())).unwrap_or_default();
        let (title, detail, is_open, command) = match self {
            Self::Collection(bookmark) => {
                let summary = match document.filter(|it| it.begins_section()) {
                    Some(it) => format!("{} · {summary}", widgets::one_line(it.section.trim())),
                    None => summary,
                };
                let (title, detail) = match document {
                    Some(it) if title.trim().is_empty() => {
                        (say(&it.puzzle.kind().title()), summary)
                    }
                    Some(_) => (title, summary),
                    None => (tr!("list-unreadable"), tr!("list-see-why")),
                };
                (
                    format!("{}. {title}", index + 1),
                    detail,
                    bookmark.index == index,
                    Command::OpenEntry(index),
                )
            }
            Self::Library(entries, _) => {
                let entry = &entries[index];
                let grade = entry.grade.as_ref().map(say).unwrap_or_default();
                let classic = if entry.is_classic { tr!("library-classic") } else { String::new() };
                // A narrow tile drops parts from the end, so the rules come before the grade.
                let parts = [&*summary, &grade, &classic].into_iter().filter(|it| !it.is_empty());
                let is_open = matches!(tab.origin(), Origin::Bundled(open) if *open == entry);
                (
                    title,
                    Vec::from_iter(parts).join(" · "),
                    is_open && tab.is_unsaved(),
                    Command::OpenBundled(entry),
                )
            }
            Self::Games(games) => {
                let is_open =
                    matches!(tab.origin(), Origin::Game(open) if *open == games[index].name);
                (
                    widgets::title_line(&title),
                    summary,
                    is_open,
                    Command::OpenGame(games[index].name.clone()),
                )
            }
            Self::Recent(files) => {
                let folder = files[index].parent().map(file_name).unwrap_or_default();
                let is_open = tab.origin().path() == Some(files[index]);
                (title, folder, is_open, Command::OpenFile(files[index].clone()))
            }
        };
        // The puzzle that the tab already holds is not opened anew, which could drop its edits.
        let command = if is_open { Command::Mode(tab.mode_when_picked()) } else { command };
        Tile { title, detail, document, command }
    }
}
