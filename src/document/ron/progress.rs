//! A player's progress in the file.
//!
//! A sheet or an undo step is a string of `slot:value` words. A word with no slot goes in the slot
//! after the last, so that a million picked asteroids take two megabytes.

use std::fmt::Write;

use serde::Deserialize;

use crate::engine::{Change, Checkpoint, PlayerSheet, Progress, problem};
use crate::text::{Capped, FieldProblem, excerpt};

/// The most words in all the strings of a file.
const MOST_WORDS: usize = 4_000_000;
/// The most strings in each of `undo`, `redo` and `checkpoints`.
const MOST_STEPS: usize = 250_000;
/// An upper bound on the bytes that the names, brackets and numbers around the strings take.
const FRAME_BYTES: usize = 260;

type Steps = Capped<String, MOST_STEPS>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedProgress {
    seconds: u32,
    solved: bool,
    helped: bool,
    solved_before: bool,
    sheet: String,
    checkpoints: Steps,
    undo: Steps,
    redo: Steps,
}

impl SavedProgress {
    /// Parses the saved progress. Leaves out what is written past the puzzle's `slots`, as after
    /// the file was edited by hand.
    pub(super) fn build(self, slots: usize) -> Result<Progress, FieldProblem> {
        let lists = [&self.checkpoints, &self.undo, &self.redo];
        let strings = lists.into_iter().flat_map(|list| &list.0).chain([&self.sheet]);
        if strings.flat_map(|string| string.split_ascii_whitespace()).nth(MOST_WORDS).is_some() {
            return Err(FieldProblem::new(
                "progress",
                problem!(TooLarge, "ron-long-progress", most = MOST_WORDS),
            ));
        }
        let read = |field: &'static str, strings: &[String]| {
            let read = |(item, string): (usize, &String)| {
                read_words(string, slots).map_err(|word| {
                    FieldProblem::in_item(
                        field,
                        item,
                        problem!(Syntax, "ron-bad-progress", found = excerpt(word)),
                    )
                })
            };
            strings.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()
        };
        let history = |steps: Vec<Vec<(u32, u32)>>| {
            steps.into_iter().filter(|flips| !flips.is_empty()).map(Change).collect()
        };
        let checkpoints = read("checkpoints", &self.checkpoints.0)?;
        Ok(Progress {
            seconds: self.seconds,
            solved: self.solved,
            helped: self.helped,
            solved_before: self.solved_before,
            sheet: read("sheet", &[self.sheet])?.into_iter().flatten().collect(),
            undo: history(read("undo", &self.undo.0)?),
            redo: history(read("redo", &self.redo.0)?),
            checkpoints: checkpoints
                .into_iter()
                .map(PlayerSheet::from_iter)
                .map(Checkpoint)
                .collect(),
        })
    }
}

/// The slots and their values, or the word that is neither `slot:value` nor `value`.
fn read_words(string: &str, slots: usize) -> Result<Vec<(u32, u32)>, &str> {
    let (mut entries, mut next) = (Vec::new(), 0_u32);
    for word in string.split_ascii_whitespace() {
        let (slot, value) = match word.split_once(':') {
            Some((slot, value)) => (slot.parse().map_err(|_| word)?, value),
            None => (next, word),
        };
        let value = value.parse().map_err(|_| word)?;
        if (slot as usize) < slots {
            entries.push((slot, value));
        }
        next = slot.saturating_add(1);
    }
    Ok(entries)
}

/// What is left of a file's limits.
struct Room {
    bytes: usize,
    words: usize,
}

impl Room {
    /// The entries as a quoted string, if there is room for it.
    fn take(&mut self, entries: impl Iterator<Item = (u32, u32)>) -> Option<String> {
        let (mut string, mut next, mut words) = (String::from('"'), None, 0);
        for (slot, value) in entries {
            let gap = if words == 0 { "" } else { " " };
            let written = match next == Some(slot) {
                true => write!(string, " {value}"),
                false => write!(string, "{gap}{slot}:{value}"),
            };
            written.ok()?;
            (next, words) = (slot.checked_add(1), words + 1);
        }
        string.push('"');
        let bytes = self.bytes.checked_sub(string.len() + ", ".len())?;
        *self = Self { bytes, words: self.words.checked_sub(words)? };
        Some(string)
    }

    fn take_sheet(&mut self, sheet: &PlayerSheet) -> Option<String> {
        self.take(sheet.written(0..usize::MAX).map(|(slot, value)| (slot as u32, value)))
    }

    /// As many items from the end of `list` as there is room for, written by `take` and joined by
    /// commas.
    fn take_latest<T>(&mut self, list: &[T], take: fn(&mut Self, &T) -> Option<String>) -> String {
        let latest = list.iter().rev().take(MOST_STEPS).map_while(|item| take(self, item));
        let mut strings: Vec<String> = latest.collect();
        strings.reverse();
        strings.join(", ")
    }
}

/// The lines inside `progress: (..)`, in at most this many bytes; none if the sheet does not fit.
pub(super) fn lines(progress: &Progress, bytes: usize) -> Option<Vec<String>> {
    let mut room = Room { bytes: bytes.checked_sub(FRAME_BYTES)?, words: MOST_WORDS };
    let mut lines = Vec::new();
    lines.extend((progress.seconds > 0).then(|| format!("seconds: {},", progress.seconds)));
    let flags = [
        ("solved", progress.solved),
        ("helped", progress.helped),
        ("solved_before", progress.solved_before),
    ];
    lines.extend(
        flags.iter().filter(|(_, is_set)| *is_set).map(|(name, _)| format!("{name}: true,")),
    );
    if !progress.sheet.is_empty() {
        lines.push(format!("sheet: {},", room.take_sheet(&progress.sheet)?));
    }
    let change = |room: &mut Room, change: &Change| room.take(change.0.iter().copied());
    let lists = [
        ("checkpoints", room.take_latest(&progress.checkpoints, |room, at| room.take_sheet(&at.0))),
        ("undo", room.take_latest(&progress.undo, change)),
        ("redo", room.take_latest(&progress.redo, change)),
    ];
    let written = lists.into_iter().filter(|(_, strings)| !strings.is_empty());
    lines.extend(written.map(|(name, strings)| format!("{name}: [{strings}],")));
    Some(lines)
}
