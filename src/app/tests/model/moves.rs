//! Finding the moves that a tab or a file holds.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::app::tab::Tab;
use crate::document::{Collection, Document};
use crate::engine::Progress;

/// A move sets a bit that no other has set in the puzzle of that title, so it is known wherever it
/// turns up.
pub(super) type Moves = BTreeSet<(String, usize)>;

pub(super) const IN_A_SLOT: usize = 32;

/// Those in a checkpoint count, and those that only Undo would bring back do not.
fn in_progress(title: &str, progress: &Progress) -> Moves {
    let slots = progress.positions().flat_map(|sheet| sheet.written(0..usize::MAX));
    let numbers = slots.flat_map(|(slot, bits)| {
        let set = (0..IN_A_SLOT).filter(move |bit| bits >> bit & 1 == 1);
        set.map(move |bit| slot * IN_A_SLOT + bit)
    });
    numbers.map(|number| (title.to_owned(), number)).collect()
}

pub(super) fn in_documents<'a>(documents: impl Iterator<Item = &'a Document>) -> Moves {
    documents.flat_map(|document| in_progress(&document.title, &document.progress)).collect()
}

pub(super) fn set_aside_in(tab: &Tab) -> Moves {
    tab.moves_set_aside().flat_map(|it| in_progress(&tab.document().title, it)).collect()
}

pub(super) fn in_tab(tab: &Tab) -> Moves {
    &in_documents(tab.work().documents()) | &set_aside_in(tab)
}

/// In a file, or in all the files of a folder.
pub(super) fn on_disk(path: &Path) -> Moves {
    if let Ok(entries) = path.read_dir() {
        return entries.flatten().flat_map(|entry| on_disk(&entry.path())).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    Collection::from_ron(&text).map(|it| in_documents(it.documents())).unwrap_or_default()
}
