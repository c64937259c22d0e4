//! Undo and redo of edits to the puzzle.

use std::collections::VecDeque;
use std::mem::{replace, swap, take};

use crate::document::Document;
use crate::engine::Progress;
use crate::puzzles::AnyPuzzle;

/// The history holds puzzles with this many slots in all: thousands of small ones, or about
/// 100 MB of the largest.
const MOST_SLOTS: usize = 800_000;

struct Snapshot {
    puzzle: AnyPuzzle,
    /// The player's work, if the edit left it with no meaning.
    progress: Option<Progress>,
    solved: bool,
}

#[derive(Default)]
pub(super) struct History {
    /// The next to undo is last, as is the next to redo.
    undo: VecDeque<Snapshot>,
    redo: VecDeque<Snapshot>,
}

impl History {
    pub(super) fn edit(&mut self, document: &mut Document, puzzle: AnyPuzzle, extends_last: bool) {
        let old = replace(&mut document.puzzle, puzzle);
        let is_resized = old.shared().slots() != document.puzzle.shared().slots();
        let solved = take(&mut document.progress.solved);
        let progress = is_resized.then(|| take(&mut document.progress));
        self.redo.clear();
        match self.undo.back_mut() {
            Some(last) if extends_last => last.progress = last.progress.take().or(progress),
            _ => self.undo.push_back(Snapshot { puzzle: old, progress, solved }),
        }
        let mut slots: usize =
            self.undo.iter().map(|snapshot| snapshot.puzzle.shared().slots()).sum();
        while slots > MOST_SLOTS {
            slots -= self.undo.pop_front().map_or(0, |oldest| oldest.puzzle.shared().slots());
        }
    }

    pub(super) fn can_step(&self, forward: bool) -> bool {
        !if forward { &self.redo } else { &self.undo }.is_empty()
    }

    /// Returns whether there was a step to make.
    pub(super) fn step(&mut self, document: &mut Document, forward: bool) -> bool {
        let (from, to) = if forward {
            (&mut self.redo, &mut self.undo)
        } else {
            (&mut self.undo, &mut self.redo)
        };
        let Some(mut snapshot) = from.pop_back() else { return false };
        let was_solved = document.progress.solved;
        swap(&mut snapshot.puzzle, &mut document.puzzle);
        snapshot.progress.iter_mut().for_each(|progress| swap(progress, &mut document.progress));
        (document.progress.solved, snapshot.solved) = (snapshot.solved, was_solved);
        to.push_back(snapshot);
        true
    }
}
