//! The settings, progress, record, collection, programs and kept puzzles, as a background writer's target.
//!
//! Another running copy of the program writes the same files. So a change is made under a lock, to
//! what the file holds at that moment, and leaves the other's changes in it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::Duration;

use super::{ProgramDraft, Record, RecordEvent, Settings, collection_merge};
use crate::document::{Collection, Document, Fingerprint, Stored, Work};
use crate::document::{read_or_set_aside, write_problem, write_safely};
use crate::engine::{BackgroundWriter, Problem, Progress, WriteTarget};

/// What a file is to hold. `base` is what this copy of the program last knew it to hold.
pub(super) enum FileChange {
    Settings {
        base: Box<Settings>,
        now: Box<Settings>,
    },
    /// Progress is stored as a whole puzzle file, which can also be opened by itself.
    Progress {
        base: Progress,
        now: Box<Document>,
        _token: WriteToken,
    },
    Collection {
        base: Collection,
        now: Collection,
        _token: WriteToken,
    },
    /// A program's draft; `None` where there is none.
    Program {
        base: Option<ProgramDraft>,
        now: Option<ProgramDraft>,
    },
    Kept(Box<Work>),
    /// What is to be added to the record.
    RecordEvents(Vec<RecordEvent>),
    Removed,
}

/// Travels with a change, and is dropped once that is on disk.
pub(super) struct WriteToken {
    _alive: Arc<()>,
}

/// Tells whether the last change to a file is still on its way, so that the file is out of date.
#[derive(Default)]
pub(super) struct LastWrite(Weak<()>);

impl LastWrite {
    pub(super) fn begin(&mut self) -> WriteToken {
        let alive = Arc::new(());
        self.0 = Arc::downgrade(&alive);
        WriteToken { _alive: alive }
    }

    pub(super) fn is_pending(&self) -> bool {
        self.0.strong_count() > 0
    }
}

#[derive(Default)]
pub(super) struct Backlog(BTreeMap<PathBuf, FileChange>);

#[derive(Default)]
pub(super) struct OwnFiles {
    failed: Backlog,
}

impl OwnFiles {
    /// The changes that could not be made.
    pub(super) fn failed(&self) -> impl Iterator<Item = &FileChange> {
        self.failed.0.values()
    }
}

impl Backlog {
    /// A change that overtakes another starts from where that one did.
    fn add(&mut self, path: PathBuf, mut change: FileChange) {
        match (self.0.remove(&path), &mut change) {
            (Some(FileChange::Settings { base: first, .. }), FileChange::Settings { base, .. }) => {
                *base = first
            }
            (Some(FileChange::Progress { base: first, .. }), FileChange::Progress { base, .. }) => {
                *base = first
            }
            (
                Some(FileChange::Collection { base: first, .. }),
                FileChange::Collection { base, .. },
            ) => *base = first,
            (Some(FileChange::Program { base: first, .. }), FileChange::Program { base, .. }) => {
                *base = first
            }
            (Some(FileChange::RecordEvents(first)), FileChange::RecordEvents(events)) => {
                _ = events.splice(..0, first)
            }
            _ => {}
        }
        self.0.insert(path, change);
    }
}

impl BackgroundWriter<OwnFiles> {
    pub(super) fn write(&self, path: PathBuf, change: FileChange) {
        self.change(|backlog| backlog.add(path, change));
    }
}

impl WriteTarget for OwnFiles {
    type Batch = Backlog;
    const GATHER: Duration = Duration::from_millis(200);
    const RETRY: Option<Duration> = Some(Duration::from_secs(2));

    /// Tries every file, and keeps what fails for the next call.
    fn write(&mut self, new: Backlog) -> Result<(), Problem> {
        new.0.into_iter().for_each(|(path, change)| self.failed.add(path, change));
        let mut first = None;
        self.failed.0.retain(|path, change| {
            let outcome = change.make(path);
            outcome.map_err(|problem| _ = first.get_or_insert(problem)).is_err()
        });
        first.map_or(Ok(()), Err)
    }
}

impl FileChange {
    fn make(&self, path: &Path) -> Result<(), Problem> {
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder.map_err(|error| write_problem(path, &error))?;
        let _lock = lock_folder_of(path);
        let text = match self {
            Self::Settings { base, now } => match read_or_set_aside(path) {
                Stored::Read(stored) => now.merged(base, &stored).to_ron(),
                _ => now.to_ron(),
            },
            Self::Progress { base, now, .. } => {
                let mut document = Document::clone(now);
                if let Stored::Read(stored) = Document::read_or_set_aside(path) {
                    document.progress = document.progress.merged(base, stored.progress);
                }
                document.to_ron()
            }
            Self::RecordEvents(events) => {
                let mut record = match read_or_set_aside(path) {
                    Stored::Read(stored) => stored,
                    _ => Record::default(),
                };
                events.iter().cloned().for_each(|event| record.add(event));
                record.to_ron()
            }
            Self::Collection { base, now, .. } => {
                let collection = match Collection::read_or_set_aside(path) {
                    Stored::Read(stored) => &collection_merge::merged(now, base, &stored),
                    _ => now,
                };
                if collection.entries.is_empty() && !collection.has_front_matter() {
                    return remove(path);
                }
                collection.to_draft_ron()?
            }
            Self::Program { base, now } => {
                let is_ours = |text: &str| base.iter().chain(now).any(|it| it.text == text);
                // Two texts cannot be merged, so the other copy's becomes a draft of its own.
                if let Stored::<ProgramDraft>::Read(stored) = read_or_set_aside(path)
                    && !is_ours(&stored.text)
                    && !stored.is_saved()
                {
                    let copy =
                        stored.copy_marked(&Fingerprint::of(stored.text.as_bytes()).name()[..6]);
                    write_safely(
                        &copy.path_in(&path.with_file_name("")),
                        copy.to_ron().as_bytes(),
                    )?;
                }
                let Some(now) = now else { return remove(path) };
                now.to_ron()
            }
            Self::Removed => return remove(path),
            // Of a collection that no file can hold, at least the open puzzle comes back.
            Self::Kept(work) => work.to_ron().unwrap_or_else(|_| work.document.to_ron()),
        };
        write_safely(path, text.as_bytes())
    }
}

/// Keeps other writers out of the file's folder until the lock is dropped. On a disk that has no
/// locks, a change is still better made than lost.
pub(super) fn lock_folder_of(path: &Path) -> Option<File> {
    File::create(path.with_file_name("lock")).inspect(|file| _ = file.lock()).ok()
}

fn remove(path: &Path) -> Result<(), Problem> {
    let removed = if path.exists() { fs::remove_file(path) } else { Ok(()) };
    removed.map_err(|error| write_problem(path, &error))
}
