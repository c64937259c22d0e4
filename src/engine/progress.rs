//! A player's work on any puzzle, with its undo history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What the player has written: numbered slots that start at 0. Each puzzle says what they mean.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PlayerSheet(BTreeMap<u32, u32>);

impl PlayerSheet {
    pub(crate) fn get(&self, slot: usize) -> u32 {
        self.0.get(&(slot as u32)).copied().unwrap_or(0)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The slots of the range that are not 0, in order.
    pub(crate) fn written(
        &self,
        slots: std::ops::Range<usize>,
    ) -> impl Iterator<Item = (usize, u32)> {
        let slots = slots.start as u32..slots.end.min(u32::MAX as usize) as u32;
        self.0.range(slots).map(|(&slot, &value)| (slot as usize, value))
    }

    pub(crate) fn set(&mut self, slot: usize, value: u32) {
        match value {
            0 => self.0.remove(&(slot as u32)),
            _ => self.0.insert(slot as u32, value),
        };
    }

    pub(crate) fn set_all(&mut self, writes: Vec<(usize, u32)>) {
        writes.into_iter().for_each(|(slot, value)| self.set(slot, value));
    }

    /// The writes that turn this sheet into the other.
    pub(crate) fn writes_towards(&self, other: &Self) -> Vec<(usize, u32)> {
        let wiped = self.0.keys().filter(|slot| !other.0.contains_key(slot));
        wiped.map(|&slot| (slot as usize, 0)).chain(other.written(0..usize::MAX)).collect()
    }

    fn flip(&mut self, change: &Change) {
        for &(slot, bits) in &change.0 {
            self.set(slot as usize, self.get(slot as usize) ^ bits);
        }
    }
}

/// Collects `(slot, value)` pairs. Of two values for one slot, the later stands.
impl FromIterator<(u32, u32)> for PlayerSheet {
    fn from_iter<I: IntoIterator<Item = (u32, u32)>>(entries: I) -> Self {
        let mut slots = BTreeMap::from_iter(entries);
        slots.retain(|_, value| *value != 0);
        Self(slots)
    }
}

/// One undo step: the bits that it flips in each slot, so that it is its own inverse.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Change(pub(crate) Vec<(u32, u32)>);

/// A position kept before trying a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Checkpoint(pub(crate) PlayerSheet);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    pub(crate) seconds: u32,
    /// Whether the sheet, as it stands, has won.
    pub(crate) solved: bool,
    /// Whether the player had help or a head start, so that the time is not compared with unaided
    /// ones.
    pub(crate) helped: bool,
    /// Whether an earlier win is in the record, so that another does not count.
    pub(crate) solved_before: bool,
    pub(crate) sheet: PlayerSheet,
    /// The steps that can be undone, oldest first.
    pub(crate) undo: Vec<Change>,
    /// The steps that can be redone, with the next to redo last.
    pub(crate) redo: Vec<Change>,
    pub(crate) checkpoints: Vec<Checkpoint>,
}

impl Progress {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.positions().any(|sheet| !sheet.is_empty())
    }

    /// Whether there is anything to go on from, or to undo.
    pub(crate) fn is_begun(&self) -> bool {
        self.has_moves() || self.solved || !self.undo.is_empty() || !self.redo.is_empty()
    }

    /// Whether the player has done the same in both. Time and undo history do not count.
    pub(crate) fn is_same_work(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|it| (&it.sheet, &it.checkpoints, it.solved));
        ours == theirs
    }

    /// The progress to write over `stored`, when `self` grew from `base` and someone else may have
    /// played on from `base` too. Their positions become checkpoints, so that none is lost.
    pub(crate) fn merged(mut self, base: &Self, stored: Self) -> Self {
        self.helped |= stored.helped;
        self.solved_before |= stored.solved_before && !base.solved_before;
        if self.is_same_work(base) && !stored.is_same_work(base) {
            return Self { helped: self.helped, solved_before: self.solved_before, ..stored };
        }
        for sheet in stored.positions() {
            let is_known = base.positions().chain(self.positions()).any(|known| known == sheet);
            // One that Undo would come to is not lost, and as a checkpoint would start a trial.
            if !is_known && !sheet.is_empty() && !self.comes_to(sheet, &self.undo) {
                self.checkpoints.push(Checkpoint(sheet.clone()));
            }
        }
        self.solved |= stored.solved && !base.solved;
        self
    }

    /// Whether the sheet is this position, or becomes it along `steps`, which are `undo` or `redo`.
    pub(crate) fn comes_to(&self, position: &PlayerSheet, steps: &[Change]) -> bool {
        let mut sheet = self.sheet.clone();
        sheet == *position
            || steps.iter().rev().any(|step| {
                sheet.flip(step);
                sheet == *position
            })
    }

    /// The checkpoints, and then the sheet.
    pub(crate) fn positions(&self) -> impl Iterator<Item = &PlayerSheet> {
        self.checkpoints.iter().map(|checkpoint| &checkpoint.0).chain([&self.sheet])
    }

    /// The indices of the checkpoints that Undo would come to, the farthest first. An empty sheet ends
    /// the way back, since what came before a restart has no bearing on this attempt.
    pub(crate) fn checkpoints_passed(&self) -> Vec<usize> {
        let (mut passed, mut sheet, mut steps) =
            (Vec::new(), self.sheet.clone(), self.undo.iter().rev());
        while passed.len() < self.checkpoints.len() {
            let here = self.checkpoints.iter().position(|it| it.0 == sheet);
            passed.extend(here.filter(|index| !passed.contains(index)));
            match steps.next() {
                Some(step) if !sheet.is_empty() => sheet.flip(step),
                _ => break,
            }
        }
        passed.reverse();
        passed
    }

    /// Makes the writes as one undo step, or as more of the last one if `extends_last`.
    /// Returns whether anything changed.
    pub(crate) fn write(
        &mut self,
        writes: impl IntoIterator<Item = (usize, u32)>,
        extends_last: bool,
    ) -> bool {
        let mut flips = Vec::new();
        for (slot, value) in writes {
            let bits = self.sheet.get(slot) ^ value;
            if bits != 0 {
                self.sheet.set(slot, value);
                flips.push((slot as u32, bits));
            }
        }
        if flips.is_empty() {
            return false;
        }
        self.redo.clear();
        match self.undo.last_mut() {
            Some(last) if extends_last => last.0.append(&mut flips),
            _ => self.undo.push(Change(flips)),
        }
        true
    }

    pub(crate) fn undo(&mut self) -> bool {
        Self::replay(&mut self.sheet, &mut self.undo, &mut self.redo)
    }

    pub(crate) fn redo(&mut self) -> bool {
        Self::replay(&mut self.sheet, &mut self.redo, &mut self.undo)
    }

    fn replay(sheet: &mut PlayerSheet, from: &mut Vec<Change>, to: &mut Vec<Change>) -> bool {
        let Some(change) = from.pop() else { return false };
        sheet.flip(&change);
        to.push(change);
        true
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::proptest;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn undo_and_redo_walk_through_every_earlier_sheet(
            steps in vec(vec((0..6_usize, 0..4_u32), 0..4), 0..200),
        ) {
            let mut progress = Progress::default();
            let mut sheets = vec![PlayerSheet::default()];
            for writes in steps {
                if progress.write(writes, false) {
                    sheets.push(progress.sheet.clone());
                }
            }
            for sheet in sheets.iter().rev().skip(1) {
                assert!(progress.undo());
                assert_eq!(&progress.sheet, sheet);
            }
            assert!(!progress.undo());
            while progress.redo() {}
            assert_eq!(Some(&progress.sheet), sheets.last());
        }
    }

    #[test]
    fn of_two_players_who_go_on_from_one_position_neither_loses_anything() {
        let played = |slots: &[usize]| {
            let mut progress = Progress::default();
            progress.write(slots.iter().map(|&slot| (slot, 1)), false);
            progress
        };
        let (base, ours) = (played(&[0]), played(&[0, 1]));
        let theirs = Progress { solved: true, ..played(&[0, 2]) };
        assert_eq!(ours.clone().merged(&base, base.clone()), ours);
        let only_watched = Progress { seconds: 9, ..base.clone() };
        assert_eq!(only_watched.merged(&base, theirs.clone()), theirs);

        let both = ours.clone().merged(&base, theirs.clone());
        assert!(both.solved && both.positions().eq([&theirs.sheet, &ours.sheet]));
        let later = played(&[0, 1, 3]);
        let both = later.clone().merged(&ours, both);
        assert!(both.solved && both.positions().eq([&theirs.sheet, &later.sheet]));
    }

    #[test]
    fn a_position_that_both_players_went_through_starts_no_trial() {
        let mut ours = Progress::default();
        ours.write([(0, 1)], false);
        let theirs = ours.clone();
        ours.write([(1, 1)], false);
        assert_eq!(ours.clone().merged(&Progress::default(), theirs), ours);
    }

    #[test]
    fn help_that_either_player_had_is_not_forgotten() {
        let (base, mut played) = (Progress::default(), Progress::default());
        played.write([(0, 1)], false);
        let helped = Progress { helped: true, ..Progress::default() };
        let expected = Progress { helped: true, ..played.clone() };
        assert_eq!(helped.clone().merged(&base, played.clone()), expected);
        assert_eq!(played.merged(&base, helped), expected);
    }

    #[test]
    fn only_the_checkpoints_on_the_way_here_are_passed() {
        let mut progress = Progress::default();
        for slot in 0..3 {
            progress.write([(slot, 1)], false);
            progress.checkpoints.push(Checkpoint(progress.sheet.clone()));
        }
        progress.undo();
        progress.write([(5, 1)], false);
        assert_eq!(progress.checkpoints_passed(), [0, 1]);
        progress.write(progress.sheet.writes_towards(&PlayerSheet::default()), false);
        progress.write([(4, 1)], false);
        assert_eq!(progress.checkpoints_passed(), [0; 0]);
    }

    #[test]
    fn a_stroke_is_one_undo_step() {
        let mut progress = Progress::default();
        progress.write([(1, 1)], false);
        progress.write([(2, 1), (1, 3)], true);
        progress.undo();
        assert!(progress.sheet.is_empty());
    }
}
