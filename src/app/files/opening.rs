//! Reading files and pasted text, and putting their puzzles into the tabs.

use std::path::PathBuf;

use super::{FileActivity, FileFlows, FileOutcome, FileTask, file_name};
use crate::app::notices::Notices;
use crate::app::store::{ResumedFile, Settings, Storage};
use crate::app::tab::{IncomingPuzzle, Origin, Tab, Tabs};
use crate::document::{self, AbandonedCopies, Fingerprint, Format, Reading};
use crate::engine::{Problem, msg};
use crate::puzzles::view::Mode;

pub(super) enum PuzzleSource {
    Files(Vec<PathBuf>),
    Pasted(String),
    Resumed(ResumedFile),
}

/// A file or a paste, with each way to read it.
pub(crate) struct LoadedText {
    pub(crate) readings: Vec<Reading>,
    file: Option<(PathBuf, Fingerprint)>,
    is_resumed: bool,
}

/// A file or a paste that was refused.
pub(super) struct ReadFailure {
    path: Option<PathBuf>,
    problem: Problem,
}

impl LoadedText {
    pub(super) fn into_incoming(mut self, choice: usize) -> IncomingPuzzle {
        let document = self.readings[choice].first().clone();
        let Reading { format, warnings, .. } = self.readings.swap_remove(choice);
        let origin = match self.file {
            Some((path, fingerprint)) if format == Format::Ron => {
                Origin::File(path, Some(fingerprint))
            }
            Some((path, _)) => Origin::Imported(path),
            None => Origin::Fresh,
        };
        let is_resumed = self.is_resumed;
        let is_begun = !document.progress.sheet.is_empty() && !is_resumed;
        let mode = is_begun.then_some(Mode::Play);
        IncomingPuzzle { warnings, mode, is_resumed, ..IncomingPuzzle::new(document, origin) }
    }
}

fn load_file(path: PathBuf) -> Result<LoadedText, ReadFailure> {
    let path = std::path::absolute(&path).unwrap_or(path);
    let failure = |problem| ReadFailure { path: Some(path.clone()), problem };
    let bytes = document::read_bytes(&path).map_err(failure)?;
    let readings = document::read(&bytes, None).map_err(failure)?;
    Ok(LoadedText { readings, file: Some((path, Fingerprint::of(&bytes))), is_resumed: false })
}

fn load_pasted(text: &str) -> Result<LoadedText, ReadFailure> {
    let failure = |problem| ReadFailure { path: None, problem };
    let readings = document::read(text.as_bytes(), None).map_err(failure)?;
    Ok(LoadedText { readings, file: None, is_resumed: false })
}

fn load_resumed(resumed: ResumedFile) -> Result<LoadedText, ReadFailure> {
    let LoadedText { readings, file, .. } = load_file(resumed.path)?;
    Ok(LoadedText { readings, file: file.filter(|_| !resumed.is_kept), is_resumed: true })
}

impl PuzzleSource {
    fn load(self) -> Vec<Result<LoadedText, ReadFailure>> {
        match self {
            Self::Files(paths) => paths.into_iter().map(load_file).collect(),
            Self::Pasted(text) => vec![load_pasted(&text)],
            // A file that has since been moved or removed is no news to its owner.
            Self::Resumed(resumed) if !resumed.path.exists() => Vec::new(),
            Self::Resumed(resumed) => vec![load_resumed(resumed)],
        }
    }
}

impl FileFlows {
    pub(crate) fn open_all(&mut self, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.tasks.push_back(FileTask::Read(PuzzleSource::Files(paths)));
        }
    }

    pub(crate) fn open_pasted(&mut self, text: String) {
        self.tasks.push_back(FileTask::Read(PuzzleSource::Pasted(text)));
    }

    /// Opens a puzzle that needs no reading.
    pub(crate) fn bring_in(&mut self, incoming: IncomingPuzzle) {
        self.tasks.push_back(FileTask::Replace(incoming.into()));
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
        self.start(activity, move |_| FileOutcome::Read(source.load()));
    }

    /// Opens the first file of each kind. The others wait in the recent list.
    pub(super) fn sort_out(
        &mut self,
        results: Vec<Result<LoadedText, ReadFailure>>,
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
            let kind = loaded.readings[0].first().puzzle.kind();
            if let Some((path, _)) = loaded.file.as_ref().filter(|_| !loaded.is_resumed) {
                recent.push((kind, path.clone()));
            }
            if kinds.contains(&kind) {
                notices.toast(msg!("others-in-recent"));
            } else if loaded.readings.len() > 1 {
                tasks.push(FileTask::Choose(loaded.into()));
            } else {
                tasks.push(FileTask::Replace(loaded.into_incoming(0).into()));
            }
            kinds.push(kind);
        }
        recent.into_iter().rev().for_each(|(kind, path)| settings.add_recent(kind, &path));
        tasks.into_iter().rev().for_each(|task| self.tasks.push_front(task));
    }

    pub(super) fn replace(
        &mut self,
        mut incoming: IncomingPuzzle,
        tabs: &mut Tabs,
        storage: &mut Storage,
    ) {
        let kind = incoming.document.puzzle.kind();
        storage.keep_tab(&mut tabs[kind]);
        for warning in incoming.warnings.drain(..) {
            self.tasks.push_front(FileTask::Tell(warning));
        }
        let restored_from = incoming.restored_from.clone();
        if !incoming.is_resumed {
            tabs.bring_forward(kind);
            let has_no_file = matches!(incoming.origin, Origin::Fresh | Origin::Imported(_));
            if has_no_file && restored_from.is_none() {
                storage.keep_for_reopening(incoming.document.clone());
            }
        }
        tabs[kind] = Tab::new(incoming, tabs[kind].mode);
        storage.keep_tab(&mut tabs[kind]);
        if let Some(abandoned) = restored_from {
            storage.discard(abandoned);
        }
    }
}
