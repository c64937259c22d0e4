//! Drawing regions. They reach the puzzle whenever all have the right size, and until then are kept here.

use egui::{Context, Ui};

use crate::contract::view::ViewContext;
use crate::engine::{Job, Random, Stopped, Tone};
use crate::skyscrapers::model::{Cell, Regions, Site, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::play::Symbol;
use crate::skyscrapers::setting::random_jigsaw;
use crate::skyscrapers::view::input::Input;
use crate::ui::{jobs, text, tr, widgets};

#[derive(Default)]
pub(super) struct RegionPen {
    /// The puzzle's size and regions, as they were last seen.
    seen: (u8, Option<Regions>),
    /// How they stood after each stroke since they were last all of the right size.
    unfinished: Vec<Regions>,
    cutting: Option<Job<Result<Option<Regions>, Stopped>>>,
}

impl RegionPen {
    pub(super) fn is_unfinished(&self) -> bool {
        !self.unfinished.is_empty()
    }

    pub(super) fn take_back(&mut self) {
        self.unfinished.pop();
    }

    pub(super) fn update(&mut self, tab: &mut ViewContext<Skyscrapers>) {
        let now = (tab.puzzle.size(), tab.puzzle.ruleset().regions());
        if self.seen != now {
            *self = Self { seen: now, ..Self::default() };
        }
        if let Some(Ok(Some(regions))) = Job::finish(&mut self.cutting) {
            self.offer(regions, tab);
        }
    }

    fn drawn(&self) -> Option<Regions> {
        self.unfinished.last().or(self.seen.1.as_ref()).cloned()
    }

    /// A drag carries the region of its first cell on, and a number names the cursor's region.
    pub(super) fn take(
        &mut self,
        input: Input,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        let (Some(from), Some(mut regions)) = (cursor.and_then(Site::cell), self.drawn()) else {
            return;
        };
        let (cell, region): (Cell, u8) = match input {
            Input::Select(cell) => (cell, regions[from]),
            Input::Digit { digit: number, .. }
            | Input::Put { symbol: Symbol::Value(number), .. }
            | Input::Pad { symbol: Symbol::Value(number), .. }
                if (1..=regions.size()).contains(&number) =>
            {
                (from, number - 1)
            }
            _ => return,
        };
        regions[cell] = region;
        self.offer(regions, tab);
    }

    pub(super) fn offer(&mut self, regions: Regions, tab: &mut ViewContext<Skyscrapers>) {
        let mut edited = tab.puzzle.clone();
        if edited.set_regions(&regions).is_ok() {
            self.unfinished.clear();
            tab.edit(edited, false);
        } else if self.unfinished.last() != Some(&regions) {
            self.unfinished.push(regions);
        }
    }

    pub(super) fn cut_jigsaw(&mut self, ctx: &Context, puzzle: &Skyscrapers) {
        let (puzzle, seed) = (puzzle.clone(), Random::fresh_seed());
        self.cutting = Some(jobs::spawn(ctx, move |control| random_jigsaw(&puzzle, seed, control)));
    }

    pub(super) fn light(&self, picture: &mut Picture, is_in_hand: bool) {
        picture.names_regions = is_in_hand || self.is_unfinished();
        if self.is_unfinished() {
            picture.regions = self.drawn();
        }
    }

    /// Stands in for the verdict while some region has the wrong size.
    pub(super) fn panel(&mut self, ui: &mut Ui) {
        let Some(Err(problem)) = self.unfinished.last().map(Regions::check) else { return };
        widgets::card(ui, |ui| {
            text::verdict(ui, Tone::Doubtful, &problem.message());
            text::note(ui, tr!("regions-unfinished"));
        });
        if widgets::wide(ui, true, widgets::button(tr!("regions-discard"))).clicked() {
            self.unfinished.clear();
        }
    }
}
