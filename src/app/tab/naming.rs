//! What a tab's puzzle is called, and how it goes to other people.

use std::path::Path;

use egui::Context;

use super::origin::MOST_GAME_SLOTS;
use super::{Origin, Tab};
use crate::app::captions;
use crate::document::{Bookmark, Document, Format};
use crate::engine::Message;
use crate::puzzles::view::Mode;
use crate::ui::{language, say, tr, widgets};

impl Tab {
    /// Its title, which for a bundled or a generated puzzle is in the user's language.
    pub(crate) fn title(&self) -> String {
        match self.origin {
            Origin::Bundled(entry) if entry.document().title == self.document.title => {
                entry.title(language())
            }
            _ => captions::title(&self.document),
        }
    }

    /// What the window and questions call it: its file's name, or else its title.
    pub(crate) fn name(&self) -> String {
        let file = self.origin.path().and_then(Path::file_name);
        let file = file.map(|name| name.to_string_lossy().into_owned());
        let of_collection = self.bookmark.as_ref().map(|it| it.collection.original().title.clone());
        widgets::title_line(&file.or(of_collection).unwrap_or_else(|| self.title()))
    }

    /// Its title in one line, or else its name.
    pub(crate) fn headline(&self) -> String {
        let title = self.title();
        if title.trim().is_empty() { self.name() } else { widgets::one_line(&title) }
    }

    /// Its name with no extension, for a file that is named after it.
    pub(crate) fn file_stem(&self) -> String {
        let stem = self.origin.path().and_then(Path::file_stem);
        stem.map_or_else(|| self.name(), |stem| stem.to_string_lossy().into_owned())
    }

    /// Its name, with the puzzle's place in its collection.
    pub(crate) fn name_and_place(&self) -> String {
        match &self.bookmark {
            Some(Bookmark { collection, index }) => {
                tr!("list-place", name = self.name(), number = index + 1, count = collection.len())
            }
            None => self.name(),
        }
    }

    /// The puzzle under the title on screen.
    pub(crate) fn document_for_sharing(&self) -> Document {
        Document { title: self.title(), ..self.document.clone().out_of_collection() }
    }

    /// The puzzle for a collection, with the method that is chosen for it if Watch is on show.
    pub(crate) fn document_for_collecting(&self) -> Document {
        let is_chosen = self.mode == Mode::Watch && !self.is_at_home;
        Document { method: is_chosen.then_some(self.method), ..self.document_for_sharing() }
    }

    /// Whether the puzzle can be put into any text format within a frame.
    pub(crate) fn is_small(&self) -> bool {
        self.document.puzzle.as_dyn().slots() <= MOST_GAME_SLOTS
    }

    /// Why the format cannot hold the puzzle, if it cannot. A large puzzle is not tried until it is
    /// written, since a menu must open at once.
    pub(crate) fn refusal(&self, format: Format) -> Option<&Message> {
        let refusals = self.refusals.get_or_init(|| {
            let tried = Format::ALL
                .iter()
                .filter(|it| self.is_small() && !it.is_playable() && it.holds(self.kind()));
            tried
                .filter_map(|&it| Some((it, self.document_in(it).to_text(it).err()?.message())))
                .collect()
        });
        refusals.iter().find(|(refused, _)| *refused == format).map(|(_, reason)| reason)
    }

    /// Its size and rules, and its grade once that is known.
    pub(crate) fn description(&mut self, ctx: &Context) -> String {
        let summary = say(&self.document.puzzle.as_dyn().summary());
        self.grade(ctx).map_or(summary.clone(), |grade| format!("{summary} · {}", say(&grade)))
    }

    /// What other people are given in this format. As RON, the puzzle goes without the player's work.
    pub(crate) fn document_in(&self, format: Format) -> Document {
        let document = self.document_for_sharing();
        if format == Format::Ron { document.puzzle_only() } else { document }
    }
}
