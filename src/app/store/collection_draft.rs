//! The collection that is being built, which another running copy may be building too.

use std::path::Path;
use std::sync::{Arc, Weak};

use super::own_files::FileChange;
use crate::document::{Collection, Document};
use crate::engine::Message;

#[derive(Default)]
pub(super) struct CollectionDraft {
    /// As this copy last read or changed it.
    known: Collection,
    /// Alive while its last change is not on disk.
    unwritten: Weak<()>,
}

impl CollectionDraft {
    /// Gives what the file holds if that is news, and what to tell of a damaged file.
    pub(super) fn reload(&mut self, path: &Path) -> (Option<Collection>, Option<Message>) {
        if self.unwritten.strong_count() > 0 {
            return (None, None);
        }
        let (stored, notice) = Collection::read_or_set_aside(path).with_notice();
        let news = stored.filter(|stored| *stored != self.known);
        (news.inspect(|stored| self.known = stored.clone()), notice)
    }

    /// Gives what is to be written.
    pub(super) fn update(&mut self, now: Collection) -> FileChange {
        let token = Arc::new(());
        self.unwritten = Arc::downgrade(&token);
        let base = std::mem::replace(&mut self.known, now.clone());
        FileChange::Collection { base, now, _unwritten: token }
    }
}

/// `now`, which grew from `base`, with what another copy has since added to `stored` or taken from it.
pub(super) fn merged(now: &Collection, base: &Collection, stored: &Collection) -> Collection {
    let all = |collection| Vec::from_iter(Collection::documents(collection));
    let (added, removed) = (without(all(stored), all(base)), without(all(base), all(stored)));
    let removed_here = without(all(base), all(now));
    let kept = without(all(now), without(removed, removed_here));
    let title = if now.title == base.title { &stored.title } else { &now.title };
    Collection { title: title.clone(), ..kept.into_iter().chain(added).cloned().collect() }
}

/// Takes one away for each of `gone`, since a collection may hold a puzzle twice.
fn without<'a>(mut documents: Vec<&'a Document>, gone: Vec<&Document>) -> Vec<&'a Document> {
    for document in gone {
        if let Some(index) = documents.iter().position(|it| *it == document) {
            documents.remove(index);
        }
    }
    documents
}

#[test]
fn each_copys_additions_and_removals_stand() {
    let blank = Document::from_ron("(puzzle: Asteroids(asteroids: []))").unwrap();
    let of = |titles: &str| -> Collection {
        titles.chars().map(|title| Document { title: title.into(), ..blank.clone() }).collect()
    };
    for [now, base, stored, expected] in [
        ["ab", "a", "acde", "abcde"],
        ["cab", "abc", "abc", "cab"],
        ["abd", "abc", "bce", "bde"],
        ["aa", "a", "aa", "aaa"],
        ["a", "aa", "a", "a"],
        ["", "ab", "abc", "c"],
    ] {
        assert_eq!(merged(&of(now), &of(base), &of(stored)), of(expected), "{now} {base} {stored}");
    }
}
