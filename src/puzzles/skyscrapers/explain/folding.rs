//! An explanation for watching, in which steps that share a reason are one step that unfolds.

use super::{Explanation, Step};
use crate::engine::{Argument, Message, Outline, Statement, StatementKind, msg};
use crate::skyscrapers::model::{Cell, Measure, words};
use crate::skyscrapers::rules::{CaseSketch, Deduction, Effect, Evidence, Grade, Inside, Passage};
use crate::skyscrapers::rules::{Need, Position, Turn, Uses, single};

/// The most cells whose changes a folded step spells out, and the most steps that a move lists.
const FEW_CELLS: usize = 4;

/// Steps one after another that share a reason, with the tick-offs among them.
#[derive(Debug)]
pub(super) struct Run {
    pub(super) steps: Vec<Step>,
    bond: Bond,
}

/// What the steps of a run have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Bond {
    Singles,
    /// The steps draw the same conclusion from one clue after another.
    Reason,
    Move(Turn),
}

impl Bond {
    /// The bond of the run that begins with this step, if one can.
    fn of(step: &Step) -> Option<Self> {
        match step.turn {
            Some(turn) => Some(Self::Move(turn)),
            None if step.is_single() => Some(Self::Singles),
            None => (step.grade() <= Grade::Medium && step.needs_one_clue_alone())
                .then_some(Self::Reason),
        }
    }

    fn joins(self, first: &Step, later: &Step) -> bool {
        let reason =
            |step: &Step| step.deduction.passages(&step.before).swap_remove(0).statement.words;
        match self {
            Self::Move(turn) => later.turn == Some(turn),
            _ if later.is_tick() => true,
            Self::Singles => later.is_single(),
            Self::Reason => {
                let value = |step: &Step| step.before.clue(step.clues()[0]);
                // Each sum is made up in its own ways, which must be spelt out.
                let counts = first.before.ruleset().measure() == Measure::Count;
                Self::of(later) == Some(self)
                    && (counts || value(first) == value(later))
                    && reason(first).is_worded_like(&reason(later))
            }
        }
    }
}

impl Explanation {
    /// A shorter explanation. A run of singles, of like steps or of one move is a step that
    /// unfolds, and a tick-off joins the step before it.
    pub(crate) fn folded(&self) -> Self {
        let mut steps: Vec<Step> = Vec::new();
        // For each step, the index of the folded step that holds it.
        let mut homes = Vec::new();
        while let Some(first) = self.steps.get(homes.len()) {
            let run = self.run_from(homes.len());
            match (steps.last_mut(), Bond::of(first)) {
                (Some(last), None) if first.is_tick() => last.ticks.push(first.deduction.clone()),
                (_, Some(bond)) if run.len() > 1 => steps.push(Run::step(run, bond)),
                _ => steps.push(first.clone()),
            }
            homes.extend(run.iter().map(|_| steps.len() - 1));
        }
        let starts =
            self.outline.chapters().iter().map(|it| (homes[it.steps.start], it.title.clone()));
        let mut keys = Vec::from_iter(self.outline.keys.iter().map(|&key| homes[key]));
        keys.dedup();
        let outline = Outline::new(steps.len(), starts, keys, self.outline.summary.clone());
        Self { steps, outline, ..self.clone() }
    }

    /// The steps from `start` on that fold into one.
    fn run_from(&self, start: usize) -> &[Step] {
        let first = &self.steps[start];
        let Some(bond) = Bond::of(first) else { return &self.steps[start..=start] };
        let stands_alone = |index| bond == Bond::Reason && self.outline.is_key(index);
        let goes_on = |&index: &usize| {
            self.outline.title_at(index).is_none()
                && !stands_alone(start)
                && !stands_alone(index)
                && bond.joins(first, &self.steps[index])
        };
        let run = &self.steps
            [start..=(start + 1..self.steps.len()).take_while(goes_on).last().unwrap_or(start)];
        let is_worth_it = first.turn.is_some() || run[1..].iter().any(|step| !step.is_tick());
        if is_worth_it { run } else { &run[..1] }
    }
}

impl Run {
    fn step(steps: &[Step], bond: Bond) -> Step {
        let effects = steps.iter().map(|step| &step.deduction.effect);
        let effect = Effect {
            ticked: steps.iter().flat_map(Step::ticked).copied().collect(),
            ..effects.fold(Effect::default(), |all, effect| all.and(effect))
        };
        let first = &steps[0];
        let rule = if bond == Bond::Singles { &single::RULE } else { first.kind() };
        let run = Deduction::new(rule, Self { steps: steps.to_vec(), bond }, effect);
        Step {
            turn: first.turn,
            follows_moves: first.follows_moves,
            reminds: first.reminds && bond == Bond::Reason,
            ..Step::new(run, first.before.clone())
        }
    }

    /// What is printed of the run, since paper does not unfold.
    pub(super) fn printed(&self) -> Vec<Statement> {
        let made = self.steps.iter().filter(|step| !step.is_tick() || step.turn.is_some());
        let words = match self.bond {
            Bond::Singles => {
                let claims = made.flat_map(Step::placed).map(|&it| words::claim(it, true));
                msg!("run-listing", claims = Argument::all_of(claims))
            }
            Bond::Reason | Bond::Move(_) => Passage::joined(made.flat_map(Step::passages)),
        };
        vec![words.into()]
    }
}

/// The sentence that says how many cells an effect fills and narrows.
fn result(effect: &Effect) -> Message {
    msg!(
        "run-result",
        filled = effect.placed.len(),
        narrowed = changed_cells(effect) - effect.placed.len()
    )
}

fn changed_cells(effect: &Effect) -> usize {
    std::collections::BTreeSet::<Cell>::from_iter(effect.cells()).len()
}

impl Evidence for Run {
    fn holds(&self, _: &Effect, position: &Position) -> bool {
        let mut position = position.clone();
        self.steps.iter().all(|step| {
            let holds = step.deduction.holds(&position);
            step.deduction.apply(&mut position);
            holds
        })
    }

    /// The clues alone: lighting every house of a run would point nowhere.
    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        let reasoned = self.steps.iter().filter(|step| !step.is_tick());
        Uses { clues: reasoned.flat_map(Step::clues).copied().collect(), ..Uses::default() }
    }

    fn title(&self, _: &Position) -> Option<Message> {
        let count = self.steps.iter().flat_map(Step::placed).count();
        (self.bond == Bond::Singles).then(|| msg!("singles-title", count = count))
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let mut passages = match self.bond {
            Bond::Singles => Passage::only(msg!("why-singles")),
            Bond::Move(turn) => {
                let reasoned = Vec::from_iter(self.steps.iter().filter(|step| !step.is_tick()));
                let told = reasoned
                    .iter()
                    .filter(|_| reasoned.len() <= FEW_CELLS)
                    .map(|step| Passage::from(step.reason()).needed(Need::Detail));
                Passage::only(turn.saying(position)).into_iter().chain(told).collect()
            }
            Bond::Reason => {
                let others = self.steps[1..].iter().filter(|step| !step.is_tick()).count();
                let first = self.steps[0].deduction.passages(position).swap_remove(0);
                vec![first, msg!("why-alike", count = others).into()]
            }
        };
        let ticks = if matches!(self.bond, Bond::Move(_)) { effect.ticked.len() } else { 0 };
        passages.extend((ticks > 0).then(|| msg!("run-ticks", count = ticks).into()));
        passages.extend(match changed_cells(effect) {
            0 => None,
            1..=FEW_CELLS => Some(effect.conclusion(position)),
            _ => Some(Passage::new(StatementKind::Conclusion, result(effect))),
        });
        passages
    }

    fn example(&self, _: &Effect, position: &Position) -> Option<CaseSketch> {
        let first = &self.steps[0].deduction;
        first.evidence.example(&first.effect, position).filter(|_| self.bond == Bond::Reason)
    }

    fn inside(&self, effect: &Effect, _: &Position) -> Option<Inside> {
        Some(Inside {
            opening: msg!("run-opening"),
            steps: self.steps.iter().map(|step| step.deduction.clone()).collect(),
            closing: match effect.is_empty() {
                true => msg!("run-ticks", count = effect.ticked.len()),
                false => result(effect),
            },
            supposes: false,
        })
    }
}
