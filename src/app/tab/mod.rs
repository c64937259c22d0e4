//! One tab, of any kind: its puzzle, file, undo and playback.

mod clock;
mod history;
mod keeping;
mod naming;
mod origin;
mod recap;
mod scoring;
mod tabs;
mod trial;
mod viewing;
mod watching;

use std::cell::OnceCell;
use std::path::PathBuf;

use egui::Pos2;

use crate::document::{Bookmark, Document, Fingerprint, Format, Holder, RecoveryCopy, Work};
use crate::engine::{Checkpoint, Job, Message, Progress, Stopped};
use crate::judge::Mismatch;
use crate::puzzles::Kind;
use crate::puzzles::view::{AnyView, Ask, Mode};
use crate::scene::Illustrated;
use crate::ui::{Replay, Transport};
use clock::Clock;
use history::History;
pub(super) use origin::{IncomingPuzzle, Origin};
use recap::Recap;
use scoring::Scoring;
pub(super) use tabs::Tabs;
use trial::DroppedTrial;

/// A crash takes at most so much off the time of a player who is only thinking.
const SECONDS_BETWEEN_KEEPING: u32 = 5;

pub(crate) struct Tab {
    document: Document,
    /// Where the document belongs, if its origin holds several.
    bookmark: Option<Bookmark>,
    origin: Origin,
    /// What the origin holds. `None` for recovered work, which is unsaved whatever is done to it.
    saved: Option<Document>,
    is_unsaved: bool,
    /// What the tab held before a collection came to it from another tab, or as a lesson.
    pub(super) displaced: Option<Box<IncomingPuzzle>>,
    /// Whether the copies that the program keeps by itself are out of date.
    needs_keeping: bool,
    pub(super) mode: Mode,
    /// Whether the tab shows its Home in place of the puzzle.
    pub(super) is_at_home: bool,
    view: Box<dyn AnyView>,
    /// The title of the fold that is open in Edit, in the place of the pens.
    pub(super) open_fold: Option<&'static str>,
    method: usize,
    /// The method that the user last chose, for the next puzzle that has none of its own.
    usual_method: usize,
    pub(super) replay: Option<Replay>,
    pub(super) solving: Option<Job<Result<Box<dyn Illustrated>, Stopped>>>,
    /// What to do with the replay once it is there.
    when_solved: Vec<Transport>,
    mismatch: Option<Mismatch>,
    /// Help that was asked for, until the view is next shown.
    asked: Option<Ask>,
    history: History,
    scoring: Scoring,
    pub(super) clock: Clock,
    /// When the puzzle was won, and where the pointer then was.
    pub(super) won_at: Option<(f64, Option<Pos2>)>,
    /// The indices of the checkpoints that the player has gone on from, the earliest first.
    trials: Vec<usize>,
    /// The checkpoints that are off the player's way.
    other_positions: Vec<Checkpoint>,
    /// The trials that were dropped, which Undo brings back with their moves.
    dropped_trials: Vec<DroppedTrial>,
    recap: Option<Recap>,
    /// The formats that cannot hold the puzzle, each with the reason, once a menu has asked.
    refusals: OnceCell<Vec<(Format, Message)>>,
    puzzle_revision: u64,
    sheet_revision: u64,
}

/// The method that a teacher has chosen for the puzzle, or that it is the example of.
fn own_method(document: &Document) -> Option<usize> {
    document.method.or_else(|| document.puzzle.as_dyn().own_method())
}

impl Tab {
    /// The tab starts in `usual_mode`, unless the puzzle asks for another mode.
    pub(super) fn new(incoming: IncomingPuzzle, usual_mode: Mode) -> Self {
        let IncomingPuzzle { work: Work { document, bookmark }, origin, mode, .. } = incoming;
        let unchanged = bookmark.as_ref().and_then(|it| it.collection.unchanged(it.index));
        let mut tab = Self {
            saved: (!incoming.is_unsaved).then(|| unchanged.unwrap_or(&document).clone()),
            is_unsaved: false,
            displaced: None,
            needs_keeping: true,
            mode: mode.unwrap_or(usual_mode),
            is_at_home: false,
            view: document.puzzle.kind().view(),
            open_fold: None,
            method: own_method(&document).unwrap_or(0),
            usual_method: 0,
            replay: None,
            solving: None,
            when_solved: Vec::new(),
            mismatch: incoming.mismatch,
            asked: incoming.ask,
            history: History::default(),
            scoring: Scoring::at_start_of(&document, incoming.grade),
            clock: Clock::default(),
            won_at: None,
            trials: Vec::new(),
            other_positions: Vec::new(),
            dropped_trials: Vec::new(),
            recap: None,
            refusals: OnceCell::new(),
            puzzle_revision: 0,
            sheet_revision: 0,
            document,
            bookmark,
            origin,
        };
        tab.find_trials();
        tab.touch();
        tab
    }

    /// The tab of the next puzzle of its kind, which keeps its mode and its method. A puzzle with a
    /// method of its own opens with that, and does not pass it on.
    pub(super) fn successor(&self, incoming: IncomingPuzzle) -> Self {
        let is_listed =
            matches!(incoming.origin, Origin::Bundled(_)) || incoming.work.bookmark.is_some();

        let is_picked =
            self.is_at_home && is_listed && !incoming.is_resumed && !incoming.opens_at_home;
        let mode = match self.mode {
            Mode::Edit if !incoming.stays_in_edit => self.mode_for_solving(),
            _ if is_picked => self.mode_when_picked(),
            mode => mode,
        };
        let is_at_home = incoming.opens_at_home || incoming.is_resumed && self.is_at_home;
        let next = Self::new(incoming, mode);
        let is_own = own_method(&self.document) == Some(self.method);
        let usual_method = if is_own { self.usual_method } else { self.method };
        let method = own_method(&next.document).unwrap_or(usual_method);
        // A fold hides the pens, so it stays open only while one goes through a collection.
        let open_fold = self.open_fold.filter(|_| next.bookmark.is_some());
        Self { method, usual_method, is_at_home, open_fold, ..next }
    }

    /// Play for a kind that is played against the clock, and else Watch.
    fn mode_for_solving(&self) -> Mode {
        if self.document.puzzle.as_dyn().size_class().is_some() { Mode::Play } else { Mode::Watch }
    }

    /// The mode for a puzzle that is picked on Home.
    pub(super) fn mode_when_picked(&self) -> Mode {
        if self.mode == Mode::Watch { self.mode_for_solving() } else { self.mode }
    }

    /// Shows the puzzle in this mode.
    pub(super) fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.is_at_home = false;
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.mode == Mode::Play && !self.is_at_home
    }

    pub(super) fn kind(&self) -> Kind {
        self.document.puzzle.kind()
    }

    pub(super) fn document(&self) -> &Document {
        &self.document
    }

    pub(super) fn bookmark(&self) -> Option<&Bookmark> {
        self.bookmark.as_ref()
    }

    pub(super) fn work(&self) -> Work {
        Work { document: self.document.clone(), bookmark: self.bookmark.clone() }
    }

    /// The tab's collection at the puzzle of this index, with all unsaved work still in it.
    pub(super) fn turned_to(&self, index: usize) -> Option<IncomingPuzzle> {
        let incoming = IncomingPuzzle::new(self.work().turned_to(index)?, self.origin.clone());
        Some(IncomingPuzzle { is_unsaved: self.saved.is_none(), ..incoming })
    }

    /// What the tab holds without its unsaved changes. Recovered work has nothing else.
    pub(super) fn as_saved(&self) -> Option<IncomingPuzzle> {
        let work = Work { document: self.saved.clone()?, bookmark: self.bookmark.clone() };
        Some(IncomingPuzzle::new(work.without_changes(), self.origin.clone()))
    }

    pub(super) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(super) fn view(&self) -> &dyn AnyView {
        &*self.view
    }

    /// An index into the puzzle's methods.
    pub(super) fn method(&self) -> usize {
        self.method
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// What a recovery copy of the tab is to hold, if anything is unsaved.
    pub(super) fn unsaved_work(&self) -> Option<RecoveryCopy> {
        let (path, fingerprint) = match &self.origin {
            Origin::File(path, fingerprint) => (Some(path.clone()), *fingerprint),
            _ => (None, None),
        };
        let holder = Holder::Tab(self.kind());
        self.is_unsaved.then(|| RecoveryCopy { holder, work: self.work(), path, fingerprint })
    }

    /// Notes that `work` was written to `path`. The open puzzle may have changed since.
    pub(super) fn mark_saved(&mut self, work: Work, path: PathBuf, written: Fingerprint) {
        self.saved = Some(work.document);
        self.bookmark = work.bookmark;
        self.origin = Origin::File(path, Some(written));
        self.touch();
    }

    /// Forgets that anything is unsaved, so that a quit without saving leaves no recovery copy.
    pub(super) fn give_up_changes(&mut self) {
        self.is_unsaved = false;
        self.needs_keeping = true;
    }

    /// Lends the title, the author and the notes to `edit`, which says whether it changed any.
    pub(super) fn edit_texts(&mut self, edit: impl FnOnce([&mut String; 3]) -> bool) {
        let (before, mut shown) = (self.title(), self.title());
        let Document { title, author, notes, .. } = &mut self.document;
        if edit([&mut shown, author, notes]) {
            // A bundled title is shown in the user's language, and stays itself until it is edited.
            if shown != before {
                *title = shown;
            }
            self.touch();
        }
    }

    /// Works out whether the tab is unsaved; call it after any change. Time alone is not worth asking
    /// about, nor is progress that is kept anyway.
    fn touch(&mut self) {
        let is_kept = self.origin.keeps_progress();
        let differs = |saved: &Document, now: &Document| {
            let [before, after] = [saved, now]
                .map(|it| (&it.puzzle, &it.set_aside, &it.title, &it.author, &it.notes));
            before != after || !is_kept && !now.progress.is_same_work(&saved.progress)
        };
        let others_differ = |Bookmark { collection, index }: &Bookmark| {
            collection.changes().any(|(other, saved, now)| other != *index && differs(saved, now))
        };
        self.is_unsaved = self.saved.as_ref().is_none_or(|saved| differs(saved, &self.document))
            || self.bookmark.as_ref().is_some_and(others_differ);
        self.needs_keeping = true;
    }

    fn edit(&mut self, extends_last: bool, change: impl FnOnce(&mut Document)) {
        if self.history.edit(&mut self.document, extends_last, change) {
            self.puzzle_changed();
        }
    }

    pub(super) fn drop_other_sizes(&mut self) {
        self.history.drop_other_sizes(&mut self.document);
        self.touch();
    }

    fn puzzle_changed(&mut self) {
        self.replay = None;
        self.solving = None;
        self.mismatch = None;
        self.scoring.note_edit();
        self.refusals.take();
        self.dropped_trials.clear();
        self.puzzle_revision += 1;
        self.view.puzzle_changed();
        self.sheet_changed();
    }

    fn sheet_changed(&mut self) {
        self.sheet_revision += 1;
        self.recap = None;
        self.follow_dropped_trials();
        self.arrive_at_other_position();
        self.find_trials();
        self.review_progress();
        self.touch();
    }

    /// Whether there is a step to undo, or with `forward` to redo. Play has the player's history,
    /// and the other modes have the setter's.
    pub(super) fn can_step(&self, forward: bool) -> bool {
        let progress = &self.document.progress;
        match self.mode {
            Mode::Play => !if forward { &progress.redo } else { &progress.undo }.is_empty(),
            _ => self.history.can_step(forward),
        }
    }

    /// Undoes, or with `forward` redoes.
    pub(super) fn step(&mut self, forward: bool) {
        let progress = &mut self.document.progress;
        if self.mode != Mode::Play {
            if self.history.step(&mut self.document, forward) {
                self.puzzle_changed();
            }
        } else if [Progress::undo, Progress::redo][usize::from(forward)](progress) {
            self.sheet_changed();
        }
    }

    /// Goes to a checkpoint, or with none to the start, as one more step that can be undone.
    pub(super) fn go_back_to(&mut self, checkpoint: Option<usize>) {
        let progress = &mut self.document.progress;
        let kept = checkpoint.and_then(|index| progress.checkpoints.get(index));
        let writes =
            progress.sheet.writes_towards(kept.map_or(&Default::default(), |kept| &kept.0));
        progress.write(writes, false);
        // Before a win the clock runs on, or Restart and Undo would set a record.
        if checkpoint.is_none() && (progress.solved || progress.solved_before) {
            progress.seconds = 0;
            self.scoring.note_restart(progress.undo.len());
        }
        self.sheet_changed();
    }

    #[cfg(test)]
    pub(super) fn set_seconds(&mut self, seconds: u32) {
        self.document.progress.seconds = seconds;
        self.touch();
    }

    /// The time runs from a player's first move, while the puzzle is in front of them.
    fn advance_clock(&mut self, now: f64, is_in_sight: bool) {
        let progress = &mut self.document.progress;
        let is_under_way = !progress.solved && !progress.sheet.is_empty();
        let passed =
            self.clock.advance(now, is_in_sight && self.mode == Mode::Play && is_under_way);
        // The last second may end after the winning move.
        let passed = if progress.solved { 0 } else { passed };
        progress.seconds = progress.seconds.saturating_add(passed);
        let is_due = passed > 0 && progress.seconds % SECONDS_BETWEEN_KEEPING < passed;
        self.needs_keeping |= is_due && self.origin.keeps_progress();
    }
}
