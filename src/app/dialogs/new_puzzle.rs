//! A new puzzle: generated from a seed, or empty.

use egui::{Context, Ui};

use super::DialogOutcome;
use crate::app::new_game::{Generated, NewGame};
use crate::app::store::Settings;
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::Document;
use crate::engine::{Job, Problem, Random, Tone};
use crate::puzzles::Kind;
use crate::puzzles::view::{AnyForm, Mode};
use crate::ui::dialog::guarded_form;
use crate::ui::{jobs, text, tr, widgets};

/// What puzzles to make.
pub(super) struct GeneratorForm {
    pub(super) form: Box<dyn AnyForm>,
    typed_seed: String,
}

impl GeneratorForm {
    /// The kind's form, as the user last set it.
    pub(super) fn new(kind: Kind, settings: &Settings) -> Self {
        let mut form = kind.form();
        settings.choices.get(&kind).into_iter().for_each(|choices| form.choose(choices));
        Self { form, typed_seed: String::new() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        self.form.show(ui);
        widgets::field(ui, &tr!("new-seed"), |ui| {
            let field = widgets::text_field(&mut self.typed_seed, tr!("new-any-seed"), None);
            ui.add(field.char_limit(19).desired_width(140.0)).accessible_name(tr!("new-seed"));
        });
        self.typed_seed.retain(|symbol| symbol.is_ascii_digit());
    }

    pub(super) fn seed(&self) -> u64 {
        self.typed_seed.parse().unwrap_or_else(|_| Random::fresh_seed())
    }
}

pub(super) struct NewPuzzleDialog {
    /// Whether it has a button for typing a puzzle in.
    offers_typing: bool,
    making: Option<Job<Result<Generated, Problem>>>,
    problem: Option<Problem>,
}

impl NewPuzzleDialog {
    pub(super) fn new(offers_typing: bool) -> Self {
        Self { offers_typing, making: None, problem: None }
    }

    pub(super) fn show(
        &mut self,
        ctx: &Context,
        kind: Kind,
        generator: &mut GeneratorForm,
    ) -> Option<DialogOutcome> {
        let buttons = [tr!("new-generate"), tr!("new-empty"), tr!("cancel")];
        let mut wants_typing = false;
        let (title, is_ready) = (tr!("new-title", kind = kind.title()), generator.form.can_make());
        let answer = guarded_form(ctx, &title, &buttons, is_ready, |ui| {
            generator.show(ui);
            jobs::progress(ui, &mut self.making, &tr!("new-working"));
            if let Some(problem) = &self.problem {
                text::verdict(ui, Tone::Bad, &problem.message());
            }
            wants_typing =
                self.offers_typing && widgets::link(ui, &tr!("command-type-in")).clicked();
        });
        if wants_typing {
            return Some(DialogOutcome::TypeIn);
        }
        let made = match answer {
            None => Job::finish(&mut self.making)?.map(|it| it.into_game(None)),
            Some(0) => {
                self.generate(ctx, generator);
                return None;
            }
            Some(1) => generator.form.blank().map(|blank| IncomingPuzzle {
                mode: Some(Mode::Edit),
                ..IncomingPuzzle::new(Document::new(blank), Origin::Fresh)
            }),
            Some(_) => return Some(DialogOutcome::Dismissed),
        };
        let incoming = made.map_err(|problem| self.problem = Some(problem)).ok()?;
        Some(DialogOutcome::NewPuzzle(incoming.into()))
    }

    fn generate(&mut self, ctx: &Context, generator: &GeneratorForm) {
        self.making =
            Some(jobs::spawn(ctx, NewGame::of_form(&*generator.form, generator.seed()).make));
        self.problem = None;
    }
}
