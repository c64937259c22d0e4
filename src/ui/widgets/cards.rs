//! Boxes around what is being explained.

use egui::epaint::Shadow;
use egui::{
    Align, Color32, Frame, Layout, Rect, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, vec2,
};

use super::{Button, buttons, wide};
use crate::scene::{Color, Meaning};
use crate::ui::arrange::following_focus;
use crate::ui::tokens::{CARD_RADIUS, GAP, RADIUS};
use crate::ui::{FigureRoom, Room, palette};

/// The least and the most height of a card of advice.
const ADVICE_HEIGHTS: [f32; 2] = [130.0, 600.0];

const BUTTON_COLUMN_WIDTH: f32 = 120.0;

fn filled<R>(ui: &mut Ui, frame: Frame, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let whole_width = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.inner_margin(12).show(ui, whole_width).inner
}

/// A box as high as its contents.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(palette().panel.into()).stroke((1.0, palette().border));
    filled(ui, frame.corner_radius(CARD_RADIUS), contents)
}

/// A box in the colours of a meaning, as around a conclusion.
pub(crate) fn tinted_card<R>(
    ui: &mut Ui,
    meaning: Meaning,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let frame = Frame::new().fill(meaning.tint.into()).stroke((1.5, meaning.ink));
    filled(ui, frame.corner_radius(RADIUS), contents)
}

/// Paints over the corners of a square picture, in the colour that lies behind it.
pub(crate) fn round_corners(ui: &Ui, rect: Rect, radius: u8, behind: Color) {
    let stroke = (f32::from(radius), behind);
    ui.painter_at(rect.expand(0.5)).rect_stroke(rect, radius, stroke, StrokeKind::Outside);
}

/// A card that takes the rest of the panel. Its words scroll, and its buttons stay at its foot
/// however long the words are. Returns the index of the button that was clicked.
pub(crate) fn advice_card(
    ui: &mut Ui,
    row: Vec<Button>,
    contents: impl FnOnce(&mut Ui, FigureRoom),
) -> Option<usize> {
    let [least, most] = ADVICE_HEIGHTS;
    let size = vec2(ui.available_width(), ui.available_height().clamp(least, most));
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let margin = if size.y < 260.0 { 10.0 } else { 2.0 * GAP };
    let shadow =
        Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(16) };
    let part = |rect| UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min));

    let (memory, usual) = (ui.scope_id().with("card buttons"), Room::of(ui.ctx()).button_height());
    let row_height = ui.data(|data| data.get_temp(memory)).unwrap_or(usual);
    let mut foot = rect.shrink(margin).with_min_y(rect.bottom() - margin - row_height);
    let mut words = rect.with_max_y(foot.top() - GAP / 2.0);
    // A card that is wide and low has its buttons in a column, which leaves the words its whole height.
    let is_wide = size.x > 2.5 * size.y;
    if is_wide {
        foot.min.x = foot.right() - BUTTON_COLUMN_WIDTH;
        words = rect.with_max_x(foot.left() - GAP / 2.0);
    }
    ui.painter().add(shadow.as_shape(rect, CARD_RADIUS));
    ui.painter().rect_filled(rect, CARD_RADIUS, palette().panel);

    let room = FigureRoom {
        bleed: margin,
        height: (words.height() * 0.46).round(),
        page: words.height(),
        is_first: true,
    };
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show(&mut ui.new_child(part(words)), |ui| {
        Frame::new().inner_margin(margin).show(
            ui,
            following_focus(|ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                contents(ui, room)
            }),
        )
    });
    round_corners(ui, rect, CARD_RADIUS, palette().panel);
    ui.painter().rect_stroke(rect, CARD_RADIUS, (1.0, palette().border), StrokeKind::Inside);

    let ui = &mut ui.new_child(part(foot));
    let clicked = match is_wide {
        true => row
            .into_iter()
            .map(|button| wide(ui, button).clicked())
            .zip(0..)
            .fold(None, |hit, (is_hit, index)| hit.or(is_hit.then_some(index))),
        false => buttons(ui, row),
    };
    let needed = ui.min_rect().height().round();
    if needed != row_height {
        ui.data_mut(|data| data.insert_temp(memory, needed));
        ui.ctx().request_discard("the card's buttons take another height");
    }
    clicked
}
