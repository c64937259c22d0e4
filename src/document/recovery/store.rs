//! The disk side of recovery: every call here may wait for the disk.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::draft::{Draft, Unreadable};
use super::place::Place;
use crate::document::safe_write::{write_problem, write_safely};
use crate::document::stored::{read_text, set_aside};
use crate::engine::Problem;
use crate::puzzles::Kind;

/// A draft that a copy of the program left when it ended.
#[derive(Clone, Debug)]
pub(crate) struct Orphan {
    pub(crate) draft: Draft,
    written: SystemTime,
    file: PathBuf,
}

#[derive(Debug, Default)]
pub(crate) struct Orphans {
    /// Newest first.
    pub(crate) drafts: Vec<Orphan>,
    /// Where the damaged files now lie.
    pub(crate) set_aside: Vec<PathBuf>,
}

/// What is not on disk yet.
#[derive(Default)]
pub(super) struct Backlog {
    /// `None` removes the kind's draft.
    pub(super) drafts: BTreeMap<Kind, Option<Draft>>,
    discarded: Vec<(Kind, PathBuf)>,
}

impl Backlog {
    pub(super) fn discard(&mut self, orphan: Orphan) {
        self.discarded.push((orphan.draft.document.puzzle.kind(), orphan.file));
    }
}

pub(super) struct Store {
    root: PathBuf,
    own: Option<Place>,
    /// Held so that no other running copy offers the same drafts.
    adopted: Vec<Place>,
    failed: Backlog,
}

impl Store {
    pub(super) fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), own: None, adopted: Vec::new(), failed: Backlog::default() }
    }

    pub(super) fn is_failing(&self) -> bool {
        !self.failed.drafts.is_empty()
    }

    /// Does the new work and whatever failed before. What fails now is kept for the next call.
    pub(super) fn catch_up(&mut self, new: Backlog) -> Result<(), Problem> {
        let mut work = std::mem::take(&mut self.failed);
        work.drafts.extend(new.drafts);
        work.discarded.extend(new.discarded);
        let mut outcome = Ok(());
        for (kind, draft) in work.drafts {
            if let Err(problem) = self.put(kind, draft.as_ref()) {
                self.failed.drafts.insert(kind, draft);
                outcome = Err(problem);
            }
        }
        for (kind, file) in work.discarded {
            // Until the restored draft is on disk, the orphan is its only copy.
            if self.failed.drafts.contains_key(&kind) {
                self.failed.discarded.push((kind, file));
            } else {
                fs::remove_file(file).ok();
            }
        }
        outcome
    }

    fn put(&mut self, kind: Kind, draft: Option<&Draft>) -> Result<(), Problem> {
        let Some(draft) = draft else {
            if let Some(place) = &self.own {
                fs::remove_file(place.file(kind)).ok();
            }
            return Ok(());
        };
        let place = match self.own.take().filter(Place::exists) {
            Some(place) => place,
            None => Place::create(&self.root).map_err(|error| write_problem(&self.root, &error))?,
        };
        write_safely(&self.own.insert(place).file(kind), draft.to_text().as_bytes())
    }

    pub(super) fn orphans(&mut self) -> Orphans {
        self.adopted.extend(Place::abandoned(&self.root));
        let mut orphans = Orphans::default();
        for file in self.adopted.iter().flat_map(|place| Kind::ALL.map(|kind| place.file(kind))) {
            let Ok(metadata) = file.metadata() else { continue };
            let written = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            match Draft::from_text(&read_text(&file).unwrap_or_default()) {
                Ok(draft) => orphans.drafts.push(Orphan { draft, written, file }),
                Err(Unreadable::Damaged) => orphans.set_aside.push(set_aside(&file, &self.root)),
                Err(Unreadable::Newer) => {}
            }
        }
        orphans.drafts.sort_by_key(|orphan| Reverse(orphan.written));
        orphans
    }
}
