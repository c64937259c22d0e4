//! Undo and redo of edits to the puzzle.

use std::collections::VecDeque;

use crate::document::{Document, SetAside};
use crate::puzzles::AnyPuzzle;

/// The history holds puzzles with this many slots in all: thousands of small ones, or about
/// 100 MB of the largest.
const MOST_SLOTS: usize = 800_000;

#[derive(Default)]
pub(super) struct History {
    /// The next to undo is last, as is the next to redo.
    undo: VecDeque<Version>,
    redo: VecDeque<Version>,
}

/// What an edit can change. Its moves are only those that the edit dropped, since the others follow
/// the puzzle's size.
struct Version {
    puzzle: AnyPuzzle,
    set_aside: SetAside,
}

impl Version {
    fn of(Document { puzzle, set_aside, .. }: &Document) -> Self {
        let (unfinished, sizes) = (set_aside.unfinished.clone(), set_aside.sizes.clone());
        Self {
            puzzle: puzzle.clone(),
            set_aside: SetAside { unfinished, sizes, ..Default::default() },
        }
    }

    fn is_of(&self, Document { puzzle, set_aside, .. }: &Document) -> bool {
        self.puzzle == *puzzle
            && self.set_aside.unfinished == set_aside.unfinished
            && self.set_aside.sizes == set_aside.sizes
    }
}

impl History {
    /// Makes the change as one undo step, or as more of the last. Returns whether anything changed.
    pub(super) fn edit(
        &mut self,
        document: &mut Document,
        extends_last: bool,
        change: impl FnOnce(&mut Document),
    ) -> bool {
        let old = Version::of(document);
        change(document);
        let has_changed = !old.is_of(document);
        if has_changed {
            self.push(old, extends_last);
        }
        has_changed
    }

    /// Drops the cut-off parts and the moves of other sizes, as one undo step.
    pub(super) fn drop_other_sizes(&mut self, document: &mut Document) {
        let mut old = Version::of(document);
        old.set_aside.moves = std::mem::take(&mut document.set_aside.moves);
        let slots = document.puzzle.as_dyn().slots();
        document.set_aside.unfinished.retain(|&size, _| size == slots);
        document.set_aside.sizes.clear();
        self.push(old, false);
    }

    fn push(&mut self, old: Version, extends_last: bool) {
        self.redo.clear();
        if !extends_last || self.undo.is_empty() {
            self.undo.push_back(old);
        }
        let slots_of = |version: &Version| version.puzzle.as_dyn().slots();
        let mut slots: usize = self.undo.iter().map(slots_of).sum();
        while slots > MOST_SLOTS {
            slots -= self.undo.pop_front().as_ref().map_or(0, slots_of);
        }
    }

    pub(super) fn can_step(&self, forward: bool) -> bool {
        !if forward { &self.redo } else { &self.undo }.is_empty()
    }

    /// Undoes, or with `forward` redoes. Returns whether there was a step to make.
    pub(super) fn step(&mut self, document: &mut Document, forward: bool) -> bool {
        let from = if forward { &mut self.redo } else { &mut self.undo };
        let Some(Version { puzzle, set_aside }) = from.pop_back() else { return false };
        if forward { &mut self.undo } else { &mut self.redo }.push_back(Version::of(document));
        document.set_puzzle(puzzle);
        let mut moves = set_aside.moves;
        moves.append(&mut document.set_aside.moves);
        document.set_aside = SetAside { moves, ..set_aside };
        true
    }
}
