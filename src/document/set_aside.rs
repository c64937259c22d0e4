//! The work on a document that its puzzle has no place for. Being part of the document, it is
//! saved, recovered and asked about with the rest.

use std::collections::BTreeMap;
use std::mem::replace;
use std::sync::Arc;

use super::Document;
use crate::engine::Progress;
use crate::puzzles::AnyPuzzle;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SetAside {
    /// Edits that make no valid puzzle yet, such as uneven regions, as their editor words them.
    /// Each is under the number of slots of the size that it is for.
    pub(crate) unfinished: BTreeMap<usize, String>,
    /// The puzzle as it was before each change of size that cut something off, the oldest first.
    pub(crate) sizes: Vec<Arc<AnyPuzzle>>,
    /// The player's work at other sizes, by their number of slots.
    pub(crate) moves: BTreeMap<usize, Progress>,
}

impl SetAside {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `resized`, which is `puzzle` at another size, with all that was cut off and fits again.
    fn regained(&self, puzzle: &AnyPuzzle, resized: AnyPuzzle) -> AnyPuzzle {
        self.sizes.iter().fold(resized, |resized, it| puzzle.regaining(resized, it))
    }
}

impl Document {
    /// The document without the player's work or anything set aside, as it goes to other people.
    pub(crate) fn puzzle_only(self) -> Self {
        Self { progress: Progress::default(), set_aside: SetAside::default(), ..self }
    }

    /// The unfinished edit of the puzzle at its present size; it may be empty.
    pub(crate) fn unfinished(&self) -> &str {
        self.set_aside.unfinished.get(&self.puzzle.as_dyn().slots()).map_or("", String::as_str)
    }

    /// Replaces the puzzle with `edited`, and carries the edit over to the sizes that are set
    /// aside. `unfinished`, if given, replaces the unfinished edit.
    pub(crate) fn edit(&mut self, edited: AnyPuzzle, unfinished: Option<String>) {
        let aside = &mut self.set_aside;
        for earlier in &mut aside.sizes {
            self.puzzle
                .following_edit(&edited, earlier)
                .into_iter()
                .for_each(|it| *earlier = it.into());
        }
        if let Some(text) = unfinished {
            aside.unfinished.remove(&self.puzzle.as_dyn().slots());
            aside.unfinished.extend((!text.is_empty()).then(|| (edited.as_dyn().slots(), text)));
        }
        self.set_puzzle(edited);
    }

    /// Replaces the puzzle, and switches to the player's work that goes with the new puzzle's size.
    pub(crate) fn set_puzzle(&mut self, puzzle: AnyPuzzle) {
        let old = replace(&mut self.puzzle, puzzle);
        let [before, after] = [&old, &self.puzzle].map(|puzzle| puzzle.as_dyn().slots());
        if before != after {
            let moves = &mut self.set_aside.moves;
            let left = replace(&mut self.progress, moves.remove(&after).unwrap_or_default());
            moves.extend(left.is_begun().then_some((before, left)));
        }
    }

    /// Replaces the puzzle with `resized`, the same puzzle at another size. What is cut off is set
    /// aside, and what was cut off earlier comes back if it fits.
    pub(crate) fn resize(&mut self, resized: AnyPuzzle) {
        let (old, aside) = (&self.puzzle, &mut self.set_aside);
        if old.resized_like(&resized) == *old {
            return self.set_puzzle(resized);
        }
        let new = aside.regained(old, resized);
        aside.sizes.retain(|it| it.resized_like(&new).resized_like(it) != **it);
        if aside.regained(&new, new.resized_like(old)) != *old {
            aside.sizes.push(old.clone().into());
        }
        self.set_puzzle(new);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::proptest;

    use super::*;
    use crate::testing::seeded;

    const GRID: &str = r#"Skyscrapers(size: 4, top: [4, 0, 9, 1], left: [0, 2, 0, 3],
        givens: ["4...", "....", "..1.", "...2"], odd: ["r4c1"], less: ["r3c4<r4c4"],
        regions: ["1 1 1 1", "2 2 2 3", "2 3 3 3", "4 4 4 4"], locked: ["top4", "r1c1"])"#;

    fn document(puzzle: &str) -> Document {
        Document::from_ron(&format!("(puzzle: {puzzle})")).unwrap()
    }

    fn resize(document: &mut Document, frame: &str) {
        document.resize(document.puzzle.resized_like(&self::document(frame).puzzle));
    }

    /// For each kind, a puzzle that fills its size, and a blank one of a size made from two
    /// numbers.
    fn samples(one: usize, other: usize) -> [(&'static str, String); 3] {
        let grid = format!("Skyscrapers(size: {}, heights: {})", one.max(other), one.min(other));
        let board = format!("GravityBomb(board: {:?})", vec![".".repeat(one); other]);
        let row = format!("Asteroids(asteroids: {:?})", vec![1; one * other]);
        [
            (GRID, grid),
            (r#"GravityBomb(board: ["X.X", ".XX", "XX."])"#, board),
            ("Asteroids(asteroids: [3, -4, 5, 6, -7])", row),
        ]
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn after_any_sizes_and_saves_the_first_size_brings_everything_back(
            sizes in vec((1..8_usize, 1..8_usize), 1..6),
        ) {
            for (kind, (puzzle, _)) in samples(1, 1).into_iter().enumerate() {
                let mut first = document(puzzle);
                first.progress.write([(0, 1)], false);
                first.edit(first.puzzle.clone(), Some("begun".into()));
                let mut now = first.clone();
                for &(one, other) in &sizes {
                    resize(&mut now, &samples(one, other)[kind].1);
                    now = Document::from_ron(&now.to_ron()).unwrap();
                }
                resize(&mut now, puzzle);
                assert_eq!(now, first);
            }
        }
    }

    #[test]
    fn edits_at_the_smaller_size_stand_and_the_rest_comes_back() {
        let mut now = document("Skyscrapers(size: 4, top: [4, 4, 2, 1])");
        resize(&mut now, "Skyscrapers(size: 3)");
        now.edit(document("Skyscrapers(size: 3, top: [0, 1, 0])").puzzle, None);
        resize(&mut now, "Skyscrapers(size: 4)");
        assert_eq!(now, document("Skyscrapers(size: 4, top: [4, 1, 0, 1])"));
    }

    #[test]
    fn asteroids_that_were_cut_off_come_back_after_those_added_since() {
        let mut now = document("Asteroids(asteroids: [1, 2, 50, -60])");
        resize(&mut now, "Asteroids(asteroids: [1, 1])");
        now.edit(document("Asteroids(asteroids: [7, 1, 2, 8])").puzzle, None);
        resize(&mut now, "Asteroids(asteroids: [1, 1, 1, 1, 1])");
        resize(&mut now, "Asteroids(asteroids: [1, 1, 1, 1, 1, 1])");
        assert_eq!(now, document("Asteroids(asteroids: [7, 1, 2, 8, 50, -60])"));
    }

    #[test]
    fn an_unfinished_edit_stays_when_only_the_parks_change() {
        let mut now = document(GRID);
        now.edit(now.puzzle.clone(), Some("begun".into()));
        resize(&mut now, "Skyscrapers(size: 4, heights: 3)");
        assert_eq!(now.unfinished(), "begun");
        now.edit(now.puzzle.clone(), Some(String::new()));
        resize(&mut now, GRID);
        assert_eq!(now, document(GRID));
    }

    #[test]
    fn a_size_is_set_aside_only_if_something_would_be_lost() {
        let mut now = document("Asteroids(asteroids: [5, 6, 7, 8])");
        let counts = [6, 4, 3, 2, 0].map(|count| {
            resize(&mut now, &format!("Asteroids(asteroids: {:?})", vec![1; count]));
            now.set_aside.sizes.len()
        });
        assert_eq!(counts, [0, 0, 1, 1, 1]);
    }
}
