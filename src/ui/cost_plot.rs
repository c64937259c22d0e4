//! A plot of work against the size of the input, for a method and for one other.

use egui::{Role, Sense, Ui, WidgetInfo};

use super::tokens::SMALL;
use super::{paint, stage};
use crate::code::Measurement;
use crate::scene::{Align, Rect, Scene, Stage, Stroke, Text, pos2, vec2};

pub(crate) struct CostPlot<'a> {
    /// By rising size.
    pub(crate) measurements: &'a [Measurement],
    /// What a size is, and what is counted.
    pub(crate) axes: [String; 2],
    /// The names of the other and of the method.
    pub(crate) names: [String; 2],
}

impl CostPlot<'_> {
    /// Fills the available space. A screen reader is told `summary`.
    pub(crate) fn show(&self, ui: &mut Ui, summary: &str) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, summary));
        paint(ui, rect, &self.scene(&stage(rect.size())));
    }

    /// The method has round marks, and the other square ones.
    fn scene(&self, stage: &Stage) -> Scene {
        let (palette, mut scene) = (stage.palette, Scene::new(stage.size));
        let area = Rect::from_min_max(pos2(66.0, 84.0), (stage.size - vec2(24.0, 48.0)).to_pos2());
        scene.fill_rect(stage.rect(), 0.0, palette.canvas);
        let largest = self.measurements.last().map_or(1, |it| it.size);
        let most = self.measurements.iter().map(|it| it.other.max(it.method)).fold(1, u64::max);
        let (tick, ticks) = (round_tick(most), most.div_ceil(round_tick(most)));
        let at = |size: usize, count: u64| {
            let share = vec2(size as f32 / largest as f32, count as f32 / (ticks * tick) as f32);
            area.left_bottom() + share * vec2(area.width(), -area.height())
        };
        let small = |words: &str, at| Text::new(words, at, SMALL, palette.muted);
        for count in (0..=ticks).map(|it| it * tick) {
            scene.line([at(0, count), at(largest, count)], Stroke::new(1.0, palette.border));
            scene
                .text(small(&count.to_string(), at(0, count) - vec2(8.0, 0.0)).aligned(Align::Max));
        }
        for it in self.measurements.iter().rev().step_by(2) {
            scene.text(small(&it.size.to_string(), at(it.size, 0) + vec2(0.0, 14.0)));
        }
        scene.text(small(&self.axes[0], area.center_bottom() + vec2(0.0, 33.0)));
        scene.text(small(&self.axes[1], pos2(14.0, area.top() - 18.0)).aligned(Align::Min));
        for (is_other, name) in [true, false].into_iter().zip(&self.names) {
            let color = if is_other { palette.used.ink } else { palette.entry.ink };
            let point = |it: &Measurement| at(it.size, if is_other { it.other } else { it.method });
            let points = Vec::from_iter(self.measurements.iter().map(point));
            let key = pos2(20.0, if is_other { 20.0 } else { 40.0 });
            scene.line(points.clone(), Stroke::new(2.0, color));
            for center in points.into_iter().chain([key]) {
                let mark = Rect::from_center_size(center, vec2(8.0, 8.0));
                scene.fill_rect(mark, if is_other { 0.0 } else { 4.0 }, color);
            }
            scene.text(
                Text::new(name, key + vec2(12.0, 0.0), SMALL + 1.0, color)
                    .bold()
                    .aligned(Align::Min),
            );
        }
        scene
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that reaches `most` in six ticks.
fn round_tick(most: u64) -> u64 {
    let mut ticks = (0..18).flat_map(|power| [1, 2, 5].map(|it| it * 10_u64.pow(power)));
    ticks.find(|tick| tick * 6 >= most).unwrap_or(most)
}
