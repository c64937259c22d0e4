//! The course, over the whole window.

use egui::{Align, Layout, Panel, Ui, UiBuilder};

use crate::app::command::{Command, CommandQueue};
use crate::app::window;
use crate::puzzles::skyscrapers::{Course, CourseEvent, CourseProgress};
use crate::ui::arrange::frame;
use crate::ui::{palette, say, tr, widgets};

const LIST_WIDTH: f32 = 250.0;

pub(super) fn show(
    ui: &mut Ui,
    course: &mut Course,
    learnt: CourseProgress,
    commands: &mut CommandQueue,
) -> Option<CourseEvent> {
    let has_list = window::is_wide(ui.ctx());
    Panel::top("course bar").exact_size(46.0).frame(frame(palette().panel, 14, 0)).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            if has_list {
                ui.heading(say(&course.lesson().1));
            } else {
                course.menu(ui, learnt);
            }
            let leave = |ui: &mut Ui| ui.add(widgets::button(tr!("course-leave"))).clicked();
            let leaves = ui.with_layout(Layout::right_to_left(Align::Center), leave).inner;
            commands.extend(leaves.then_some(Command::Course));
        })
    });
    // The keyboard goes through the lesson before the list, so that is added last.
    let all = ui.available_rect_before_wrap();
    let (list, lesson) =
        all.split_left_right_at_x(all.left() + if has_list { LIST_WIDTH } else { 0.0 });
    ui.painter().rect_filled(all, 0, palette().panel);
    let event =
        ui.scope_builder(UiBuilder::new().max_rect(lesson), |ui| course.show(ui, learnt)).inner;
    if has_list {
        ui.scope_builder(UiBuilder::new().max_rect(list.shrink(8.0)), |ui| course.list(ui, learnt));
        ui.painter().vline(list.right(), list.y_range(), ui.visuals().window_stroke);
    }
    event
}
