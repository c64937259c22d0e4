//! Putting the puzzles of files, and of what is pasted, into the tabs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::ColorImage;

use super::loading::{Loaded, PuzzleSource, ReadFailure};
use super::{FileActivity, FileEvent, FileFlows, FileOutcome, FileTask, file_name, is_same_file};
use crate::app::notices::Notices;
use crate::app::store::{ResumedFile, Settings};
use crate::document::AbandonedCopies;
use crate::engine::{ProblemKind, msg};
use crate::judge::is_source;
use crate::puzzles::Kind;

impl FileFlows {
    pub(crate) fn open_all(&mut self, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.tasks.push_back(FileTask::Read(PuzzleSource::Files(paths)));
        }
    }

    /// Opens the files that the program was started with.
    pub(crate) fn open_arguments(&mut self, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.tasks.push_back(FileTask::Read(PuzzleSource::Arguments(paths)));
        }
    }

    pub(crate) fn open_pasted(&mut self, text: String) {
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

    /// Reads puzzles. With a tab in front that has an editor, a source file goes to that instead.
    pub(super) fn read(&mut self, mut source: PuzzleSource, front: Kind) {
        if let PuzzleSource::Files(paths) = &mut source
            && front.judge().is_some()
            && let Some(program) = paths.iter().find(|it| is_source(it)).cloned()
        {
            if paths.iter().filter(|it| is_source(it)).count() > 1 {
                self.tell(msg!("open-one-program"));
            }
            paths.retain(|it| !is_source(it));
            self.events.push_back(FileEvent::OpenProgram(program));
        }
        let activity = match source {
            PuzzleSource::Resumed(_) => FileActivity::Resuming,
            _ => FileActivity::Opening,
        };
        self.start(activity, move |_| FileOutcome::Read(source.load()));
    }

    /// Opens the first file of each kind. The others wait in the recent list.
    pub(super) fn queue_loaded(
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
                    let is_program =
                        path.as_deref().is_some_and(|it| is_source(it) && it.is_file());
                    let cause =
                        if is_program { msg!("open-program-elsewhere") } else { problem.message() };
                    let task = match problem.kind() {
                        ProblemKind::NumbersLeftOut if !is_program => FileTask::OfferTyping,
                        _ => FileTask::Tell,
                    };
                    tasks.push(task(match path {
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
