//! Games: generated, daily, pasted and typed puzzles, whose progress is kept as the library's is.
//!
//! The start reads only the games that the tabs resume. A job reads the others after the first frame.

use std::path::{Path, PathBuf};

use egui::Context;

use super::game_folders::StoredGames;
use super::own_files::{FileChange, LastWrite};
use super::paths::StoragePaths;
use super::{GameName, LastOpen, Settings};
use crate::document::{Document, Stored};
use crate::engine::{Job, Message, Progress, Stopped, msg};
use crate::ui::jobs;

pub(crate) struct Game {
    pub(crate) name: GameName,
    pub(crate) document: Document,
    last_write: LastWrite,
}

pub(super) struct Games {
    /// The games that have been read, the latest first.
    known: Vec<Game>,
    /// `None` once every game is known.
    unread: Option<Unread>,
    /// Changes whenever the games or their order do.
    revision: u64,
}

/// What is needed until the stored games have been read.
#[derive(Default)]
struct Unread {
    job: Option<Job<Result<StoredGames, Stopped>>>,
    /// The games that were opened or forgotten in this run, of which the job's news is stale.
    overtaken: Vec<GameName>,
}

impl Game {
    pub(super) fn new(name: GameName, document: Document) -> Self {
        Self { name, document, last_write: LastWrite::default() }
    }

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

/// Sets aside those of the files that are still damaged, and gives what to tell of them.
fn set_aside(damaged: &[PathBuf]) -> Option<Message> {
    let kept = damaged.iter().filter_map(|path| match Document::read_or_set_aside(path) {
        Stored::SetAside(kept) => Some(kept),
        Stored::Missing | Stored::Read(_) => None,
    });
    let kept = Vec::from_iter(kept);
    Some(msg!("games-set-aside", count = kept.len(), path = kept.first()?.display().to_string()))
}

impl Games {
    /// Reads the games that were open when the last run ended, and adds what to tell of damaged
    /// files to `notices`.
    pub(super) fn resumed(
        paths: &StoragePaths,
        settings: &Settings,
        notices: &mut Vec<Message>,
    ) -> Self {
        let resumed = settings.open.iter().filter_map(|(&kind, (last, _))| {
            let LastOpen::Game(name) = last else { return None };
            let name = GameName(name.clone());
            let path = Some(paths.game(kind, &name));
            let path = path.filter(|path| path.parent() == Some(&paths.games(kind)))?;
            let document = read(&path, notices).filter(|it| it.puzzle.kind() == kind)?;
            Some(Game::new(name, document))
        });
        Self { known: resumed.collect(), unread: Some(Unread::default()), revision: 0 }
    }

    /// Starts to read the other games, or takes them in. Gives what to tell of damaged files.
    pub(super) fn catch_up(&mut self, ctx: &Context, paths: &StoragePaths) -> Option<Message> {
        let Unread { job, overtaken } = self.unread.as_mut()?;
        if ctx.cumulative_frame_nr() == 0 {
            // The first frame does not share its cores with the job.
            ctx.request_repaint();
        } else if job.is_none() {
            let in_use = Vec::from_iter(self.known.iter().map(|game| game.name.clone()));
            let paths = paths.clone();
            *job = Some(jobs::spawn(ctx, move |it| StoredGames::read(&paths, &in_use, it)));
        } else {
            let stored = Job::finish(job).and_then(Result::ok).unwrap_or_default();
            if job.is_none() {
                let overtaken = std::mem::take(overtaken);
                self.take_in(stored.games, &overtaken);
                ctx.request_repaint();
                return set_aside(&stored.damaged);
            }
        }
        None
    }

    /// Puts the stored games after those of this run. A resumed game takes its place among them,
    /// with the progress that it has by now.
    fn take_in(&mut self, mut stored: Vec<Game>, overtaken: &[GameName]) {
        stored.retain(|game| !overtaken.contains(&game.name));
        for game in &mut stored {
            if let Some(index) = self.position(&game.name) {
                *game = self.known.remove(index);
            }
        }
        self.known.append(&mut stored);
        self.unread = None;
        self.revision += 1;
    }

    /// Every game, once all have been read.
    pub(super) fn all(&self) -> Option<&[Game]> {
        self.unread.is_none().then_some(&self.known)
    }

    pub(super) fn is_reading_slowly(&self) -> bool {
        self.unread.as_ref().and_then(|it| it.job.as_ref()).is_some_and(Job::is_slow)
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    fn position(&self, name: &GameName) -> Option<usize> {
        self.known.iter().position(|game| game.name == *name)
    }

    pub(super) fn get(&self, name: &GameName) -> Option<&Game> {
        Some(&self.known[self.position(name)?])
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
        let kept = match self.forget(name) {
            Some(game) if game.last_write.is_pending() => Some(game.document),
            known => read(path, notices).or(known.map(|game| game.document)),
        };
        let base = kept.map(|it| it.progress).unwrap_or_default();
        document.progress =
            std::mem::take(&mut document.progress).merged(&Progress::default(), base.clone());
        self.known.insert(0, Game::new(name.clone(), document.clone()));
        self.known[0].change(base)
    }

    /// Takes in the progress that another running copy has stored, and gives the game.
    pub(super) fn reload(&mut self, name: &GameName, path: &Path) -> Option<&Document> {
        let game = self.known.iter_mut().find(|game| game.name == *name)?;
        if !game.last_write.is_pending() {
            game.document.progress = Document::read_if_sound(path)?.progress;
        }
        Some(&game.document)
    }

    /// Gives what is to be written, if its progress has changed and its puzzle has not.
    pub(super) fn update(&mut self, name: &GameName, now: &Document) -> Option<FileChange> {
        let game = self.known.iter_mut().find(|game| game.name == *name)?;
        let kept = &mut game.document;
        let base = (kept.puzzle == now.puzzle && kept.progress != now.progress)
            .then(|| std::mem::replace(&mut kept.progress, now.progress.clone()))?;
        Some(game.change(base))
    }

    pub(super) fn forget(&mut self, name: &GameName) -> Option<Game> {
        self.unread.iter_mut().for_each(|unread| unread.overtaken.push(name.clone()));
        self.revision += 1;
        Some(self.known.remove(self.position(name)?))
    }
}
