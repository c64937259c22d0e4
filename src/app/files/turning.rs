//! Putting a puzzle into its tab: a new one, or another of the open collection.

use super::{FileEvent, FileFlows, FileTask};
use crate::app::store::Storage;
use crate::app::tab::{IncomingPuzzle, Origin, Tab, Tabs};
use crate::engine::{Argument, Message, msg};
use crate::library::{self, BundledPuzzle};
use crate::puzzles::Kind;
use crate::puzzles::view::Mode;

const MOST_WARNINGS_SHOWN: usize = 5;

impl FileFlows {
    /// Opens a puzzle that needs no reading.
    pub(crate) fn bring_in(&mut self, incoming: IncomingPuzzle) {
        self.tasks.push_back(FileTask::Replace(incoming.into()));
    }

    /// Opens a puzzle ahead of the tasks that have come while it was being made or copied in.
    pub(crate) fn bring_in_first(&mut self, incoming: IncomingPuzzle) {
        self.tasks.push_front(FileTask::Replace(incoming.into()));
    }

    pub(crate) fn open_bundled(&mut self, entry: &'static BundledPuzzle) {
        self.tasks.push_back(FileTask::OpenBundled(entry));
    }

    /// Goes to a puzzle of the tab's collection, or says why it could not be read.
    pub(crate) fn open_entry(&mut self, tab: &Tab, index: usize) {
        let Some(bookmark) = tab.bookmark().filter(|it| it.index != index) else { return };
        match bookmark.collection.original().entries.get(index) {
            Some(Ok(document)) => {
                let (from, to) = (tab.kind(), document.puzzle.kind());
                self.tasks.push_back(FileTask::Turn { from, to, index });
            }
            Some(Err(problem)) => {
                self.tell(msg!("list-bad-entry", number = index + 1, cause = problem.message()))
            }
            None => {}
        }
    }

    pub(super) fn replace(
        &mut self,
        mut incoming: IncomingPuzzle,
        tabs: &mut Tabs,
        storage: &mut Storage,
    ) {
        if !incoming.is_resumed && incoming.restored_from.is_none() {
            incoming.keep(storage);
        }
        self.put(incoming, tabs, storage);
    }

    /// Opens a bundled puzzle. Its progress is looked up only now, so that no later move is missed.
    pub(super) fn put_bundled(
        &mut self,
        entry: &'static BundledPuzzle,
        tabs: &mut Tabs,
        storage: &mut Storage,
    ) {
        let incoming = IncomingPuzzle::latest_bundled(entry, storage);
        self.put(incoming, tabs, storage);
    }

    /// A collection is in one tab at a time, so for a puzzle of another kind it moves there. The
    /// tab that it leaves gets back what it held before.
    pub(super) fn turn(
        &mut self,
        from: Kind,
        to: Kind,
        index: usize,
        tabs: &mut Tabs,
        storage: &mut Storage,
    ) {
        // An earlier task may have given the tab another collection.
        let Some(incoming) = tabs[from].turned_to(index).filter(|it| it.kind() == to) else {
            return;
        };
        let displaced = tabs[from].displaced.take();
        if from == to {
            self.put(incoming, tabs, storage);
            return tabs[to].displaced = displaced;
        }
        self.lend_tab(IncomingPuzzle { mode: Some(tabs[from].mode), ..incoming }, tabs, storage);
        self.give_back(from, displaced.map(|it| *it), tabs, storage);
        tabs.bring_forward(to);
    }

    /// Puts a collection into a tab for as long as it is at a puzzle of that kind.
    pub(super) fn lend_tab(
        &mut self,
        incoming: IncomingPuzzle,
        tabs: &mut Tabs,
        storage: &mut Storage,
    ) {
        let kind = incoming.kind();
        let displaced = tabs[kind].displaced.take().or_else(|| tabs[kind].as_saved().map(Box::new));
        self.replace(incoming, tabs, storage);
        tabs[kind].displaced = displaced;
    }

    /// Reopens what a tab has held, with its latest progress, or else the first bundled puzzle.
    pub(super) fn give_back(
        &mut self,
        kind: Kind,
        held: Option<IncomingPuzzle>,
        tabs: &mut Tabs,
        storage: &mut Storage,
    ) {
        let incoming = match held.as_ref().map(|it| &it.origin) {
            Some(Origin::Bundled(entry)) => return self.put_bundled(entry, tabs, storage),
            Some(Origin::Game(name)) => IncomingPuzzle::kept_game(name.clone(), storage),
            _ => held,
        };
        match incoming {
            Some(incoming) => self.replace(incoming, tabs, storage),
            None => self.put_bundled(library::first(kind), tabs, storage),
        }
    }

    fn put(&mut self, mut incoming: IncomingPuzzle, tabs: &mut Tabs, storage: &mut Storage) {
        let kind = incoming.kind();
        if let Some(notice) = in_one_notice(std::mem::take(&mut incoming.warnings)) {
            self.tasks.push_front(FileTask::Tell(notice));
        }
        let settings = storage.settings_mut();
        if !incoming.is_resumed {
            settings.aids.show_forced_cells = false;
            tabs.bring_forward(kind);
        } else if let Some((_, Mode::Edit)) = settings.open.get(&kind) {
            // The library puzzle that has stood in for this one was kept out of Edit.
            incoming.mode = Some(Mode::Edit);
        }
        self.events.extend(incoming.is_copied_in.then_some(FileEvent::CopiedOpened));
        let restored_from = incoming.restored_from.take();
        tabs[kind] = tabs[kind].successor(incoming);
        tabs[kind].play_to_mismatch(&self.ctx);
        tabs[kind].keep(storage);
        restored_from.into_iter().for_each(|abandoned| storage.discard(abandoned));
    }
}

fn in_one_notice(mut warnings: Vec<Message>) -> Option<Message> {
    if warnings.len() > MOST_WARNINGS_SHOWN {
        let more = warnings.drain(MOST_WARNINGS_SHOWN - 1..).count();
        warnings.push(msg!("more-warnings", count = more));
    }
    (!warnings.is_empty()).then(|| msg!("verbatim", text = Argument::in_turn(warnings)))
}
