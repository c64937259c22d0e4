//! Reading any format.

use std::path::Path;

use super::{Document, Format, Reading, check_size, detect, picture, read_bytes};
use crate::contract::{Confidence, InputText, quoted_rules};
use crate::engine::{Argument, Problem, ProblemKind, msg, problem};
use crate::text::{clean, decode, without_fences};
use crate::vision::Photo;

/// How a PDF and an RTF file begin. They have many numbers, none of which is a puzzle's.
const PAGE_SIGNATURES: [&[u8]; 2] = [b"%PDF-", br"{\rtf"];

impl Document {
    /// Reads a puzzle in this format, or in the one that the content shows.
    ///
    /// # Errors
    /// With the place and cause of the first problem; if the text holds several puzzles; or if it can
    /// be read in several ways, and none is the likeliest.
    pub fn from_bytes(bytes: &[u8], format: Option<Format>) -> Result<Self, Problem> {
        Reading::from_bytes(bytes, format)?.collection.into_only_document()
    }
}

/// The readings for the user to choose among, the likeliest first; at least one.
pub(crate) fn read(bytes: &[u8], from: Option<Format>) -> Result<Vec<Reading>, Problem> {
    let mut readings = readings(bytes, from)?;
    if readings.len() > 1 {
        // Whoever chooses among a link's readings is shown its rules.
        for reading in &mut readings {
            let quote = quoted_rules(&reading.first().notes);
            reading.warnings.retain(|warning| Some(warning) != quote.as_ref());
        }
    }
    Ok(readings)
}

fn readings(bytes: &[u8], from: Option<Format>) -> Result<Vec<Reading>, Problem> {
    check_size(bytes.len())?;
    if Photo::is_in(bytes) && from.is_none_or(|format| format == Format::Picture) {
        return Ok(vec![Reading::new(Format::Picture, picture::read(bytes)?)]);
    }
    if PAGE_SIGNATURES.iter().any(|signature| bytes.trim_ascii_start().starts_with(signature)) {
        return Err(problem!(UnknownFormat, "text-document"));
    }
    let decoded = decode(bytes)?;
    let raw = &*without_fences(&decoded);
    let text = InputText { cleaned: &clean(raw), raw, lists: &[], is_named: false };
    from.map_or_else(|| detect::read_any(text), |format| detect::read_as(format, text))
}

impl Reading {
    /// Reads every puzzle of a text in this format, or in the one that the content shows.
    ///
    /// # Errors
    /// With the place and cause of the first problem, if no puzzle can be read; or if the text can be
    /// read in several ways, and none is the likeliest.
    pub fn from_bytes(bytes: &[u8], format: Option<Format>) -> Result<Self, Problem> {
        Self::choose(readings(bytes, format)?)
    }

    /// Reads every puzzle of a file, which is not loaded if it is too large.
    ///
    /// # Errors
    /// If the file cannot be read, or if [`Reading::from_bytes`] refuses what it holds.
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

    /// The likeliest reading. Unless its solutions leave no doubt, a warning names the others.
    fn choose(mut readings: Vec<Self>) -> Result<Self, Problem> {
        let [first, second, ..] = &readings[..] else { return Ok(readings.swap_remove(0)) };
        let is_sounder = first.score > second.score;
        let is_surer =
            first.confidence <= Confidence::Likely && first.confidence < second.confidence;
        // No option could say which rules a link means, so its likeliest are taken.
        if !is_sounder && !is_surer && !first.format.is_playable() {
            // Naming the format is no help where the readings share one.
            let id = match readings.iter().all(|reading| reading.format == first.format) {
                true if first.format == Format::Grid => "reading-which-layout",
                true => "reading-which-manner",
                false => "reading-which-format",
            };
            let cause = msg!(id, readings = Self::names(&readings));
            return Err(Problem::new(ProblemKind::Ambiguous, cause));
        }
        let is_in_doubt = !is_sounder || second.score > 0;
        let (taken, others) = readings.split_at(1);
        let doubt =
            msg!("reading-or-else", taken = Self::names(taken), others = Self::names(others));
        let mut chosen = readings.swap_remove(0);
        chosen.warnings.extend(is_in_doubt.then_some(doubt));
        Ok(chosen)
    }

    fn names(readings: &[Self]) -> Argument {
        let name = |reading: &Self| {
            let summary = reading.first().puzzle.as_dyn().summary();
            let (format, count) =
                (reading.named(reading.format.name()), reading.collection.entries.len());
            msg!("reading-name", format = format, summary = summary, count = count)
        };
        Argument::one_of(readings.iter().map(name))
    }
}
