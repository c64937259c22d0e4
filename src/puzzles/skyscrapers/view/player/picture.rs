//! The player's board as it is shown: entries, advice, broken rules, and what a clue sees.

use egui::{Align2, Area, Event, Frame, Order, Role, Ui, WidgetInfo, vec2};

use super::{Player, broken_rules, player};
use crate::contract::view::ViewContext;
use crate::skyscrapers::model::{Clue, PARK, Side, Site, Skyscrapers, visible};
use crate::skyscrapers::picture::{BoardLayout, ClueState, Picture, Skyline, skylines};
use crate::skyscrapers::play::{BrokenRule, PlayerGrid, Symbol};
use crate::skyscrapers::view::input::Pen;
use crate::ui::tokens::CARD_RADIUS;
use crate::ui::{Presentation, Surface, figure, keys, palette, say};

const RISE_TIME: f64 = 0.2;

impl Player {
    pub(in crate::puzzles::skyscrapers::view) fn picture<'a>(
        &mut self,
        ui: &Ui,
        surface: &Surface,
        layout: &BoardLayout,
        pointed: Option<Site>,
        cursor: Option<Site>,
        tab: &ViewContext<'a, Skyscrapers>,
    ) -> Picture<'a> {
        ui.input(|input| {
            for event in &input.raw.events {
                match event {
                    Event::Key { pressed: true, .. } => self.is_pointer_resting = true,
                    Event::PointerMoved(_) => self.is_pointer_resting = false,
                    _ => {}
                }
            }
        });
        if let Some(mut picture) = self.adviser.step_picture(tab.puzzle) {
            for cell in tab.puzzle.cells() {
                if !player(tab).written(cell).marks.is_empty() || pointed == Some(Site::Cell(cell))
                {
                    picture.list_candidates(cell);
                }
                picture.cells[cell].colour = player(tab).colour(cell);
                picture.cells[cell].on_trial =
                    tab.trial.is_some_and(|earlier| player(tab).is_entered_since(earlier, cell));
            }
            return picture;
        }
        let (player, mut picture) = (player(tab), Picture::of_player(player(tab)));
        let echo = match (self.brush, cursor) {
            (Some(Symbol::Value(value)), _) if self.pen != Pen::Colour => Some(value),
            (_, Some(Site::Cell(cell))) => player.value(cell),
            _ => None,
        };
        for cell in tab.puzzle.cells() {
            let look = &mut picture.cells[cell];
            look.colour = player.colour(cell);
            look.on_trial = tab.trial.is_some_and(|earlier| player.is_entered_since(earlier, cell));
        }
        self.selection
            .iter()
            .for_each(|&cell| picture.cells[cell].selected = self.selection.len() > 1);
        if tab.progress.solved && player.is_solved() {
            tab.puzzle.cells().for_each(|cell| _ = picture.cells[cell].value.get_or_insert(PARK));
        }
        if let Some((cell, ..)) = self.pending {
            (picture.cells[cell].value, picture.cells[cell].supposed) = (Some(1), true);
        }
        if let Some((cell, since)) = self.rising.filter(|_| Presentation::current().motion) {
            let share = ((ui.input(|input| input.time) - since) / RISE_TIME) as f32;
            if share < 1.0 {
                picture.cells[cell].growth = emath::easing::cubic_out(share);
                ui.ctx().request_repaint();
            }
        }
        self.adviser.light(&mut picture);
        if let Some(clue) = self.clue_looked_at(ui, pointed, cursor, tab.puzzle) {
            show_skyline(ui, surface.on_screen(layout.clue(clue)), clue, player, &mut picture);
        }
        for broken in broken_rules(tab) {
            broken.cells(player).into_iter().for_each(|cell| picture.cells[cell].broken = true);
            match broken {
                BrokenRule::Misread { clue, .. } => picture.clue(clue).state = ClueState::Broken,
                BrokenRule::WrongWay(sign) => picture.flag(sign.into(), ClueState::Broken),
                BrokenRule::TooMany(..) | BrokenRule::WrongParity(_) => {}
            }
        }
        for cell in tab.puzzle.cells() {
            let look = &mut picture.cells[cell];
            look.echo = echo.filter(|_| !look.broken);
        }
        picture
    }

    /// The clue whose card is up. The card covers cells, so it gives way to dialogs and menus, to
    /// advice, and to the keyboard while the pointer only rests on a clue.
    fn clue_looked_at(
        &self,
        ui: &Ui,
        pointed: Option<Site>,
        cursor: Option<Site>,
        puzzle: &Skyscrapers,
    ) -> Option<Clue> {
        let pointed = pointed.filter(|_| !self.is_pointer_resting);
        let cursor = cursor.filter(|_| !self.adviser.has_card());
        let sites = [pointed, cursor].into_iter().filter(|_| keys::are_free(ui.ctx()));
        sites.flatten().find_map(|site| match site {
            Site::Clue(clue) => puzzle.clue(clue).map(|_| clue),
            Site::Cell(_) => None,
        })
    }
}

/// Lights the buildings that the clue sees, and shows its line from the side, clear of the line.
fn show_skyline(
    ui: &Ui,
    beside: egui::Rect,
    clue: Clue,
    player: PlayerGrid,
    picture: &mut Picture,
) {
    let (puzzle, size) = (player.puzzle, player.puzzle.size());
    let heights = clue.cells(size).map(|cell| player.value(cell).unwrap_or(PARK));
    for (cell, seen) in clue.cells(size).zip(visible(heights)) {
        picture.cells[cell].lit |= seen.is_some();
    }
    picture.clue(clue).state = ClueState::Used;
    let line = Skyline::seen_from(
        puzzle,
        clue,
        puzzle.ruleset().cells(clue.house()).map(|cell| player.value(cell)).collect(),
    );
    let (gap, is_early) = (beside.width() * 0.3, 2 * clue.index < size);
    let (pivot, at) = match (clue.side, is_early) {
        (Side::Top, true) => (Align2::LEFT_TOP, beside.right_top() + vec2(gap, 0.0)),
        (Side::Top, false) => (Align2::RIGHT_TOP, beside.left_top() - vec2(gap, 0.0)),
        (Side::Bottom, true) => (Align2::LEFT_BOTTOM, beside.right_bottom() + vec2(gap, 0.0)),
        (Side::Bottom, false) => (Align2::RIGHT_BOTTOM, beside.left_bottom() - vec2(gap, 0.0)),
        (Side::Left, true) => (Align2::LEFT_TOP, beside.left_bottom() + vec2(0.0, gap)),
        (Side::Left, false) => (Align2::LEFT_BOTTOM, beside.left_top() - vec2(0.0, gap)),
        (Side::Right, true) => (Align2::RIGHT_TOP, beside.right_bottom() + vec2(0.0, gap)),
        (Side::Right, false) => (Align2::RIGHT_BOTTOM, beside.right_top() - vec2(0.0, gap)),
    };
    let area = Area::new(ui.scope_id().with("skyline")).order(Order::Middle).interactable(false);
    area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
        Frame::new()
            .shadow(ui.visuals().popup_shadow)
            .fill(palette().panel.into())
            .inner_margin(4)
            .corner_radius(CARD_RADIUS)
            .show(ui, |ui| {
                ui.set_width(f32::from(size) * 22.0 + 70.0);
                let caption = line.caption().map(say).unwrap_or_default();
                let picture = ui
                    .scope(|ui| figure(ui, |stage| Some(skylines(&[line], puzzle, stage))))
                    .response;
                picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, &caption));
            });
    });
}
