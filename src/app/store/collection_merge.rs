//! Joining what two running copies have done to one collection.

use crate::document::{Collection, Document};

/// `now`, which grew from `base`, with what another copy has since added to `stored` or taken from it.
pub(super) fn merged(now: &Collection, base: &Collection, stored: &Collection) -> Collection {
    let all = |collection| Vec::from_iter(Collection::documents(collection));
    let (added, removed) = (without(all(stored), all(base)), without(all(base), all(stored)));
    let removed_here = without(all(base), all(now));
    let kept = without(all(now), without(removed, removed_here));
    let latest = |text: fn(&Collection) -> &String| {
        text(if text(now) == text(base) { stored } else { now }).clone()
    };
    Collection {
        title: latest(|it| &it.title),
        editor: latest(|it| &it.editor),
        introduction: merged_prose(&now.introduction, &base.introduction, &stored.introduction),
        ..kept.into_iter().chain(added).cloned().collect()
    }
}

/// A long text is too much work to lose, so if both copies have changed it, the other's follows.
fn merged_prose(now: &str, base: &str, stored: &str) -> String {
    if now == base || now == stored {
        return stored.to_owned();
    }
    match stored.strip_prefix(base).unwrap_or(stored).trim_start() {
        "" => now.to_owned(),
        other => format!("{now}\n\n{other}").trim_start().to_owned(),
    }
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

#[test]
fn an_introduction_that_both_copies_have_changed_keeps_the_words_of_both() {
    for [now, base, stored, expected] in [
        ["ab", "a", "a", "ab"],
        ["a", "a", "c", "c"],
        ["", "a", "a", ""],
        ["a", "", "c", "a\n\nc"],
        ["ab", "a", "a\n\nc", "ab\n\nc"],
        ["b", "a", "c", "b\n\nc"],
    ] {
        assert_eq!(merged_prose(now, base, stored), expected);
    }
}
