//! A lesson's frame, as in a tab: the board on its sky, and a panel beside it or under it.

use egui::{Id, Key, Modifiers, Rect, TextStyle, Ui, vec2};

use crate::engine::{Message, Tone};
use crate::scene::Weight;
use crate::ui::arrange::{hairline, scrolled, within};
use crate::ui::tokens::{GAP, REASON};
use crate::ui::widgets::{self, Keypad};
use crate::ui::{FigureRoom, Room, Surface, keys, palette, say, text, theme, tr};

/// The parts of a lesson. The panel is filled from its foot, so that its buttons never move: add
/// them first, then any keys, and the words last.
pub(super) struct LessonFrame {
    room: Room,
    stage: Rect,
    /// The part of the panel that is still empty.
    free: Rect,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pressed {
    Onward,
    Help,
}

fn is_cramped(room: Room) -> bool {
    room.is_low() || room.is_stacked()
}

impl LessonFrame {
    pub(super) fn new(ui: &Ui) -> Self {
        let (room, whole) = (Room::of(ui.ctx()), ui.max_rect());
        let share = if room.is_low() { 0.45 } else { 0.38 };
        let (stage, panel) = match room.is_stacked() {
            true => whole.split_top_bottom_at_y((whole.bottom() - room.size.y * share).round()),
            false => whole.split_left_right_at_x(whole.right() - room.panel_width()),
        };
        hairline(ui, panel, room.is_stacked());
        Self { room, stage, free: panel.with_max_y(panel.bottom() - room.panel_margin()) }
    }

    fn take_row(&mut self, height: f32) -> Rect {
        let row = self.free.with_min_y(self.free.bottom() - height);
        self.free.max.y = row.top() - GAP;
        row.shrink2(vec2(self.room.panel_margin(), 0.0))
    }

    /// Adds the button that goes on and the one that helps, each given as its catalogue entry.
    /// Enter and H press them.
    pub(super) fn buttons(
        &mut self,
        ui: &mut Ui,
        (onward, can_go_on): (&'static str, bool),
        help: Option<&'static str>,
    ) -> Option<Pressed> {
        let row = self.take_row(self.room.button_height());
        let size = vec2((row.width() - GAP) / 2.0, row.height());
        // Once there is no more help, the button is greyed under the label that it last had.
        let label = ui.data_mut(|data| {
            let last = data.get_temp_mut_or(Id::unique("lesson help"), "lesson-help");
            *last = help.unwrap_or(last);
            *last
        });
        let buttons = [
            widgets::button(tr!(onward)).primary_if(can_go_on).enabled(can_go_on).keys("Enter"),
            widgets::button(tr!(label)).enabled(help.is_some()).keys("H"),
        ];
        let add = |ui: &mut Ui| buttons.map(|button| ui.add(button.sized(size)).clicked());
        let clicks = within(ui, "buttons", row, |ui| ui.horizontal_top(add).inner);
        let is_live = [can_go_on && keys::is_no_control_focused(ui.ctx()), help.is_some()];
        let meaning = |press: keys::Press| {
            let index = [Key::Enter, Key::H].iter().position(|&key| press.is(Modifiers::NONE, key));
            index.filter(|&index| is_live[index])
        };
        let typed = keys::are_free(ui.ctx()).then(|| keys::take(ui.ctx(), meaning).pop()).flatten();
        let index = clicks.iter().position(|&is_clicked| is_clicked).or(typed)?;
        Some([Pressed::Onward, Pressed::Help][index])
    }

    /// Adds a row of keys and, if `strikes` is given, the choice between writing and striking out.
    pub(super) fn keys<R>(
        &mut self,
        ui: &mut Ui,
        strikes: Option<&mut bool>,
        keys: impl FnOnce(&mut Ui, Keypad) -> R,
    ) -> R {
        if !is_cramped(self.room) {
            self.free.max.y -= GAP;
        }
        let mut row = self.take_row(if is_cramped(self.room) { 40.0 } else { 60.0 });
        if let Some(strikes) = strikes {
            let height = self.room.button_height() - 2.0;
            let place = if self.room.is_stacked() {
                let place = row.with_min_x(row.center().x + GAP / 2.0);
                row.max.x = place.left() - GAP;
                Rect::from_center_size(place.center(), vec2(place.width(), height))
            } else {
                self.take_row(height)
            };
            let pens = [(false, tr!("pad-write")), (true, tr!("pad-strike"))];
            within(ui, "pens", place, |ui| widgets::segmented(ui, place.width(), strikes, &pens));
        }
        within(ui, "keys", row, |ui| keys(ui, Keypad { size: row.size(), has_erase: false }))
    }

    pub(super) fn board<R>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui, &Surface) -> R) -> R {
        within(ui, "board", self.stage, |ui| {
            let surface = Surface::new(ui);
            contents(ui, &surface)
        })
    }

    /// Fills the rest of the panel with words that scroll. Each `page` starts at its top.
    pub(super) fn words<R>(
        self,
        ui: &mut Ui,
        page: &str,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let margin = self.room.panel_margin();
        let rect = self.free.with_min_y(self.free.top() + margin - 2.0);
        scrolled(ui, page, rect, vec2(margin, 0.0), |ui| {
            if !is_cramped(self.room) {
                let large = theme::font(REASON, Weight::Regular);
                ui.style_mut().text_styles.insert(TextStyle::Body, large);
                ui.spacing_mut().item_spacing.y = 1.5 * GAP;
            }
            contents(ui)
        })
    }
}

/// A title under its caption, or both in one small line where there is little room.
pub(super) fn heading(ui: &mut Ui, caption: &str, title: &str) {
    if is_cramped(Room::of(ui.ctx())) {
        return drop(text::note(ui, format!("{caption} · {title}")));
    }
    text::note(ui, caption);
    ui.add_space(2.0 - ui.spacing().item_spacing.y);
    text::title(ui, title);
}

/// The room that the panel has for a step's figure.
pub(super) fn figure_room(ui: &Ui) -> FigureRoom {
    let room = Room::of(ui.ctx());
    let height = if is_cramped(room) { 96.0 } else { (room.size.y * 0.28).round() };
    FigureRoom { bleed: room.panel_margin(), height, ..FigureRoom::ON_PAGE }
}

/// Says in a tinted card how the learner's move was taken.
pub(super) fn reply(ui: &mut Ui, tone: Tone, words: &Message) {
    let meaning = if tone == Tone::Good { palette().concluded } else { palette().used };
    let words = format!("{} {}", text::sign_of(tone).0, say(words));
    widgets::tinted_card(ui, meaning, |ui| text::stressed(ui, tone, &words));
}
