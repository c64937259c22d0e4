//! Home's night card: today's puzzle with its streak, or for a kind that has none, its judge.

use egui::{Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::cards;
use crate::app::command::{Command, CommandQueue};
use crate::app::learning::streak::Streak;
use crate::app::learning::{self, daily};
use crate::app::new_game::{day_and_month, today};
use crate::app::store::Record;
use crate::puzzles::Kind;
use crate::scene::{Icon, Palette, Scene, Stroke, Text};
use crate::ui::arrange::within;
use crate::ui::tokens::{GAP, MAIN_BUTTON_HEIGHT, SMALL, TITLE};
use crate::ui::{Presentation, paint, palette, say, stage, text, tr, widgets};

const MARGIN: f32 = 24.0;
/// The width and the height of each house on the skyline, from the right.
const HOUSES: [(f32, f32); 8] = [
    (24.0, 66.0),
    (18.0, 48.0),
    (22.0, 80.0),
    (18.0, 40.0),
    (22.0, 58.0),
    (18.0, 34.0),
    (46.0, 16.0),
    (36.0, 10.0),
];

pub(super) fn show(ui: &mut Ui, kind: Kind, record: &Record, commands: &mut CommandQueue) {
    let card = ui.max_rect();
    paint(ui, card, &Presentation::with_palette(&Palette::DARK, || night(card)));
    cards::round_picture(ui, card);
    Presentation::with_palette(&Palette::DARK, || {
        let inner = card.shrink2(vec2(MARGIN, MARGIN + 2.0));
        let (label, command) = within(ui, "words", inner, |ui| match learning::teaches(kind) {
            true => daily(ui, record, commands),
            false => {
                heading(
                    ui,
                    tr!("home-program-caption"),
                    tr!("home-program-title"),
                    tr!("home-program-words"),
                );
                (tr!("home-program-button"), Command::WriteProgram)
            }
        });
        let button = widgets::primary(label).main();
        let size = vec2(button.natural_width(ui).max(120.0), MAIN_BUTTON_HEIGHT);
        let foot = inner.with_min_y(inner.bottom() - size.y);
        commands.extend(
            within(ui, "button", foot, |ui| ui.add(button.sized(size)))
                .clicked()
                .then_some(command),
        );
    });
}

fn night(card: Rect) -> Scene {
    let (size, colors) = (card.size(), palette());
    let mut scene = Scene::sky(&stage(size));
    scene.fill_circle(pos2(size.x - 40.0, 36.0), 13.0, Palette::LIGHT.used.tint);
    let mut right = size.x;
    for (index, (width, height)) in HOUSES.into_iter().enumerate() {
        let house = Rect::from_min_max(pos2(right - width, size.y - height), pos2(right, size.y));
        scene.fill_rect(house, 0.0, colors.horizon);
        let panes = (0..(height / 11.0) as usize)
            .flat_map(|floor| (0..(width / 9.0) as usize).map(move |bay| (floor, bay)));
        for (floor, bay) in panes.filter(|(floor, bay)| (floor * 7 + bay * 5 + index * 3) % 3 == 0)
        {
            let pane = house.min + vec2(4.0 + 8.0 * bay as f32, 6.0 + 11.0 * floor as f32);
            scene.fill_rect(
                Rect::from_min_size(pane, vec2(3.0, 4.0)),
                0.0,
                colors.disc.faded(0.85),
            );
        }
        right -= width + 2.0;
    }
    scene
}

fn heading(ui: &mut Ui, caption: String, title: String, detail: String) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.colored_label(palette().muted, caption);
    ui.label(text::bold(title).size(TITLE).color(palette().text));
    ui.colored_label(palette().muted, detail);
}

/// Describes today's puzzle. Returns the label of the card's button, and its command.
fn daily(ui: &mut Ui, record: &Record, commands: &mut CommandQueue) -> (String, Command) {
    let (date, streak) = (today(), Streak::on(today(), record));
    let detail = tr!("home-daily-detail", about = daily::about(date), days = streak.days);
    heading(ui, tr!("home-daily"), say(&day_and_month(date)), detail);
    ui.add_space(1.5 * GAP);
    commands.extend(week(ui, &streak).then_some(Command::Daily));
    let label =
        if streak.is_today_solved() { tr!("home-daily-solved") } else { tr!("home-daily-play") };
    (label, Command::PlayDaily(date))
}

/// Draws this week's days as one button for the calendar, and returns whether it was clicked.
fn week(ui: &mut Ui, streak: &Streak) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width().min(250.0), 32.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("home-calendar")));
    let (mut scene, colors, pitch) =
        (Scene::new(rect.size()), palette(), (rect.width() - 28.0) / 6.0);
    for (index, day) in streak.week.iter().enumerate() {
        let center = pos2(14.0 + pitch * index as f32, 16.0);
        let letter = Text::new(&day.letter, center, SMALL, colors.muted);
        if day.is_solved {
            scene.fill_circle(center, 13.0, colors.text);
            scene.icon(Icon::Tick, center, 14.0, colors.panel);
        } else if day.is_today {
            scene.outline_circle(center, 13.0, Stroke::new(2.0, colors.text));
            scene.text(Text { color: colors.text, ..letter.bold() });
        } else {
            let ring = colors.muted.faded(if response.hovered() { 0.9 } else { 0.45 });
            scene.outline_circle(center, 13.0, Stroke::new(1.0, ring));
            scene.text(letter);
        }
    }
    paint(ui, rect, &scene);
    widgets::focus_ring(ui, &response, rect.expand(3.0));
    let keys = Command::Daily.shortcut(ui.ctx());
    response.on_hover_text(format!("{} · {keys}", tr!("home-calendar"))).clicked()
}
