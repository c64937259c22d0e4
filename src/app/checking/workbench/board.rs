//! The workbench's board: the program's data, the plot of its cost, or the puzzle that it is to get.

use egui::{Role, Sense, Ui, WidgetInfo};

use super::Workbench;
use crate::engine::{Message, msg};
use crate::judge::Growth;
use crate::puzzles::AnyPuzzle;
use crate::ui::cost_plot::CostPlot;
use crate::ui::{paint, say, stage, tr};

impl Workbench {
    /// Fills the available space.
    pub(crate) fn show_board(&self, ui: &mut Ui, open: &AnyPuzzle) {
        let attempt = self.attempt.as_ref();
        if let Some(Ok(growth)) =
            attempt.filter(|it| it.shows_cost).and_then(|it| it.growth.as_ref())
        {
            let axes = [say(&growth.size), tr!("own-cost-lines")];
            let names = [tr!("own-cost-yours"), tr!("own-cost-method")];
            let summary = Vec::from_iter(cost_in_words(growth).iter().map(say)).join(" ");
            return CostPlot { measurements: &growth.measurements, axes, names }.show(ui, &summary);
        }
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let has_run =
            |it: &&super::Attempt| it.run.as_ref().is_some_and(|it| !it.answers().is_empty());
        let (scene, words) = match attempt.filter(has_run).and_then(|it| it.replay.as_ref()) {
            Some(replay) => {
                let (trace, moment) = (replay.trace(), replay.moment());
                (
                    trace.scene(moment, &stage(rect.size())),
                    moment.step().map_or(trace.opening(), |it| trace.sentence(it)),
                )
            }
            None => {
                let Some(input) = open.coding_task() else { return };
                (input.input_scene(&stage(rect.size())), open.as_dyn().dimensions())
            }
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say(&words)));
        paint(ui, rect, &scene);
    }
}

/// How the program's lines grow from the middle size to twice that, and what that is called.
pub(super) fn cost_in_words(growth: &Growth) -> Vec<Message> {
    let all = &growth.measurements;
    let doubled = all
        .iter()
        .rev()
        .find_map(|it| Some((all.iter().find(|half| 2 * half.size == it.size)?, it)));
    let words = doubled.into_iter().flat_map(|(half, whole)| {
        let [own, method] = [[whole.other, half.other], [whole.method, half.method]]
            .map(|[a, b]| a as f64 / b.max(1) as f64);
        let shape = match own {
            ..1.4 => "flat",
            ..2.4 => "linear",
            ..3.1 => "between",
            ..4.8 => "quadratic",
            _ => "steeper",
        };
        let times = |ratio: f64| {
            let tenths = (ratio * 10.0).round() as u64;
            msg!("own-cost-ratio", whole = tenths / 10, tenths = tenths % 10)
        };
        [
            msg!("own-cost-shape", shape = shape),
            msg!(
                "own-cost-doubling",
                half = half.size,
                size = whole.size,
                own = times(own),
                method = times(method)
            ),
        ]
    });
    words.chain(growth.is_broken_off.then(|| msg!("own-cost-broken-off"))).collect()
}
