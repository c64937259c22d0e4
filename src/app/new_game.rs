//! Games that are generated with no dialog, such as one like the last.

use egui::{Context, Ui};

use super::tab::IncomingPuzzle;
use crate::document::Document;
use crate::engine::{Control, Job, Problem, Random};
use crate::puzzles::AnyPuzzle;
use crate::puzzles::view::Mode;
use crate::ui::{jobs, tr};

type MakePuzzle = Box<dyn FnOnce(&Control) -> Result<AnyPuzzle, Problem> + Send>;

/// A game that is still to be generated.
pub(super) struct NewGame {
    pub(super) title: String,
    /// The lesson or the date that it is for.
    pub(super) occasion: Option<String>,
    pub(super) make: MakePuzzle,
}

impl NewGame {
    /// A game of the size, rules and grade of this puzzle.
    pub(super) fn like(last: AnyPuzzle) -> Self {
        let seed = Random::fresh_seed();
        let title = tr!("new-name", seed = seed.to_string());
        Self { title, occasion: None, make: Box::new(move |control| last.another(seed, control)) }
    }
}

/// Generates one game at a time, off the window's thread.
#[derive(Default)]
pub(super) struct GameMaker {
    job: Option<Job<Result<IncomingPuzzle, Problem>>>,
}

impl GameMaker {
    /// Starts on this game, and gives up any other that is being made.
    pub(super) fn start(&mut self, ctx: &Context, NewGame { title, occasion, make }: NewGame) {
        self.job = Some(jobs::spawn(ctx, move |control| {
            let document = Document { title, ..Document::new(make(control)?) };
            let game = IncomingPuzzle::generated(document, occasion.as_deref());
            Ok(IncomingPuzzle { mode: Some(Mode::Play), ..game })
        }));
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn is_slow(&self) -> bool {
        self.job.as_ref().is_some_and(Job::is_slow)
    }

    pub(super) fn show_progress(&mut self, ui: &mut Ui) {
        jobs::progress(ui, &mut self.job, &tr!("new-working"));
    }

    /// Gives the game once, when it is ready.
    pub(super) fn finish(&mut self) -> Option<Result<IncomingPuzzle, Problem>> {
        Job::finish(&mut self.job)
    }
}
