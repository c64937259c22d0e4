//! What the file flows ask the user, and what each answer leads to.

use std::path::PathBuf;

use super::losses::OverwriteCheck;
use super::{FileEvent, FileFlows, LoadedText, LossDecision, PathPurpose};
use crate::app::store::Storage;
use crate::app::tab::{IncomingPuzzle, Tabs};
use crate::document::{AbandonedCopy, Holder};
use crate::engine::Message;
use crate::puzzles::Kind;

pub(crate) enum Question {
    Notice(Message),
    /// A text was refused for this reason, and its puzzle could be typed in.
    TypeInstead(Message),
    Unsaved(Kind),
    /// Quitting would lose so many puzzles that are being copied in.
    StillCopying(usize),
    /// Quitting would lose what the program keeps by itself, since that cannot be written.
    Unkept(Message),
    ChangedOnDisk(Kind, PathBuf),
    HasComments(Kind, PathBuf),
    Replace(PathPurpose, PathBuf),
    TypePath(PathPurpose, String),
    Which(Box<LoadedText>),
    Recover(Box<AbandonedCopy>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Answer {
    Save,
    SaveAs,
    /// Gives up the work that the question is about.
    Discard,
    /// Leaves the work that the question is about for the next start.
    Keep,
    Replace,
    UsePath,
    /// The reading at this index.
    Reading(usize),
    TypeIn,
    Restore,
    TryAgain,
    /// Cancel, Not now, or OK to a notice.
    Dismiss,
}

impl FileFlows {
    /// Whether a question or a native dialog waits for the user.
    pub(crate) fn is_asking(&self) -> bool {
        self.question.is_some() || self.is_picking()
    }

    /// The open question, lent so that a path can be typed into it.
    pub(crate) fn question(&mut self) -> Option<&mut Question> {
        self.question.as_mut()
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.question = Some(question);
    }

    pub(crate) fn answer(&mut self, answer: Answer, tabs: &mut Tabs, storage: &mut Storage) {
        let Some(question) = self.question.take() else { return };
        self.ctx.request_repaint();
        let settings = storage.settings_mut();
        match (question, answer) {
            (Question::Unsaved(kind), Answer::Save) => self.save(kind, tabs, settings),
            (Question::Unsaved(kind), Answer::Discard) => {
                self.decisions.push(LossDecision::DropTab(kind))
            }
            (Question::StillCopying(_), Answer::Keep) => {
                self.decisions.push(LossDecision::KeepCopied)
            }
            (Question::StillCopying(_), Answer::Discard) => {
                self.decisions.push(LossDecision::DropCopied)
            }
            (Question::Unkept(_), Answer::Discard) => {
                self.decisions.push(LossDecision::DropUnwritten)
            }
            (Question::Unkept(_), Answer::TryAgain) => {}
            (Question::ChangedOnDisk(kind, _) | Question::HasComments(kind, _), Answer::SaveAs) => {
                self.pick(PathPurpose::Save(kind), tabs, settings)
            }
            (
                Question::ChangedOnDisk(kind, path) | Question::HasComments(kind, path),
                Answer::Replace,
            ) => self.write(&tabs[kind], path, OverwriteCheck::None),
            (Question::Replace(purpose, path), Answer::Replace) => {
                self.picked(purpose, vec![path], true, tabs, settings)
            }
            (Question::TypePath(purpose, typed), Answer::UsePath) => {
                self.picked(purpose, vec![typed_path(&typed)], false, tabs, settings)
            }
            (
                Question::Unsaved(_)
                | Question::StillCopying(_)
                | Question::Unkept(_)
                | Question::ChangedOnDisk(..)
                | Question::HasComments(..)
                | Question::Replace(..)
                | Question::TypePath(..),
                _,
            ) => self.give_up(),
            (Question::TypeInstead(_), Answer::TypeIn) => self.events.push_back(FileEvent::TypeIn),
            (Question::Which(loaded), Answer::Reading(index)) => {
                loaded.into_task(index).into_iter().for_each(|task| self.tasks.push_front(task))
            }
            (Question::Recover(abandoned), Answer::Restore)
                if matches!(abandoned.copy.holder, Holder::Copying(_)) =>
            {
                self.events.push_back(FileEvent::RestoreCopied(abandoned))
            }
            (Question::Recover(abandoned), Answer::Restore) => {
                self.bring_in_first(IncomingPuzzle::restored(*abandoned))
            }
            (Question::Recover(abandoned), Answer::Discard) => storage.discard(*abandoned),
            (
                Question::Notice(_)
                | Question::TypeInstead(_)
                | Question::Which(_)
                | Question::Recover(_),
                _,
            ) => {}
        }
    }
}

pub(crate) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches('"');
    let at_home = typed.strip_prefix("~/").zip(std::env::home_dir());
    at_home.map_or(typed.into(), |(rest, home)| home.join(rest))
}
