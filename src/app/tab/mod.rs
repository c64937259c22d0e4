//! One tab, of any kind: its puzzle, file, undo and playback.

mod clock;
mod history;
mod origin;

use egui::{Context, Ui};

use crate::document::Document;
use crate::engine::{Checkpoint, Job, Progress, Stopped};
use crate::puzzles::view::{Action, Aids, AnyView, Ask, Desk, Mode, Part};
use crate::puzzles::{AnyPuzzle, Kind};
use crate::scene::Illustrated;
use crate::ui::{Replay, Transport, jobs};
use clock::Clock;
use history::History;
pub(super) use origin::{IncomingPuzzle, Origin};

pub(super) struct Tab {
    pub(super) document: Document,
    pub(super) origin: Origin,
    /// What the origin holds. `None` for recovered work, which is unsaved whatever is done to it.
    pub(super) saved: Option<Document>,
    pub(super) is_unsaved: bool,
    /// Whether the copies that the program keeps by itself are out of date.
    pub(super) needs_keeping: bool,
    pub(super) mode: Mode,
    pub(super) view: Box<dyn AnyView>,
    pub(super) method: usize,
    pub(super) run: Option<Replay>,
    pub(super) solving: Option<Job<Result<Box<dyn Illustrated>, Stopped>>>,
    /// What to do with the run once it is there.
    when_solved: Transport,
    /// Help that was asked for, until the view is next shown.
    pub(super) asked: Option<Ask>,
    history: History,
    pub(super) clock: Clock,
    /// When the puzzle was won, while that is being celebrated.
    pub(super) won_at: Option<f64>,
    puzzle_revision: u64,
    sheet_revision: u64,
}

impl Tab {
    pub(super) fn new(IncomingPuzzle { document, origin, abandoned, .. }: IncomingPuzzle) -> Self {
        Self {
            saved: abandoned.is_none().then(|| document.clone()),
            is_unsaved: abandoned.is_some(),
            needs_keeping: true,
            mode: Mode::Watch,
            view: document.puzzle.kind().view(),
            method: 0,
            run: None,
            solving: None,
            when_solved: Transport::First,
            asked: None,
            history: History::default(),
            clock: Clock::default(),
            won_at: None,
            puzzle_revision: 0,
            sheet_revision: 0,
            document,
            origin,
        }
    }

    pub(super) fn kind(&self) -> Kind {
        self.document.puzzle.kind()
    }

    /// Call after any change. Time alone is not worth asking about, nor is what the shelf keeps.
    pub(super) fn touch(&mut self) {
        let (now, is_shelved) = (&self.document, matches!(self.origin, Origin::Bundled(_)));
        self.is_unsaved = self.saved.as_ref().is_none_or(|saved| {
            let [before, after] =
                [saved, now].map(|it| (&it.puzzle, &it.title, &it.author, &it.notes));
            let [played, playing] =
                [&saved.progress, &now.progress].map(|it| (&it.sheet, &it.checkpoints, it.solved));
            before != after || !is_shelved && played != playing
        });
        self.needs_keeping = true;
    }

    /// Lets the view show a part of itself, and does what it asks.
    pub(super) fn show(&mut self, part: Part, ui: &mut Ui, aids: &mut Aids) {
        let mut actions = Vec::new();
        let run = self.run.as_ref().filter(|_| self.mode == Mode::Watch);
        let desk = Desk {
            mode: self.mode,
            puzzle: &self.document.puzzle,
            progress: &self.document.progress,
            run: run.map(|run| (run.trace(), run.moment())),
            puzzle_revision: self.puzzle_revision,
            sheet_revision: self.sheet_revision,
            aids,
            actions: &mut actions,
        };
        self.view.show(part, ui, desk);
        actions.into_iter().for_each(|action| self.apply(action, ui.ctx()));
    }

    pub(super) fn apply(&mut self, action: Action, ctx: &Context) {
        let progress = &mut self.document.progress;
        match action {
            Action::Edit { puzzle, extends_last } => self.edit(puzzle, extends_last),
            Action::Write { writes, extends_last } => {
                if progress.write(writes, extends_last) {
                    self.sheet_changed();
                }
            }
            Action::Rewind(steps) => {
                (0..steps).for_each(|_| _ = progress.undo());
                self.sheet_changed();
            }
            Action::Won => {
                (progress.solved, self.won_at) = (true, Some(ctx.input(|input| input.time)));
                self.touch();
            }
            Action::Watch { method, steps } => {
                (self.method, self.run) = (method, None);
                self.transport(Transport::PlayTo(steps), ctx);
            }
        }
        ctx.request_repaint();
    }

    fn edit(&mut self, puzzle: AnyPuzzle, extends_last: bool) {
        if puzzle != self.document.puzzle {
            self.history.edit(&mut self.document, puzzle, extends_last);
            self.puzzle_changed();
        }
    }

    fn puzzle_changed(&mut self) {
        (self.run, self.solving) = (None, None);
        self.puzzle_revision += 1;
        self.sheet_changed();
    }

    fn sheet_changed(&mut self) {
        self.sheet_revision += 1;
        self.touch();
    }

    /// Play has the player's history, and the other modes the setter's.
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
        if checkpoint.is_none() {
            (progress.solved, progress.seconds) = (false, 0);
        }
        self.sheet_changed();
    }

    pub(super) fn set_checkpoint(&mut self) {
        let progress = &mut self.document.progress;
        progress.checkpoints.push(Checkpoint(progress.sheet.clone()));
        self.touch();
    }

    /// Goes to Watch and moves through the run, solving first if there is none.
    pub(super) fn transport(&mut self, transport: Transport, ctx: &Context) {
        self.mode = Mode::Watch;
        if let Some(run) = &mut self.run {
            return run.apply(transport);
        }
        let (puzzle, method) = (self.document.puzzle.clone(), self.method);
        self.solving =
            Some(jobs::spawn(ctx, move |control| puzzle.shared().trace(method, control)));
        self.when_solved = transport;
    }

    pub(super) fn finish_solving(&mut self) {
        if let Some(Ok(trace)) = Job::finish(&mut self.solving) {
            self.run.insert(Replay::new(trace)).apply(self.when_solved);
        }
    }
}
