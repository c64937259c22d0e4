//! Undo and redo of edits to the puzzle, and the player's work that an edit sets aside.

use std::collections::{HashMap, VecDeque};
use std::mem::{replace, take};

use crate::document::Document;
use crate::engine::{PlayerSheet, Progress};
use crate::puzzles::AnyPuzzle;

/// The history holds puzzles with this many slots in all: thousands of small ones, or about
/// 100 MB of the largest.
const MOST_SLOTS: usize = 800_000;

#[derive(Default)]
pub(super) struct History {
    /// The next to undo is last, as is the next to redo.
    undo: VecDeque<AnyPuzzle>,
    redo: VecDeque<AnyPuzzle>,
    /// The work done at other sizes, by their number of slots. It comes back with its size.
    set_aside: HashMap<usize, Progress>,
    /// The last puzzle that was solved before it was edited, and by what.
    won: Option<(AnyPuzzle, PlayerSheet)>,
}

impl History {
    pub(super) fn edit(&mut self, document: &mut Document, puzzle: AnyPuzzle, extends_last: bool) {
        let old = self.exchange(document, puzzle);
        self.redo.clear();
        if !extends_last || self.undo.is_empty() {
            self.undo.push_back(old);
        }
        let mut slots: usize = self.undo.iter().map(|puzzle| puzzle.shared().slots()).sum();
        while slots > MOST_SLOTS {
            slots -= self.undo.pop_front().map_or(0, |oldest| oldest.shared().slots());
        }
    }

    pub(super) fn can_step(&self, forward: bool) -> bool {
        !if forward { &self.redo } else { &self.undo }.is_empty()
    }

    /// Returns whether there was a step to make.
    pub(super) fn step(&mut self, document: &mut Document, forward: bool) -> bool {
        let from = if forward { &mut self.redo } else { &mut self.undo };
        let Some(puzzle) = from.pop_back() else { return false };
        let old = self.exchange(document, puzzle);
        if forward { &mut self.undo } else { &mut self.redo }.push_back(old);
        true
    }

    pub(super) fn moves_set_aside(&self) -> impl Iterator<Item = &Progress> {
        self.set_aside.values().filter(|progress| progress.has_moves())
    }

    /// Gives the document this puzzle and the work that fits it, and returns its old one.
    fn exchange(&mut self, document: &mut Document, puzzle: AnyPuzzle) -> AnyPuzzle {
        let (old, progress) = (replace(&mut document.puzzle, puzzle), &mut document.progress);
        if progress.solved {
            self.won = Some((old.clone(), progress.sheet.clone()));
        }
        let [before, after] = [&old, &document.puzzle].map(|puzzle| puzzle.shared().slots());
        if before != after {
            self.set_aside.insert(before, take(progress));
            *progress = self.set_aside.remove(&after).unwrap_or_default();
        }
        let is_won = |(puzzle, sheet): &_| (puzzle, sheet) == (&document.puzzle, &progress.sheet);
        progress.solved = self.won.as_ref().is_some_and(is_won);
        old
    }
}
