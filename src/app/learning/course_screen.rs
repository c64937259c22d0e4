//! The course, over the whole window: a header, the list of lessons, and the open lesson.

use egui::{Align, Layout, Rect, Ui, vec2};

use crate::app::command::{Command, CommandQueue};
use crate::puzzles::skyscrapers::{Course, CourseEvent, CourseProgress};
use crate::scene::{Icon, Weight};
use crate::ui::arrange::within;
use crate::ui::tokens::{GAP, HEADER_HEIGHT, REASON, SMALL};
use crate::ui::widgets::{self, line_of, put_line};
use crate::ui::{contents, palette, tr};

const LIST_WIDTH: f32 = 240.0;
/// In a narrower window, a menu in the header stands in for the list.
const LEAST_WIDTH_FOR_LIST: f32 = 1100.0;
const MENU_WIDTH: f32 = 280.0;

pub(super) fn show(
    ui: &mut Ui,
    course: &mut Course,
    progress: CourseProgress,
    commands: &mut CommandQueue,
) -> Option<CourseEvent> {
    let whole = ui.max_rect();
    let has_list = whole.width() >= LEAST_WIDTH_FOR_LIST;
    let (top, body) = whole.split_top_bottom_at_y(whole.top() + HEADER_HEIGHT);
    let (list, lesson) =
        body.split_left_right_at_x(body.left() + if has_list { LIST_WIDTH } else { 0.0 });
    ui.painter().rect_filled(whole, 0, palette().panel);
    ui.painter().hline(top.x_range(), top.bottom() - 0.5, (1.0, palette().border));

    let (rows, open) = (progress.contents(), course.place());
    let (mut chosen, mut event) = (None, None);
    within(ui, "header", top.shrink2(vec2(GAP, 0.0)), |ui| {
        ui.horizontal_centered(|ui| {
            let leave = widgets::quiet(tr!("course-leave")).keys("Esc");
            let leave =
                if has_list { leave.icon(Icon::Left) } else { leave.icon_alone(Icon::Left) };
            commands.extend(ui.add(leave).clicked().then_some(Command::Course));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                event = course.show_parts(ui);
                if has_list {
                    return paint_title(ui, top, progress);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let width = ui.available_width().min(MENU_WIDTH);
                    chosen = contents::menu(ui, &tr!("course-lessons"), width, &rows, open);
                });
            });
        });
    });
    // The keyboard goes through the lesson before the list, so that is added last.
    let event = within(ui, "lesson", lesson, |ui| course.show(ui, progress)).or(event);
    if has_list {
        ui.painter().vline(list.right() - 0.5, list.y_range(), (1.0, palette().border));
        chosen = within(ui, "list", list.shrink(GAP), |ui| contents::side_list(ui, &rows, open));
    }
    if let Some(place) = chosen {
        course.turn_to(place, progress);
        // The keys are the lesson's from now on.
        ui.memory_mut(|memory| memory.stop_text_input());
        ui.ctx().request_repaint();
    }
    event
}

/// Paints the course's name in the middle of the header, with how much of it is finished.
fn paint_title(ui: &Ui, header: Rect, progress: CourseProgress) {
    let ([done, total], colors) = (progress.score(), palette());
    let title =
        line_of(ui, &tr!("command-course"), (REASON, Weight::Bold), colors.text, MENU_WIDTH);
    let score = tr!("course-score", done = done, total = total);
    let score = line_of(ui, &score, (SMALL, Weight::Regular), colors.muted, MENU_WIDTH);
    let half = (title.size().x + GAP + score.size().x) / 2.0;
    put_line(ui, title, header, header.center().x - half, Align::Min);
    put_line(ui, score, header, header.center().x + half, Align::Max);
}
