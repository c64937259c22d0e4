//! Reading files and what is pasted, and putting their puzzles into the tabs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::ColorImage;

use super::{
    CopiedPuzzle, FileActivity, FileFlows, FileOutcome, FileTask, Question, file_name, is_same_file,
};
use crate::app::notices::Notices;
use crate::app::store::{ResumedFile, Settings};
use crate::app::tab::{IncomingPuzzle, Origin, Tab};
use crate::document::{self, AbandonedCopies, Document, Fingerprint, Format, Reading, Work};
use crate::engine::{Control, Problem, msg};
use crate::puzzles::Kind;
use crate::puzzles::view::Mode;
use crate::vision::Photo;

pub(super) enum PuzzleSource {
    Files(Vec<PathBuf>),
    Pasted(String),
    PastedPicture(Arc<ColorImage>),
    Resumed(ResumedFile),
}

pub(super) enum Loaded {
    Text(LoadedText),
    Picture(Box<CopiedPuzzle>),
}

/// A file or a paste, with each way to read it.
pub(crate) struct LoadedText {
    pub(crate) readings: Vec<Reading>,
    file: Option<(PathBuf, Fingerprint)>,
    /// The tab that held it when the last run ended, and the puzzle that was open.
    resumed_in: Option<(Kind, usize)>,
}

/// A file or a paste that was refused.
pub(super) struct ReadFailure {
    path: Option<PathBuf>,
    problem: Problem,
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

    /// That of the tab which its first reading would open in.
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
        let incoming = match origin {
            Origin::Fresh if !is_resumed => IncomingPuzzle::game(work, None),
            origin => IncomingPuzzle::new(work, origin),
        };
        let incoming = IncomingPuzzle { warnings, mode, is_resumed, ..incoming };
        Some(FileTask::Replace(incoming.into()))
    }
}

fn load_file(path: PathBuf, control: &Control) -> Result<Loaded, ReadFailure> {
    let path = std::path::absolute(&path).unwrap_or(path);
    let failure = |problem| ReadFailure { path: Some(path.clone()), problem };
    let bytes = document::read_bytes(&path).map_err(failure)?;
    if Photo::is_in(&bytes) {
        let copied = |photo| CopiedPuzzle::from_photo(photo, Some(path.clone()), control);
        return Photo::decode(&bytes).and_then(copied).map(Loaded::Picture).map_err(failure);
    }
    let readings = document::read(&bytes, None).map_err(failure)?;
    Ok(Loaded::Text(LoadedText {
        readings,
        file: Some((path, Fingerprint::of(&bytes))),
        resumed_in: None,
    }))
}

fn load_pasted(text: &str) -> Result<Loaded, Problem> {
    let readings = document::read(text.as_bytes(), None)?;
    Ok(Loaded::Text(LoadedText { readings, file: None, resumed_in: None }))
}

fn load_pasted_picture(image: &ColorImage, control: &Control) -> Result<Loaded, Problem> {
    let photo = Photo::from_pixels(
        image.resolution(),
        image.pixels().iter().map(|it| it.to_srgba_unmultiplied()),
    )?;
    CopiedPuzzle::from_photo(photo, None, control).map(Loaded::Picture)
}

fn load_resumed(resumed: ResumedFile, control: &Control) -> Result<Loaded, ReadFailure> {
    let mut loaded = load_file(resumed.path, control)?;
    if let Loaded::Text(text) = &mut loaded {
        text.file.take_if(|_| resumed.is_kept);
        text.resumed_in = Some((resumed.kind, resumed.index));
    }
    Ok(loaded)
}

impl Loaded {
    fn kind(&self) -> Kind {
        match self {
            Self::Text(text) => text.kind(),
            Self::Picture(_) => Kind::Skyscrapers,
        }
    }

    /// The file that the user has just asked for.
    fn new_path(&self) -> Option<&PathBuf> {
        match self {
            Self::Text(text) => {
                text.file.as_ref().filter(|_| text.resumed_in.is_none()).map(|(path, _)| path)
            }
            Self::Picture(copied) => copied.path.as_ref(),
        }
    }

    fn into_task(self) -> Option<FileTask> {
        match self {
            Self::Text(text) if text.readings.len() > 1 => Some(FileTask::Choose(text.into())),
            Self::Text(text) => text.into_task(0),
            Self::Picture(copied) => Some(FileTask::Copy(copied)),
        }
    }
}

impl PuzzleSource {
    fn load(self, control: &Control) -> Vec<Result<Loaded, ReadFailure>> {
        let pasted = |loaded: Result<_, _>| {
            vec![loaded.map_err(|problem| ReadFailure { path: None, problem })]
        };
        match self {
            Self::Files(paths) => paths.into_iter().map(|path| load_file(path, control)).collect(),
            Self::Pasted(text) => pasted(load_pasted(&text)),
            Self::PastedPicture(image) => pasted(load_pasted_picture(&image, control)),
            // A file that has since been moved or removed is no news to its owner.
            Self::Resumed(resumed) if !resumed.path.exists() => Vec::new(),
            Self::Resumed(resumed) => vec![load_resumed(resumed, control)],
        }
    }
}

impl FileFlows {
    pub(crate) fn open_all(&mut self, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.tasks.push_back(FileTask::Read(PuzzleSource::Files(paths)));
        }
    }

    /// In Play, what could be an answer to the open puzzle is asked about.
    pub(crate) fn take_pasted(&mut self, text: String, tab: &Tab) {
        let exercise = tab.document().puzzle.exercise().filter(|_| tab.mode == Mode::Play);
        match exercise.and_then(|it| it.answer_in(&text)) {
            Some(words) => self.ask(Question::AnswerOrPuzzle(tab.kind(), text, words)),
            None => self.open_pasted(text),
        }
    }

    pub(super) fn open_pasted(&mut self, text: String) {
        self.tasks.push_back(FileTask::Read(PuzzleSource::Pasted(text)));
    }

    pub(crate) fn open_pasted_picture(&mut self, image: Arc<ColorImage>) {
        self.tasks.push_back(FileTask::Read(PuzzleSource::PastedPicture(image)));
    }

    /// Reopens the files that were open when the last run ended.
    pub(crate) fn resume(&mut self, files: impl Iterator<Item = ResumedFile>) {
        self.tasks.extend(files.map(PuzzleSource::Resumed).map(FileTask::Read));
    }

    pub(crate) fn is_resuming(&self) -> bool {
        let resumes = |task: &FileTask| match task {
            FileTask::Read(source) => matches!(source, PuzzleSource::Resumed(_)),
            FileTask::Replace(incoming) => incoming.is_resumed,
            _ => false,
        };
        self.tasks.iter().any(resumes) || self.is_busy() && self.activity == FileActivity::Resuming
    }

    pub(crate) fn offer_back(&mut self, abandoned: AbandonedCopies) {
        for path in abandoned.set_aside {
            self.tell(msg!("set-aside", path = path.display().to_string()));
        }
        self.tasks.extend(abandoned.copies.into_iter().map(Box::new).map(FileTask::OfferBack));
    }

    pub(super) fn read(&mut self, source: PuzzleSource) {
        let activity = match source {
            PuzzleSource::Resumed(_) => FileActivity::Resuming,
            _ => FileActivity::Opening,
        };
        self.start(activity, move |control| FileOutcome::Read(source.load(control)));
    }

    /// Opens the first file of each kind. The others wait in the recent list.
    pub(super) fn sort_out(
        &mut self,
        results: Vec<Result<Loaded, ReadFailure>>,
        settings: &mut Settings,
        notices: &mut Notices,
    ) {
        let mut kinds = Vec::new();
        let mut tasks = Vec::new();
        let mut recent = Vec::new();
        for result in results {
            let loaded = match result {
                Ok(loaded) => loaded,
                Err(ReadFailure { path, problem }) => {
                    settings.recent.retain(|(_, it)| Some(it) != path.as_ref() || it.exists());
                    let cause = problem.message();
                    tasks.push(FileTask::Tell(match path {
                        Some(path) => msg!("open-failed", name = file_name(&path), cause = cause),
                        None => msg!("paste-failed", cause = cause),
                    }));
                    continue;
                }
            };
            let kind = loaded.kind();
            recent.extend(loaded.new_path().map(|path| (kind, path.clone())));
            if kinds.contains(&kind) {
                notices.toast(msg!("others-in-recent"));
            } else {
                tasks.extend(loaded.into_task());
            }
            kinds.push(kind);
        }
        recent.into_iter().rev().for_each(|(kind, path)| settings.add_recent(kind, &path));
        tasks.into_iter().rev().for_each(|task| self.tasks.push_front(task));
    }

    /// A task that waits with what this file held before it was saved must read it anew.
    pub(super) fn read_again(&mut self, saved: &Path) {
        for task in &mut self.tasks {
            let stale = match task {
                FileTask::Replace(incoming) if incoming.restored_from.is_none() => incoming
                    .origin
                    .path()
                    .filter(|path| is_same_file(path, saved))
                    .map(Path::to_owned),
                _ => None,
            };
            if let Some(path) = stale {
                *task = FileTask::Read(PuzzleSource::Files(vec![path]));
            }
        }
    }
}
