//! The controls under the board: back, play, forward, a bar for each step, and the speed.

use egui::{Align, Popup, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::scrubber::scrubber;
use super::tokens::{BODY, CONTROL_HEIGHT, GAP};
use super::widgets::{self, MenuItem, focus_ring, line_of, put_line};
use super::{Replay, Transport, palette, tr};
use crate::engine::SPEEDS;
use crate::scene::{Icon, Weight};

/// Draws the timeline, and returns what the user asked of it. With no `replay` yet, only Play is
/// enabled.
pub(crate) fn show(ui: &mut Ui, replay: Option<&Replay>, speed: &mut f32) -> Option<Transport> {
    let (begun, total) =
        replay.map_or((0, 0), |replay| (replay.playback().begun(), replay.trace().len()));
    let is_playing = replay.is_some_and(|replay| replay.playback().is_playing());
    let can_move = |forward| replay.is_some_and(|it| it.can_move(forward));
    let is_roomy = ui.available_width() > 400.0;
    let mut asked = None;
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        asked = stepper(ui, can_move(false), Transport::Back);
        asked = play_button(ui, is_playing).then_some(Transport::PlayPause).or(asked);
        asked = stepper(ui, can_move(true), Transport::Forward).or(asked);

        ui.spacing_mut().item_spacing.x = if is_roomy { 1.5 * GAP } else { GAP / 2.0 };
        let counter = |words: String| {
            line_of(ui, &words, (BODY, Weight::Regular), palette().muted, f32::INFINITY)
        };
        let widest =
            counter(format!("{total} / {total}").replace(|it: char| it.is_ascii_digit(), "0"))
                .size()
                .x;
        let counter = counter(format!("{begun} / {total}"));
        let speed_size = vec2(if *speed < 100.0 { 40.0 } else { 52.0 }, CONTROL_HEIGHT);
        let taken = speed_size.x + if is_roomy { widest + 4.0 * GAP } else { GAP };
        let width = (ui.available_width() - taken).max(30.0);
        asked = scrubber(ui, width, begun, replay.map(|it| it.trace() as _))
            .map(Transport::Seek)
            .or(asked);
        if is_roomy {
            let (rect, _) = ui.allocate_exact_size(vec2(widest, 20.0), Sense::hover());
            if total > 0 {
                put_line(ui, counter, rect, rect.right(), Align::Max);
            }
        }
        speed_menu(ui, speed_size, speed);
    });
    asked
}

/// Draws only the Back and Forward buttons, which do not show how far the end is. They are added
/// from the right.
pub(crate) fn steppers(ui: &mut Ui, [can_go_back, can_go_on]: [bool; 2]) -> Option<Transport> {
    let forward = stepper(ui, can_go_on, Transport::Forward);
    stepper(ui, can_go_back, Transport::Back).or(forward)
}

fn stepper(ui: &mut Ui, is_enabled: bool, step: Transport) -> Option<Transport> {
    let forward = step == Transport::Forward;
    let (name, icon, key) = match forward {
        true => ("timeline-forward", Icon::Right, "→"),
        false => ("timeline-back", Icon::Left, "←"),
    };
    let button = widgets::quiet(tr!(name)).icon_alone(icon).keys(key);
    ui.add(button.enabled(is_enabled)).clicked().then_some(step)
}

fn play_button(ui: &mut Ui, is_playing: bool) -> bool {
    let name = if is_playing { tr!("timeline-pause") } else { tr!("timeline-play") };
    let side = (ui.available_height() - GAP).clamp(28.0, 44.0);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let (painter, center, ink, unit) = (ui.painter(), rect.center(), palette().panel, side / 44.0);
    let fill = palette().text.mix(ink, 0.12 * f32::from(response.hovered()));
    painter.circle_filled(center, side / 2.0 - 1.0, fill);
    if is_playing {
        for x in [-4.5, 4.5] {
            let bar = Rect::from_center_size(center + vec2(x * unit, 0.0), vec2(5.0, 16.0) * unit);
            painter.rect_filled(bar, 1, ink);
        }
    } else {
        let corners = [vec2(-6.0, -10.0), vec2(10.0, 0.0), vec2(-6.0, 10.0)];
        painter.add(Shape::convex_polygon(
            corners.map(|it| center + it * unit).to_vec(),
            ink,
            Stroke::NONE,
        ));
    }
    focus_ring(ui, &response, rect.expand(2.0));
    response.on_hover_text(format!("{name} · {}", tr!("key-space"))).clicked()
}

fn speed_menu(ui: &mut Ui, size: Vec2, speed: &mut f32) {
    let label = |speed: f32| match speed {
        0.25 => "¼×".to_owned(),
        0.5 => "½×".to_owned(),
        1e3.. => format!("{}k×", speed / 1e3),
        _ => format!("{speed}×"),
    };
    let name = tr!("timeline-speed", speed = label(*speed));
    let opener = ui.add(widgets::button(label(*speed)).named(name).keys("↑ ↓").sized(size));
    widgets::menu_of(Popup::menu(&opener), |ui| {
        for choice in SPEEDS {
            if ui.add(MenuItem::new(label(choice)).ticked(Some(choice == *speed))).clicked() {
                *speed = choice;
            }
        }
    });
}
