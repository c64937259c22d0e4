//! Which steps of a worked solution get a picture, and of what.

use super::Explanation;
use crate::scene::{PrintRoom, Scene};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::{Grade, order};

/// How many cells may change before a printed grid no longer serves the steps after it.
const MOST_CHANGES: usize = 3;

impl Explanation {
    /// The picture to print with a step, if any. A step that argues from candidates needs one,
    /// since the reader cannot be expected to have kept them.
    pub(super) fn printed_picture(&self, index: usize, room: PrintRoom) -> Option<Scene> {
        let step = &self.steps[index];
        if step.grade() < Grade::Hard && *step.kind() != order::RULE || step.turn.is_some() {
            return self.printed_progress(index, room);
        }
        if step.grade() < Grade::Expert {
            let own = step
                .highlights()
                .lit
                .and_then(|lit| lit.first())
                .or(step.houses().first().copied())?;
            return Some(step.plain_picture(&self.puzzle).printed_house(own, room));
        }
        self.needs_fresh_grid(index).then(|| {
            let mut picture = step.picture(&self.puzzle, 1.0);
            picture.list_all_candidates();
            picture.printed(room)
        })
    }

    /// Whether the grid has changed too much since it was last printed with a step across houses.
    fn needs_fresh_grid(&self, index: usize) -> bool {
        let (mut changes, mut is_fresh) = (usize::MAX, false);
        for (at, step) in self.steps[..=index].iter().enumerate() {
            is_fresh = step.grade() >= Grade::Expert
                && (changes > MOST_CHANGES || self.outline.is_key(at));
            let before = if is_fresh { 0 } else { changes };
            changes = before.saturating_add(step.deduction.effect.cells().count());
        }
        is_fresh
    }

    /// The whole grid after step `index`, for a reader who has lost track, if that step ends a
    /// chapter and the next one does not begin with a grid of its own.
    fn printed_progress(&self, index: usize, room: PrintRoom) -> Option<Scene> {
        let next =
            self.steps.get(index + 1).filter(|_| self.outline.title_at(index + 1).is_some())?;
        let mut picture = Picture::of_position(&self.puzzle, &next.before);
        if next.turn.is_none() {
            picture.list_all_candidates();
        }
        Some(picture.printed(room)).filter(|grid| next.grade() < Grade::Expert && room.holds(grid))
    }
}
