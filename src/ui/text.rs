//! The few kinds of text on screen.

use egui::{Align, FontId, Label, Layout, Response, RichText, ScrollArea, Ui};

use super::theme::font;
use super::tokens::{BODY, GAP, REASON, SMALL, TITLE};
use super::{Room, palette, say, tr, widgets};
use crate::engine::{Message, Tone};
use crate::scene::{Color, Weight};

const VERBATIM: FontId = FontId::monospace(SMALL + 1.0);

pub(crate) fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(font(BODY, Weight::Bold))
}

/// Small grey text, over a title or under a control.
pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(SMALL).color(palette().muted)).wrap())
}

/// Shows a program's input or output in a monospaced font.
pub(crate) fn verbatim(ui: &mut Ui, text: &str) -> Response {
    ui.add(verbatim_label(text).wrap())
}

fn verbatim_label(text: &str) -> Label {
    // What a program prints may hold anything, and the fonts have no shapes for these.
    let text = text.replace(|it: char| it.is_control() && !it.is_ascii_whitespace(), "?");
    Label::new(RichText::new(text).font(VERBATIM)).selectable(true)
}

/// Lists or boards, each under its label. A board's row is never broken, since
/// it would look like two: boards that do not fit side by side go one under another, and scroll.
pub(crate) fn compared(ui: &mut Ui, parts: &[(Message, String)]) {
    let is_list = |text: &str| text.starts_with('[');
    let rows = parts.iter().filter(|it| !is_list(&it.1)).flat_map(|it| it.1.lines());
    let longest = rows.map(|row| row.chars().count()).max().unwrap_or(0);
    let widest = longest as f32 * ui.fonts_mut(|fonts| fonts.glyph_width(&VERBATIM, 'X'));
    let show = |ui: &mut Ui, (label, text): &(Message, String)| {
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            note(ui, say(label));
            if is_list(text) {
                return drop(verbatim(ui, text));
            }
            ScrollArea::horizontal()
                .id_salt(say(label))
                .show(ui, |ui| ui.add(verbatim_label(text).extend()));
        });
    };
    if (widest + GAP) * parts.len() as f32 > ui.available_width() {
        return parts.iter().for_each(|part| show(ui, part));
    }
    ui.columns(parts.len(), |columns| {
        columns.iter_mut().zip(parts).for_each(|(ui, part)| show(ui, part))
    });
}

/// The title of a card.
pub(crate) fn card_title(ui: &mut Ui, text: &str) -> Response {
    ui.add(Label::new(bold(text).size(REASON)).wrap())
}

/// The title of a panel. It is smaller in a low window.
pub(crate) fn title(ui: &mut Ui, text: &str) -> Response {
    let size = if Room::of(ui.ctx()).is_low() { REASON } else { TITLE };
    ui.add(Label::new(bold(text).size(size)).wrap())
}

/// The heading of a part of a panel.
pub(crate) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(GAP / 2.0);
    ui.add(Label::new(bold(title)).wrap());
}

/// A paragraph that screen readers speak whenever it changes.
pub(crate) fn announced(ui: &mut Ui, text: impl Into<RichText>) -> Response {
    let response = ui.add(Label::new(text.into()).wrap());
    super::screen_reader::announce_changes(&response);
    response
}

/// A paragraph of an explanation. Pointing at the name of a cell in it lights that cell.
pub(crate) fn sentence(ui: &mut Ui, words: &str) {
    super::sentence::show(ui, words, Weight::Regular, palette().text);
}

/// A paragraph in a frame, for the conclusion of an explanation. Pointing at the name of a cell in it
/// lights that cell.
pub(crate) fn conclusion(ui: &mut Ui, words: &str) {
    let meaning = palette().concluded;
    ui.add_space(GAP / 2.0);
    widgets::tinted_card(ui, meaning, |ui| {
        super::sentence::show(ui, words, Weight::Bold, meaning.ink)
    });
}

/// A paragraph in the colour of a verdict. Pointing at the name of a cell in it lights that cell.
pub(crate) fn stressed(ui: &mut Ui, tone: Tone, words: &str) {
    super::sentence::show(ui, words, Weight::Bold, sign_of(tone).1);
}

/// The sign and the colour of a verdict with this tone, so that colour never stands alone.
pub(crate) fn sign_of(tone: Tone) -> (char, Color) {
    match tone {
        Tone::Good => ('✓', palette().concluded.ink),
        Tone::Doubtful => ('⚠', palette().used.ink),
        Tone::Bad => ('✗', palette().wrong.ink),
    }
}

pub(crate) fn verdict(ui: &mut Ui, tone: Tone, words: &Message) -> Response {
    let (sign, color) = sign_of(tone);
    announced(ui, bold(format!("{sign} {}", say(words))).color(color))
}

/// Shows the first few warnings, and counts the rest.
pub(crate) fn warnings(ui: &mut Ui, all: &[Message]) {
    const MOST_SHOWN: usize = 4;
    all.iter().take(MOST_SHOWN).for_each(|warning| drop(verdict(ui, Tone::Doubtful, warning)));
    if all.len() > MOST_SHOWN {
        note(ui, tr!("more-warnings", count = all.len() - MOST_SHOWN));
    }
}

/// A time as a clock shows it, such as 4:07 or 1:04:07.
pub(crate) fn clock_face(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
