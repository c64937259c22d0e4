//! A trial: the moves since a checkpoint, which are kept or dropped at once.

use super::Tab;
use crate::engine::{Checkpoint, PlayerSheet};

impl Tab {
    /// The position from which the player is trying something out, if they are.
    pub(crate) fn trial(&self) -> Option<&PlayerSheet> {
        let progress = &self.document.progress;
        Some(&progress.checkpoints[*self.trials.first()?].0).filter(|_| !progress.solved)
    }

    /// How many entries are on trial, if there is a trial.
    pub(crate) fn entries_on_trial(&self) -> Option<usize> {
        Some(
            self.document
                .puzzle
                .as_dyn()
                .entries_since(self.trial()?, &self.document.progress.sheet),
        )
    }

    pub(crate) fn start_trial(&mut self) {
        let progress = &mut self.document.progress;
        let checkpoint = Checkpoint(progress.sheet.clone());
        if !progress.checkpoints.contains(&checkpoint) {
            progress.checkpoints.push(checkpoint);
        }
        self.find_trials();
        self.touch();
    }

    /// Ends the latest trial. Its moves stay if `keeps`, and else go as one step that can be undone.
    pub(crate) fn end_trial(&mut self, keeps: bool) {
        let Some(&index) = self.trials.last() else { return };
        if !keeps {
            self.go_back_to(Some(index));
        }
        self.forget_checkpoint(index);
    }

    pub(crate) fn forget_checkpoint(&mut self, index: usize) {
        self.document.progress.checkpoints.remove(index);
        self.find_trials();
        self.touch();
    }

    /// Call it whenever the sheet or the checkpoints have changed.
    pub(super) fn find_trials(&mut self) {
        self.trials = self.document.progress.checkpoints_passed();
    }
}
