//! The words of a step, with the small pictures that go with them.

use egui::{Align, Layout, Rect, Sense, TextStyle, Ui, vec2};

use super::tokens::{GAP, LINE_SPACING, RADIUS};
use super::{paint, palette, say, stage, text, tr, widgets};
use crate::engine::Tone;
use crate::scene::{Paragraph, Scene, Stage};

/// In a wider space, a figure stands beside its words.
const WIDEST_COLUMN: f32 = 500.0;
/// A figure that has less height than this goes after the words, which would else be out of sight.
const LEAST_FIGURE_HEIGHT: f32 = 110.0;

/// The room that a panel or a card gives to a step's figure.
#[derive(Clone, Copy)]
pub(crate) struct FigureRoom {
    /// How far the figure reaches past the words on each side.
    pub(crate) bleed: f32,
    /// The most height that it may take; 0 for no figure.
    pub(crate) height: f32,
    /// The height for the figure and the words together. Long words take theirs from the figure.
    pub(crate) page: f32,
    /// Whether it comes before the step's heading, and not after it.
    pub(crate) is_first: bool,
}

impl FigureRoom {
    /// The room among the words of a page.
    pub(crate) const ON_PAGE: Self =
        Self { bleed: 0.0, height: 200.0, page: f32::INFINITY, is_first: false };
}

/// Adds a picture that is as wide as the panel and chooses its own height.
pub(crate) fn figure(ui: &mut Ui, draw: impl FnOnce(&Stage) -> Option<Scene>) {
    if let Some(scene) = draw(&stage(vec2(ui.available_width(), FigureRoom::ON_PAGE.height))) {
        add_figure(ui, &scene, 0.0);
    }
}

/// Adds a step's words, each part with its figure.
pub(crate) fn paragraphs(ui: &mut Ui, write: impl Fn(&Stage) -> Vec<Paragraph>) {
    explained(ui, FigureRoom::ON_PAGE, |_| {}, write);
}

/// Adds a step's heading and words. A lone figure comes before the words, or beside them in a wide
/// space; each of several follows its own part of the words.
pub(crate) fn explained(
    ui: &mut Ui,
    room: FigureRoom,
    heading: impl FnOnce(&mut Ui),
    write: impl Fn(&Stage) -> Vec<Paragraph>,
) {
    let whole = ui.available_width();
    let is_wide = whole > WIDEST_COLUMN && room.bleed > 0.0;
    let size = match is_wide {
        true => vec2((whole * 0.44).round(), room.height * 1.9),
        false => vec2(whole + 2.0 * room.bleed, room.height),
    };
    let write_in = |height: f32| write(&stage(vec2(size.x, height.max(LEAST_FIGURE_HEIGHT))));
    let mut parts = write_in(size.y);
    let taken = ui.cursor().top() - ui.max_rect().top();
    let spare = room.page - taken - height_of_words(ui, &parts, room.is_first);
    if !is_wide && spare < size.y && size.y > LEAST_FIGURE_HEIGHT {
        parts = write_in(spare);
    }
    if room.height == 0.0 {
        parts.iter_mut().for_each(|part| part.figure = None);
    }
    let mut figures = parts.iter_mut().map(|it| &mut it.figure).filter(|it| it.is_some());
    let is_roomy = is_wide || room.height >= LEAST_FIGURE_HEIGHT;
    let leads = is_roomy && (is_wide || spare >= LEAST_FIGURE_HEIGHT - 2.0 * GAP);
    let lead = match (figures.next(), figures.next()) {
        (Some(only), None) if leads => only.take(),
        _ => None,
    };
    let bleed = if is_wide { 0.0 } else { room.bleed };
    let words = |ui: &mut Ui| {
        let said = Vec::from_iter(parts.iter().map(|part| say(&part.words)));
        let concluding = said.iter().rposition(|words| split_conclusion(words).1.is_some());
        for (index, (part, all)) in parts.iter().zip(&said).enumerate() {
            let (reason, conclusion) =
                if Some(index) == concluding { split_conclusion(all) } else { (&**all, None) };
            if !reason.is_empty() {
                text::sentence(ui, reason);
            }
            match conclusion {
                // A card has a frame already.
                Some(words) if room.is_first || !is_roomy => text::stressed(ui, Tone::Good, words),
                Some(words) => text::conclusion(ui, words),
                None => {}
            }
            part.figure.iter().for_each(|scene| add_figure(ui, scene, bleed));
        }
    };
    match lead {
        Some(lead) if is_wide => {
            ui.horizontal_top(|ui| {
                let (width, column) = (whole - size.x - 2.0 * GAP, Layout::top_down(Align::Min));
                ui.spacing_mut().item_spacing.x = 2.0 * GAP;
                ui.allocate_ui_with_layout(vec2(width, 0.0), column, |ui| {
                    ui.set_width(width);
                    heading(ui);
                    words(ui);
                });
                add_figure(ui, &lead, 0.0);
            });
        }
        Some(lead) if room.is_first => {
            if ui.cursor().top() <= ui.max_rect().top() {
                ui.add_space(-bleed);
            }
            add_figure(ui, &lead, bleed);
            ui.add_space(GAP);
            heading(ui);
            words(ui);
        }
        Some(lead) => {
            heading(ui);
            ui.add_space(GAP / 2.0);
            add_figure(ui, &lead, bleed);
            ui.add_space(GAP);
            words(ui);
        }
        None => {
            heading(ui);
            words(ui);
        }
    }
}

/// About how high the words are, with the heading over them and their conclusion set apart.
fn height_of_words(ui: &Ui, parts: &[Paragraph], is_in_card: bool) -> f32 {
    let font = TextStyle::Body.resolve(ui.style());
    let rows = |words: &str| {
        let galley = ui.painter().layout(
            words.into(),
            font.clone(),
            palette().text.into(),
            ui.available_width(),
        );
        galley.rows.len() as f32 * font.size * LINE_SPACING + GAP
    };
    let of_part = |part: &Paragraph| {
        let words = say(&part.words);
        let (reason, conclusion) = split_conclusion(&words);
        [reason].into_iter().filter(|it| !it.is_empty()).chain(conclusion).map(rows).sum::<f32>()
    };
    parts.iter().map(of_part).sum::<f32>() + if is_in_card { 56.0 } else { 136.0 }
}

/// Sets a paragraph's last sentence apart, if it begins with the language's word for a conclusion.
fn split_conclusion(words: &str) -> (&str, Option<&str>) {
    let (reason, last) =
        words.rfind(". ").map_or(("", words), |end| (&words[..=end], &words[end + 2..]));
    match last.starts_with(&format!("{} ", tr!("word-of-conclusion"))) {
        true => (reason, Some(last)),
        false => (words, None),
    }
}

fn add_figure(ui: &mut Ui, scene: &Scene, bleed: f32) {
    let width = (scene.size.x - 2.0 * bleed).min(ui.available_width());
    let (rect, _) = ui.allocate_exact_size(vec2(width, scene.size.y), Sense::hover());
    let rect: Rect = rect.expand2(vec2(bleed, 0.0));
    paint(ui, rect, scene);
    if bleed == 0.0 {
        widgets::round_corners(ui, rect, RADIUS, palette().panel);
    }
}
