//! Starting to present a collection. It may pass through several tabs, and whatever has to be asked
//! about those is asked before the audience sees anything.

use super::{FileEvent, FileFlows, FileTask};
use crate::app::store::Storage;
use crate::app::tab::{IncomingPuzzle, Tabs};
use crate::document::Bookmark;
use crate::puzzles::Kind;

pub(crate) struct PendingPresentation {
    /// Its first puzzle, unless a tab has the collection already.
    incoming: Option<IncomingPuzzle>,
    /// The tab in which it begins.
    start: Kind,
    /// Whether it will take the place of what each tab holds, in the order of `Kind::ALL`.
    takes: [bool; Kind::ALL.len()],
}

fn kinds_in(bookmark: Option<&Bookmark>) -> [bool; Kind::ALL.len()] {
    let mut kinds = [false; Kind::ALL.len()];
    for document in bookmark.into_iter().flat_map(|it| it.collection.original().documents()) {
        kinds[document.puzzle.kind() as usize] = true;
    }
    kinds
}

impl PendingPresentation {
    pub(crate) fn new(incoming: IncomingPuzzle) -> Self {
        let (start, mut takes) = (incoming.kind(), kinds_in(incoming.work.bookmark.as_ref()));
        takes[start as usize] = true;
        Self { incoming: Some(incoming), start, takes }
    }

    /// The front tab's collection, if it would come to another tab that has unsaved work.
    pub(crate) fn if_work_is_at_stake(tabs: &Tabs) -> Option<Self> {
        let (start, mut takes) = (tabs.front().kind(), kinds_in(tabs.front().bookmark()));
        takes[start as usize] = false;
        let lesson = Self { incoming: None, start, takes };
        tabs.iter().any(|tab| tab.is_unsaved() && lesson.takes(tab.kind())).then_some(lesson)
    }

    pub(super) fn takes(&self, kind: Kind) -> bool {
        self.takes[kind as usize]
    }
}

impl FileFlows {
    pub(crate) fn present(&mut self, lesson: PendingPresentation) {
        self.tasks.push_back(FileTask::Present(lesson.into()));
    }

    /// Begins a lesson whose questions are answered, so what is still unsaved has been given up.
    pub(super) fn begin_presenting(
        &mut self,
        lesson: PendingPresentation,
        tabs: &mut Tabs,
        storage: &mut Storage,
    ) {
        for kind in Kind::ALL {
            if lesson.takes(kind) && tabs[kind].is_unsaved() {
                self.give_back(kind, tabs[kind].as_saved(), tabs, storage);
            }
        }
        let is_new = lesson.incoming.is_some();
        if let Some(incoming) = lesson.incoming {
            self.lend_tab(incoming, tabs, storage);
        }
        tabs.bring_forward(lesson.start);
        self.events.push_back(FileEvent::Present { is_new });
    }
}
