//! Reading any format.

use std::time::Duration;

use super::{Document, Format, check_size, detect, json, ron};
use crate::contract::Import;
use crate::engine::{Argument, Control, Message, Problem, Progress, msg};
use crate::puzzles::asteroids::formats::list;
use crate::puzzles::gravity_bomb::formats::topcoder;
use crate::puzzles::skyscrapers::formats::clue_list::{self, Order};
use crate::puzzles::skyscrapers::formats::{grid, janko, puzzlink, pzprv3, towers};
use crate::text::{clean, decode};

/// How long a reading may take to show that it has a solution.
const TIME_TO_SOLVE: Duration = Duration::from_millis(300);

/// One way to understand a text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub(crate) format: Format,
    pub(crate) document: Document,
    /// What the text holds that was left out or guessed.
    pub(crate) warnings: Vec<Message>,
    /// Among several readings, whether this grid has a solution, where that is known.
    pub(crate) solvable: Option<bool>,
}

impl Document {
    /// Reads a puzzle in this format, or in the one that the content shows.
    ///
    /// # Errors
    /// With the place and cause of the first fault; or if the text can be read as several puzzles,
    /// and not exactly one of them has a solution.
    pub fn from_bytes(bytes: &[u8], format: Option<Format>) -> Result<Self, Problem> {
        Ok(Reading::choose(read(bytes, format)?)?.document)
    }
}

/// The different puzzles that the bytes can be read as, the likeliest first; at least one.
pub(crate) fn read(bytes: &[u8], from: Option<Format>) -> Result<Vec<Reading>, Problem> {
    check_size(bytes.len())?;
    let decoded = decode(bytes)?;
    let raw = without_fence(&decoded);
    let text = clean(raw);
    let mut readings: Vec<Reading> = Vec::new();
    for format in from.map_or_else(|| detect::formats(&text), |format| Ok(vec![format]))? {
        for reading in read_as(format, &text, raw)? {
            if readings.iter().all(|other| other.document.puzzle != reading.document.puzzle) {
                readings.push(reading);
            }
        }
    }
    if readings.len() > 1 {
        readings.iter_mut().for_each(Reading::try_to_solve);
        readings.sort_by_key(|reading| reading.solvable != Some(true));
    }
    Ok(readings)
}

/// What stands inside a Markdown code block, as it is pasted from a chat. Lines keep their numbers.
fn without_fence(text: &str) -> &str {
    let opened = text.strip_prefix("```").and_then(|rest| Some(&rest[rest.find('\n')?..]));
    opened.and_then(|inside| inside.trim_end().strip_suffix("```")).unwrap_or(text)
}

fn read_as(format: Format, text: &str, raw: &str) -> Result<Vec<Reading>, Problem> {
    let reading = |document, warnings| Reading { format, document, warnings, solvable: None };
    let imports = match format {
        Format::Ron => return Ok(vec![reading(ron::read(raw)?, Vec::new())]),
        Format::Json => return Ok(vec![reading(json::read(raw)?, Vec::new())]),
        Format::Towers => vec![towers::read(text)?],
        Format::Puzzlink => vec![puzzlink::read(text)?],
        Format::Pzprv3 => vec![pzprv3::read(text)?],
        Format::Janko => vec![janko::read(text, raw)?],
        Format::Codewars => vec![Import::new(clue_list::read(text, Order::Clockwise)?)],
        Format::Rush01 => vec![Import::new(clue_list::read(text, Order::TopBottomLeftRight)?)],
        Format::Topcoder => {
            return Ok(vec![reading(Document::new(topcoder::read(text)?), Vec::new())]);
        }
        Format::Leetcode => return Ok(vec![reading(Document::new(list::read(text)?), Vec::new())]),
        Format::Grid => grid::read(text)?,
    };
    let imported = |Import { puzzle, sheet, author, warnings }| {
        let progress = Progress { sheet, ..Progress::default() };
        reading(Document { author, progress, ..Document::new(puzzle) }, warnings)
    };
    Ok(imports.into_iter().map(imported).collect())
}

impl Reading {
    /// The only reading, or the only one that has a solution.
    pub(crate) fn choose(mut readings: Vec<Self>) -> Result<Self, Problem> {
        let solvable = readings.iter().filter(|reading| reading.solvable == Some(true)).count();
        if readings.len() == 1 || solvable == 1 {
            return Ok(readings.swap_remove(0));
        }
        let is_layout = readings.iter().all(|reading| reading.format == Format::Grid);
        let name = |reading: &Self| {
            let summary = reading.document.puzzle.shared().summary();
            msg!("reading-name", format = reading.format.name(), summary = summary)
        };
        let id = if is_layout { "reading-which-layout" } else { "reading-which-format" };
        Err(msg!(id, readings = Argument::one_of(readings.iter().map(name))).into())
    }

    fn try_to_solve(&mut self) {
        self.solvable =
            self.document.puzzle.shared().is_solvable(&Control::with_timeout(TIME_TO_SOLVE));
    }
}
