//! Games: generated, daily, pasted and typed puzzles, whose progress is kept as the library's is.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::GameName;
use super::own_files::{FileChange, LastWrite};
use super::paths::StoragePaths;
use crate::document::Document;
use crate::engine::{Message, Order, Progress, msg};
use crate::puzzles::Kind;

/// How many generated games of each kind are kept once they are solved, or if they were never begun.
const MOST_IDLE: usize = 30;

pub(crate) struct Game {
    pub(crate) name: GameName,
    pub(crate) document: Document,
    last_write: LastWrite,
}

/// The kept games, the latest first.
pub(super) struct Games(Vec<Game>);

impl Game {
    pub(crate) fn is_under_way(&self) -> bool {
        self.document.progress.is_begun() && !self.document.progress.solved
    }

    /// Whether it is kept until the user forgets it.
    pub(crate) fn is_lasting(&self) -> bool {
        self.is_under_way() || !self.name.is_generated()
    }

    fn change(&mut self, base: Progress) -> FileChange {
        let now = Box::new(self.document.clone());
        FileChange::Progress { base, now, _token: self.last_write.begin() }
    }
}

fn read(path: &Path, notices: &mut Vec<Message>) -> Option<Document> {
    let (document, notice) = Document::read_or_set_aside(path).with_notice();
    notices.extend(notice);
    document
}

impl Games {
    /// Reads every game, and adds what to tell of damaged files to `notices`.
    pub(super) fn load(paths: &StoragePaths, notices: &mut Vec<Message>) -> Self {
        let mut games = Vec::new();
        for kind in Kind::ALL {
            let entries = paths.games(kind).read_dir().into_iter().flatten().flatten();
            let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
            files.retain(|path| path.extension().is_some_and(|it| it == "ron"));
            let changed = |path: &PathBuf| path.metadata().and_then(|it| it.modified());
            files.order_by_key(|path| Reverse(changed(path).unwrap_or(SystemTime::UNIX_EPOCH)));
            let mut idle = 0;
            for path in files {
                let Some(document) = read(&path, notices).filter(|it| it.puzzle.kind() == kind)
                else {
                    continue;
                };
                let name = GameName(path.file_stem().unwrap_or_default().to_string_lossy().into());
                let game = Game { name, document, last_write: LastWrite::default() };
                idle += usize::from(!game.is_lasting());
                if game.is_lasting() || idle <= MOST_IDLE {
                    games.push(game);
                } else {
                    let _tried_again_next_time = std::fs::remove_file(path);
                }
            }
        }
        Self(games)
    }

    pub(super) fn all(&self) -> &[Game] {
        &self.0
    }

    fn position(&self, name: &GameName) -> Option<usize> {
        self.0.iter().position(|game| game.name == *name)
    }

    pub(super) fn get(&self, name: &GameName) -> Option<&Game> {
        Some(&self.0[self.position(name)?])
    }

    /// Gives the document the progress that its game has, in whichever running copy it was made.
    /// Returns what is to be written.
    pub(super) fn open(
        &mut self,
        name: &GameName,
        document: &mut Document,
        path: &Path,
        notices: &mut Vec<Message>,
    ) -> FileChange {
        let known = self.position(name).map(|index| self.0.remove(index));
        let kept = match known {
            Some(game) if game.last_write.is_pending() => Some(game.document),
            known => read(path, notices).or(known.map(|game| game.document)),
        };
        let base = kept.map(|it| it.progress).unwrap_or_default();
        document.progress =
            std::mem::take(&mut document.progress).merged(&Progress::default(), base.clone());
        let checkpoints = &document.progress.checkpoints;
        let put_by = checkpoints.iter().position(|it| it.0 == base.sheet);
        if let Some(index) = put_by.filter(|_| document.progress.sheet != base.sheet) {
            notices.push(msg!("game-position-kept", number = index + 1));
        }
        self.0.insert(
            0,
            Game {
                name: name.clone(),
                document: document.clone(),
                last_write: LastWrite::default(),
            },
        );
        self.0[0].change(base)
    }

    /// Gives what is to be written, if its progress has changed and its puzzle has not.
    pub(super) fn update(&mut self, name: &GameName, now: &Document) -> Option<FileChange> {
        let game = self.0.iter_mut().find(|game| game.name == *name)?;
        let kept = &mut game.document;
        let base = (kept.puzzle == now.puzzle && kept.progress != now.progress)
            .then(|| std::mem::replace(&mut kept.progress, now.progress.clone()))?;
        Some(game.change(base))
    }

    pub(super) fn forget(&mut self, name: &GameName) -> Option<Game> {
        Some(self.0.remove(self.position(name)?))
    }
}
