//! Drawing regions. They reach the puzzle whenever all have the right size, and until then are its
//! document's unfinished edit.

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
    puzzle_revision: Option<u64>,
    unfinished: Option<Regions>,
    cutting: Option<Job<Result<Option<Regions>, Stopped>>>,
}

/// A line of region numbers for each row.
fn to_text(regions: &Regions) -> String {
    let line = |row: &[u8]| Vec::from_iter(row.iter().map(|it| (it + 1).to_string())).join(" ");
    Vec::from_iter(regions.rows().map(line)).join("\n")
}

fn from_text(text: &str, size: u8) -> Option<Regions> {
    let region = |word: &str| word.parse::<u8>().ok()?.checked_sub(1).filter(|&it| it < size);
    let regions: Vec<u8> = text.split_whitespace().map(region).collect::<Option<_>>()?;
    let is_whole = regions.len() == usize::from(size).pow(2);
    is_whole.then(|| Regions::from_fn(size, |cell| regions[cell.index(size)]))
}

impl RegionPen {
    pub(super) fn is_unfinished(&self) -> bool {
        self.unfinished.is_some()
    }

    pub(super) fn update(&mut self, tab: &mut ViewContext<Skyscrapers>) {
        if self.puzzle_revision.replace(tab.puzzle_revision) != Some(tab.puzzle_revision) {
            let drawn = from_text(tab.unfinished, tab.puzzle.size());
            let are_on = tab.puzzle.ruleset().regions().is_some();
            self.unfinished = drawn.filter(|it| are_on && it.check().is_err());
            self.cutting = None;
        }
        if let Some(Ok(Some(regions))) = Job::finish(&mut self.cutting) {
            offer(regions, tab);
        }
    }

    /// Applies an input to the regions. A drag extends the region of its first cell, and a number
    /// sets the region of the cursor's cell.
    pub(super) fn take(
        &mut self,
        input: Input,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        let drawn = self.unfinished.clone().or_else(|| tab.puzzle.ruleset().regions());
        let (Some(from), Some(mut regions)) = (cursor.and_then(Site::cell), drawn) else { return };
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
        offer(regions, tab);
    }

    pub(super) fn cut_jigsaw(&mut self, ctx: &Context, puzzle: &Skyscrapers) {
        let (puzzle, seed) = (puzzle.clone(), Random::fresh_seed());
        self.cutting = Some(jobs::spawn(ctx, move |control| random_jigsaw(&puzzle, seed, control)));
    }

    pub(super) fn show_progress(&mut self, ui: &mut Ui) {
        jobs::progress(ui, &mut self.cutting, &tr!("assistant-working"));
    }

    pub(super) fn light(&self, picture: &mut Picture, is_in_hand: bool) {
        picture.names_regions = is_in_hand || self.is_unfinished();
        if self.is_unfinished() {
            picture.regions.clone_from(&self.unfinished);
        }
    }

    /// Stands in for the verdict while some region has the wrong size.
    pub(super) fn panel(&self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        let Some(Err(problem)) = self.unfinished.as_ref().map(Regions::check) else { return };
        text::verdict(ui, Tone::Doubtful, &problem.message());
        if widgets::wide(ui, widgets::button(tr!("regions-discard"))).clicked() {
            tab.edit_unfinished(tab.puzzle.clone(), String::new(), false);
        }
        text::note(ui, tr!("regions-unfinished"));
    }
}

pub(super) fn offer(regions: Regions, tab: &mut ViewContext<Skyscrapers>) {
    let mut edited = tab.puzzle.clone();
    let unfinished = edited.set_regions(&regions).err().map(|_| to_text(&regions));
    tab.edit_unfinished(edited, unfinished.unwrap_or_default(), false);
}
