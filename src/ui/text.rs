//! The few kinds of text on screen.

use egui::{Align, FontId, Label, Layout, Response, RichText, Ui};

use super::theme::{BODY, GAP, SMALL, font};
use super::{palette, say, tr};
use crate::engine::{Message, Tone};
use crate::scene::{Color, Weight};

pub(crate) fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(font(BODY, Weight::Bold))
}

/// Small grey text that explains a control.
pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(SMALL).color(palette().muted)).wrap())
}

/// What a program took or gave, in letters of one width.
pub(crate) fn verbatim(ui: &mut Ui, text: &str) -> Response {
    // What a program prints may hold anything, and the fonts have no shapes for these.
    let text = text.replace(|it: char| it.is_control() && !it.is_ascii_whitespace(), "?");
    ui.add(
        Label::new(RichText::new(text).font(FontId::monospace(SMALL + 1.0)))
            .wrap()
            .selectable(true),
    )
}

/// Texts side by side, each under the catalogue entry of its name.
pub(crate) fn compared(ui: &mut Ui, parts: &[(&'static str, String)]) {
    ui.columns(parts.len(), |columns| {
        for (ui, (name, text)) in columns.iter_mut().zip(parts) {
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                note(ui, tr!(name));
                verbatim(ui, text);
            });
        }
    });
}

/// Small capitals, as over a card's sentence. A name like r2c3 stays as it is.
pub(crate) fn caption(ui: &mut Ui, text: &str, color: Color) -> Response {
    let (mut capitals, mut done) = (String::new(), 0);
    for name in super::sentence::cell_names(text) {
        capitals += &text[done..name.start].to_uppercase();
        done = name.end;
        capitals += &text[name];
    }
    capitals += &text[done..].to_uppercase();
    let capitals = RichText::new(capitals).font(font(11.0, Weight::Bold)).color(color);
    ui.add(Label::new(capitals.extra_letter_spacing(0.3)).wrap())
}

/// The heading of a part of a panel.
pub(crate) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(GAP / 2.0);
    caption(ui, title, palette().muted);
}

/// A paragraph that screen readers speak whenever it changes.
pub(crate) fn announced(ui: &mut Ui, text: impl Into<RichText>) -> Response {
    let response = ui.add(Label::new(text.into()).wrap());
    super::screen_reader::announce_changes(&response);
    response
}

/// A paragraph of an explanation. Pointing at the name of a cell in it lights that cell.
pub(crate) fn sentence(ui: &mut Ui, words: &str) {
    super::sentence::show(ui, words, Weight::Regular);
}

/// The same in bold, for what it all comes to.
pub(crate) fn conclusion(ui: &mut Ui, words: &str) {
    super::sentence::show(ui, words, Weight::Bold);
}

/// A verdict, with a sign as well as a colour.
pub(crate) fn verdict(ui: &mut Ui, tone: Tone, words: &Message) -> Response {
    let (sign, color) = match tone {
        Tone::Good => ('✓', palette().good),
        Tone::Doubtful => ('⚠', palette().doubtful),
        Tone::Bad => ('✗', palette().bad),
    };
    announced(ui, bold(format!("{sign} {}", say(words))).color(color))
}
