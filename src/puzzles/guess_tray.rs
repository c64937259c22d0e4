//! The tray of Play: the choice between the prediction and the drill, and a place for their keys.

use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::engine::Message;
use crate::scene::{Align, Scene, Stage, Text};
use crate::ui::arrange::within;
use crate::ui::tokens::{BODY, GAP, RADIUS, SMALL};
use crate::ui::widgets::{self, Keypad};
use crate::ui::{Room, paint, palette, say, stage, tr};

const HIGHEST_PAD: f32 = 104.0;
/// The widest that the choice is, where it shares a row with the keys.
const WIDEST_CHOICE: f32 = 250.0;

/// Draws the choice between a kind's own `game` and its drill. Returns whether it changed, and the
/// place for the keys, which is the same for both.
pub(super) fn choose_game(ui: &mut Ui, game: String, mut is_drilling: bool) -> (bool, Rect) {
    let (room, pad) = (Room::of(ui.ctx()), Keypad::in_panel(ui).size);
    let (choice, keys) = if room.is_stacked() {
        let (_, whole) = ui.allocate_space(pad);
        let (left, right) =
            whole.split_left_right_at_x(whole.left() + WIDEST_CHOICE.min(pad.x * 0.42));
        let spare = (pad.y - room.button_height()) / 2.0 + 1.0;
        (left.shrink2(vec2(0.0, spare)), right.with_min_x(right.left() + GAP))
    } else {
        let heights = [room.button_height() - 2.0, pad.y.min(HIGHEST_PAD)];
        heights.map(|height| ui.allocate_space(vec2(pad.x, height)).1).into()
    };
    let games = [(false, game), (true, tr!("drill"))];
    let has_changed = within(ui, "game", choice, |ui| {
        widgets::segmented(ui, choice.width(), &mut is_drilling, &games)
    });
    (has_changed, keys)
}

/// Says in `place` what the two kinds of body on the board mean. `sample` draws the one at an index
/// over all of a stage.
pub(super) fn legend(
    ui: &mut Ui,
    place: Rect,
    meanings: [Message; 2],
    sample: impl Fn(usize, &Stage) -> Scene,
) {
    let meanings = meanings.map(|words| say(&words));
    let margin = (place.height() * 0.1).round();
    let side = (place.height() / 2.0 - margin).floor();
    let mut scene = Scene::new(place.size());
    scene.fill_rect(
        Rect::from_min_size(Default::default(), place.size()),
        RADIUS.into(),
        palette().keys,
    );
    for (index, words) in meanings.iter().enumerate() {
        let corner = egui::pos2(margin.max(GAP), margin + side * index as f32);
        scene.stamp(sample(index, &stage(vec2(side, side))), corner);
        let size = if place.width() < 290.0 || side < 30.0 { SMALL } else { BODY };
        let label = Text::new(words, corner + vec2(side + GAP, side / 2.0), size, palette().text);
        scene.text(label.aligned(Align::Min));
    }
    paint(ui, place, &scene);
    let response = ui.interact(place, ui.scope_id().with("legend"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, meanings.join(". ")));
}
