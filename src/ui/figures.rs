//! The words of a step, with the small pictures that go with them.

use egui::{Align, Layout, Rect, Sense, Ui, UiBuilder, vec2};

use super::statements::StatementStyle;
use super::tokens::{GAP, RADIUS};
use super::{Presentation, paint, palette, stage, widgets};
use crate::engine::StatementKind;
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
/// space. In a list, or if there are several, each follows its own part of the words.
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
    let write_in = |height: f32| {
        let mut parts = write(&stage(vec2(size.x, height.max(LEAST_FIGURE_HEIGHT))));
        parts.retain(|it| {
            it.statement.kind != StatementKind::Reminder || Presentation::current().reminds
        });
        parts
    };
    let mut parts = write_in(size.y);
    let taken = ui.cursor().top() - ui.max_rect().top();
    let is_roomy = is_wide || room.height >= LEAST_FIGURE_HEIGHT;
    let style = StatementStyle {
        has_badges: parts.iter().any(|it| it.statement.kind.label().is_some()),
        frames_conclusion: is_roomy && !room.is_first,
    };
    let words_height: f32 = parts.iter().map(|it| style.height(ui, &it.statement)).sum();
    let spare = room.page - taken - words_height - if room.is_first { 56.0 } else { 136.0 };
    let is_list = parts.iter().any(|it| it.statement.kind.is_numbered());
    if !is_wide && spare < size.y && size.y > LEAST_FIGURE_HEIGHT {
        parts = write_in(spare);
    }
    if room.height == 0.0 {
        parts.iter_mut().for_each(|part| part.figure = None);
    }
    let mut figures = parts.iter_mut().map(|it| &mut it.figure).filter(|it| it.is_some());
    let leads = is_roomy && (is_wide || spare >= LEAST_FIGURE_HEIGHT - 2.0 * GAP);
    let lone = match (figures.next(), figures.next()) {
        (Some(only), None) if !is_list => only.take(),
        _ => None,
    };
    let (lead, trailing) = if leads { (lone, None) } else { (None, lone) };
    let bleed = if is_wide { 0.0 } else { room.bleed };
    let words = |ui: &mut Ui| {
        for part in &parts {
            match part.statement.kind {
                StatementKind::Conclusion if is_list && style.frames_conclusion => {
                    kept_in_sight(ui, bleed, |ui| style.show(ui, &part.statement));
                }
                _ => style.show(ui, &part.statement),
            }
            part.figure.iter().for_each(|scene| add_figure(ui, scene, bleed));
        }
        trailing.iter().for_each(|scene| add_figure(ui, scene, bleed));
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

/// Adds something that stays at the foot of a tall scrolled page until its own place is reached.
fn kept_in_sight(ui: &mut Ui, bleed: f32, add: impl FnOnce(&mut Ui)) {
    let (memory, sight) = (ui.next_auto_id().with("height"), ui.clip_rect());
    let height: f32 = ui.data(|data| data.get_temp(memory)).unwrap_or(0.0);
    let (own, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let below = if sight.height() > 4.0 * height {
        (own.bottom() + GAP - sight.bottom()).max(0.0)
    } else {
        0.0
    };
    let place = own.translate(vec2(0.0, -below));
    if below > 0.0 {
        let covered = place.expand2(vec2(bleed, 0.0)).with_max_y(sight.bottom());
        ui.painter().rect_filled(covered, 0, palette().panel);
        ui.painter().hline(covered.x_range(), place.top(), (1.0, palette().border));
    }
    let mut child = ui.new_child(UiBuilder::new().max_rect(place.with_max_y(f32::INFINITY)));
    add(&mut child);
    let needed = child.min_rect().height();
    if (needed - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(memory, needed));
        ui.ctx().request_repaint();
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
