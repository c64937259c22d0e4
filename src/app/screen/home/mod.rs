//! Home: the first start, the library and an open collection in one. Each kind has its own.

mod cards;
mod hero;
mod night_card;
mod presets;
mod shelf;
mod shelves;
mod thumbnails;
mod tile;

use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::app::command::CommandQueue;
use crate::app::store::Storage;
use crate::app::tab::Tab;
use crate::puzzles::Kind;
use crate::ui::arrange::{following_focus, within};
use crate::ui::palette;
use crate::ui::tokens::GAP;
use shelves::Shelves;
use thumbnails::Thumbnails;

const WIDEST: f32 = 1640.0;
const CARDS_HEIGHT: f32 = 252.0;
const CARD_GAP: f32 = 2.0 * GAP;

#[derive(Default)]
pub(crate) struct Home {
    /// What each kind's shelves are set to, in the order of `Kind::ALL`.
    shelves: [Shelves; Kind::ALL.len()],
    thumbnails: Thumbnails,
}

/// The places of the large card, the night card and the two small ones, and their height in all.
fn card_places(top: Rect) -> ([Rect; 4], f32) {
    let (width, half) = (top.width(), (top.width() - CARD_GAP) / 2.0);
    let at = |x: f32, y: f32, width: f32, height: f32| {
        Rect::from_min_size(top.min + vec2(x, y).round(), vec2(width, height).round())
    };
    let pair = |x, y, width, height: f32| {
        let each = (height - CARD_GAP) / 2.0;
        [at(x, y, width, each), at(x, y + each + CARD_GAP, width, each)]
    };
    let (height, next) = (CARDS_HEIGHT, CARDS_HEIGHT + CARD_GAP);
    let (hero, night, [first, second]) = match width {
        ..560.0 => (
            at(0.0, 0.0, width, height),
            at(0.0, next, width, height),
            pair(0.0, 2.0 * next, width, 200.0),
        ),
        ..940.0 => (
            at(0.0, 0.0, width, height),
            at(0.0, next, half, height),
            pair(half + CARD_GAP, next, half, height),
        ),
        _ => {
            let (side, height) = ((width * 0.242).max(268.0), (width * 0.18).max(height).round());
            let hero = width - 2.0 * (side + CARD_GAP);
            (
                at(0.0, 0.0, hero, height),
                at(hero + CARD_GAP, 0.0, side, height),
                pair(width - side, 0.0, side, height),
            )
        }
    };
    ([hero, night, first, second], second.bottom() - top.top())
}

impl Home {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        tab: &mut Tab,
        storage: &Storage,
        commands: &mut CommandQueue,
    ) {
        ui.painter().rect_filled(ui.max_rect(), 0, palette().canvas);
        let width = ui.available_width();
        let margin =
            if width < 900.0 { 2.0 * GAP } else { (4.0 * GAP).max((width - WIDEST) / 2.0).round() };
        self.thumbnails.take_drawn(ui.ctx());
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.add_space(2.5 * GAP);
            let page = ui.available_rect_before_wrap().shrink2(vec2(margin, 0.0));
            ui.scope_builder(
                UiBuilder::new().max_rect(page),
                following_focus(|ui| self.page(ui, tab, storage, commands)),
            );
            ui.add_space(GAP);
        });
        self.thumbnails.draw_wanted(ui.ctx());
    }

    fn page(&mut self, ui: &mut Ui, tab: &mut Tab, storage: &Storage, commands: &mut CommandQueue) {
        let ([hero, night, first, second], height) = card_places(ui.available_rect_before_wrap());
        ui.allocate_space(vec2(ui.available_width(), height + GAP));
        let is_newcomer = hero::is_newcomer(tab, storage);
        within(ui, "hero", hero, |ui| {
            hero::show(ui, tab, is_newcomer, storage.settings(), commands)
        });
        within(ui, "night", night, |ui| {
            night_card::show(ui, tab.kind(), storage.record(), commands)
        });
        cards::show(ui, [first, second], tab.kind(), is_newcomer, storage.record(), commands);
        presets::show(ui, tab, commands);
        ui.add_space(1.5 * GAP);
        self.shelves[tab.kind() as usize].show(ui, tab, storage, &mut self.thumbnails, commands);
    }
}
