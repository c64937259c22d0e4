//! Home's two small cards: a way to learn, and a way to bring one's own puzzle.

use egui::{
    Align, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::app::command::{Command, CommandQueue, HelpTopic};
use crate::app::store::Record;
use crate::app::{copying, learning};
use crate::puzzles::Kind;
use crate::scene::{self, Icon, Scene, Weight};
use crate::ui::theme::font;
use crate::ui::tokens::{BODY, CARD_RADIUS, GAP, RADIUS, REASON};
use crate::ui::{paint, palette, tr, widgets};

/// The catalogue entry of a card's title, with its words, its icon and its command.
struct Way(&'static str, String, Option<Icon>, Command);

/// Makes the rectangle a button with a card's background, under this name for screen readers.
pub(super) fn card_button(ui: &Ui, rect: Rect, id: egui::Id, name: &str, radius: u8) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    ui.painter().rect_filled(rect, radius, palette().panel);
    response
}

/// Rounds a card that is all picture. By night it gets an outline too, as its sky is like the page.
pub(super) fn round_picture(ui: &Ui, card: Rect) {
    widgets::round_corners(ui, card, CARD_RADIUS, palette().canvas);
    if palette().dark {
        ui.painter().rect_stroke(card, CARD_RADIUS, (1.0, palette().border), StrokeKind::Inside);
    }
}

/// Draws a card's outline, which shows where the pointer and the keyboard are.
pub(super) fn outline(ui: &Ui, card: &Response, radius: u8) {
    let stroke = match () {
        () if card.has_focus() => Stroke::new(2.5, palette().entry.ink),
        () if card.hovered() => Stroke::new(1.5, palette().muted),
        () => Stroke::new(1.0, palette().border),
    };
    ui.painter().rect_stroke(card.rect, radius, stroke, StrokeKind::Inside);
}

pub(super) fn show(
    ui: &mut Ui,
    places: [Rect; 2],
    kind: Kind,
    is_newcomer: bool,
    record: &Record,
    commands: &mut CommandQueue,
) {
    let learn = match learning::teaches(kind) {
        true if is_newcomer => Way("home-watch", tr!("home-watch-words"), None, Command::Solve),
        true => {
            let words = match learning::progress_in(record).score() {
                [0, _] => tr!("home-learn-words"),
                [done, total] => tr!("course-score", done = done, total = total),
            };
            Way("home-learn", words, None, Command::Course)
        }
        false => Way(
            "panel-why",
            tr!("home-why-words"),
            Some(Icon::Bulb),
            Command::Help(HelpTopic::Method),
        ),
    };
    let bring = match copying::takes(kind) {
        true => Way(
            "home-paste-picture",
            tr!("home-paste-picture-words"),
            Some(Icon::Picture),
            Command::Paste,
        ),
        false => Way("command-paste", tr!("home-paste-words"), Some(Icon::Copy), Command::Paste),
    };
    for (rect, Way(title, words, icon, command)) in places.into_iter().zip([learn, bring]) {
        let card = card_button(ui, rect, ui.scope_id().with(title), &tr!(title), CARD_RADIUS);
        let side = (rect.height() - 4.0 * GAP).min(rect.width() * 0.28).round();
        let badge = Rect::from_center_size(
            rect.left_center() + vec2(2.0 * GAP + side / 2.0, 0.0),
            Vec2::splat(side),
        );
        paint(ui, badge, &badge_scene(side, icon));
        let left = badge.right() + 2.0 * GAP;
        let lay_out = |words, size, weight, color: scene::Color| {
            ui.painter().layout(
                words,
                font(size, weight),
                color.into(),
                rect.right() - left - 1.5 * GAP,
            )
        };
        let title = lay_out(tr!(title), REASON, Weight::Bold, palette().text);
        let words = lay_out(words, BODY, Weight::Regular, palette().muted);
        let top = rect.center().y - (title.size().y + words.size().y + GAP / 2.0) / 2.0;
        let (above, below) = rect.with_min_y(top).split_top_bottom_at_y(top + title.size().y);
        widgets::put_line(ui, title, above, left, Align::Min);
        ui.painter().galley(pos2(left, below.top() + GAP / 2.0), words, palette().muted.into());
        outline(ui, &card, CARD_RADIUS);
        commands.extend(card.clicked().then_some(command));
    }
}

/// The card's picture: its icon, or with none a street and what a clue sees of it.
fn badge_scene(side: f32, icon: Option<Icon>) -> Scene {
    let (mut scene, colors) = (Scene::new(Vec2::splat(side)), palette());
    let square = Rect::from_min_size(Default::default(), scene.size);
    scene.fill_rect(square, RADIUS.into(), colors.entry.tint.mix(colors.panel, 0.25));
    if let Some(icon) = icon {
        scene.icon(icon, square.center(), side * 0.45, colors.text);
        return scene;
    }
    for (place, floors, is_seen) in
        [(0.0, 2.0, true), (1.0, 1.0, false), (2.0, 3.0, true), (3.0, 4.0, true)]
    {
        let corner = square.lerp_inside([0.28 + 0.165 * place, 0.87 - 0.155 * floors]);
        let house = Rect::from_min_size(corner, vec2(0.13, 0.155 * floors) * side);
        scene.fill_rect(house, 1.5, if is_seen { colors.disc } else { colors.muted.faded(0.4) });
        if is_seen {
            let (eye, sight) = (
                corner.y + side * 0.06,
                scene::Stroke::new(1.5, colors.disc.mix(colors.used.ink, 0.5)),
            );
            scene.arrow(pos2(side * 0.08, eye), pos2(corner.x - 2.0, eye), sight, false);
        }
    }
    scene
}
