//! What the file flows ask the user, and what each answer leads to.

use std::path::PathBuf;

use super::{FileFlows, FileTask, LoadedText, PathPurpose};
use crate::app::store::Storage;
use crate::app::tab::{IncomingPuzzle, Tabs};
use crate::document::AbandonedCopy;
use crate::engine::Message;
use crate::puzzles::Kind;

pub(crate) enum Question {
    Notice(Message),
    Unsaved(Kind),
    ChangedOnDisk(Kind, PathBuf),
    Replace(PathPurpose, PathBuf),
    TypePath(PathPurpose, String),
    Which(Box<LoadedText>),
    Recover(Box<AbandonedCopy>),
}

#[derive(Clone, Copy)]
pub(crate) enum Answer {
    Save,
    SaveAs,
    /// Throws away the unsaved work, or the recovery copy.
    Discard,
    Replace,
    UsePath,
    /// The reading at this index.
    Reading(usize),
    Restore,
    /// Cancel, Not now, or OK to a notice.
    Dismiss,
}

impl FileFlows {
    pub(crate) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// It is lent so that a path can be typed into it.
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
            (Question::Unsaved(kind), Answer::Discard) => self.discard(kind, tabs, storage),
            (Question::ChangedOnDisk(kind, _), Answer::SaveAs) => {
                self.pick(PathPurpose::Save(kind), tabs, settings)
            }
            (Question::ChangedOnDisk(kind, path), Answer::Replace) => {
                self.write(&tabs[kind], path, None)
            }
            (Question::Replace(purpose, path), Answer::Replace) => {
                self.picked(purpose, vec![path], true, tabs, settings)
            }
            (Question::TypePath(purpose, typed), Answer::UsePath) => {
                self.picked(purpose, vec![typed_path(&typed)], false, tabs, settings)
            }
            (
                Question::Unsaved(_)
                | Question::ChangedOnDisk(..)
                | Question::Replace(..)
                | Question::TypePath(..),
                _,
            ) => self.give_up(),
            (Question::Which(loaded), Answer::Reading(index)) => {
                self.tasks.push_front(FileTask::Replace(loaded.into_incoming(index).into()))
            }
            (Question::Recover(abandoned), Answer::Restore) => {
                let incoming = IncomingPuzzle::restored(*abandoned);
                self.tasks.push_front(FileTask::Replace(incoming.into()));
            }
            (Question::Recover(abandoned), Answer::Discard) => storage.discard(*abandoned),
            (Question::Notice(_) | Question::Which(_) | Question::Recover(_), _) => {}
        }
    }

    /// Goes on with the task that unsaved work was in the way of.
    fn discard(&mut self, kind: Kind, tabs: &mut Tabs, storage: &mut Storage) {
        if let Some(FileTask::Quit(given_up)) = self.tasks.front_mut() {
            given_up.push(kind);
        } else if let Some(FileTask::Replace(incoming)) =
            self.tasks.pop_front_if(|task| matches!(task, FileTask::Replace(_)))
        {
            self.replace(*incoming, tabs, storage);
        }
    }
}

fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches('"');
    let at_home = typed.strip_prefix("~/").zip(std::env::home_dir());
    at_home.map_or(typed.into(), |(rest, home)| home.join(rest))
}
