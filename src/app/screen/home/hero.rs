//! Home's large card: the puzzle to go on with, or for a newcomer the way in.

use egui::{Label, Rect, Sense, Ui, vec2};

use super::cards;
use crate::app::command::{Command, CommandQueue};
use crate::app::learning;
use crate::app::store::{Record, Settings, Storage};
use crate::app::tab::{Origin, Tab};
use crate::library;
use crate::puzzles::view::Mode;
use crate::scene::{Icon, Palette, Scene, Shape, Weight};
use crate::ui::arrange::within;
use crate::ui::tokens::{GAP, HEADLINE, MAIN_BUTTON_HEIGHT, REASON, TITLE};
use crate::ui::{Presentation, paint, palette, say, stage, text, tr, widgets};

const MARGIN: f32 = 28.0;

/// What the card says and does.
struct Offer {
    caption: String,
    title: String,
    detail: String,
    /// How many places are filled, and of how many.
    filled: Option<[usize; 2]>,
    button: String,
    command: Command,
}

/// Whether the user has yet to do anything with this kind of puzzle.
pub(super) fn is_newcomer(tab: &Tab, storage: &Storage) -> bool {
    let is_first = matches!(tab.origin(), Origin::Bundled(it) if *it == library::first(tab.kind()));
    let is_untouched =
        !tab.document().progress.is_begun() && !tab.is_unsaved() && tab.mode == Mode::Watch;
    let has_record = learning::teaches(tab.kind()) && *storage.record() != Record::default();
    is_first && is_untouched && !has_record
}

fn offer(tab: &mut Tab, is_newcomer: bool, settings: &Settings, ctx: &egui::Context) -> Offer {
    if is_newcomer {
        let (button, command) = match learning::teaches(tab.kind()) {
            true => (tr!("home-learn-button"), Command::Course),
            false => (tr!("home-watch-button"), Command::Solve),
        };
        let detail = tr!("home-about", kind = tab.kind().name());
        return Offer {
            caption: tr!("home-start"),
            title: say(&tab.kind().title()),
            detail,
            filled: None,
            button,
            command,
        };
    }
    let mut detail = tab.description(ctx);
    let (progress, puzzle) = (&tab.document().progress, tab.document().puzzle.as_dyn());
    let is_second_win = progress.solved && progress.solved_before;
    if progress.seconds > 0 && settings.aids.show_timer && !is_second_win {
        detail = format!("{detail} · {}", text::clock_face(progress.seconds));
    }
    let is_played = tab.mode == Mode::Play;
    let filled =
        puzzle.filled(&progress.sheet).filter(|&[_, all]| is_played && all > 0 && !tab.is_won());
    let (caption, button, command) = match () {
        () if is_played && tab.is_won() => ("play-won", "command-next", Command::Next),
        () => ("home-continue", "play-go-on", Command::Home),
    };
    let title = tab.headline();
    Offer { caption: tr!(caption), title, detail, filled, button: tr!(button), command }
}

/// Paints the card's sky and picture. Returns whether the sky is dark.
fn paint_picture(ui: &Ui, card: Rect, place: Rect, mut picture: Scene) -> bool {
    // The picture's own sky is stretched over the whole card, so that no edge shows.
    let sky = match picture.shapes.first() {
        Some(&Shape::Shaded { colors, .. }) => {
            picture.shapes.remove(0);
            colors
        }
        _ => palette().sky,
    };
    let mut scene = Scene::new(card.size());
    scene.shaded_rect(Rect::from_min_size(Default::default(), card.size()), 0.0, sky);
    scene.stamp(picture, (place.min - card.min).to_pos2());
    paint(ui, card, &scene);
    cards::round_picture(ui, card);
    sky[0].is_dark()
}

pub(super) fn show(
    ui: &mut Ui,
    tab: &mut Tab,
    is_newcomer: bool,
    settings: &Settings,
    commands: &mut CommandQueue,
) {
    let (card, offer) = (ui.max_rect(), offer(tab, is_newcomer, settings, ui.ctx()));
    let margin = if card.width() < 480.0 { 20.0 } else { MARGIN };
    let words_width = (card.width() * 0.42).clamp(200.0, 320.0).round();
    let (words, place) = card.split_left_right_at_x(card.left() + margin + words_width);
    let picture_stage = stage(place.size());
    let picture = match learning::showpiece(tab.kind()).filter(|_| is_newcomer) {
        Some(document) => document.puzzle.as_dyn().thumbnail(&document.progress, &picture_stage),
        None => tab.document().puzzle.as_dyn().thumbnail(&tab.document().progress, &picture_stage),
    };
    let colors =
        if paint_picture(ui, card, place, picture) { &Palette::DARK } else { &Palette::LIGHT };
    let words = words.shrink2(vec2(0.0, margin - 2.0)).with_min_x(card.left() + margin);
    Presentation::with_palette(colors, || {
        within(ui, "words", words, |ui| describe(ui, &offer));
        let foot = words.with_min_y(words.bottom() - MAIN_BUTTON_HEIGHT);
        let button = widgets::primary(offer.button).main().icon_after(Icon::Arrow);
        let size = vec2(button.natural_width(ui).max(190.0).min(foot.width()), MAIN_BUTTON_HEIGHT);
        let is_clicked = within(ui, "button", foot, |ui| ui.add(button.sized(size)).clicked());
        commands.extend(is_clicked.then_some(offer.command));
    });
}

fn describe(ui: &mut Ui, offer: &Offer) {
    let (colors, width) = (palette(), ui.available_width());
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.colored_label(colors.muted, &offer.caption);
    let fits =
        |size| !widgets::line_of(ui, &offer.title, (size, Weight::Bold), colors.text, width).elided;
    let size = [HEADLINE, TITLE].into_iter().find(|&size| fits(size)).unwrap_or(REASON);
    ui.add(Label::new(text::bold(&offer.title).size(size).color(colors.text)).truncate());
    let detail = Label::new(egui::RichText::new(&offer.detail).color(colors.muted));
    ui.add(if offer.filled.is_some() { detail.truncate() } else { detail.wrap() });
    if let Some([filled, all]) = offer.filled {
        ui.add_space(1.5 * GAP);
        let (rail, _) = ui.allocate_exact_size(vec2(width.min(190.0), 6.0), Sense::hover());
        ui.painter().rect_filled(rail, 3, colors.text.faded(0.22));
        ui.painter().rect_filled(
            rail.with_max_x(rail.left() + rail.width() * filled as f32 / all as f32),
            3,
            colors.text,
        );
        ui.add_space(GAP / 2.0);
        text::note(ui, tr!("home-filled", filled = filled, all = all));
    }
}
