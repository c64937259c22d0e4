//! Every piece of work is made so that it can be known wherever it turns up. This finds them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::app::tab::Tab;
use crate::document::{Collection, Document, RecoveryCopy};
use crate::engine::Progress;
use crate::puzzles::AnyPuzzle;
use crate::puzzles::skyscrapers::Cell;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Token {
    /// It sets a bit that no other move has set in the puzzle of this title.
    Move(String, usize),
    /// A clue of a value that no other has, from `FIRST_CLUE` on.
    Clue(u16),
    /// A word of an unfinished edit.
    Stroke(String),
    /// A puzzle of the collection that is being built, by its title.
    Collected(String),
    /// The first givens of an untitled grid, which were typed in or mended.
    Copied([u8; 3]),
}

pub(super) type Tokens = BTreeSet<Token>;

pub(super) const IN_A_SLOT: usize = 32;
pub(super) const FIRST_CLUE: u16 = 100;
pub(super) const COLLECTED: &str = "collected";

/// Moves in a checkpoint count, and those that only Undo would bring back do not.
fn in_progress(title: &str, progress: &Progress) -> Tokens {
    let slots = progress.positions().flat_map(|sheet| sheet.written(0..usize::MAX));
    let numbers = slots.flat_map(|(slot, bits)| {
        let set = (0..IN_A_SLOT).filter(move |bit| bits >> bit & 1 == 1);
        set.map(move |bit| slot * IN_A_SLOT + bit)
    });
    numbers.map(|number| Token::Move(title.to_owned(), number)).collect()
}

fn in_puzzle(title: &str, puzzle: &AnyPuzzle) -> Tokens {
    let mut tokens = Tokens::new();
    if let AnyPuzzle::Skyscrapers(grid) = puzzle {
        tokens.extend(grid.clues().filter(|it| it.1 >= FIRST_CLUE).map(|it| Token::Clue(it.1)));
        if let ("", [Some(a), Some(b), Some(c)]) =
            (title, [0, 1, 2].map(|at| grid.given(Cell::new(0, at))))
        {
            tokens.insert(Token::Copied([a, b, c]));
        }
    }
    tokens
}

fn in_document(Document { title, puzzle, progress, set_aside, .. }: &Document) -> Tokens {
    let mut tokens = in_puzzle(title, puzzle);
    let strokes = set_aside.unfinished.values().flat_map(|it| it.split_whitespace());
    tokens.extend(strokes.map(|it| Token::Stroke(it.into())));
    tokens.extend(set_aside.sizes.iter().flat_map(|it| in_puzzle(title, it)));
    tokens.extend(set_aside.moves.values().chain([progress]).flat_map(|it| in_progress(title, it)));
    tokens.extend(title.starts_with(COLLECTED).then(|| Token::Collected(title.clone())));
    tokens
}

pub(super) fn in_documents<'a>(documents: impl Iterator<Item = &'a Document>) -> Tokens {
    documents.flat_map(in_document).collect()
}

pub(super) fn in_copies<'a>(copies: impl IntoIterator<Item = &'a RecoveryCopy>) -> Tokens {
    in_documents(copies.into_iter().flat_map(|copy| copy.work.documents()))
}

pub(super) fn in_tab(tab: &Tab) -> Tokens {
    in_documents(tab.work().documents())
}

/// In a file, or in all the files of a folder.
pub(super) fn on_disk(path: &Path) -> Tokens {
    if let Ok(entries) = path.read_dir() {
        return entries.flatten().flat_map(|entry| on_disk(&entry.path())).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    Collection::from_ron(&text).map(|it| in_documents(it.documents())).unwrap_or_default()
}
