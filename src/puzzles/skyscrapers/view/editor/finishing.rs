//! "Finish my puzzle": a goal, and some completions to choose from.

use egui::{Ui, Vec2, vec2};

use crate::contract::view::ViewContext;
use crate::engine::{Argument, Job, Message, Problem, Tone, msg};
use crate::skyscrapers::model::{Constraint, Skyscrapers};
use crate::skyscrapers::picture::{ClueState, Picture};
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::setting::{Finished, Goal, finish};
use crate::ui::arrange::scrolled;
use crate::ui::{jobs, say, text, tr, widgets};

const OFFERS_HEIGHT: f32 = 5.0 * widgets::LIST_ITEM_HEIGHT;

#[derive(Default)]
pub(super) struct Finishing {
    goal: Goal,
    /// The list of the numbers that may be added, as it is typed.
    numbers: String,
    /// The seed of the search for completions. Each new search takes the next.
    seed: u64,
    /// The revision of the draft, the goal, the numbers and the seed that the offers are for.
    asked: Option<(u64, Goal, String, u64)>,
    looking: Option<Job<Result<Vec<Finished>, Problem>>>,
    offers: Vec<Finished>,
    problem: Option<Problem>,
    chosen: usize,
}

fn title(goal: Goal) -> Message {
    match goal {
        Goal::AnyGrade => msg!("finish-any-grade"),
        Goal::Grade(grade) => grade.title(),
        Goal::Needing(rule) => msg!("finish-needing", rule = rule.title()),
    }
}

/// The added constraints counted in words, such as "3 clues and 1 given".
fn additions(added: &[Constraint]) -> Message {
    let kind = |constraint: &Constraint| match constraint {
        Constraint::Clue(_) => "clue",
        Constraint::Given(_) => "given",
        Constraint::Odd(_) | Constraint::Even(_) => "mark",
        Constraint::Less(..) => "sign",
    };
    let counted = added.chunk_by(|one, next| kind(one) == kind(next));
    let counted =
        counted.map(|alike| msg!("finish-added", kind = kind(&alike[0]), count = alike.len()));
    msg!("finish-adds", count = added.len(), added = Argument::all_of(counted))
}

impl Finishing {
    /// The setter's goal and numbers, with no search and no offers.
    pub(super) fn into_wishes(self) -> Self {
        Self { goal: self.goal, numbers: self.numbers, ..Self::default() }
    }

    pub(super) fn chosen(&self) -> Option<&Finished> {
        self.offers.get(self.chosen)
    }

    pub(super) fn light(&self, picture: &mut Picture) {
        for &added in self.chosen().iter().flat_map(|offer| &offer.added) {
            match added {
                Constraint::Given(cell) | Constraint::Odd(cell) | Constraint::Even(cell) => {
                    (picture.cells[cell].changed, picture.cells[cell].lit) = (true, true);
                }
                _ => picture.flag(added, ClueState::Used),
            }
        }
    }

    pub(super) fn update(&mut self, ctx: &egui::Context, tab: &ViewContext<Skyscrapers>) {
        let (goal, numbers, seed) = (self.goal, self.numbers.clone(), self.seed);
        let asked = Some((tab.puzzle_revision, goal, numbers.clone(), seed));
        if self.asked != asked {
            let (draft, allowed) = (tab.puzzle.clone(), numbers.parse());
            let looking = Some(jobs::spawn(ctx, move |control| {
                finish(&draft, goal, allowed?, seed, control)
            }));
            *self = Self { goal, numbers, seed, asked, looking, ..Self::default() };
        }
        match Job::finish(&mut self.looking) {
            Some(Ok(offers)) => self.offers = offers,
            Some(Err(problem)) => self.problem = Some(problem),
            None => {}
        }
    }

    /// Shows the "Finish my puzzle" panel. Returns whether it stays open.
    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) -> bool {
        text::title(ui, &tr!("finish-title"));
        let rules = Goal::rules_for(tab.puzzle).map(Goal::Needing);
        let goals = [Goal::AnyGrade].into_iter().chain(Grade::ALL.map(Goal::Grade)).chain(rules);
        widgets::choice(ui, &tr!("finish-goal"), &mut self.goal, goals, |goal| {
            (say(&title(goal)), true)
        });
        widgets::short_text(
            ui,
            &tr!("finish-numbers"),
            &mut self.numbers,
            tr!("finish-any-number"),
        );
        self.update(ui.ctx(), tab);
        // The offers get their room whether or not they have come, so that the buttons never move.
        let (_, place) = ui.allocate_space(vec2(
            ui.available_width(),
            OFFERS_HEIGHT.min(ui.available_height() - 100.0).max(widgets::LIST_ITEM_HEIGHT * 1.5),
        ));
        scrolled(ui, "offers", place, Vec2::ZERO, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            jobs::progress(ui, &mut self.looking, &tr!("finish-looking"));
            self.problem
                .iter()
                .for_each(|problem| _ = text::verdict(ui, Tone::Bad, &problem.message()));
            for (index, offer) in self.offers.iter().enumerate() {
                let detail = tr!("finish-offer", number = index + 1, grade = offer.grade.title());
                let row = widgets::list_item(
                    ui,
                    index == self.chosen,
                    &say(&additions(&offer.added)),
                    &detail,
                );
                if row.clicked() {
                    self.chosen = index;
                }
            }
        });
        let take = widgets::primary(tr!("finish-take")).enabled(self.chosen().is_some());
        let takes = widgets::buttons(ui, [take]).is_some();
        let again = widgets::button(tr!("finish-again")).enabled(self.looking.is_none());
        let clicked = widgets::buttons(ui, [again, widgets::button(tr!("finish-close"))]);
        self.seed += u64::from(clicked == Some(0));
        text::note(ui, tr!("finish-help"));
        if let Some(offer) = self.chosen().filter(|_| takes) {
            tab.edit(offer.puzzle.clone(), false);
        }
        !takes && clicked != Some(1)
    }
}
