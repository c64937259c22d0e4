//! Hints in three stages, and "Am I right so far?".

use egui::{Context, Ui};

use super::player::player;
use crate::contract::view::{Action, Ask, ViewContext};
use crate::engine::{Control, Job, Moment, Progress, Stopped, Tone, msg};
use crate::skyscrapers::explain::{Hint, Step, hint, is_sound};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::play::PlayerGrid;
use crate::skyscrapers::search::Verdict;
use crate::ui::{figure, jobs, palette, say, text, tr, widgets};

#[derive(Clone, Copy, Default, PartialEq)]
enum HintStage {
    #[default]
    Where,
    Which,
    Whole,
}

enum Advice {
    Step(Box<Step>),
    /// So many steps back lies the last sound position, if the history reaches one.
    Astray(Option<usize>),
    Remark(Tone, &'static str),
}

#[derive(Default)]
pub(super) struct Adviser {
    job: Option<Job<Result<Advice, Stopped>>>,
    advice: Option<Advice>,
    stage: HintStage,
    /// The step of a what-if's proof that is on show.
    unfolded: Option<usize>,
    sheet_revision: u64,
}

fn advise(
    ask: Ask,
    puzzle: &Skyscrapers,
    progress: Progress,
    control: &Control,
) -> Result<Advice, Stopped> {
    let player = PlayerGrid { puzzle, sheet: &progress.sheet };
    let found = match ask {
        Ask::Hint => hint(player, control)?,
        Ask::Check if is_sound(player, control)? => {
            return Ok(Advice::Remark(Tone::Good, "hint-sound"));
        }
        Ask::Check if puzzle.solve(control)? == Verdict::None => Hint::Unsolvable,
        Ask::Check => Hint::Astray,
    };
    Ok(match found {
        Hint::Step(step) => Advice::Step(step),
        Hint::Astray => Advice::Astray(steps_back(puzzle, progress, control)?),
        Hint::Unsolvable => Advice::Remark(Tone::Bad, "hint-unsolvable"),
        Hint::Open => Advice::Remark(Tone::Doubtful, "hint-open"),
        Hint::Finished => Advice::Remark(Tone::Good, "hint-finished"),
    })
}

fn steps_back(
    puzzle: &Skyscrapers,
    mut progress: Progress,
    control: &Control,
) -> Result<Option<usize>, Stopped> {
    let mut steps = 0;
    while progress.undo() {
        steps += 1;
        if is_sound(PlayerGrid { puzzle, sheet: &progress.sheet }, control)? {
            return Ok(Some(steps));
        }
    }
    Ok(None)
}

impl Adviser {
    /// Drops advice that the player has moved on from, and takes what has arrived.
    pub(super) fn update(&mut self, tab: &ViewContext<Skyscrapers>) {
        if self.sheet_revision != tab.sheet_revision {
            *self = Self { sheet_revision: tab.sheet_revision, ..Self::default() };
        }
        if let Some(Ok(advice)) = Job::finish(&mut self.job) {
            self.advice = Some(advice);
        }
    }

    /// Asking for a hint again takes it to its next stage, and at last applies it.
    pub(super) fn ask(&mut self, ask: Ask, ctx: &Context, tab: &mut ViewContext<Skyscrapers>) {
        self.update(tab);
        match (&self.advice, ask, self.stage) {
            (Some(Advice::Step(_)), Ask::Hint, HintStage::Where) => self.stage = HintStage::Which,
            (Some(Advice::Step(_)), Ask::Hint, HintStage::Which) => self.stage = HintStage::Whole,
            (Some(Advice::Step(step)), Ask::Hint, HintStage::Whole) => {
                let mut sheet = tab.progress.sheet.clone();
                step.writes(player(tab)).into_iter().for_each(|(slot, bits)| sheet.set(slot, bits));
                for &(cell, value) in
                    step.placed().iter().filter(|_| tab.aids.strike_placed_heights)
                {
                    let strikes =
                        PlayerGrid { puzzle: tab.puzzle, sheet: &sheet }.strikes(cell, value);
                    strikes.into_iter().for_each(|(slot, bits)| sheet.set(slot, bits));
                }
                tab.write(tab.progress.sheet.writes_towards(&sheet), false);
            }
            _ => {
                let (puzzle, progress) = (tab.puzzle.clone(), tab.progress.clone());
                let job =
                    Some(jobs::spawn(ctx, move |control| advise(ask, &puzzle, progress, control)));
                *self = Self { job, sheet_revision: self.sheet_revision, ..Self::default() };
            }
        }
    }

    fn step(&self) -> Option<&Step> {
        if let Some(Advice::Step(step)) = &self.advice { Some(step) } else { None }
    }

    pub(super) fn light(&self, picture: &mut Picture) {
        self.step().into_iter().for_each(|step| step.light(picture));
    }

    /// At the last stage, the board shows the step with the candidates that it reasons from.
    pub(super) fn whole_step<'a>(&self, puzzle: &'a Skyscrapers) -> Option<Picture<'a>> {
        let step = self.step().filter(|_| self.stage == HintStage::Whole)?;
        Some(match self.unfolded.zip(step.proof(puzzle)) {
            Some((index, proof)) => proof.picture_of(puzzle, Moment::after(index + 1)),
            None => step.picture(puzzle, 1.0),
        })
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        self.update(tab);
        jobs::progress(ui, &mut self.job, &tr!("hint-thinking"));
        match self.advice {
            None => {}
            Some(Advice::Remark(tone, id)) => drop(text::verdict(ui, tone, &msg!(id))),
            Some(Advice::Astray(steps)) => widgets::card(ui, |ui| {
                text::verdict(ui, Tone::Bad, &msg!("hint-astray"));
                let label = steps
                    .map_or(tr!("hint-start-again"), |count| tr!("hint-go-back", count = count));
                if widgets::wide(ui, true, widgets::button(label).wrap()).clicked() {
                    let writes = tab.progress.sheet.writes_towards(&Default::default());
                    tab.actions.push(
                        steps.map_or(Action::Write { writes, extends_last: false }, Action::Rewind),
                    );
                }
            }),
            Some(Advice::Step(_)) => widgets::card(ui, |ui| self.step_card(ui, tab)),
        }
    }

    fn step_card(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        let Some(Advice::Step(step)) = &self.advice else { return };
        let rule = step.kind();
        let (caption, words, next) = match self.stage {
            HintStage::Where => (msg!("hint-where"), step.pointer(), tr!("hint-which")),
            HintStage::Which => (rule.title(), rule.help(), tr!("hint-whole")),
            HintStage::Whole => (rule.title(), step.sentence(), tr!("hint-apply")),
        };
        text::caption(ui, &say(&caption), palette().accent);
        text::announced(ui, say(&words));
        if self.stage == HintStage::Whole {
            figure(ui, |stage| step.figure(tab.puzzle, stage));
            if let Some(proof) = step.proof(tab.puzzle) {
                let steps = proof.steps();
                self.unfolded
                    .into_iter()
                    .for_each(|index| drop(text::announced(ui, say(&steps[index].sentence()))));
                let next = Some(self.unfolded.map_or(0, |index| index + 1))
                    .filter(|&index| index < steps.len());
                let label = next.map_or(tr!("panel-fold"), |index| {
                    tr!("hint-proof-step", number = index + 1, total = steps.len())
                });
                if widgets::wide(ui, true, widgets::button(label).wrap()).clicked() {
                    self.unfolded = next;
                }
            }
        }
        match widgets::button_row(ui, false, &[(next, true), (tr!("close"), true)]) {
            Some(0) => self.ask(Ask::Hint, ui.ctx(), tab),
            Some(_) => self.advice = None,
            None => {}
        }
    }
}
