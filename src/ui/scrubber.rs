//! The middle of the timeline: a bar for each step, in chapters, with a star over each key step.

use std::ops::Range;

use egui::{Align, Key, Modifiers, Rangef, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo};
use egui::{accesskit, pos2, vec2};

use super::tokens::{GAP, SMALL};
use super::widgets::{focus_ring, line_of, put_line};
use super::{keys, paint, palette, say, tr};
use crate::engine::{Chapter, Message, Order, Outline, Trace};
use crate::scene::{Icon, Scene, Weight};

/// The least and the most distance from one bar to the next. A long run has several steps to a bar.
const BAR_PITCHES: [f32; 2] = [7.0, 80.0];
/// How many steps of a bar are weighed, so that a run of any length costs the same.
const MOST_WEIGHED: usize = 4;
/// The least share of the steps that a chapter is drawn as, so that a short one can be clicked.
const LEAST_SHARE: f32 = 0.06;
/// The height of the row of stars over the bars, and of the row of titles under them.
const ROW_HEIGHT: f32 = 15.0;
/// The least height at which there is room for the chapters' titles.
const TITLED_HEIGHT: f32 = 60.0;

/// Some steps, and the stretch of the timeline that they take.
struct Span {
    steps: Range<usize>,
    across: Rangef,
}

impl Span {
    /// The span of each chapter, or one for a run that has none.
    fn all(outline: &Outline, total: usize, rail: Rangef) -> Vec<Self> {
        let mut chapters = Vec::from_iter(outline.chapters().iter().map(|it| it.steps.clone()));
        chapters.extend(chapters.is_empty().then_some(0..total));
        let share = |steps: &Range<usize>| (steps.len() as f32 / total as f32).max(LEAST_SHARE);
        let gap = (rail.span() * 0.012).min(1.25 * GAP);
        let room = rail.span() - gap * (chapters.len() - 1) as f32;
        let (scale, mut left) = (room / chapters.iter().map(share).sum::<f32>(), rail.min);
        let span = |steps: Range<usize>| {
            let across = Rangef::new(left, left + share(&steps) * scale);
            left = across.max + gap;
            Self { steps, across }
        };
        chapters.into_iter().map(span).collect()
    }

    /// How many steps are made at this point of the timeline.
    fn steps_at(&self, x: f32) -> usize {
        let share = f64::from((x - self.across.min) / self.across.span()).clamp(0.0, 1.0);
        self.steps.start + (share * self.steps.len() as f64).ceil() as usize
    }

    /// Its bars, each with its steps.
    fn bars(&self) -> impl Iterator<Item = Self> {
        let (first, length) = (self.steps.start, self.steps.len());
        let count = length.min((self.across.span() / BAR_PITCHES[0]) as usize).max(1);
        let pitch = self.across.span() / count as f32;
        (0..count).map(move |bar| {
            let left = self.across.min + pitch * bar as f32;
            Self {
                steps: first + bar * length / count..first + (bar + 1) * length / count,
                across: Rangef::new(left, left + pitch - (pitch * 0.25).min(3.0)),
            }
        })
    }
}

/// Draws the bars, and returns how many steps the user has asked to see made.
pub(super) fn scrubber(
    ui: &mut Ui,
    width: f32,
    begun: usize,
    trace: Option<&dyn Trace>,
) -> Option<usize> {
    let total = trace.map_or(0, Trace::len);
    let size = vec2(width, ui.available_height().min(68.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(total > 0, begun as f64, tr!("timeline-position")));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_max_numeric_value(total as f64);
        node.add_action(accesskit::Action::Increment);
        node.add_action(accesskit::Action::Decrement);
    });
    focus_ring(ui, &response, rect.expand2(vec2(GAP / 2.0, 0.0)));
    let Some(trace) = trace.filter(|_| total > 0) else {
        ui.painter().rect_filled(
            Rect::from_center_size(rect.center(), vec2(width, 4.0)),
            2,
            palette().border,
        );
        return None;
    };
    let (outline, shown) = (trace.outline(), begun.checked_sub(1));
    let rail = Rangef::new(rect.left(), rect.left() + width.min(total as f32 * BAR_PITCHES[1]));
    let spans = Span::all(&outline, total, rail);
    let titles_height = if rect.height() >= TITLED_HEIGHT { ROW_HEIGHT } else { 0.0 };
    let band =
        rect.with_min_y(rect.top() + ROW_HEIGHT).with_max_y(rect.bottom() - titles_height - 9.0);
    let bars = Vec::from_iter(spans.iter().flat_map(Span::bars));
    bars.iter().for_each(|bar| paint_bar(ui, bar, band.y_range(), shown, trace));
    let keys = bars.iter().filter(|bar| outline.keys.iter().any(|key| bar.steps.contains(key)));
    paint_stars(
        ui,
        &Vec::from_iter(keys.map(|bar| bar.across.center())),
        rect.with_max_y(band.top()),
        trace.fault_title(),
    );
    if titles_height > 0.0 {
        paint_titles(
            ui,
            outline.chapters(),
            &spans,
            rect.with_min_y(rect.bottom() - ROW_HEIGHT),
            shown,
        );
    }
    let steps_at =
        |x: f32| spans.iter().rfind(|it| it.across.min <= x).map_or(0, |it| it.steps_at(x));
    let pointed = response.interact_pointer_pos().map(|pointer| steps_at(pointer.x));
    let nudge = nudge(ui, &response);
    let hovered =
        response.hover_pos().and_then(|at| outline.chapter_of(steps_at(at.x).checked_sub(1)?));
    if let Some(chapter) = hovered {
        let lines = [&chapter.title].into_iter().chain(&outline.summary);
        response.on_hover_text_at_pointer(Vec::from_iter(lines.map(say)).join("\n"));
    }
    pointed.or((nudge != 0).then(|| begun.saturating_add_signed(nudge)))
}

/// How many steps the arrow keys or a screen reader have asked to move by.
fn nudge(ui: &Ui, slider: &Response) -> isize {
    let requests =
        |action| ui.input(|i| i.num_accesskit_action_requests(slider.id, action)) as isize;
    let mut nudge = requests(accesskit::Action::Increment) - requests(accesskit::Action::Decrement);
    if slider.has_focus() {
        let arrows = [(Key::ArrowLeft, -1), (Key::ArrowRight, 1)];
        let step =
            |press: keys::Press| arrows.iter().find(|(key, _)| press.is(Modifiers::NONE, *key));
        nudge += keys::take(ui.ctx(), step).into_iter().map(|(_, by)| by).sum::<isize>();
    }
    nudge
}

/// Paints a bar as tall as its weightiest step, with a pointer under it if its step is on show.
fn paint_bar(ui: &Ui, bar: &Span, band: Rangef, shown: Option<usize>, trace: &dyn Trace) {
    let (colors, steps) = (palette(), bar.steps.clone());
    let weighed = steps.clone().step_by(steps.len().div_ceil(MOST_WEIGHED));
    let weight = weighed.map(|step| trace.weight(step)).fold(0.0, f32::max).min(1.0);
    let is_shown = shown.is_some_and(|shown| steps.contains(&shown));
    let color = match is_shown {
        true => colors.text,
        false if Some(steps.start) < shown => colors.muted.mix(colors.panel, 0.3),
        false => colors.border,
    };
    let height = egui::lerp(band.span().min(7.0)..=band.span(), weight);
    let rect = Rect::from_x_y_ranges(bar.across, band.max - height..=band.max);
    ui.painter().rect_filled(rect, 2, color);
    if is_shown {
        let tip = rect.center_bottom() + vec2(0.0, 2.0);
        let corners = vec![tip, tip + vec2(4.0, 6.0), tip + vec2(-4.0, 6.0)];
        ui.painter().add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }
}

/// Paints a star at each of these places, and says what a star is beside the first, if there is
/// room. The place of a `fault` has a cross instead, under that name.
fn paint_stars(ui: &Ui, places: &[f32], row: Rect, fault: Option<Message>) {
    let (row, radius) = (row.expand2(vec2(GAP, 0.0)), 6.5);
    let mut stars = Scene::new(row.size());
    for center in places.iter().map(|x| pos2(x - row.left(), row.height() / 2.0)) {
        match fault {
            Some(_) => stars.guess_badge(Icon::Cross, center, radius, palette().wrong),
            None => stars.star(center, radius, palette().text),
        }
    }
    paint(ui, row, &stars);
    let label = line_of(
        ui,
        &fault.as_ref().map_or_else(|| tr!("timeline-key-step"), say),
        (SMALL - 1.0, Weight::Bold),
        if fault.is_some() { palette().wrong.ink } else { palette().text },
        f32::INFINITY,
    );
    let (reach, width) = (radius + GAP / 2.0, label.size().x);
    match *places {
        [first, ..] if first - reach - width > row.left() => {
            put_line(ui, label, row, first - reach, Align::Max)
        }
        [.., last] if last + reach + width < row.right() => {
            put_line(ui, label, row, last + reach, Align::Min)
        }
        _ => {}
    }
}

/// Paints each chapter's title under it. The title of the chapter on show is always whole, and
/// another is left out if it would not fit.
fn paint_titles(ui: &Ui, chapters: &[Chapter], spans: &[Span], row: Rect, shown: Option<usize>) {
    let is_shown = |span: &Span| shown.is_some_and(|shown| span.steps.contains(&shown));
    let mut titled = Vec::from_iter(chapters.iter().zip(spans));
    titled.order_by_key(|(_, span)| (!is_shown(span), std::cmp::Reverse(span.steps.len())));
    let mut taken: Vec<Rangef> = Vec::new();
    for (chapter, span) in titled {
        let (weight, ink) = match is_shown(span) {
            true => (Weight::Bold, palette().text),
            false => (Weight::Regular, palette().muted),
        };
        let title = line_of(ui, &say(&chapter.title), (SMALL - 1.0, weight), ink, row.width());
        let left = span.across.min.min(row.right() - title.size().x);
        let across = Rangef::new(left, left + title.size().x + GAP / 2.0);
        if !taken.iter().any(|other| other.intersects(across)) {
            taken.push(across);
            put_line(ui, title, row, left, Align::Min);
        }
    }
}
