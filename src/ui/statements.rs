//! One line of a step's argument, with the badge that it has on the board.

use egui::{Align, Layout, Sense, TextStyle, Ui, vec2};

use super::tokens::{GAP, LINE_SPACING};
use super::{paint, palette, say, sentence, text, theme, tr};
use crate::engine::{Statement, StatementKind, Tone};
use crate::scene::{Scene, Weight};

/// The size of a note's type, as a share of the statement's.
const NOTE_SIZE: f32 = 0.84;

/// How the statements of one step are set.
#[derive(Clone, Copy)]
pub(super) struct StatementStyle {
    /// Whether they keep a margin for badges, as they do if any has one.
    pub(super) has_badges: bool,
    /// Whether the conclusion gets a frame. In a card it needs none.
    pub(super) frames_conclusion: bool,
}

impl StatementStyle {
    fn margin(self, type_size: f32) -> f32 {
        if self.has_badges { (1.4 * type_size).round() + GAP } else { 0.0 }
    }

    pub(super) fn show(self, ui: &mut Ui, statement: &Statement) {
        let (kind, words) = (statement.kind, say(&statement.words));
        let (reason, conclusion) = split_conclusion(kind, &words);
        if !reason.is_empty() {
            self.beside_badge(ui, kind, |ui| {
                let is_headline = matches!(kind, StatementKind::Consequence(_));
                let ink =
                    if kind == StatementKind::Reminder { palette().muted } else { palette().text };
                sentence::show(
                    ui,
                    reason,
                    if is_headline { Weight::Bold } else { Weight::Regular },
                    ink,
                );
                statement.note.iter().for_each(|note| show_note(ui, &say(note)));
            });
        }
        match conclusion {
            Some(words) if self.frames_conclusion => text::conclusion(ui, words),
            Some(words) => text::stressed(ui, Tone::Good, words),
            None => {}
        }
    }

    /// About how much height the statement takes.
    pub(super) fn height(self, ui: &Ui, statement: &Statement) -> f32 {
        let size = TextStyle::Body.resolve(ui.style()).size;
        let height = |words: &str, size: f32| {
            let (font, width) =
                (theme::font(size, Weight::Regular), ui.available_width() - self.margin(size));
            let galley = ui.painter().layout(words.into(), font, palette().text.into(), width);
            galley.rows.len() as f32 * size * LINE_SPACING
        };
        let words = say(&statement.words);
        let (reason, conclusion) = split_conclusion(statement.kind, &words);
        let parts = [reason].into_iter().filter(|it| !it.is_empty()).chain(conclusion);
        parts.map(|words| height(words, size) + GAP).sum::<f32>()
            + statement
                .note
                .as_ref()
                .map_or(0.0, |note| height(&say(note), (size * NOTE_SIZE).round()))
    }

    fn beside_badge(self, ui: &mut Ui, kind: StatementKind, add: impl FnOnce(&mut Ui)) {
        if !self.has_badges {
            return add(ui);
        }
        let size = TextStyle::Body.resolve(ui.style()).size;
        let (margin, whole) = (self.margin(size), ui.available_width());
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, 0.0);
            let (rect, _) =
                ui.allocate_exact_size(vec2(margin - GAP, size * LINE_SPACING), Sense::hover());
            let mut badge = Scene::new(rect.size());
            badge.statement_badge(
                kind,
                (rect.size() / 2.0).to_pos2(),
                rect.width() / 2.0 - 0.5,
                palette(),
            );
            paint(ui, rect, &badge);
            ui.allocate_ui_with_layout(
                vec2(whole - margin, 0.0),
                Layout::top_down(Align::Min),
                add,
            );
        });
    }
}

fn show_note(ui: &mut Ui, words: &str) {
    let size = (TextStyle::Body.resolve(ui.style()).size * NOTE_SIZE).round();
    ui.scope(|ui| {
        ui.style_mut().text_styles.insert(TextStyle::Body, theme::font(size, Weight::Regular));
        sentence::show(ui, words, Weight::Regular, palette().muted);
    });
}

/// A statement's reason and its conclusion. A plain one ends in a conclusion if its last sentence
/// begins with the language's word for one.
fn split_conclusion(kind: StatementKind, words: &str) -> (&str, Option<&str>) {
    let (reason, last) =
        words.rfind(". ").map_or(("", words), |end| (&words[..=end], &words[end + 2..]));
    match kind {
        StatementKind::Conclusion => ("", Some(words)),
        StatementKind::Plain if last.starts_with(&format!("{} ", tr!("word-of-conclusion"))) => {
            (reason, Some(last))
        }
        _ => (words, None),
    }
}
