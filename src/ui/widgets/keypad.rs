//! A pad of keys, each a sign above a few small words.

use egui::{Align, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{focus_ring, line_of, paint_icon, put_line};
use crate::scene::{Icon, Meaning, Weight};
use crate::ui::tokens::{GAP, RADIUS, REASON, SMALL, TITLE};
use crate::ui::{Room, palette, tr};

const LEAST_KEY_WIDTH: f32 = 30.0;
const WIDEST_KEY: f32 = 130.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum KeyLook {
    Plain,
    /// There is no more use for it.
    Spent,
    /// It is chosen, for later clicks on the board.
    Chosen,
    Tinted(Meaning),
}

pub(crate) struct PadKey {
    pub(crate) sign: String,
    /// Its name for screen readers.
    pub(crate) name: String,
    /// The words under the sign, the longest first. The key shows the first that fit.
    pub(crate) captions: Vec<String>,
    pub(crate) look: KeyLook,
}

impl PadKey {
    pub(crate) fn new(sign: String, name: String) -> Self {
        Self { sign, name, captions: Vec::new(), look: KeyLook::Plain }
    }
}

/// A pad whose size does not depend on its keys, so that what is under it never moves.
pub(crate) struct Keypad {
    pub(crate) size: Vec2,
    /// Whether it ends in a key that erases, whose index comes after the others.
    pub(crate) has_erase: bool,
}

impl Keypad {
    /// The pad of a panel, across its width. It has two rows where the window has the height.
    pub(crate) fn in_panel(ui: &Ui) -> Self {
        let room = Room::of(ui.ctx());
        let height = match room.size.y {
            _ if room.is_stacked() && !room.is_low() => 54.0,
            ..600.0 => 48.0,
            ..740.0 => 104.0,
            ..960.0 => 132.0,
            _ => 164.0,
        };
        Self { size: vec2(ui.available_width(), height), has_erase: true }
    }

    /// Draws the keys. Returns the index of the one that was clicked, and whether that was by the
    /// right button.
    pub(crate) fn show(self, ui: &mut Ui, keys: &[PadKey]) -> Option<(usize, bool)> {
        let (whole, frame) = ui.allocate_exact_size(self.size, Sense::hover());
        let erase_share = if self.has_erase { 0.7 } else { 0.0 };
        let width_in =
            |rows: usize| whole.width() / (keys.len().div_ceil(rows) as f32 + erase_share);
        let rows = match keys.len() {
            ..=3 => 1,
            _ if whole.height() < 80.0 => {
                if width_in(1) < LEAST_KEY_WIDTH {
                    2
                } else {
                    1
                }
            }
            4..=10 => 2,
            _ => 3,
        };
        let gap = if width_in(rows) < 56.0 { GAP / 2.0 } else { GAP };
        let columns = keys.len().div_ceil(rows).max(1);
        let pitch =
            (whole.size() + Vec2::splat(gap)) / vec2(columns as f32 + erase_share, rows as f32);
        let pitch = vec2(pitch.x.min(WIDEST_KEY), pitch.y);
        let start = whole.min
            + vec2(whole.width() + gap - pitch.x * (columns as f32 + erase_share), 0.0) / 2.0;

        let mut pressed = None;
        let mut note_press = |index: usize, key: Response| {
            let is_clicked = key.clicked() || key.secondary_clicked();
            pressed = pressed.or(is_clicked.then(|| (index, key.secondary_clicked())));
        };
        for (index, key) in keys.iter().enumerate() {
            let corner = start + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            let rect = Rect::from_min_size(corner, pitch - Vec2::splat(gap));
            let response = ui.interact(rect, frame.id.with(index), Sense::click());
            paint_key(ui, &response, key);
            note_press(index, response);
        }
        if self.has_erase {
            let corner = start + vec2(pitch.x * columns as f32, 0.0);
            let rect =
                Rect::from_min_size(corner, vec2(pitch.x * erase_share - gap, whole.height()));
            let response = ui.interact(rect, frame.id.with("erase"), Sense::click());
            paint_key(ui, &response, &PadKey::new(String::new(), tr!("pad-erase")));
            paint_icon(
                ui,
                Icon::Erase,
                rect.center(),
                (rect.width() - 2.0).min(21.0),
                palette().text,
            );
            note_press(keys.len(), response.on_hover_text(tr!("pad-erase-keys")));
        }
        pressed
    }
}

fn paint_key(ui: &Ui, response: &Response, key: &PadKey) {
    let (colors, rect) = (palette(), response.rect);
    let name = || {
        key.captions
            .first()
            .filter(|it| **it != key.name)
            .map_or(key.name.clone(), |it| format!("{}: {it}", key.name))
    };
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, ui.is_enabled(), key.look == KeyLook::Chosen, name())
    });
    let (fill, edge, ink, weight) = match key.look {
        KeyLook::Plain => (colors.keys, Stroke::NONE, colors.text, Weight::Bold),
        KeyLook::Spent => {
            (colors.panel, Stroke::new(1.0, colors.border), colors.muted, Weight::Regular)
        }
        KeyLook::Chosen => (colors.keys, Stroke::new(2.0, colors.text), colors.text, Weight::Bold),
        KeyLook::Tinted(it) => (it.tint, Stroke::new(1.5, it.ink), it.ink, Weight::Bold),
    };
    let pressure = f32::from(response.hovered()) + f32::from(response.is_pointer_button_down_on());
    let radius = RADIUS.min((rect.size().min_elem() / 4.0) as u8);
    ui.painter().rect(
        rect,
        radius,
        fill.mix(colors.text, 0.05 * pressure),
        edge,
        StrokeKind::Inside,
    );

    let small_ink = if let KeyLook::Tinted(it) = key.look { it.ink } else { colors.muted };
    let small =
        |words: &String| line_of(ui, words, (SMALL, Weight::Regular), small_ink, f32::INFINITY);
    let fitting = key.captions.iter().map(small).find(|it| it.size().x <= rect.width() - 4.0);
    let caption = fitting.filter(|_| rect.height() >= 36.0);
    let size = match rect.size() {
        Vec2 { x: 44.0.., y: 52.0.. } => TITLE + 4.0,
        Vec2 { x: 32.0.., y: 44.0.. } => TITLE,
        _ => REASON,
    };
    let lift = if caption.is_some() { vec2(0.0, 8.0) } else { Vec2::ZERO };
    let sign = line_of(ui, &key.sign, (size, weight), ink, f32::INFINITY);
    put_line(ui, sign, rect.translate(-lift), rect.center().x, Align::Center);
    if let Some(caption) = caption {
        put_line(
            ui,
            caption,
            rect.translate(vec2(0.0, size * 0.58)),
            rect.center().x,
            Align::Center,
        );
    }
    focus_ring(ui, response, rect);
}
