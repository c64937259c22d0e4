//! One puzzle on a shelf: its picture, its title, and how far it is solved.

use egui::epaint::RectShape;
use egui::{Align, Color32, CornerRadius, Id, Rect, Ui, pos2, vec2};

use super::cards::{card_button, outline};
use super::thumbnails::Thumbnails;
use crate::app::captions::{share_filled, status};
use crate::app::command::Command;
use crate::document::Document;
use crate::scene::{Icon, Weight};
use crate::ui::palette;
use crate::ui::tokens::{BODY, CARD_RADIUS, GAP, SMALL};
use crate::ui::widgets::{self, line_of, put_line};

pub(super) const LEAST_WIDTH: f32 = 176.0;
const WORDS_HEIGHT: f32 = 51.0;

pub(super) fn height(width: f32) -> f32 {
    (width * 0.55).round() + WORDS_HEIGHT
}

pub(super) struct Tile<'a> {
    pub(super) title: String,
    pub(super) detail: String,
    /// `None` for a file that is not read yet, or an entry that could not be.
    pub(super) document: Option<&'a Document>,
    pub(super) command: Command,
}

impl Tile<'_> {
    /// Draws the tile, and returns whether it was clicked.
    pub(super) fn show(
        &self,
        ui: &Ui,
        rect: Rect,
        id: Id,
        shows_time: bool,
        thumbnails: &mut Thumbnails,
    ) -> bool {
        let (colors, status) =
            (palette(), self.document.map(|it| status(it, shows_time)).unwrap_or_default());
        let name = format!("{}: {} · {status}", self.title, self.detail);
        let button = card_button(ui, rect, id, &name, CARD_RADIUS);
        if button.gained_focus() {
            button.scroll_to_me(None);
        }
        let (picture, words) = rect.split_top_bottom_at_y(rect.bottom() - WORDS_HEIGHT);
        let texture = self.document.and_then(|it| thumbnails.of(id, it, picture.size(), ui.ctx()));
        if !ui.is_rect_visible(rect) {
            return button.clicked();
        }
        let top = CornerRadius { nw: CARD_RADIUS, ne: CARD_RADIUS, ..CornerRadius::ZERO };
        ui.painter().add(match texture {
            Some(texture) => RectShape::filled(picture, top, Color32::WHITE)
                .with_texture(texture, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0))),
            None => RectShape::filled(picture, top, colors.keys),
        });
        if self.document.is_none() {
            let icon = if matches!(self.command, Command::OpenEntry(_)) {
                Icon::Warning
            } else {
                Icon::Folder
            };
            widgets::paint_icon(ui, icon, picture.center(), 36.0, colors.muted);
        }
        if let Some(share) = self.document.and_then(share_filled) {
            let rail = picture.with_min_y(picture.bottom() - 3.0);
            ui.painter().rect_filled(rail, 0, colors.border);
            ui.painter().rect_filled(
                rail.with_max_x(rail.left() + rail.width() * share),
                0,
                colors.text,
            );
        }
        let words = words.shrink2(vec2(13.0, 6.0));
        let (upper, lower) = words.split_top_bottom_at_y(words.top() + 21.0);
        let is_solved = self.document.is_some_and(|it| it.progress.solved);
        let status = line_of(
            ui,
            &status,
            (SMALL, Weight::Regular),
            if is_solved { colors.concluded.ink } else { colors.muted },
            words.width(),
        );
        let room = words.width() - status.size().x - GAP;
        let mut detail = widgets::parts_of(ui, &self.detail, room);
        // With its size alone, a variant would look like the plain puzzle.
        if !detail.text().contains('·') {
            detail = line_of(ui, &self.detail, (SMALL, Weight::Regular), colors.muted, room);
        }
        let title = line_of(ui, &self.title, (BODY, Weight::Bold), colors.text, words.width());
        let is_cut = title.elided || detail.text() != self.detail || detail.elided;
        put_line(ui, title, upper, words.left(), Align::Min);
        put_line(ui, detail, lower, words.left(), Align::Min);
        put_line(ui, status, lower, words.right(), Align::Max);
        outline(ui, &button, CARD_RADIUS);
        if is_cut {
            button.on_hover_text(format!("{}\n{}", self.title, self.detail))
        } else {
            button
        }
        .clicked()
    }
}
