//! Joining what two running copies have done to one collection.

use crate::document::{Collection, Document};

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
