//! The page of Help on the further rules, each with a small puzzle and its solution.

use egui::Ui;

use super::show_flat;
use crate::contract::view::Page;
use crate::engine::{Control, Job, Message, Problem, msg};
use crate::skyscrapers::model::{Skyscrapers, Solution, Variant};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::{Request, generate};
use crate::ui::{Surface, arrange, jobs, say, text, tr, widgets};

type Example = (Skyscrapers, Solution);

pub(super) struct VariantsPage {
    variant: Variant,
    shown: Option<Variant>,
    making: Option<Job<Result<Example, Problem>>>,
    example: Option<Example>,
    is_solved: bool,
}

impl Default for VariantsPage {
    fn default() -> Self {
        Self {
            variant: Variant::Regions,
            shown: None,
            making: None,
            example: None,
            is_solved: false,
        }
    }
}

fn example(variant: Variant, control: &Control) -> Result<Example, Problem> {
    let request = Request::new(5, Grade::Easy).with_variants([variant]);
    let puzzle = generate(request, 1, control)?;
    let Verdict::Unique(solution) = puzzle.solve(control)? else {
        return Err(msg!("generate-stopped").into());
    };
    Ok((puzzle, solution))
}

fn help(variant: Variant) -> Message {
    match variant {
        Variant::Diagonals => msg!("variants-help-diagonals"),
        Variant::Sums => msg!("variants-help-sums"),
        Variant::Regions => msg!("variants-help-regions"),
        Variant::Parity => msg!("variants-help-odd-even"),
        Variant::Signs => msg!("variants-help-inequalities"),
    }
}

impl Page for VariantsPage {
    fn title(&self) -> Message {
        msg!("variants-title")
    }

    fn show(&mut self, ui: &mut Ui) {
        let variant = self.variant;
        if self.shown.replace(variant) != Some(variant) {
            self.making = Some(jobs::spawn(ui.ctx(), move |control| example(variant, control)));
        }
        if let Some(made) = Job::finish(&mut self.making) {
            self.example = made.ok();
        }
        let (example, is_solved) = (&self.example, self.is_solved);
        let board = |ui: &mut Ui| {
            let Some((puzzle, solution)) = example else { return };
            let mut picture = Picture::new(puzzle);
            for cell in puzzle.cells().filter(|_| is_solved) {
                picture.cells[cell].value = Some(solution[cell]);
            }
            let surface = Surface::new(ui);
            show_flat(ui, &surface, &picture, Default::default());
        };
        arrange::illustrated(ui, board, |ui| {
            let all = Variant::ALL.iter().copied();
            widgets::choice(ui, &tr!("variants-rule"), &mut self.variant, all, |it| {
                (say(&it.label()), true)
            });
            widgets::switch(ui, &mut self.is_solved, &tr!("variants-solved"));
            ui.label(say(&help(variant)));
            text::note(ui, tr!("variants-combine"));
            jobs::progress(ui, &mut self.making, &tr!("new-working"));
        });
    }
}
