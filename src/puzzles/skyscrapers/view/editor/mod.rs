//! Setting a puzzle: the pens that change one place, the assistant, and the tools for the whole.

mod assistant;
mod finishing;
mod numbers;
pub(super) mod pens;
mod pointing;
mod profile;
mod region_pen;
mod tools;
mod tray;
mod verdict;

use egui::{Context, Ui};

use super::form::{RuleFields, choose_symmetry};
use super::input::{EditPen, Input};
use crate::contract::Puzzle;
use crate::contract::view::{BoardCommand, Fold, ViewContext};
use crate::skyscrapers::model::{Site, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::search::Verdict;
use crate::ui::{text, tr, widgets};
use assistant::Assistant;
use finishing::Finishing;
use numbers::Numbers;
use pointing::Pointing;
use region_pen::RegionPen;
use tools::Tools;

const RULES: &str = "edit-rules";
const SYMMETRY: &str = "sky-symmetry";
const TOOLS: &str = "edit-tools";
const FINISH: &str = "finish-title";

pub(super) fn folds(puzzle: &Skyscrapers) -> Vec<Fold> {
    vec![
        Fold { title: RULES, aside: Some(puzzle.summary()) },
        Fold { title: SYMMETRY, aside: Some(puzzle.theme.symmetry.title()) },
        Fold { title: TOOLS, aside: None },
    ]
}

#[derive(Default)]
pub(super) struct Editor {
    pub(super) pen: EditPen,
    numbers: Numbers,
    region_pen: RegionPen,
    assistant: Assistant,
    pointing: Pointing,
    tools: Tools,
    /// Whether the panel has shown the tools since the board was last drawn.
    has_tools_open: bool,
    /// The state of "Finish my puzzle", while that is open.
    finishing: Option<Finishing>,
    /// What it was last asked for, while it is closed.
    wishes: Finishing,
}

impl Editor {
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        input: Option<Input>,
        pointed: Option<Site>,
        cursor: &mut Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        self.assistant.update(ctx, tab);
        self.region_pen.update(tab);
        let is_barred = self.region_pen.is_unfinished() || self.is_finishing();
        self.tools.update(ctx, &self.assistant, is_barred, tab);
        self.finishing.iter_mut().for_each(|finishing| finishing.update(ctx, tab));
        if let Some(input) = input {
            self.take(ctx, input, cursor, tab);
        }
        let is_asked = self.pen == EditPen::Numbers
            && self.finishing.is_none()
            && !self.region_pen.is_unfinished();
        let site = pointed.or(*cursor).filter(|_| is_asked);
        self.pointing.update(ctx, site, self.assistant.verdict(), tab);
    }

    fn take(
        &mut self,
        ctx: &Context,
        input: Input,
        cursor: &mut Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        let before = *cursor;
        match input {
            Input::GoTo(site) | Input::Click { site, other: false, .. } => *cursor = site,
            Input::Select(cell) => *cursor = Some(Site::Cell(cell)),
            _ => {}
        }
        match (input, self.pen) {
            (Input::TakePen(pen), _) => self.pen = pen,
            (Input::GoTo(None), _) if self.is_finishing() => self.close_finishing(),
            (Input::ToggleRegionPen, EditPen::Regions) => self.pen = EditPen::Numbers,
            (Input::ToggleRegionPen, _) => self.pen = EditPen::Regions,
            _ if let Some(edited) = pens::edited(self.pen, input, before, tab.puzzle) => {
                tab.edit(edited, false)
            }
            (_, EditPen::Regions) => self.region_pen.take(input, before, tab),
            (Input::Click { .. }, pen) if pen != EditPen::Numbers => {}
            _ => self.numbers.take(ctx, input, before, tab),
        }
    }

    /// The finished puzzle that is on offer, if one is: the board shows it in place of the draft.
    pub(super) fn preview(&self) -> Option<Skyscrapers> {
        Some(self.finishing.as_ref()?.chosen()?.puzzle.clone())
    }

    pub(super) fn picture<'a>(
        &mut self,
        puzzle: &'a Skyscrapers,
        shows_forced: bool,
    ) -> Picture<'a> {
        let mut picture = Picture::new(puzzle);
        picture.is_edited = true;
        match &self.finishing {
            Some(finishing) => finishing.light(&mut picture),
            None if self.region_pen.is_unfinished() => {}
            None => self.assistant.light(&mut picture, shows_forced),
        }
        // Only the words among the tools say what these lit cells mean.
        if std::mem::take(&mut self.has_tools_open) {
            self.assistant.light_profile(&mut picture);
        }
        self.pointing.light(&mut picture);
        self.region_pen.light(&mut picture, self.pen == EditPen::Regions);
        picture
    }

    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        if let Some(finishing) = &mut self.finishing {
            if !finishing.panel(ui, tab) {
                self.close_finishing();
            }
            return;
        }
        if self.region_pen.is_unfinished() {
            return verdict::in_its_place(ui, |ui| self.region_pen.panel(ui, tab));
        }
        self.assistant.update(ui.ctx(), tab);
        verdict::show(ui, &mut self.assistant, cursor.is_some(), tab);
        if widgets::wide(ui, widgets::primary(tr!(FINISH)).main().enabled(self.can_finish()))
            .clicked()
        {
            self.perform(FINISH);
        }
    }

    fn can_finish(&self) -> bool {
        let is_solvable = self.assistant.verdict().is_some_and(|verdict| *verdict != Verdict::None);
        is_solvable && !self.is_finishing() && !self.region_pen.is_unfinished()
    }

    /// Finish and the tools, for the list of commands.
    pub(super) fn commands(&self) -> Vec<BoardCommand> {
        let command = |(title, is_enabled), fold| BoardCommand {
            is_enabled,
            fold,
            ..BoardCommand::new(title, "")
        };
        let tools = self.tools.offers().map(|offer| command(offer, Some(TOOLS)));
        [command((FINISH, self.can_finish()), None)].into_iter().chain(tools).collect()
    }

    /// Carries out the one of its commands that has this title, if it has one.
    pub(super) fn perform(&mut self, title: &str) {
        match title {
            FINISH if self.can_finish() => self.finishing = Some(std::mem::take(&mut self.wishes)),
            _ => self.tools.ask_for(title),
        }
    }

    fn close_finishing(&mut self) {
        self.wishes = self.finishing.take().unwrap_or_default().into_wishes();
    }

    pub(super) fn is_finishing(&self) -> bool {
        self.finishing.is_some()
    }

    pub(super) fn fold(&mut self, title: &str, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        match title {
            RULES => {
                let mut rules = RuleFields::of(tab.puzzle);
                if rules.show(ui, 1)
                    && let Ok(mut edited) = tab.puzzle.resized(rules.size, rules.heights)
                {
                    edited.set_variants(rules.variants);
                    tab.resize(edited);
                }
            }
            SYMMETRY => {
                let mut edited = tab.puzzle.clone();
                if choose_symmetry(ui, &mut edited.theme.symmetry) {
                    tab.edit(edited, false);
                }
                text::note(ui, tr!("edit-symmetry-help"));
            }
            _ => {
                self.has_tools_open = true;
                self.tools.panel(ui, &self.assistant, tab);
                // These grow and shrink, so they stand below the buttons and never move them.
                self.assistant.details(ui);
            }
        }
    }
}
