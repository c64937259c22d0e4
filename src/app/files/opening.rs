//! Reading files and pasted text.

use std::path::PathBuf;

use egui::Context;

use super::{FileActivity, FileOutcome, FileTask, ReadFailure, file_name};
use crate::app::App;
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::{self, Fingerprint, Format, Reading};
use crate::engine::msg;
use crate::puzzles::view::Mode;

pub(crate) enum PuzzleSource {
    Files(Vec<PathBuf>),
    Text(String),
    /// What was open last time: the user's file, or a copy that the program kept.
    Resumed {
        path: PathBuf,
        is_kept: bool,
    },
}

pub(crate) struct LoadedText {
    pub(crate) readings: Vec<Reading>,
    file: Option<(PathBuf, Fingerprint)>,
    is_resumed: bool,
}

impl LoadedText {
    pub(crate) fn into_incoming(mut self, choice: usize) -> IncomingPuzzle {
        let Reading { format, document, warnings, .. } = self.readings.swap_remove(choice);
        let origin = match self.file {
            Some((path, fingerprint)) if format == Format::Ron => {
                Origin::File(path, Some(fingerprint))
            }
            Some((path, _)) => Origin::Imported(path),
            None => Origin::Fresh,
        };
        let is_begun = !document.progress.sheet.is_empty() && !self.is_resumed;
        let (mode, is_resumed) = (is_begun.then_some(Mode::Play), self.is_resumed);
        IncomingPuzzle { warnings, mode, is_resumed, ..IncomingPuzzle::new(document, origin) }
    }
}

fn load(path: PathBuf) -> Result<LoadedText, ReadFailure> {
    let path = std::path::absolute(&path).unwrap_or(path);
    let unread = |problem| ReadFailure { path: Some(path.clone()), problem };
    let bytes = document::read_bytes(&path).map_err(unread)?;
    let readings = document::read(&bytes, None).map_err(unread)?;
    Ok(LoadedText { readings, file: Some((path, Fingerprint::of(&bytes))), is_resumed: false })
}

impl PuzzleSource {
    fn load(self) -> Vec<Result<LoadedText, ReadFailure>> {
        match self {
            Self::Files(paths) => paths.into_iter().map(load).collect(),
            Self::Text(text) => {
                let readings = document::read(text.as_bytes(), None)
                    .map_err(|problem| ReadFailure { path: None, problem });
                vec![readings.map(|readings| LoadedText {
                    readings,
                    file: None,
                    is_resumed: false,
                })]
            }
            // A file that has since been moved or removed is no news to its owner.
            Self::Resumed { path, .. } if !path.exists() => Vec::new(),
            Self::Resumed { path, is_kept } => {
                vec![load(path).map(|it| LoadedText {
                    file: it.file.filter(|_| !is_kept),
                    is_resumed: true,
                    ..it
                })]
            }
        }
    }
}

impl App {
    pub(super) fn read(&mut self, source: PuzzleSource, ctx: &Context) {
        let activity = if matches!(source, PuzzleSource::Resumed { .. }) {
            FileActivity::Resuming
        } else {
            FileActivity::Opening
        };
        self.start(ctx, activity, move |_| FileOutcome::Read(source.load()));
    }

    /// Opens the first file of each kind. The others wait in the recent list.
    pub(super) fn sort_out(&mut self, results: Vec<Result<LoadedText, ReadFailure>>) {
        let (mut kinds, mut tasks, mut files) = (Vec::new(), Vec::new(), Vec::new());
        for result in results {
            let loaded = match result {
                Ok(loaded) => loaded,
                Err(ReadFailure { path, problem }) => {
                    self.settings
                        .recent
                        .retain(|(_, recent)| Some(recent) != path.as_ref() || recent.exists());
                    let cause = problem.message();
                    tasks.push(FileTask::Tell(match path {
                        Some(path) => msg!("open-failed", name = file_name(&path), cause = cause),
                        None => msg!("paste-failed", cause = cause),
                    }));
                    continue;
                }
            };
            let kind = loaded.readings[0].document.puzzle.kind();
            files.extend(
                loaded
                    .file
                    .iter()
                    .filter(|_| !loaded.is_resumed)
                    .map(|(path, _)| (kind, path.clone())),
            );
            if kinds.contains(&kind) {
                self.toast = Some((msg!("others-in-recent"), None));
            } else if loaded.readings.len() > 1 {
                tasks.push(FileTask::Choose(loaded.into()));
            } else {
                tasks.push(FileTask::Replace(loaded.into_incoming(0).into()));
            }
            kinds.push(kind);
        }
        files.into_iter().rev().for_each(|(kind, path)| self.settings.add_recent(kind, &path));
        tasks.into_iter().rev().for_each(|task| self.tasks.push_front(task));
    }
}
