//! Looking at the board as a city.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Button, Key, Modifiers, Ui};

use crate::scene::Camera;
use crate::skyscrapers::model::Side;
use crate::skyscrapers::picture::Picture;
use crate::ui::{Presentation, Surface, keys, tr};

/// The angle at which the city opens: a little askew, to show that it has depth.
const FIRST_ANGLE: f32 = 0.4;

#[derive(Default)]
pub(super) struct City {
    /// The angle that the city is turning to. `None` while it is not on show.
    angle: Option<f32>,
}

impl City {
    pub(super) fn is_on(&self) -> bool {
        self.angle.is_some()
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
        let seconds =
            if Presentation::current().motion && !surface.response.dragged() { 0.3 } else { 0.0 };
        let shown = ui.ctx().animate_value_with_time(surface.response.id, *angle, seconds);
        surface.paint(ui, &picture.city(shown, &surface.stage(Camera::default())));
    }

    pub(super) fn controls(&mut self, ui: &mut Ui, surface: &Surface) {
        let switch = |press: keys::Press| press.is(Modifiers::NONE, Key::V).then_some(());
        let pressed = keys::are_free(ui.ctx()) && !keys::take(ui.ctx(), switch).is_empty();
        surface.corner(ui, |ui| {
            let button =
                ui.add(Button::new("3D").selected(self.is_on())).accessible_name(tr!("city"));
            if button.on_hover_text(tr!("city")).clicked() || pressed {
                self.angle = if self.is_on() { None } else { Some(FIRST_ANGLE) };
            }
            let Some(angle) = &mut self.angle else { return };
            for (side, sign) in
                [(Side::Right, "←"), (Side::Top, "↓"), (Side::Left, "→"), (Side::Bottom, "↑")]
            {
                // The shorter way round.
                let turn = (side.city_angle() - *angle + TAU / 2.0).rem_euclid(TAU) - TAU / 2.0;
                let name = tr!("city-from", side = side.name());
                let button =
                    ui.add(Button::new(sign).selected(turn.abs() < 0.01)).accessible_name(&name);
                if button.on_hover_text(name).clicked() {
                    *angle += turn;
                }
            }
        });
    }
}
