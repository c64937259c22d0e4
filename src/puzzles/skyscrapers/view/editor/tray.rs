//! Under the board in Edit: a line about what is pointed at, the pens, and the keys of the one in hand.

use egui::{Label, RichText, Ui};

use super::{Editor, pointing, region_pen};
use crate::contract::view::ViewContext;
use crate::engine::{Message, msg};
use crate::skyscrapers::model::{Regions, Site, Skyscrapers};
use crate::skyscrapers::view::input::{EditPen, Input};
use crate::skyscrapers::view::pad;
use crate::ui::{arrange, palette, say, tr, widgets};

/// Every pen's keys get this height, so that the board stays where it is.
const KEYS_HEIGHT: f32 = 38.0;
const PENS_WIDTH: f32 = 460.0;

impl Editor {
    pub(in crate::puzzles::skyscrapers::view) fn tray(
        &mut self,
        ui: &mut Ui,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) -> Option<Input> {
        let mut pen = self.pen;
        ui.vertical_centered(|ui| {
            // Keys do nothing on a locked place, and the line must say why.
            let is_locked = cursor.is_some_and(|site| tab.puzzle.theme.locks(site));
            let pointed = self.pointing.words(cursor.filter(|_| is_locked));
            let color = if pointed.is_some() { palette().text } else { palette().muted };
            let words = say(&pointed.unwrap_or_else(|| self.instruction(cursor, tab.puzzle)));
            ui.add(Label::new(RichText::new(words).size(13.0).color(color)).truncate());
            let pens = EditPen::ALL.map(|pen| (pen, say(&msg!("pen-title", pen = pen.name()))));
            widgets::segmented(ui, ui.available_width().min(PENS_WIDTH), &mut pen, &pens);
        });
        let keys = ui.scope(|ui| {
            ui.set_min_height(KEYS_HEIGHT);
            match self.pen {
                EditPen::Numbers => return pad::for_edit(ui, tab.puzzle, cursor),
                EditPen::Regions => return self.region_keys(ui, cursor, tab),
                EditPen::Locks => lock_keys(ui, tab),
                EditPen::Parity | EditPen::Signs => {}
            }
            None
        });
        (pen != self.pen).then_some(Input::TakePen(pen)).or(keys.inner)
    }

    fn instruction(&self, cursor: Option<Site>, puzzle: &Skyscrapers) -> Message {
        let locked = cursor.filter(|&site| puzzle.theme.locks(site));
        match self.pen {
            EditPen::Numbers | EditPen::Parity | EditPen::Signs if let Some(site) = locked => {
                msg!("pen-locked", place = pointing::name_of(site))
            }
            EditPen::Regions if puzzle.ruleset().regions().is_none() => msg!("pen-no-regions"),
            pen => msg!("pen-help", pen = pen.name()),
        }
    }

    fn region_keys(
        &mut self,
        ui: &mut Ui,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) -> Option<Input> {
        let (size, mut clicked) = (tab.puzzle.size(), None);
        let has_regions = tab.puzzle.ruleset().regions().is_some();
        arrange::tray(ui, |ui| {
            clicked =
                pad::region_numbers(ui, size, cursor.and_then(Site::cell).is_some() && has_regions);
            if Regions::box_height(size).is_some()
                && ui.add(widgets::button(tr!("regions-boxes"))).clicked()
            {
                region_pen::offer(Regions::boxes(size), tab);
            }
            if ui.add(widgets::button(tr!("regions-random"))).clicked() {
                self.region_pen.cut_jigsaw(ui.ctx(), tab.puzzle);
            }
        });
        clicked
    }
}

/// Shows the buttons for locks. Each locks a kind of site, or unlocks it if all of that kind are
/// locked.
fn lock_keys(ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
    let puzzle = tab.puzzle;
    let empty = Site::all(puzzle.size()).filter(|&site| puzzle.value_of(site).is_none());
    let (cells, edge): (Vec<_>, _) = empty.partition(|site| site.cell().is_some());
    let kinds = [
        ("locks-numbers", puzzle.filled_sites().collect()),
        ("locks-edge", edge),
        ("locks-cells", cells),
    ];
    let mut edited = puzzle.clone();
    arrange::tray(ui, |ui| {
        for (label, sites) in kinds {
            let are_locked =
                !sites.is_empty() && sites.iter().all(|&site| puzzle.theme.locks(site));
            if ui
                .add_enabled(!sites.is_empty(), widgets::button(tr!(label)).selected(are_locked))
                .clicked()
            {
                edited.theme.locked.retain(|site| !sites.contains(site));
                edited.theme.locked.extend(sites.iter().filter(|_| !are_locked));
            }
        }
        if ui
            .add_enabled(!puzzle.theme.locked.is_empty(), widgets::button(tr!("locks-none")))
            .clicked()
        {
            edited.theme.locked.clear();
        }
    });
    if edited != *puzzle {
        tab.edit(edited, false);
    }
}
