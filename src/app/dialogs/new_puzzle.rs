//! A new puzzle: generated from a seed, or empty.

use egui::{Context, TextEdit, Ui};

use super::form;
use crate::app::App;
use crate::app::files::FileTask;
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::Document;
use crate::engine::{Job, Problem, Random, Tone, msg};
use crate::puzzles::view::{AnyForm, Mode};
use crate::puzzles::{AnyPuzzle, Kind};
use crate::ui::{jobs, text, tr, widgets};

/// What puzzles to make.
pub(crate) struct GeneratorForm {
    pub(super) form: Box<dyn AnyForm>,
    typed_seed: String,
}

impl GeneratorForm {
    pub(crate) fn new(kind: Kind) -> Self {
        Self { form: kind.form(), typed_seed: String::new() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        self.form.show(ui);
        widgets::field(ui, &tr!("new-seed"), |ui| {
            let field = TextEdit::singleline(&mut self.typed_seed).hint_text(tr!("new-any-seed"));
            ui.add(field.char_limit(19).desired_width(140.0)).accessible_name(tr!("new-seed"));
        });
        self.typed_seed.retain(|symbol| symbol.is_ascii_digit());
    }

    pub(super) fn seed(&self) -> u64 {
        self.typed_seed.parse().unwrap_or_else(|_| Random::fresh_seed())
    }
}

/// The puzzles and their seed.
type Made = (Vec<AnyPuzzle>, u64);

#[derive(Default)]
pub(crate) struct NewPuzzle {
    making: Option<Job<Result<Made, Problem>>>,
    problem: Option<Problem>,
}

impl App {
    /// Gives the dialog back while it stays open.
    pub(super) fn show_new_puzzle(
        &mut self,
        mut dialog: NewPuzzle,
        ctx: &Context,
    ) -> Option<NewPuzzle> {
        let (kind, buttons) =
            (self.settings.tab, [tr!("new-generate"), tr!("new-empty"), tr!("cancel")]);
        let generator = &mut self.generators[kind as usize];
        let answer = form(ctx, &tr!("new-title", kind = kind.title()), &buttons, |ui| {
            generator.show(ui);
            jobs::progress(ui, &mut dialog.making, &tr!("new-working"));
            dialog
                .problem
                .iter()
                .for_each(|problem| drop(text::verdict(ui, Tone::Bad, &problem.message())));
        });
        let made = match answer {
            None => Job::finish(&mut dialog.making).map(|made| {
                let (mut puzzles, seed) = made?;
                let title = tr!("new-name", seed = seed.to_string());
                let puzzle = puzzles.pop().ok_or(msg!("generate-stopped"))?;
                Ok((Document { title, ..Document::new(puzzle) }, Mode::Play))
            }),
            Some(0) => {
                let (make, seed) = (generator.form.maker(), generator.seed());
                dialog.making =
                    Some(jobs::spawn(ctx, move |control| Ok((make(seed, 1, control)?, seed))));
                dialog.problem = None;
                None
            }
            Some(1) => {
                Some(generator.form.blank().map(|puzzle| (Document::new(puzzle), Mode::Edit)))
            }
            Some(_) => return None,
        };
        match made {
            None => {}
            Some(Err(problem)) => dialog.problem = Some(problem),
            Some(Ok((document, mode))) => {
                let incoming = IncomingPuzzle {
                    mode: Some(mode),
                    ..IncomingPuzzle::new(document, Origin::Fresh)
                };
                self.tasks.push_back(FileTask::Replace(incoming.into()));
                return None;
            }
        }
        Some(dialog)
    }
}
