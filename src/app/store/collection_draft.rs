//! The collection that is being built, which another running copy may be building too.

use std::path::Path;

use super::own_files::{FileChange, LastWrite};
use crate::document::Collection;
use crate::engine::Message;

#[derive(Default)]
pub(super) struct CollectionDraft {
    /// The collection as this running copy last read or changed it.
    known: Collection,
    last_write: LastWrite,
}

impl CollectionDraft {
    /// Gives what the file holds if that is news, and what to tell of a damaged file.
    pub(super) fn reload(&mut self, path: &Path) -> (Option<Collection>, Option<Message>) {
        if self.last_write.is_pending() {
            return (None, None);
        }
        let (stored, notice) = Collection::read_or_set_aside(path).with_notice();
        let news = stored.filter(|stored| *stored != self.known);
        (news.inspect(|stored| self.known = stored.clone()), notice)
    }

    /// Takes the changed collection, and gives what is to be written.
    pub(super) fn update(&mut self, now: Collection) -> FileChange {
        let base = std::mem::replace(&mut self.known, now.clone());
        FileChange::Collection { base, now, _token: self.last_write.begin() }
    }
}
