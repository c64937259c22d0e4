//! The setter's live verdict, and the tools that change a whole puzzle.

use egui::{Context, Ui};

use crate::contract::view::ViewContext;
use crate::engine::{Control, Job, Message, Stopped, Tone, msg};
use crate::skyscrapers::model::{Constraint, Grid, Skyscrapers, Solution};
use crate::skyscrapers::picture::{ClueState, Picture};
use crate::skyscrapers::rules::{Grade, grade_within};
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::{Analysis, make_unique, strip};
use crate::ui::{jobs, say, text, tr, widgets};

type Work<T> = Option<Job<Result<T, Stopped>>>;
type Tool = fn(&Skyscrapers, &Control) -> Result<Option<Skyscrapers>, Stopped>;

/// The verdict comes first, since the rest can take much longer.
#[derive(Default)]
pub(super) struct Assistant {
    puzzle_revision: Option<u64>,
    verdict: Option<Verdict>,
    analysis: Option<Analysis>,
    grade: Option<Grade>,
    solving: Work<Verdict>,
    analysing: Work<Analysis>,
    grading: Work<Option<Grade>>,
    tool: Work<Option<Skyscrapers>>,
}

fn start<T: Send + 'static>(
    ctx: &Context,
    puzzle: &Skyscrapers,
    work: impl FnOnce(&Skyscrapers, &Control) -> Result<T, Stopped> + Send + 'static,
) -> Work<T> {
    let puzzle = puzzle.clone();
    Some(jobs::spawn(ctx, move |control| work(&puzzle, control)))
}

impl Assistant {
    pub(super) fn update(&mut self, ctx: &Context, tab: &mut ViewContext<Skyscrapers>) {
        let puzzle = tab.puzzle;
        if self.puzzle_revision != Some(tab.puzzle_revision) {
            let (solving, analysing) =
                (start(ctx, puzzle, Skyscrapers::solve), start(ctx, puzzle, Skyscrapers::analyse));
            *self = Self {
                puzzle_revision: Some(tab.puzzle_revision),
                solving,
                analysing,
                ..Self::default()
            };
        }
        if let Some(Ok(verdict)) = Job::finish(&mut self.solving) {
            if matches!(verdict, Verdict::Unique(_)) {
                self.grading = start(ctx, puzzle, |puzzle, control| {
                    grade_within(puzzle, Grade::Master, control)
                });
            }
            self.verdict = Some(verdict);
        }
        if let Some(Ok(analysis)) = Job::finish(&mut self.analysing) {
            self.analysis = Some(analysis);
        }
        if let Some(Ok(grade)) = Job::finish(&mut self.grading) {
            self.grade = Some(grade.unwrap_or(Grade::Master));
        }
        if let Some(Ok(Some(changed))) = Job::finish(&mut self.tool) {
            tab.edit(changed, false);
        }
    }

    pub(super) fn picture<'a>(&self, puzzle: &'a Skyscrapers, shows_forced: bool) -> Picture<'a> {
        let mut picture = Picture::new(puzzle);
        picture.empty_clues = true;
        let (constraints, state) = match &self.analysis {
            None => return picture,
            Some(Analysis::Multiple { .. }) if !shows_forced => return picture,
            Some(Analysis::Unique { spare, .. }) => (spare, ClueState::Spare),
            Some(Analysis::None { conflict }) => (conflict, ClueState::Broken),
            Some(Analysis::Multiple { solutions: [first, second], forced }) => {
                for cell in puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()) {
                    let look = &mut picture.cells[cell];
                    (look.value, look.supposed, look.lit) =
                        (forced[cell], true, first[cell] != second[cell]);
                    look.marks =
                        [first[cell], second[cell]].into_iter().filter(|_| look.lit).collect();
                }
                return picture;
            }
        };
        for &constraint in constraints {
            match constraint {
                Constraint::Clue(clue) => picture.clue(clue).state = state,
                Constraint::Given(cell) if state == ClueState::Spare => {
                    picture.cells[cell].spare = true
                }
                Constraint::Given(cell) => picture.cells[cell].broken = true,
            }
        }
        picture
    }

    fn findings(&self, puzzle: &Skyscrapers) -> Option<Message> {
        Some(match self.analysis.as_ref()? {
            Analysis::Unique { spare, .. } => msg!("assistant-spare", count = spare.len()),
            Analysis::None { conflict } => msg!("assistant-conflict", count = conflict.len()),
            Analysis::Multiple { solutions: [first, second], forced } => {
                let open = puzzle.cells().filter(|&cell| puzzle.given(cell).is_none());
                let differ = open.clone().filter(|&cell| first[cell] != second[cell]).count();
                msg!(
                    "assistant-forced",
                    forced = open.filter(|&cell| forced[cell].is_some()).count(),
                    differ = differ
                )
            }
        })
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        self.update(ui.ctx(), tab);
        let puzzle = tab.puzzle;
        widgets::card(ui, |ui| {
            // The card keeps its height while an answer is on its way, or the tools would jump.
            ui.set_min_height(84.0);
            match (&self.verdict, self.grade) {
                (None, _) => text::note(ui, tr!("assistant-checking")),
                (Some(Verdict::None), _) => text::verdict(ui, Tone::Bad, &msg!("sky-no-solution")),
                (Some(Verdict::Multiple(..)), _) => {
                    text::verdict(ui, Tone::Doubtful, &msg!("sky-several-solutions"))
                }
                (Some(Verdict::Unique(_)), None) => {
                    text::verdict(ui, Tone::Good, &msg!("sky-one-solution"))
                }
                (Some(Verdict::Unique(_)), Some(grade)) => {
                    text::verdict(ui, Tone::Good, &msg!("assistant-graded", grade = grade.title()))
                }
            };
            let is_hidden = matches!(self.analysis, Some(Analysis::Multiple { .. }))
                && !tab.aids.show_forced_cells;
            self.findings(puzzle)
                .filter(|_| !is_hidden)
                .into_iter()
                .for_each(|findings| drop(text::announced(ui, say(&findings))));
            let doing = tr!("assistant-working");
            if self.tool.is_some() {
                jobs::progress(ui, &mut self.tool, &doing);
            } else if self.analysing.is_some() {
                jobs::progress(ui, &mut self.analysing, &doing);
                self.solving.take_if(|_| self.analysing.is_none());
            } else {
                jobs::progress(ui, &mut self.grading, &doing);
            }
        });
        ui.checkbox(&mut tab.aids.show_forced_cells, tr!("assistant-show-forced"));
        self.tools(ui, tab);
    }

    /// The givens if they fill the grid, or else the only solution.
    fn finished_grid(&self, puzzle: &Skyscrapers) -> Option<Solution> {
        if puzzle.givens().count() == puzzle.cells().count() {
            return Some(Grid::from_fn(puzzle.size(), |cell| {
                puzzle.given(cell).unwrap_or_default()
            }));
        }
        if let Some(Verdict::Unique(solution)) = &self.verdict {
            Some(solution.clone())
        } else {
            None
        }
    }

    fn tools(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        let (puzzle, finished) = (tab.puzzle, self.finished_grid(tab.puzzle));
        let is_open = matches!(self.verdict, Some(Verdict::Multiple(..)));
        let has_spare =
            matches!(&self.analysis, Some(Analysis::Unique { spare, .. }) if !spare.is_empty());
        let searches =
            [(tr!("assistant-make-unique"), is_open), (tr!("assistant-strip"), has_spare)];
        if let Some(index) = widgets::button_row(ui, false, &searches) {
            self.tool = start(ui.ctx(), puzzle, [make_unique as Tool, strip][index]);
        }
        let clues = [(tr!("assistant-fill-clues"), finished.is_some()), (tr!("clear-all"), true)];
        match (widgets::button_row(ui, false, &clues), finished) {
            (Some(0), Some(grid)) => tab.edit(puzzle.with_clues_from(&grid), false),
            (Some(1), _) => tab.edit(
                puzzle
                    .constraints()
                    .fold(puzzle.clone(), |rest, constraint| rest.without(constraint)),
                false,
            ),
            _ => {}
        }
        match widgets::button_row(
            ui,
            false,
            &[(tr!("assistant-rotate"), true), (tr!("assistant-mirror"), true)],
        ) {
            Some(0) => tab.edit(puzzle.rotated(), false),
            Some(_) => tab.edit(puzzle.mirrored(), false),
            None => {}
        }
    }
}
