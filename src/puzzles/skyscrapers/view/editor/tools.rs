//! The tools that change a whole puzzle. Each keeps the theme.

use egui::Ui;

use super::assistant::Assistant;
use crate::contract::view::ViewContext;
use crate::engine::{Control, Job, Message, Problem, Tone, msg};
use crate::skyscrapers::model::{Grid, GridTransform, Skyscrapers, Solution};
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::{Stripping, make_unique, strip};

use crate::ui::{jobs, text, tr, widgets};

type Tool = fn(&Skyscrapers, &Control) -> Result<Skyscrapers, Problem>;

#[derive(Default)]
pub(super) struct Tools {
    puzzle_revision: u64,
    at_work: Option<Job<Result<Skyscrapers, Problem>>>,
    /// Whether the running tool, or the one that made the puzzle, strips only as far as the grade
    /// allows.
    stops_at_grade: bool,
    /// The puzzle that the last tool made.
    made: Option<Skyscrapers>,
    /// Why the last tool changed nothing.
    refusal: Option<Message>,
}

fn strip_within_grade(puzzle: &Skyscrapers, control: &Control) -> Result<Skyscrapers, Problem> {
    Ok(strip(puzzle, Stripping::KeepsGrade, control)?.unwrap_or_else(|| puzzle.clone()))
}

fn strip_further(puzzle: &Skyscrapers, control: &Control) -> Result<Skyscrapers, Problem> {
    let stripped = strip(puzzle, Stripping::AnyGrade, control)?.filter(|it| it != puzzle);
    Ok(stripped.ok_or(msg!("assistant-nothing-to-strip"))?)
}

/// The givens if they fill the grid, or else the only solution.
fn finished_grid(puzzle: &Skyscrapers, verdict: Option<&Verdict>) -> Option<Solution> {
    match verdict {
        _ if puzzle.givens().count() == puzzle.cells().count() => {
            Some(Grid::from_fn(puzzle.size(), |cell| puzzle.given(cell).unwrap_or_default()))
        }
        Some(Verdict::Unique(solution)) => Some(solution.clone()),
        _ => None,
    }
}

impl Tools {
    pub(super) fn update(&mut self, tab: &mut ViewContext<Skyscrapers>) {
        if self.puzzle_revision != tab.puzzle_revision {
            (self.puzzle_revision, self.at_work, self.refusal) = (tab.puzzle_revision, None, None);
        }
        match Job::finish(&mut self.at_work) {
            Some(Ok(changed)) => tab.edit(self.made.insert(changed).clone(), false),
            Some(Err(problem)) => self.refusal = Some(problem.message()),
            None => {}
        }
    }

    fn start(&mut self, ui: &Ui, tool: Tool, puzzle: &Skyscrapers) {
        let puzzle = puzzle.clone();
        self.at_work = Some(jobs::spawn(ui.ctx(), move |control| tool(&puzzle, control)));
        (self.stops_at_grade, self.made, self.refusal) = (false, None, None);
    }

    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        assistant: &Assistant,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        let (puzzle, verdict) = (tab.puzzle, assistant.verdict());
        let has_spare = !assistant.spare(puzzle).is_empty();
        let searches = [
            (tr!("assistant-make-unique"), matches!(verdict, Some(Verdict::Multiple(..)))),
            (tr!("assistant-strip"), has_spare || assistant.is_spare_unknown()),
        ];
        if let Some(index) = widgets::button_row(ui, false, &searches) {
            self.start(ui, [make_unique as Tool, strip_within_grade][index], puzzle);
            self.stops_at_grade = index == 1;
        }
        let finished = finished_grid(puzzle, verdict);
        let clues = [(tr!("assistant-fill-clues"), finished.is_some()), (tr!("clear-all"), true)];
        match (widgets::button_row(ui, false, &clues), finished) {
            (Some(0), Some(grid)) => tab.edit(puzzle.with_clues_from(&grid), false),
            (Some(1), _) => tab.edit(puzzle.cleared(), false),
            _ => {}
        }
        let motions = [(tr!("assistant-rotate"), true), (tr!("assistant-mirror"), true)];
        if let Some(index) = widgets::button_row(ui, false, &motions) {
            tab.edit(
                puzzle.moved([GridTransform::QUARTER_TURN, GridTransform::MIRROR][index]),
                false,
            );
        }
        if self.stops_at_grade && has_spare && self.made.as_ref() == Some(puzzle) {
            text::note(ui, tr!("assistant-stripped"));
            if widgets::wide(ui, widgets::button(tr!("assistant-strip-further"))).clicked() {
                self.start(ui, strip_further, puzzle);
            }
        }
        jobs::progress(ui, &mut self.at_work, &tr!("assistant-working"));
        self.refusal.iter().for_each(|words| _ = text::verdict(ui, Tone::Doubtful, words));
    }
}
