//! A method's page of Help: why it is right, what it costs, and a plot of its operations.

use std::cell::LazyCell;

use egui::{Role, Sense, Ui, WidgetInfo};

use crate::code::{Measurement, MethodAnalysis};
use crate::engine::{Message, msg};
use crate::library;
use crate::puzzles::Kind;
use crate::puzzles::view::Page;
use crate::scene::{Align, Rect, Scene, Stage, Stroke, Text, pos2, vec2};
use crate::ui::{arrange, paint, say, stage, text, tr};

pub(super) struct MethodPage {
    kind: Kind,
    method: usize,
    label: Message,
    /// Measured when the page is first shown.
    analysis: LazyCell<MethodAnalysis>,
}

impl MethodPage {
    pub(super) fn all() -> Vec<Self> {
        let pages = |kind: Kind| {
            let methods = library::first(kind).document().puzzle.as_dyn().methods().iter();
            (0..).zip(methods).filter_map(move |(method, it)| {
                let analysis = LazyCell::new(it.analysis?);
                Some(Self { kind, method, label: msg!(it.label), analysis })
            })
        };
        Kind::ALL.into_iter().flat_map(pages).collect()
    }

    pub(super) fn is_of(&self, kind: Kind, method: usize) -> bool {
        (self.kind, self.method) == (kind, method)
    }
}

impl Page for MethodPage {
    fn title(&self) -> Message {
        msg!("help-method", method = self.label.clone())
    }

    fn show(&mut self, ui: &mut Ui) {
        let analysis = &*self.analysis;
        let Some(&largest) = analysis.measurements.last() else { return };
        let Measurement { size, method, naive } = largest;
        let result = tr!("lesson-result", size = size, method = method, naive = naive);
        let picture = |ui: &mut Ui| {
            let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &result));
            paint(ui, rect, &plot(analysis, largest, &self.label, &stage(rect.size())));
        };
        arrange::illustrated(ui, picture, |ui| {
            for (title, words) in [
                ("lesson-proof", say(&analysis.proof)),
                ("lesson-cost", say(&analysis.cost)),
                ("lesson-experiment", format!("{} {result}", say(&analysis.experiment))),
            ] {
                text::section(ui, &tr!(title));
                ui.label(words);
            }
        });
    }
}

/// Operations against size. The method has round marks, and the naive way square ones.
fn plot(analysis: &MethodAnalysis, largest: Measurement, name: &Message, stage: &Stage) -> Scene {
    let (palette, mut scene) = (stage.palette, Scene::new(stage.size));
    let area = Rect::from_min_max(pos2(66.0, 84.0), (stage.size - vec2(24.0, 48.0)).to_pos2());
    scene.fill_rect(stage.rect(), 0.0, palette.canvas);
    let tick = round_tick(largest.naive.max(largest.method));
    let ticks = largest.naive.max(largest.method).div_ceil(tick);
    let at = |size: usize, count: u64| {
        let share = vec2(size as f32 / largest.size as f32, count as f32 / (ticks * tick) as f32);
        area.left_bottom() + share * vec2(area.width(), -area.height())
    };
    let small = |words: String, at| Text::new(words, at, 12.0, palette.muted);
    for count in (0..=ticks).map(|it| it * tick) {
        scene.line([at(0, count), at(largest.size, count)], Stroke::new(1.0, palette.border));
        scene.text(small(count.to_string(), at(0, count) - vec2(8.0, 0.0)).aligned(Align::Max));
    }
    for it in analysis.measurements.iter().skip(1).step_by(2) {
        scene.text(small(it.size.to_string(), at(it.size, 0) + vec2(0.0, 14.0)));
    }
    scene.text(small(say(&analysis.size), area.center_bottom() + vec2(0.0, 33.0)));
    scene.text(small(tr!("lesson-operations"), pos2(14.0, area.top() - 18.0)).aligned(Align::Min));
    for (is_naive, name) in [(true, tr!("lesson-naive")), (false, say(name))] {
        let color = if is_naive { palette.used.ink } else { palette.entry.ink };
        let point = |it: &Measurement| at(it.size, if is_naive { it.naive } else { it.method });
        let points = Vec::from_iter(analysis.measurements.iter().map(point));
        let key = pos2(20.0, if is_naive { 20.0 } else { 40.0 });
        scene.line(points.clone(), Stroke::new(2.0, color));
        for center in points.into_iter().chain([key]) {
            let mark = Rect::from_center_size(center, vec2(8.0, 8.0));
            scene.fill_rect(mark, if is_naive { 0.0 } else { 4.0 }, color);
        }
        scene.text(Text::new(name, key + vec2(12.0, 0.0), 13.0, color).bold().aligned(Align::Min));
    }
    scene
}

/// The least of 1, 2, 5, 10, 20 and so on that reaches `most` in six ticks.
fn round_tick(most: u64) -> u64 {
    let mut ticks = (0..18).flat_map(|power| [1, 2, 5].map(|it| it * 10_u64.pow(power)));
    ticks.find(|tick| tick * 6 >= most).unwrap_or(most)
}
