//! Reading files and what is pasted, off the window's thread.

use std::path::PathBuf;
use std::sync::Arc;

use egui::ColorImage;

use super::{FileEvent, FileTask};
use crate::app::store::ResumedFile;
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::{self, Document, Fingerprint, Format, PICTURED_KIND, Reading, Work};
use crate::engine::{Problem, msg};
use crate::judge::is_solution_text;
use crate::puzzles::Kind;
use crate::puzzles::view::Mode;
use crate::vision::Photo;

pub(super) enum PuzzleSource {
    Files(Vec<PathBuf>),
    /// The files that the program was started with, as by a double click.
    Arguments(Vec<PathBuf>),
    Pasted(String),
    PastedPicture(Arc<ColorImage>),
    Resumed(ResumedFile),
}

pub(super) enum Loaded {
    Text(LoadedText),
    Picture(Box<LoadedPicture>),
}

pub(crate) struct LoadedPicture {
    pub(crate) photo: Photo,
    /// The picture's file, unless it was pasted.
    pub(crate) path: Option<PathBuf>,
}

/// A file or a paste, with each way to read it.
pub(crate) struct LoadedText {
    pub(crate) readings: Vec<Reading>,
    file: Option<(PathBuf, Fingerprint)>,
    /// The tab that held it when the last run ended, and the puzzle that was open.
    resumed_in: Option<(Kind, usize)>,
    /// Whether it was opened from within the window, where the user can see that Edit is on.
    stays_in_edit: bool,
}

/// A file or a paste that was refused.
pub(super) struct ReadFailure {
    pub(super) path: Option<PathBuf>,
    pub(super) problem: Problem,
}

impl LoadedText {
    /// A collection opens where it was left, or at a puzzle that is begun, or else at the first
    /// that is not solved.
    fn starting_index(&self, choice: usize) -> usize {
        let entries = self.readings[choice].collection.entries.iter().enumerate();
        let readable = entries.filter_map(|(index, entry)| Some((index, entry.as_ref().ok()?)));
        let first = readable.min_by_key(|&(index, Document { puzzle, progress, .. })| {
            let is_elsewhere =
                self.resumed_in.map(|(kind, left_at)| (kind != puzzle.kind(), left_at != index));
            (is_elsewhere, progress.solved, progress.sheet.is_empty())
        });
        first.map_or(0, |(index, _)| index)
    }

    /// The kind of the tab in which its first reading would open.
    fn kind(&self) -> Kind {
        let reading = &self.readings[0];
        let entry = reading.collection.entries[self.starting_index(0)].as_ref();
        entry.unwrap_or(reading.first()).puzzle.kind()
    }

    pub(super) fn into_task(mut self, choice: usize) -> Option<FileTask> {
        let index = self.starting_index(choice);
        let Reading { format, collection, mut warnings, .. } = self.readings.swap_remove(choice);
        let bad_entries: Vec<_> = (1..)
            .zip(&collection.entries)
            .filter_map(|(number, entry): (usize, _)| Some((number, entry.as_ref().err()?)))
            .map(|(number, bad)| msg!("list-bad-entry", number = number, cause = bad.message()))
            .collect();
        warnings.splice(..0, bad_entries);
        // Saving over the file would drop whatever was left out.
        let origin = match self.file {
            Some((path, fingerprint)) if format == Format::Ron && warnings.is_empty() => {
                Origin::File(path, Some(fingerprint))
            }
            Some((path, _)) => Origin::Imported(path),
            None => Origin::Fresh,
        };
        let (work, is_resumed) = (Work::at(index, collection)?, self.resumed_in.is_some());
        let is_begun = !work.document.progress.sheet.is_empty() && !is_resumed;
        let mode = is_begun.then_some(Mode::Play);
        let opens_at_home = work.bookmark.is_some() && !is_resumed;
        let incoming = match origin {
            Origin::Fresh if !is_resumed => IncomingPuzzle::brought(work),
            origin => IncomingPuzzle::new(work, origin),
        };
        let stays_in_edit = self.stays_in_edit;
        let incoming =
            IncomingPuzzle { warnings, mode, is_resumed, opens_at_home, stays_in_edit, ..incoming };
        Some(FileTask::Replace(incoming.into()))
    }
}

fn load_file(path: PathBuf, stays_in_edit: bool) -> Result<Loaded, ReadFailure> {
    let path = std::path::absolute(&path).unwrap_or(path);
    let failure = |problem| ReadFailure { path: Some(path.clone()), problem };
    let bytes = document::read_bytes(&path).map_err(failure)?;
    if Photo::is_in(&bytes) {
        let photo = Photo::decode(&bytes).map_err(failure)?;
        return Ok(Loaded::Picture(LoadedPicture { photo, path: Some(path) }.into()));
    }
    let readings = document::read(&bytes, None).map_err(failure)?;
    Ok(Loaded::Text(LoadedText {
        readings,
        file: Some((path, Fingerprint::of(&bytes))),
        resumed_in: None,
        stays_in_edit,
    }))
}

fn load_pasted(text: &str) -> Result<Loaded, Problem> {
    let readings = document::read(text.as_bytes(), None)?;
    let loaded = LoadedText { readings, file: None, resumed_in: None, stays_in_edit: false };
    // A solution's `'X'` or `[-1]` would pass for a tiny puzzle.
    if loaded.kind().judge().is_some() && is_solution_text(text) {
        return Err(msg!("open-program-elsewhere").into());
    }
    Ok(Loaded::Text(loaded))
}

fn load_pasted_picture(image: &ColorImage) -> Result<Loaded, Problem> {
    let photo = Photo::from_pixels(
        image.resolution(),
        image.pixels().iter().map(|it| it.to_srgba_unmultiplied()),
    )?;
    Ok(Loaded::Picture(LoadedPicture { photo, path: None }.into()))
}

fn load_resumed(resumed: ResumedFile) -> Result<Loaded, ReadFailure> {
    let mut loaded = load_file(resumed.path, true)?;
    if let Loaded::Text(text) = &mut loaded {
        text.file.take_if(|_| resumed.is_kept);
        text.resumed_in = Some((resumed.kind, resumed.index));
    }
    Ok(loaded)
}

impl Loaded {
    pub(super) fn kind(&self) -> Kind {
        match self {
            Self::Text(text) => text.kind(),
            Self::Picture(_) => PICTURED_KIND,
        }
    }

    /// The file that the user has just asked for.
    pub(super) fn new_path(&self) -> Option<&PathBuf> {
        match self {
            Self::Text(text) => {
                text.file.as_ref().filter(|_| text.resumed_in.is_none()).map(|(path, _)| path)
            }
            Self::Picture(picture) => picture.path.as_ref(),
        }
    }

    pub(super) fn into_task(self) -> Option<FileTask> {
        match self {
            Self::Text(text) if text.readings.len() > 1 => Some(FileTask::Choose(text.into())),
            Self::Text(text) => text.into_task(0),
            Self::Picture(picture) => Some(FileTask::HandOver(FileEvent::Picture(picture))),
        }
    }
}

impl PuzzleSource {
    pub(super) fn load(self) -> Vec<Result<Loaded, ReadFailure>> {
        let pasted = |loaded: Result<_, _>| {
            vec![loaded.map_err(|problem| ReadFailure { path: None, problem })]
        };
        let stays_in_edit = matches!(self, Self::Files(_));
        match self {
            Self::Files(paths) | Self::Arguments(paths) => {
                paths.into_iter().map(|path| load_file(path, stays_in_edit)).collect()
            }
            Self::Pasted(text) => pasted(load_pasted(&text)),
            Self::PastedPicture(image) => pasted(load_pasted_picture(&image)),
            // A file that has since been moved or removed is no news to its owner.
            Self::Resumed(resumed) if !resumed.path.exists() => Vec::new(),
            Self::Resumed(resumed) => vec![load_resumed(resumed)],
        }
    }
}
