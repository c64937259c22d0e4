//! The panel of a solved puzzle: the time against the player's others, the streak, and what next.

use egui::{Align, Context, Frame, Label, Layout, Rect, Sense, Ui, pos2, vec2};

use super::play_panel;
use crate::app::buttons::button_row;
use crate::app::captions;
use crate::app::command::{Command, CommandQueue};
use crate::app::learning::streak::Streak;
use crate::app::learning::{self, practice};
use crate::app::new_game::today;
use crate::app::store::{Record, Storage, TimeClass};
use crate::app::tab::Tab;
use crate::engine::{Tone, msg};
use crate::scene::{Icon, Palette, Scene, Text};
use crate::ui::arrange::{scrolled, within};
use crate::ui::text::{self, clock_face};
use crate::ui::tokens::{
    FINISHING_TIME, GAP, HEADLINE, MAIN_BUTTON_HEIGHT, RADIUS, REASON, SLIP, SMALL, TITLE,
};
use crate::ui::{Room, paint, palette, tr, widgets};

/// For this many seconds after a win, a pointer that has not moved clicks nothing here. It was on
/// a button of Play, and may still be clicking.
const STRAY_CLICK_SECONDS: f64 = 2.0;

/// Whether it takes the place of Play's controls. It does where a win is a time to compare.
pub(super) fn takes_panel(tab: &Tab) -> bool {
    tab.is_won() && tab.document().puzzle.as_dyn().size_class().is_some()
}

/// Passes on the commands that `draw` gives, unless they come from a click that was meant for Play.
fn guarded(
    ui: &mut Ui,
    tab: &Tab,
    commands: &mut CommandQueue,
    draw: impl FnOnce(&mut Ui, &mut CommandQueue),
) {
    let is_stray = ui.input(|input| {
        let (Some((time, Some(then))), Some(now)) = (tab.won_at, input.pointer.latest_pos()) else {
            return false;
        };
        input.pointer.any_released()
            && input.time - time < STRAY_CLICK_SECONDS
            && then.distance(now) < SLIP
    });
    if is_stray { draw(ui, &mut CommandQueue::new(false)) } else { draw(ui, commands) }
}

/// Says that the puzzle is solved, above a kind's own panel.
pub(super) fn brief(ui: &mut Ui, tab: &Tab, commands: &mut CommandQueue) {
    guarded(ui, tab, commands, |ui, commands| {
        widgets::tinted_card(ui, palette().concluded, |ui| {
            text::verdict(ui, Tone::Good, &msg!("play-won"));
            next_button(ui, tab, commands);
        })
    });
}

pub(super) fn show(ui: &mut Ui, tab: &mut Tab, storage: &Storage, commands: &mut CommandQueue) {
    let (room, whole, about) = (Room::of(ui.ctx()), ui.max_rect(), about(tab, ui.ctx()));
    let (tab, record, margin) = (&*tab, storage.record(), room.panel_margin());
    let main_height = if room.is_low() { room.button_height() } else { MAIN_BUTTON_HEIGHT };
    let foot_top = whole.bottom() - margin - main_height - GAP - room.button_height();
    let (left, right) = whole.split_left_right_at_fraction(0.5);
    let (column, last_column) = if room.is_stacked() { (left, right) } else { (whole, whole) };
    let above_foot = last_column.with_max_y(foot_top - GAP);
    let is_timed = storage.settings().aids.show_timer;
    guarded(ui, tab, commands, |ui, commands| {
        let details = |ui: &mut Ui, commands: &mut CommandQueue| {
            figures(ui, tab, record, is_timed);
            practice::show_after_win(ui, tab, record, commands);
        };
        let first = if room.is_stacked() { column } else { above_foot };
        scrolled(ui, "result", first, vec2(margin, margin), |ui| {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
                widgets::paint_icon(ui, Icon::Check, rect.center(), 20.0, palette().concluded.ink);
                text::announced(
                    ui,
                    text::bold(tr!("play-won")).size(REASON).color(palette().concluded.ink),
                );
                let from_right = Layout::right_to_left(Align::Center);
                ui.with_layout(from_right, |ui| {
                    play_panel::more(ui, tab, storage.settings(), commands)
                });
            });
            result(ui, &about, tab, record, is_timed);
            if !room.is_stacked() {
                ui.add_space(GAP / 2.0);
                details(ui, commands);
            }
        });
        if room.is_stacked() {
            scrolled(ui, "details", above_foot, vec2(margin, margin), |ui| details(ui, commands));
        }
        within(ui, "foot", last_column.shrink(margin).with_min_y(foot_top), |ui| {
            next_button(ui, tab, commands);
            let recap = Command::Recap.button(ui.ctx()).on(tab.is_recapping());
            let row = vec![
                (Command::Recap, recap),
                (Command::CopyResult, Command::CopyResult.button(ui.ctx())),
            ];
            button_row(ui, row, tab, commands);
        });
    });
}

fn next_button(ui: &mut Ui, tab: &Tab, commands: &mut CommandQueue) {
    let (command, label) = match practice::ends_lesson(tab) {
        true => (Command::Course, "finish-next-lesson"),
        false => (Command::Next, "command-next"),
    };
    let button = widgets::primary(tr!(label)).main().icon_after(Icon::Arrow);
    button_row(ui, vec![(command, button)], tab, commands);
}

/// The puzzle's title, size and grade, with nothing said twice.
fn about(tab: &mut Tab, ctx: &Context) -> String {
    let whole = format!("{} · {}", widgets::title_line(&tab.title()), tab.description(ctx));
    captions::without_repeats(&whole)
}

/// The headline, and the time against the player's usual one.
fn result(ui: &mut Ui, about: &str, tab: &Tab, record: &Record, shows_time: bool) {
    let (progress, class, room) = (&tab.document().progress, tab.class(), Room::of(ui.ctx()));
    let is_roomy = room.has_tall_panel();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(
            Label::new(text::bold(tr!("finish-headline")).size(if is_roomy {
                HEADLINE
            } else {
                TITLE
            }))
            .wrap(),
        );
        ui.colored_label(palette().muted, about);
        ui.add_space(if is_roomy { 2.5 * GAP } else { GAP });
        let is_timed = shows_time && progress.seconds > 0 && !progress.solved_before;
        if is_timed {
            text::note(ui, tr!("finish-your-time"));
            ui.label(text::bold(clock_face(progress.seconds)).size(if is_roomy {
                FINISHING_TIME
            } else {
                HEADLINE
            }));
        }
        let remark = match record.summary(&class) {
            _ if progress.solved_before => tr!("finish-solved-before"),
            _ if class.helped => tr!("finish-helped"),
            Some((2.., best, _)) if is_timed && best == progress.seconds => tr!("finish-best"),
            Some((2.., _, usual)) if is_timed && usual > progress.seconds => {
                tr!("finish-faster", by = clock_face(usual - progress.seconds))
            }
            Some((2.., _, usual)) if is_timed => tr!("finish-usual", usual = clock_face(usual)),
            Some((count, ..)) => tr!("finish-count", count = count),
            None => return,
        };
        ui.colored_label(palette().muted, remark);
    });
}

/// The caption and the figure that say how much help the player had.
fn hints_taken(tab: &Tab) -> (String, String) {
    match tab.hints().len() {
        0 if tab.class().helped => (tr!("finish-help-title"), tr!("finish-had-help")),
        count => (tr!("finish-hints-title"), tr!("finish-hint-count", count = count)),
    }
}

/// A flat box with a caption over its figure.
fn tile(ui: &mut Ui, caption: String, figure: String, rest: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(palette().keys.into())
        .corner_radius(RADIUS)
        .inner_margin(vec2(if ui.available_width() < 120.0 { GAP } else { 14.0 }, 10.0));
    frame.show(ui, |ui| {
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 0.0;
            text::note(ui, caption);
            let size = if ui.available_width() < 100.0 { REASON } else { TITLE };
            ui.add(Label::new(text::bold(figure).size(size)).truncate());
            rest(ui);
        })
    });
}

fn figures(ui: &mut Ui, tab: &Tab, record: &Record, shows_time: bool) {
    let unaided = TimeClass { helped: false, ..tab.class() };
    let best = record.summary(&unaided).filter(|_| shows_time).map(|(_, best, _)| clock_face(best));
    let run = learning::teaches(tab.kind()).then(|| Streak::on(today(), record));
    let room = Room::of(ui.ctx());
    let has_street = !room.is_stacked() && room.size.y >= 680.0;
    let mut tiles =
        vec![(tr!("finish-best-title"), best.unwrap_or_else(|| "—".into())), hints_taken(tab)];
    tiles.extend(
        run.as_ref().filter(|_| !has_street).map(|it| (tr!("streak-short"), it.days.to_string())),
    );
    ui.columns(tiles.len(), |columns| {
        columns
            .iter_mut()
            .zip(tiles)
            .for_each(|(ui, (caption, figure))| tile(ui, caption, figure, |_| {}));
    });
    run.filter(|_| has_street).iter().for_each(|run| streak(ui, run));
}

/// The streak, over a street with a lit house for each solved day of this week.
fn streak(ui: &mut Ui, streak: &Streak) {
    tile(ui, tr!("streak-title"), tr!("streak-days", count = streak.days), |ui| {
        let ground = if streak.week.iter().any(|day| day.is_solved) { 54.0 } else { 20.0 };
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), ground + 20.0), Sense::hover());
        let (mut scene, pitch, colors) = (Scene::new(rect.size()), rect.width() / 7.0, palette());
        for (index, day) in streak.week.iter().enumerate() {
            let foot = pos2(pitch * (index as f32 + 0.5), ground);
            let floors = if day.is_solved { 2 + index * 5 % 3 } else { 0 };
            let size = vec2((pitch - 6.0).min(28.0), 4.0 + 10.0 * floors as f32);
            let house = Rect::from_min_size(foot - vec2(size.x / 2.0, size.y), size);
            scene.fill_rect(
                house,
                2.0,
                if day.is_solved { Palette::LIGHT.entry.ink } else { colors.border },
            );
            for (floor, side) in (0..floors).flat_map(|floor| [(floor, -0.2), (floor, 0.2)]) {
                let pane = foot + vec2(side * size.x, -7.0 - 10.0 * floor as f32);
                scene.fill_rect(
                    Rect::from_center_size(pane, vec2(size.x * 0.22, 5.0)),
                    1.0,
                    colors.disc,
                );
            }
            let letter = Text::new(&day.letter, foot + vec2(0.0, 13.0), SMALL, colors.muted);
            scene.text(if day.is_today {
                Text { color: colors.text, ..letter.bold() }
            } else {
                letter
            });
        }
        paint(ui, rect, &scene);
    });
}

/// The result in a line or two, to be pasted into a message. It gives away nothing of the grid.
pub(crate) fn result_to_share(tab: &mut Tab, record: &Record, ctx: &Context) -> String {
    let (about, progress) = (about(tab, ctx), &tab.document().progress);
    let time =
        (progress.seconds > 0 && !progress.solved_before).then(|| clock_face(progress.seconds));
    let days = if learning::teaches(tab.kind()) { Streak::on(today(), record).days } else { 0 };
    let parts = [
        Some(tr!("play-won")),
        time,
        Some(tr!("result-hints", count = tab.hints().len(), helped = tab.class().helped)),
        (days > 0).then(|| tr!("streak-days", count = days)),
    ];
    format!("Gridfall · {about}\n{}", Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}
