//! What opening, saving or quitting would lose, and so must first ask about.

use std::path::Path;

use super::{FileEvent, FileFlows, FileTask, Question};
use crate::app::store::Storage;
use crate::app::tab::Tabs;
use crate::document::{Fingerprint, has_comments, read_bytes};
use crate::puzzles::Kind;
use crate::text::decode;

/// What the user has said is to become of some unsaved work.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LossDecision {
    DropTab(Kind),
    /// Give up every puzzle that is being copied in.
    DropCopied,
    /// Leave the puzzles that are being copied in as recovery copies, for the next start.
    KeepCopied,
    /// Give up what the program keeps by itself and cannot write.
    DropUnwritten,
}

impl FileFlows {
    /// What to ask before the task; `None` if it would lose nothing that the user has not given up.
    pub(super) fn question_before(
        &self,
        task: &FileTask,
        tabs: &mut Tabs,
        storage: &mut Storage,
    ) -> Option<Question> {
        let has_said = |decision| self.decisions.contains(&decision);
        let is_at_stake = |&kind: &Kind| {
            task.closes(kind) && tabs[kind].is_unsaved() && !has_said(LossDecision::DropTab(kind))
        };
        if let Some(kind) = Kind::ALL.into_iter().find(is_at_stake) {
            tabs.bring_forward(kind);
            return Some(Question::Unsaved(kind));
        }
        if !matches!(task, FileTask::Quit) || has_said(LossDecision::DropUnwritten) {
            return None;
        }
        let copied = if has_said(LossDecision::DropCopied) { 0 } else { storage.copied_count() };
        if copied > 0 && !has_said(LossDecision::KeepCopied) {
            return Some(Question::StillCopying(copied));
        }
        tabs.keep_all(storage);
        storage.unwritten_work(copied).map(Question::Unkept)
    }

    /// Drops the task, if any, that was waiting for an answer or a save.
    pub(super) fn give_up(&mut self) {
        self.decisions.clear();
        self.saves_due.clear();
        let is_waiting = |task: &mut FileTask| Kind::ALL.into_iter().any(|kind| task.leaves(kind));
        if let Some(FileTask::Replace(incoming)) = self.tasks.pop_front_if(is_waiting) {
            self.events.extend(incoming.is_copied_in.then_some(FileEvent::CopiedRefused));
        }
    }
}

impl FileTask {
    /// Whether it closes the file or the collection in this kind's tab.
    fn closes(&self, kind: Kind) -> bool {
        match self {
            Self::Replace(incoming) => incoming.kind() == kind,
            Self::OpenBundled(entry) => entry.kind == kind,
            Self::Turn { from, to, .. } => from != to && *to == kind,
            Self::Present(lesson) => lesson.takes(kind),
            Self::Quit => true,
            Self::Tell(_)
            | Self::OfferTyping(_)
            | Self::Read(_)
            | Self::Choose(_)
            | Self::HandOver(_)
            | Self::OfferBack(_) => false,
        }
    }

    /// Whether it takes the puzzle out of this kind's tab, if only for another of its collection.
    pub(super) fn leaves(&self, kind: Kind) -> bool {
        self.closes(kind) || matches!(self, Self::Turn { from, .. } if *from == kind)
    }
}

/// What a save first looks for in the file that it replaces, and stops to ask about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OverwriteCheck {
    /// Nothing: the user has agreed to lose all that the file holds.
    None,
    /// Comments, which a save would drop.
    Comments,
    /// Comments, and any change from the contents that had this fingerprint when they were read.
    ChangesAndComments(Fingerprint),
}

impl OverwriteCheck {
    /// Reads the file, so call it off the window's thread.
    pub(super) fn question(self, kind: Kind, path: &Path) -> Option<Question> {
        if let Self::ChangesAndComments(expected) = self
            && Fingerprint::on_disk(path).is_some_and(|found| found != expected)
        {
            return Some(Question::ChangedOnDisk(kind, path.into()));
        }
        let loses_comments = self != Self::None && has_comments_on_disk(path);
        loses_comments.then(|| Question::HasComments(kind, path.into()))
    }
}

fn has_comments_on_disk(path: &Path) -> bool {
    read_bytes(path).is_ok_and(|bytes| decode(&bytes).is_ok_and(|text| has_comments(&text)))
}
