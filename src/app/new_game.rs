//! Games that are generated with no dialog, such as one like the last.

use chrono::{Datelike, NaiveDate};
use egui::{Context, Ui};

use super::tab::IncomingPuzzle;
use crate::document::Document;
use crate::engine::{Control, Job, Language, Message, Problem, Random, Stopped, msg};
use crate::puzzles::view::{AnyForm, Mode};
use crate::puzzles::{AnyPuzzle, Kind};
use crate::ui::{jobs, language, tr};

type MakeDocument = Box<dyn FnOnce(&Control) -> Result<Generated, Problem> + Send>;

/// A generated puzzle, with the name of its grade if that has been worked out.
pub(super) struct Generated {
    pub(super) document: Document,
    pub(super) grade: Option<&'static str>,
}

impl Generated {
    pub(super) fn into_game(self, occasion: Option<&str>) -> IncomingPuzzle {
        let game = IncomingPuzzle::generated(self.document, occasion);
        IncomingPuzzle { mode: Some(Mode::Play), grade: self.grade, ..game }
    }
}

/// A game that is still to be generated.
pub(super) struct NewGame {
    /// The lesson or the date that it is for.
    pub(super) occasion: Option<String>,
    pub(super) make: MakeDocument,
}

pub(super) fn today() -> NaiveDate {
    // What the tests see must not depend on the day on which they run.
    let fixed = NaiveDate::from_ymd_opt(2026, 10, 15).filter(|_| cfg!(test));
    fixed.unwrap_or_else(|| chrono::Local::now().date_naive())
}

/// A date with no year, such as "31 December".
pub(super) fn day_and_month(date: NaiveDate) -> Message {
    msg!("day-and-month", day = date.day(), month = date.month())
}

/// The document of a generated puzzle. Its title gives its size, its grade and today's date, and its
/// notes give the seed. `captions::title` takes that title apart again, to translate it.
fn named(
    puzzle: AnyPuzzle,
    seed: u64,
    language: Language,
    control: &Control,
) -> Result<Generated, Stopped> {
    let grade = puzzle.as_dyn().grade(control)?;
    let grade_title = grade.and_then(|it| puzzle.as_dyn().grade_title(it));
    let parts = [Some(puzzle.as_dyn().dimensions()), grade_title, Some(day_and_month(today()))];
    let title = Vec::from_iter(parts.iter().flatten().map(|it| language.say(it))).join(" · ");
    let notes = language.say(&msg!("new-notes", seed = seed.to_string()));
    Ok(Generated { document: Document { title, notes, ..Document::new(puzzle) }, grade })
}

impl NewGame {
    fn of_seed(
        seed: u64,
        make: impl FnOnce(&Control) -> Result<AnyPuzzle, Problem> + Send + 'static,
    ) -> Self {
        let language = language();
        let make = move |control: &Control| Ok(named(make(control)?, seed, language, control)?);
        Self { occasion: None, make: Box::new(make) }
    }

    /// A game of the size, rules and grade of this puzzle.
    pub(super) fn like(last: AnyPuzzle) -> Self {
        let seed = Random::fresh_seed();
        Self::of_seed(seed, move |control| last.another(seed, control))
    }

    /// A game as the form is set.
    pub(super) fn of_form(form: &dyn AnyForm, seed: u64) -> Self {
        let make = form.maker();
        Self::of_seed(seed, move |control| {
            Ok(make(seed, 1, control)?.pop().ok_or(msg!("generate-stopped"))?)
        })
    }

    pub(super) fn of_preset(kind: Kind, index: usize) -> Option<Self> {
        let mut form = kind.form();
        form.choose(&form.presets().get(index)?.choices);
        Some(Self::of_form(&*form, Random::fresh_seed()))
    }
}

/// Generates one game at a time, off the window's thread.
#[derive(Default)]
pub(super) struct GameMaker {
    job: Option<Job<Result<IncomingPuzzle, Problem>>>,
}

impl GameMaker {
    /// Starts on this game, and gives up any other that is being made.
    pub(super) fn start(&mut self, ctx: &Context, NewGame { occasion, make }: NewGame) {
        self.job =
            Some(jobs::spawn(
                ctx,
                move |control| Ok(make(control)?.into_game(occasion.as_deref())),
            ));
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
