//! The daily puzzles of a month, and which are solved.

use chrono::{Datelike, Months, NaiveDate};
use egui::{Button, Context, Grid, Ui, vec2};

use super::daily::about;
use crate::app::command::{Command, CommandQueue};
use crate::app::dialogs::CommandDialog;
use crate::app::store::Storage;
use crate::app::tab::Tabs;
use crate::ui::dialog::form;
use crate::ui::{palette, text, tr, widgets};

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
                "→",
                "daily-next-month",
                self.month.checked_add_months(one).filter(|&it| it <= self.today),
            ),
            ("←", "daily-last-month", self.month.checked_sub_months(one)),
        ];
        widgets::field(ui, &name, |ui| {
            for (sign, name, month) in turns {
                let button =
                    ui.add_enabled(month.is_some(), Button::new(sign)).accessible_name(tr!(name));
                self.month = month.filter(|_| button.clicked()).unwrap_or(self.month);
            }
        });
    }

    /// Always six weeks, so that the buttons stay where they are from month to month.
    fn days(&self, ui: &mut Ui, storage: &Storage) -> Option<NaiveDate> {
        let size = vec2(((ui.available_width() - 6.0 * 4.0) / 7.0).floor(), 32.0);
        let before = self.month.weekday().num_days_from_monday();
        let mut chosen = None;
        Grid::new("days").spacing([4.0, 4.0]).min_col_width(size.x).show(ui, |ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            for weekday in tr!("daily-weekdays").split(' ') {
                ui.add_sized(
                    [size.x, 18.0],
                    egui::Label::new(egui::RichText::new(weekday).color(palette().muted)),
                );
            }
            for place in 0..6 * 7_u32 {
                if place % 7 == 0 {
                    ui.end_row();
                }
                let Some(date) =
                    (place + 1).checked_sub(before).and_then(|day| self.month.with_day(day))
                else {
                    ui.allocate_space(size);
                    continue;
                };
                let occasion = date.to_string();
                let is_solved = storage.record().finished.contains(&occasion);
                let is_begun = storage
                    .games()
                    .iter()
                    .any(|it| it.is_under_way() && it.name.occasion() == Some(&occasion));
                let sign = if is_solved {
                    " ✓"
                } else if is_begun {
                    " ●"
                } else {
                    ""
                };
                let label = format!("{}{sign}", date.day());
                let label =
                    if date == self.today { text::bold(label).underline() } else { label.into() };
                let button = Button::new(label).selected(is_solved);
                let name = tr!("daily-day", date = occasion, is_solved = is_solved);
                let day =
                    ui.add_enabled_ui(date <= self.today, |ui| ui.add_sized(size, button)).inner;
                chosen = chosen.or(day
                    .accessible_name(name)
                    .on_hover_text(about(date))
                    .clicked()
                    .then_some(date));
            }
        });
        chosen
    }
}
