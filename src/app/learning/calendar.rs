//! The daily puzzles of a month, and which are solved.

use chrono::{Datelike, Months, NaiveDate};
use egui::{
    Align, Context, Layout, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::daily::about;
use crate::app::command::{Command, CommandQueue};
use crate::app::dialogs::CommandDialog;
use crate::app::store::Storage;
use crate::app::tab::Tabs;
use crate::scene::{Icon, Weight};
use crate::ui::dialog::form;
use crate::ui::tokens::{BODY, DISABLED_OPACITY, GAP, RADIUS, SMALL};
use crate::ui::widgets::{self, line_of, put_line};
use crate::ui::{Room, jobs, palette, text, tr};

const WEEKDAYS_HEIGHT: f32 = 22.0;

pub(crate) struct Calendar {
    today: NaiveDate,
    /// The first day of the month on show.
    month: NaiveDate,
}

impl CommandDialog for Calendar {
    fn show(
        &mut self,
        ctx: &Context,
        _: &Tabs,
        storage: &Storage,
        commands: &mut CommandQueue,
    ) -> bool {
        let mut chosen = None;
        let answer = form(ctx, &tr!("daily-title"), &[tr!("daily-play"), tr!("close")], |ui| {
            ui.label(tr!("daily-today", about = about(self.today)));
            self.month_row(ui);
            chosen = self.days(ui, storage);
            text::note(ui, tr!("daily-note"));
            if storage.is_reading_games() {
                jobs::waiting(ui, &tr!("games-reading"));
            }
        });
        let chosen = chosen.or((answer == Some(0)).then_some(self.today));
        commands.extend(chosen.map(Command::PlayDaily));
        chosen.is_none() && answer.is_none()
    }
}

impl Calendar {
    pub(crate) fn new(today: NaiveDate) -> Self {
        Self { today, month: today.with_day(1).unwrap_or(today) }
    }

    fn month_row(&mut self, ui: &mut Ui) {
        let name =
            tr!("daily-month", month = self.month.month(), year = self.month.year().to_string());
        let one = Months::new(1);
        let turns = [
            (
                Icon::Right,
                "daily-next-month",
                self.month.checked_add_months(one).filter(|&it| it <= self.today),
            ),
            (Icon::Left, "daily-last-month", self.month.checked_sub_months(one)),
        ];
        ui.horizontal(|ui| {
            text::card_title(ui, &name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (icon, name, month) in turns {
                    let button =
                        widgets::quiet(tr!(name)).icon_alone(icon).enabled(month.is_some());
                    let is_clicked = ui.add(button).clicked();
                    self.month = month.filter(|_| is_clicked).unwrap_or(self.month);
                }
            });
        });
    }

    /// The dates of this month whose games are under way.
    fn begun_days<'a>(&self, storage: &'a Storage) -> Vec<&'a str> {
        let first = self.month.to_string();
        let month = first.trim_end_matches(char::is_numeric);
        let games = storage.games().into_iter().flatten();
        let begun = games.filter(|game| game.name.0.starts_with(month) && game.is_under_way());
        begun.filter_map(|game| game.name.occasion()).collect()
    }

    /// Always six weeks, so that the buttons stay where they are from month to month.
    fn days(&self, ui: &mut Ui, storage: &Storage) -> Option<NaiveDate> {
        let pitch = vec2(ui.available_width() / 7.0, Room::of(ui.ctx()).button_height() + 2.0);
        let size = vec2(ui.available_width(), WEEKDAYS_HEIGHT + 6.0 * pitch.y);
        let (whole, frame) = ui.allocate_exact_size(size, Sense::hover());
        let (weekdays, weeks) = whole.split_top_bottom_at_y(whole.top() + WEEKDAYS_HEIGHT);
        for (column, weekday) in tr!("daily-weekdays").split(' ').enumerate() {
            let name = line_of(ui, weekday, (SMALL, Weight::Regular), palette().muted, pitch.x);
            put_line(
                ui,
                name,
                weekdays,
                whole.left() + (column as f32 + 0.5) * pitch.x,
                Align::Center,
            );
        }
        let begun = self.begun_days(storage);
        let (before, mut chosen) = (self.month.weekday().num_days_from_monday(), None);
        for date in (1..).map_while(|day| self.month.with_day(day)) {
            let place = before + date.day0();
            let corner = weeks.min + pitch * vec2((place % 7) as f32, (place / 7) as f32);
            let (rect, is_open) =
                (Rect::from_min_size(corner, pitch).shrink(2.0), date <= self.today);
            let sense = if is_open { Sense::click() } else { Sense::hover() };
            let (day, state) = (
                ui.interact(rect, frame.id.with(date), sense),
                DayState::of(date, &begun, storage),
            );
            let name =
                || tr!("daily-day", date = date.to_string(), is_solved = state == DayState::Solved);
            day.widget_info(|| WidgetInfo::labeled(Role::Button, is_open, name()));
            self.paint_day(ui, &day, date, state);
            chosen = chosen.or(day.on_hover_text(about(date)).clicked().then_some(date));
        }
        chosen
    }

    fn paint_day(&self, ui: &Ui, day: &Response, date: NaiveDate, state: DayState) {
        let (colors, rect, is_today) = (palette(), day.rect, date == self.today);
        let (fill, ink) = match state {
            _ if date > self.today => (colors.panel, colors.text.faded(DISABLED_OPACITY)),
            DayState::Solved => (colors.concluded.tint, colors.concluded.ink),
            DayState::Begun => (colors.entry.tint, colors.entry.ink),
            DayState::New => (colors.keys, colors.text),
        };
        let is_pointed = day.hovered() && date <= self.today;
        let fill = fill.mix(colors.text, 0.06 * f32::from(is_pointed));
        let edge = if is_today { Stroke::new(1.5, colors.text) } else { Stroke::NONE };
        ui.painter().rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
        let weight = if is_today { Weight::Bold } else { Weight::Regular };
        let number = line_of(ui, &date.day().to_string(), (BODY, weight), ink, rect.width());
        put_line(ui, number, rect, rect.center().x, Align::Center);
        let corner = rect.right_top() + vec2(-GAP - 2.0, GAP + 2.0);
        match state {
            DayState::Solved => widgets::paint_icon(ui, Icon::Tick, corner, 12.0, ink),
            DayState::Begun => _ = ui.painter().circle_filled(corner, 3.0, ink),
            DayState::New => {}
        }
        widgets::focus_ring(ui, day, rect);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum DayState {
    New,
    Begun,
    Solved,
}

impl DayState {
    fn of(date: NaiveDate, begun: &[&str], storage: &Storage) -> Self {
        let occasion = date.to_string();
        if storage.record().finished.contains(&occasion) {
            Self::Solved
        } else if begun.contains(&occasion.as_str()) {
            Self::Begun
        } else {
            Self::New
        }
    }
}
