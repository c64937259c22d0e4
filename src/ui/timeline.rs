//! The controls under the board: first, back, play, forward, last, the scrubber and the speed.

use egui::{
    Align, Key, Modifiers, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, accesskit, pos2, vec2,
};

use super::theme::GAP;
use super::widgets::{focus_ring, line_of, put_line};
use super::{Replay, Transport, keys, palette, tr};
use crate::engine::SPEEDS;
use crate::scene::{Color, Weight};

/// Draws the timeline, and returns what the user asked of it. With no `replay` yet, only Play is
/// enabled.
pub(crate) fn show(ui: &mut Ui, replay: Option<&Replay>, speed: &mut f32) -> Option<Transport> {
    let (begun, total) =
        replay.map_or((0, 0), |replay| (replay.playback().begun(), replay.trace().len()));
    let playing = replay.is_some_and(|replay| replay.playback().is_playing());
    let [back, forward] = [false, true].map(|way| replay.is_some_and(|it| it.can_move(way)));
    let roomy = ui.available_width() > 400.0;
    let mut asked = None;
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let play_name = if playing { tr!("timeline-pause") } else { tr!("timeline-play") };
        for (transport, name, enabled) in [
            (Transport::First, tr!("timeline-first"), back),
            (Transport::Back, tr!("timeline-back"), back),
            (Transport::PlayPause, play_name, true),
            (Transport::Forward, tr!("timeline-forward"), forward),
            (Transport::Last, tr!("timeline-last"), begun < total),
        ] {
            if transport_button(ui, transport, &name, enabled, playing) {
                asked = Some(transport);
            }
        }
        ui.spacing_mut().item_spacing.x = GAP;
        let widest = format!("{total} / {total}").len() as f32 * 7.5;
        let counter_width = if roomy { widest + GAP } else { 0.0 };
        let speed_width = 64.0;
        let width = (ui.available_width() - counter_width - speed_width).max(30.0);
        asked = scrubber(ui, width, begun, total).map(Transport::Seek).or(asked);
        if roomy {
            let (rect, _) = ui.allocate_exact_size(vec2(widest, 20.0), Sense::hover());
            let style = (13.0, Weight::Regular);
            let line =
                line_of(ui, &format!("{begun} / {total}"), style, palette().muted, f32::INFINITY);
            put_line(ui, line, rect, rect.right(), Align::Max);
        }
        speed_menu(ui, speed);
    });
    asked
}

/// Draws only the Back and Forward buttons, which do not show how far the end is. They are added
/// from the right.
pub(crate) fn steppers(ui: &mut Ui, replay: &Replay) -> Option<Transport> {
    let buttons = [(Transport::Forward, "timeline-forward"), (Transport::Back, "timeline-back")];
    let clicked = buttons.into_iter().filter(|&(transport, name)| {
        let enabled = replay.can_move(transport == Transport::Forward);
        transport_button(ui, transport, &tr!(name), enabled, false)
    });
    clicked.fold(None, |_, (transport, _)| Some(transport))
}

fn transport_button(
    ui: &mut Ui,
    transport: Transport,
    name: &str,
    enabled: bool,
    playing: bool,
) -> bool {
    let is_main = transport == Transport::PlayPause;
    let size = if is_main { vec2(40.0, 36.0) } else { vec2(28.0, 30.0) };
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name));
    let (painter, center) = (ui.painter(), rect.center());
    let mut ink: Color = if enabled { palette().text } else { palette().muted.faded(0.45) };
    if is_main {
        painter.circle_filled(
            center,
            if response.hovered() { 18.0 } else { 17.0 },
            palette().entry.ink,
        );
        ink = palette().panel;
    } else if enabled && response.hovered() {
        painter.rect_filled(rect, 6, palette().canvas);
    }
    let triangle = |base: f32, tip: f32| {
        let (half, turn) = (6.5, (tip - base).signum());
        let corners = [vec2(base, -half * turn), vec2(tip, 0.0), vec2(base, half * turn)];
        painter.add(Shape::convex_polygon(corners.map(|c| center + c).to_vec(), ink, Stroke::NONE));
    };
    let bar = |x: f32, width: f32| {
        painter.rect_filled(
            Rect::from_center_size(center + vec2(x, 0.0), vec2(width, 13.0)),
            1,
            ink,
        );
    };
    let way = if matches!(transport, Transport::First | Transport::Back) { -1.0 } else { 1.0 };
    match transport {
        Transport::PlayPause if playing => [-3.5, 3.5].into_iter().for_each(|x| bar(x, 4.0)),
        Transport::PlayPause => triangle(-4.5, 7.5),
        Transport::First | Transport::Last => {
            triangle(-7.0 * way, 4.0 * way);
            bar(6.0 * way, 2.5);
        }
        _ => triangle(-5.0 * way, 6.0 * way),
    }
    focus_ring(ui, &response, rect.expand(1.0));
    response.on_hover_text(name).clicked() && enabled
}

fn scrubber(ui: &mut Ui, width: f32, begun: usize, total: usize) -> Option<usize> {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 28.0), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(total > 0, begun as f64, tr!("timeline-position")));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_max_numeric_value(total as f64);
        node.add_action(accesskit::Action::Increment);
        node.add_action(accesskit::Action::Decrement);
    });
    let rail = Rect::from_center_size(rect.center(), vec2((width - 24.0).max(1.0), 6.0));
    let knob =
        pos2(rail.left() + rail.width() * begun as f32 / total.max(1) as f32, rail.center().y);
    ui.painter().rect_filled(rail, 3, palette().border);
    if total > 0 {
        ui.painter().rect_filled(rail.with_max_x(knob.x), 3, palette().entry.ink);
        ui.painter().circle_filled(knob, 8.5, palette().entry.ink);
    }
    focus_ring(ui, &response, rect);

    let requests =
        |action| ui.input(|i| i.num_accesskit_action_requests(response.id, action)) as isize;
    let mut nudge = requests(accesskit::Action::Increment) - requests(accesskit::Action::Decrement);
    if response.has_focus() {
        let arrows = [(Key::ArrowLeft, -1), (Key::ArrowRight, 1)];
        let step =
            |press: keys::Press| arrows.iter().find(|(key, _)| press.is(Modifiers::NONE, *key));
        nudge += keys::take(ui.ctx(), step).into_iter().map(|(_, by)| by).sum::<isize>();
    }
    let pointed = response.interact_pointer_pos().map(|pointer| {
        let share = f64::from((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0);
        (share * total as f64).round() as usize
    });
    pointed.or((nudge != 0).then(|| begun.saturating_add_signed(nudge))).filter(|_| total > 0)
}

fn speed_menu(ui: &mut Ui, speed: &mut f32) {
    let label = |speed: f32| match speed {
        0.25 => "¼×".to_owned(),
        0.5 => "½×".to_owned(),
        1e3.. => format!("{}k×", speed / 1e3),
        _ => format!("{speed}×"),
    };
    let name = tr!("timeline-speed", speed = label(*speed));
    let menu = ui.menu_button(label(*speed), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for choice in SPEEDS {
            ui.selectable_value(speed, choice, label(choice));
        }
    });
    menu.response.accessible_name(&name).on_hover_text(name);
}
