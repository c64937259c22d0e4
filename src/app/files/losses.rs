//! What a task would lose, and so must first ask about.

use super::{FileFlows, FileTask, Question};
use crate::app::store::Storage;
use crate::app::tab::Tabs;
use crate::puzzles::Kind;

/// What the user has said is to become of some unsaved work.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LossDecision {
    DropTab(Kind),
    /// Every puzzle that is being copied in.
    DropCopied,
    /// Their recovery copies stay for the next start.
    KeepCopied,
    /// What the program keeps by itself, and cannot write.
    DropUnwritten,
}

impl FileFlows {
    /// `None` if the task would lose nothing that the user has not given up.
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
        let mut copied = self.unsaved_work();
        copied.retain(|_| !has_said(LossDecision::DropCopied));
        if !copied.is_empty() && !has_said(LossDecision::KeepCopied) {
            return Some(Question::StillCopying(copied.len()));
        }
        storage.unwritten_work(tabs, copied.len()).map(Question::Unkept)
    }

    /// Drops the task, if any, that was waiting for an answer or a save.
    pub(super) fn give_up(&mut self) {
        self.decisions.clear();
        let is_waiting = |task: &mut FileTask| Kind::ALL.into_iter().any(|kind| task.leaves(kind));
        // What was typed or mended exists nowhere else, so it goes back to its dialog.
        if let Some(FileTask::PlayCopied(copied, _)) = self.tasks.pop_front_if(is_waiting) {
            self.tasks.push_front(FileTask::Copy(copied));
        }
    }
}

impl FileTask {
    /// Whether it closes the file or the collection in this kind's tab.
    fn closes(&self, kind: Kind) -> bool {
        match self {
            Self::Replace(incoming) => incoming.kind() == kind,
            Self::PlayCopied(..) => kind == Kind::Skyscrapers,
            Self::OpenBundled(entry) => entry.kind == kind,
            Self::Turn { from, to, .. } => from != to && *to == kind,
            Self::Quit => true,
            Self::Tell(_)
            | Self::OfferTyping(_)
            | Self::Read(_)
            | Self::Make(_)
            | Self::Choose(_)
            | Self::Copy(_)
            | Self::OfferBack(_) => false,
        }
    }

    /// Whether it takes the puzzle out of this kind's tab, if only for another of its collection.
    pub(super) fn leaves(&self, kind: Kind) -> bool {
        self.closes(kind) || matches!(self, Self::Turn { from, .. } if *from == kind)
    }
}
