//! What a task would lose, and so must first ask about.

use super::{FileFlows, FileTask, Question};
use crate::app::store::Storage;
use crate::app::tab::{Tab, Tabs};
use crate::engine::msg;
use crate::puzzles::Kind;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Loss {
    /// All that a tab has not saved, with the moves that it has set aside.
    Unsaved(Kind),
    SetAside(Kind),
    LibraryProgress,
}

impl FileFlows {
    /// `None` if the task would lose nothing that the user has not given up.
    pub(super) fn question_before(
        &self,
        task: &FileTask,
        tabs: &mut Tabs,
        storage: &mut Storage,
    ) -> Option<Question> {
        let asked = tabs.iter().find_map(|tab| Some((tab.kind(), self.question_about(tab, task)?)));
        if let Some((kind, question)) = asked {
            tabs.bring_forward(kind);
            return Some(question);
        }
        if !matches!(task, FileTask::Quit) || self.given_up.contains(&Loss::LibraryProgress) {
            return None;
        }
        let (count, problem) = storage.unkept_progress(tabs)?;
        Some(Question::Unkept(msg!("unkept-words", count = count, cause = problem.message())))
    }

    fn question_about(&self, tab: &Tab, task: &FileTask) -> Option<Question> {
        let kind = tab.kind();
        if self.given_up.contains(&Loss::Unsaved(kind)) {
            return None;
        }
        if task.closes(kind) && tab.is_unsaved() {
            return Some(Question::Unsaved(kind));
        }
        let is_wanted = !self.given_up.contains(&Loss::SetAside(kind));
        let loses_moves = task.leaves(kind) && tab.moves_set_aside().next().is_some();
        (is_wanted && loses_moves).then_some(Question::SetAside(kind))
    }

    /// Drops the task, if any, that was waiting for an answer or a save.
    pub(super) fn give_up(&mut self) {
        self.given_up.clear();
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
