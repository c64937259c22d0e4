//! The tools that change a whole puzzle. Each keeps the theme.

use egui::{Context, Ui};

use super::assistant::Assistant;
use crate::contract::view::ViewContext;
use crate::engine::{Control, Job, Message, Problem, Tone, msg};
use crate::skyscrapers::model::{Grid, GridTransform, Skyscrapers, Solution};
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::{Stripping, make_unique, strip};

use crate::ui::{jobs, text, tr, widgets};

type Search = fn(&Skyscrapers, &Control) -> Result<Skyscrapers, Problem>;

/// The catalogue entry of each tool's title, in the order of their buttons.
const TITLES: [&str; 6] = [MAKE_UNIQUE, STRIP, FILL_CLUES, CLEAR, ROTATE, MIRROR];
const MAKE_UNIQUE: &str = "assistant-make-unique";
const STRIP: &str = "assistant-strip";
const FILL_CLUES: &str = "assistant-fill-clues";
const CLEAR: &str = "clear-all";
const ROTATE: &str = "assistant-rotate";
const MIRROR: &str = "assistant-mirror";

#[derive(Default)]
pub(super) struct Tools {
    puzzle_revision: u64,
    /// Which of the tools in [`TITLES`] can be used on the puzzle as it stands.
    usable: [bool; TITLES.len()],
    /// The title of a tool that is to be used when the board is next drawn.
    wanted: Option<&'static str>,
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
    /// Each tool's title, and whether it can be used.
    pub(super) fn offers(&self) -> impl Iterator<Item = (&'static str, bool)> {
        TITLES.into_iter().zip(self.usable)
    }

    /// Asks for the tool with this title, if it can be used.
    pub(super) fn ask_for(&mut self, title: &str) {
        let offer = self.offers().find(|&it| it == (title, true));
        self.wanted = offer.map(|it| it.0);
    }

    /// Uses the tool that is wanted, and takes a search's result. No tool works while `is_barred`.
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        assistant: &Assistant,
        is_barred: bool,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        if self.puzzle_revision != tab.puzzle_revision {
            (self.puzzle_revision, self.at_work, self.refusal) = (tab.puzzle_revision, None, None);
        }
        match Job::finish(&mut self.at_work) {
            Some(Ok(changed)) => tab.edit(self.made.insert(changed).clone(), false),
            Some(Err(problem)) => self.refusal = Some(problem.message()),
            None => {}
        }
        let (puzzle, verdict) = (tab.puzzle, assistant.verdict());
        let finished = finished_grid(puzzle, verdict);
        self.usable = TITLES.map(|title| match title {
            _ if is_barred => false,
            MAKE_UNIQUE => matches!(verdict, Some(Verdict::Multiple(..))),
            STRIP => !assistant.spare(puzzle).is_empty() || assistant.is_spare_unknown(),
            FILL_CLUES => finished.is_some(),
            // What is set aside would come back unturned, among the turned clues.
            ROTATE | MIRROR => !tab.has_parts_aside,
            _ => true,
        });
        match (self.wanted.take(), finished) {
            (Some(MAKE_UNIQUE), _) => self.start(ctx, make_unique, puzzle),
            (Some(STRIP), _) => {
                self.start(ctx, strip_within_grade, puzzle);
                self.stops_at_grade = true;
            }
            (Some(FILL_CLUES), Some(grid)) => tab.edit(puzzle.with_clues_from(&grid), false),
            (Some(CLEAR), _) => tab.edit(puzzle.cleared(), false),
            (Some(ROTATE), _) => tab.edit(puzzle.moved(GridTransform::QUARTER_TURN), false),
            (Some(MIRROR), _) => tab.edit(puzzle.moved(GridTransform::MIRROR), false),
            _ => {}
        }
    }

    fn start(&mut self, ctx: &Context, search: Search, puzzle: &Skyscrapers) {
        let puzzle = puzzle.clone();
        self.at_work = Some(jobs::spawn(ctx, move |control| search(&puzzle, control)));
        (self.stops_at_grade, self.made, self.refusal) = (false, None, None);
    }

    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        assistant: &Assistant,
        tab: &ViewContext<Skyscrapers>,
    ) {
        let puzzle = tab.puzzle;
        for row in Vec::from_iter(self.offers()).chunks(2) {
            let buttons = row
                .iter()
                .map(|&(title, is_usable)| widgets::button(tr!(title)).enabled(is_usable));
            if let Some(index) = widgets::buttons(ui, buttons) {
                self.wanted = Some(row[index].0);
                ui.ctx().request_repaint();
            }
        }
        if tab.has_parts_aside {
            text::note(ui, tr!("assistant-no-turning"));
        }
        let has_spare = !assistant.spare(puzzle).is_empty();
        if self.stops_at_grade && has_spare && self.made.as_ref() == Some(puzzle) {
            text::note(ui, tr!("assistant-stripped"));
            if widgets::wide(ui, widgets::button(tr!("assistant-strip-further"))).clicked() {
                self.start(ui.ctx(), strip_further, puzzle);
            }
        }
        jobs::progress(ui, &mut self.at_work, &tr!("assistant-working"));
        self.refusal.iter().for_each(|words| _ = text::verdict(ui, Tone::Doubtful, words));
    }
}
