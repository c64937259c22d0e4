//! Reading any format.

use std::path::Path;
use std::time::Duration;

use super::{Collection, Document, Format, check_size, detect, read_bytes};
use crate::contract::InputText;
use crate::engine::{Argument, Control, Message, Problem, ProblemKind, msg};
use crate::text::{clean, decode};

/// How long a reading may take to show that it has a solution.
const TIME_TO_SOLVE: Duration = Duration::from_millis(300);

/// One way to understand a text: its puzzles, and how they were read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The format that was asked for, or that the content showed.
    pub format: Format,
    /// The puzzles. At least one could be read.
    pub collection: Collection,
    /// What the text holds that was left out or guessed.
    pub warnings: Vec<Message>,
    /// Among several readings, whether this grid has a solution, where that is known.
    pub(crate) solvable: Option<bool>,
}

impl Document {
    /// Reads a puzzle in this format, or in the one that the content shows.
    ///
    /// # Errors
    /// With the place and cause of the first problem; or if the text can be read as several puzzles,
    /// and not exactly one of them has a solution.
    pub fn from_bytes(bytes: &[u8], format: Option<Format>) -> Result<Self, Problem> {
        Reading::from_bytes(bytes, format)?.collection.into_only_document()
    }
}

/// The different puzzles that the bytes can be read as, the likeliest first; at least one.
pub(crate) fn read(bytes: &[u8], from: Option<Format>) -> Result<Vec<Reading>, Problem> {
    check_size(bytes.len())?;
    let decoded = decode(bytes)?;
    let raw = without_fence(&decoded);
    let text = InputText { cleaned: &clean(raw), raw };
    let mut readings: Vec<Reading> = Vec::new();
    for format in from.map_or_else(|| detect::formats(text), |format| Ok(vec![format]))? {
        for (collection, warnings) in (format.row().read)(text)? {
            if readings.iter().all(|other| other.collection != collection) {
                readings.push(Reading { format, collection, warnings, solvable: None });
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

impl Reading {
    /// As [`Document::from_bytes`], with the format and the warnings.
    ///
    /// # Errors
    /// The same.
    pub fn from_bytes(bytes: &[u8], format: Option<Format>) -> Result<Self, Problem> {
        Self::choose(read(bytes, format)?)
    }

    /// The same for a file, which is not loaded if it is too large.
    ///
    /// # Errors
    /// Also if the file cannot be read.
    pub fn from_file(path: impl AsRef<Path>, format: Option<Format>) -> Result<Self, Problem> {
        Self::from_bytes(&read_bytes(path.as_ref())?, format)
    }

    /// Every puzzle that the bytes can be read as, the likeliest first. There is at least one.
    ///
    /// # Errors
    /// With the place and cause of the first problem, which is never [`ProblemKind::Ambiguous`].
    pub fn all(bytes: &[u8], format: Option<Format>) -> Result<Vec<Self>, Problem> {
        read(bytes, format)
    }

    /// The first puzzle that could be read.
    pub(crate) fn first(&self) -> &Document {
        self.collection.documents().next().expect("a reading has a puzzle")
    }

    /// The only reading, or the only one that has a solution.
    fn choose(mut readings: Vec<Self>) -> Result<Self, Problem> {
        let solvable = readings.iter().filter(|reading| reading.solvable == Some(true)).count();
        if readings.len() == 1 || solvable == 1 {
            return Ok(readings.swap_remove(0));
        }
        // Naming the format is no help where the readings share one.
        let is_layout = readings.iter().all(|reading| reading.format == readings[0].format);
        let name = |reading: &Self| {
            let summary = reading.first().puzzle.shared().summary();
            msg!("reading-name", format = reading.format.name(), summary = summary)
        };
        let id = if is_layout { "reading-which-layout" } else { "reading-which-format" };
        let cause = msg!(id, readings = Argument::one_of(readings.iter().map(name)));
        Err(Problem::new(ProblemKind::Ambiguous, cause))
    }

    fn try_to_solve(&mut self) {
        self.solvable =
            self.first().puzzle.shared().is_solvable(&Control::with_timeout(TIME_TO_SOLVE));
    }
}
