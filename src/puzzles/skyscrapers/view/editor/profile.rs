//! How a puzzle solves: the techniques that it needs, and where its hardest steps fall.

use egui::{Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::engine::{Argument, Control, Order, Stopped, msg};
use crate::skyscrapers::explain::Step;
use crate::skyscrapers::model::{Cell, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::{Grade, Rule};
use crate::ui::{palette, say, text, tr};

/// The most easy rules to name. They are named only where no harder rule is needed, and then only
/// the hardest few.
const MOST_NAMED: usize = 4;
const STRIP_HEIGHT: f32 = 26.0;

pub(super) struct Profile {
    /// The grade of each step, as Watch numbers them.
    steps: Vec<Grade>,
    /// The rules to name, the hardest first, each with how often it is needed.
    rules: Vec<(&'static Rule, usize)>,
    hardest: Grade,
    hard_cells: Vec<Cell>,
}

impl Profile {
    pub(super) fn of(puzzle: &Skyscrapers, control: &Control) -> Result<Self, Stopped> {
        let explanation = puzzle.explain(control)?;
        let hardest = explanation.grade().unwrap_or(Grade::Easy);
        let changes = |step: &&Step| step.placed().len() + step.removed().len() > 0;
        let steps = explanation.steps().iter().filter(changes);
        let counted = |rule| (rule, steps.clone().filter(|step| step.kind() == rule).count());
        let mut rules = Vec::from_iter(Rule::all().map(counted).filter(|&(_, count)| count > 0));
        rules.reverse();
        let above_easy = rules.iter().filter(|(rule, _)| rule.grade > Grade::Easy).count();
        rules.truncate(if above_easy > 0 { above_easy } else { MOST_NAMED });
        let hard = steps.clone().filter(|step| step.grade() == hardest && hardest > Grade::Easy);
        let hard_cells = hard.flat_map(|step| step.placed().iter().chain(step.removed()));
        Ok(Self {
            hard_cells: hard_cells.map(|&(cell, _)| cell).collect(),
            steps: explanation.folded().steps().iter().map(Step::grade).collect(),
            rules,
            hardest,
        })
    }

    pub(super) fn light(&self, picture: &mut Picture) {
        self.hard_cells.iter().for_each(|&cell| picture.cells[cell].lit = true);
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        if self.rules.is_empty() {
            return;
        }
        let named = |&(rule, count): &(&Rule, usize)| {
            msg!("profile-rule", rule = rule.title(), count = count)
        };
        ui.label(say(&msg!(
            "profile-needs",
            rules = Argument::all_of(self.rules.iter().map(named))
        )));
        let numbers = (1_usize..).zip(&self.steps).filter(|&(_, &grade)| grade == self.hardest);
        let numbers = Vec::from_iter(numbers.map(|(number, _)| number));
        if let ([first, ..], [.., last], true) =
            (&numbers[..], &numbers[..], self.hardest > Grade::Easy)
        {
            self.strip(ui);
            let (count, total, grade) = (numbers.len(), self.steps.len(), self.hardest.title());
            text::note(
                ui,
                tr!(
                    "profile-hardest",
                    count = count,
                    first = *first,
                    last = *last,
                    total = total,
                    grade = grade
                ),
            );
        }
    }

    /// A bar for each step, from the first to the last: the harder, the taller.
    fn strip(&self, ui: &mut Ui) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), STRIP_HEIGHT), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("profile-strip")));
        let pitch = rect.width() / self.steps.len() as f32;
        let mut bars = Vec::from_iter(self.steps.iter().enumerate());
        bars.order_by_key(|&(_, grade)| grade);
        for (index, &grade) in bars {
            let share = (0.3 + f32::from(grade as u8)) / (0.3 + f32::from(self.hardest as u8));
            let corner =
                pos2(rect.left() + pitch * index as f32, rect.bottom() - share * STRIP_HEIGHT);
            let bar =
                Rect::from_min_size(corner, vec2((pitch - 1.0).max(1.5), share * STRIP_HEIGHT));
            let color = if grade == self.hardest {
                palette().entry.ink
            } else {
                palette().muted.faded(0.6)
            };
            ui.painter().rect_filled(bar, 0, color);
        }
        response.on_hover_text(tr!("profile-strip"));
    }
}
