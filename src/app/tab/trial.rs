//! Checkpoints. One that Undo would come to starts a trial, whose moves are kept or dropped at once.
//! One that is off the player's way is another position, such as another running copy has left.

use super::Tab;
use crate::engine::{Change, Checkpoint, PlayerSheet, Progress};

pub(super) struct DroppedTrial {
    start: Checkpoint,
    /// The place in the history of the step that dropped it, and that step.
    step: (usize, Change),
    /// Whether that step is undone, so that the trial is on again.
    is_back: bool,
}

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

    /// How many trials are on, one within another.
    pub(crate) fn trial_depth(&self) -> usize {
        self.trials.len()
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
        let (start, place) =
            (self.document.progress.checkpoints[index].clone(), self.document.progress.undo.len());
        if !keeps {
            self.go_back_to(Some(index));
            let step = self.document.progress.undo.get(place).cloned();
            self.dropped_trials.extend(step.map(|step| DroppedTrial {
                start,
                step: (place, step),
                is_back: false,
            }));
        }
        self.forget_checkpoint(index);
    }

    /// Sets a dropped trial's checkpoint again when the drop is undone, and takes it away when the drop
    /// is redone. Else the guesses would come back as firm entries.
    pub(super) fn follow_dropped_trials(&mut self) {
        let Progress { undo, redo, checkpoints, .. } = &mut self.document.progress;
        self.dropped_trials.retain_mut(|DroppedTrial { start, step: (place, step), is_back }| {
            let is_undone = undo.len() <= *place;
            let kept = if is_undone {
                redo.iter().rev().nth(*place - undo.len())
            } else {
                undo.get(*place)
            };
            let is_in_history = kept == Some(step);
            if is_in_history && std::mem::replace(is_back, is_undone) != is_undone {
                checkpoints.retain(|it| it != start);
                checkpoints.extend(is_undone.then(|| start.clone()));
            }
            is_in_history
        });
    }

    pub(crate) fn forget_checkpoint(&mut self, index: usize) {
        self.document.progress.checkpoints.remove(index);
        self.find_trials();
        self.touch();
    }

    /// The index of the latest checkpoint that is off the player's way, while the puzzle is unsolved.
    pub(crate) fn other_position(&self) -> Option<usize> {
        let latest = self.other_positions.last().filter(|_| !self.is_won())?;
        self.document.progress.checkpoints.iter().position(|it| it == latest)
    }

    /// Takes away the checkpoint of another position that the last step has come to, since nobody
    /// has started a trial there. Undoing that step sets it again.
    pub(super) fn arrive_at_other_position(&mut self) {
        let Progress { sheet, undo, checkpoints, .. } = &mut self.document.progress;
        if let Some(start) = self.other_positions.iter().find(|it| it.0 == *sheet)
            && let Some(step) = undo.last()
        {
            checkpoints.retain(|it| it != start);
            let step = (undo.len() - 1, step.clone());
            self.dropped_trials.push(DroppedTrial { start: start.clone(), step, is_back: false });
        }
    }

    /// Call it whenever the sheet or the checkpoints have changed.
    pub(super) fn find_trials(&mut self) {
        let progress = &self.document.progress;
        self.trials = progress.checkpoints_passed();
        let is_other = |checkpoint: &&Checkpoint| {
            let is_back = self.dropped_trials.iter().any(|it| it.start == **checkpoint);
            !progress.comes_to(&checkpoint.0, &progress.undo)
                && (is_back || !progress.comes_to(&checkpoint.0, &progress.redo))
        };
        self.other_positions = progress.checkpoints.iter().filter(is_other).cloned().collect();
    }
}
