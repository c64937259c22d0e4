//! Looking at the board as a city, which lights up once the puzzle is solved.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Context, Key, Modifiers, Ui, vec2};

use crate::scene::{Camera, Icon, Palette};
use crate::skyscrapers::model::Side;
use crate::skyscrapers::picture::Picture;
use crate::ui::tokens::BODY;
use crate::ui::widgets::{self, Segment};
use crate::ui::{Presentation, Surface, keys, palette, tr};

/// How long the grid stays after the winning move, for that to be seen and read out.
const PAUSE_SECONDS: f64 = 0.6;
const LIGHTING_SECONDS: f64 = 1.6;

#[derive(Default)]
pub(super) struct City {
    /// The angle that the city is turning to. `None` while it is not on show.
    angle: Option<f32>,
    /// When the lights begin to come on, while the player has the puzzle solved.
    lit_since: Option<f64>,
    /// Whether the city is to come up once the lights do.
    is_due: bool,
    /// Whether the player was at work on the grid in the last frame.
    was_played: bool,
}

impl City {
    pub(super) fn is_on(&self) -> bool {
        self.angle.is_some()
    }

    pub(super) fn show_if(&mut self, is_on: bool) {
        self.is_due = false;
        self.angle = is_on.then(|| self.angle.unwrap_or(Picture::CITY_ANGLE));
    }

    /// Comes up when the player wins, and gives way to the grid when the win is gone.
    pub(super) fn follow_win(&mut self, is_played: bool, is_solved: bool, ctx: &Context) {
        let (is_won, now) = (is_played && is_solved, ctx.input(|input| input.time));
        let was_played = std::mem::replace(&mut self.was_played, is_played);
        if is_won != self.lit_since.is_some() {
            let pauses = was_played && Presentation::current().motion;
            self.lit_since = is_won.then_some(now + if pauses { PAUSE_SECONDS } else { 0.0 });
            self.show_if(false);
            self.is_due = is_won;
        }
        match self.lit_since.filter(|_| self.is_due) {
            Some(since) if since > now => ctx.request_repaint_after_secs((since - now) as f32),
            Some(_) => self.show_if(true),
            None => {}
        }
    }

    /// Draws the city. Dragging turns it, and so do the left and right arrow keys: with Shift
    /// always, and alone if `takes_arrows`.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        surface: &Surface,
        picture: &Picture,
        takes_arrows: bool,
    ) {
        let Some(angle) = &mut self.angle else { return };
        *angle -= surface.response.drag_delta().x / 150.0;
        if keys::go_to_board(ui.ctx()) {
            let turn = |press: keys::Press| {
                press.arrow().filter(|step| step[1] == 0 && (takes_arrows || press.modifiers.shift))
            };
            for [step, _] in keys::take(ui.ctx(), turn) {
                *angle = ((*angle / FRAC_PI_2).round() + step as f32) * FRAC_PI_2;
            }
        }
        let moves = Presentation::current().motion;
        let seconds = if moves && !surface.response.dragged() { 0.3 } else { 0.0 };
        let shown = ui.ctx().animate_value_with_time(surface.response.id, *angle, seconds);
        let stage = surface.stage(Camera::default());
        let Some(since) = self.lit_since else {
            return surface.paint(ui, &picture.city(shown, &stage));
        };
        let lit =
            if moves { (ui.input(|input| input.time) - since) / LIGHTING_SECONDS } else { 1.0 };
        if lit < 1.0 {
            ui.ctx().request_repaint();
        }
        surface.paint(ui, &picture.night_city(shown, lit.clamp(0.0, 1.0) as f32, &stage));
    }

    /// Takes the key for the city. Over a city or a solved grid, it also shows the switch between them.
    pub(super) fn controls(&mut self, ui: &mut Ui, surface: &Surface) {
        if keys::are_free(ui.ctx()) && keys::take_key(ui.ctx(), Modifiers::NONE, Key::V) {
            self.show_if(!self.is_on());
        }
        let is_night = self.is_on() && self.lit_since.is_some();
        if self.is_on() || self.lit_since.is_some() {
            let colors = if is_night { &Palette::DARK } else { palette() };
            Presentation::with_palette(colors, || surface.corner(ui, |ui| self.buttons(ui)));
        }
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let views = [("city-grid", Icon::Grid), ("city-city", Icon::Cube)];
        let views = views.map(|(label, icon)| Segment {
            icon: Some(icon),
            ..Segment::with_keys(tr!(label), "V")
        });
        let width = views.iter().map(|it| it.width(ui, BODY) + 24.0).sum();
        if let Some(index) =
            widgets::segments(ui, vec2(width, 36.0), Some(usize::from(self.is_on())), &views)
        {
            self.show_if(index == 1);
        }
        let Some(angle) = self.angle.as_mut().filter(|_| self.lit_since.is_none()) else { return };
        for (side, sign) in
            [(Side::Bottom, "↑"), (Side::Left, "→"), (Side::Top, "↓"), (Side::Right, "←")]
        {
            // The shorter way round.
            let turn = (side.city_angle() - *angle + TAU / 2.0).rem_euclid(TAU) - TAU / 2.0;
            let button =
                widgets::button(sign).named(tr!("city-from", side = side.name())).keys("Shift+← →");
            if ui.add(button.on(turn.abs() < 0.01).sized(vec2(36.0, 36.0))).clicked() {
                *angle += turn;
            }
        }
    }
}
