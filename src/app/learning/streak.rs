//! The run of days whose daily puzzles are solved, and this week of it.

use chrono::{Datelike, Days, NaiveDate};

use crate::app::store::Record;
use crate::ui::tr;

pub(crate) struct Streak {
    /// How many days in a row are solved, up to today or, while today's is open, up to yesterday.
    pub(crate) days: usize,
    /// This week, from Monday on.
    pub(crate) week: [Weekday; 7],
}

pub(crate) struct Weekday {
    pub(crate) letter: String,
    pub(crate) is_solved: bool,
    pub(crate) is_today: bool,
}

impl Streak {
    pub(crate) fn on(today: NaiveDate, record: &Record) -> Self {
        let is_solved = |date: &NaiveDate| record.finished.contains(&date.to_string());
        let earlier = std::iter::successors(Some(today), NaiveDate::pred_opt)
            .skip(usize::from(!is_solved(&today)));
        let monday = today - Days::new(today.weekday().num_days_from_monday().into());
        let names = tr!("daily-weekdays");
        let week = std::array::from_fn(|index| {
            let date = monday + Days::new(index as u64);
            let letter = names.split(' ').nth(index).unwrap_or_default().chars().take(1).collect();
            Weekday { letter, is_solved: is_solved(&date), is_today: date == today }
        });
        Self { days: earlier.take_while(is_solved).count(), week }
    }

    pub(crate) fn is_today_solved(&self) -> bool {
        self.week.iter().any(|day| day.is_today && day.is_solved)
    }
}

#[test]
fn a_streak_lasts_through_the_day_after_its_last_puzzle() {
    let mut record = Record::default();
    record
        .finished
        .extend(["2026-02-25", "2026-02-27", "2026-02-28", "2026-03-01"].map(String::from));
    let on = |day| Streak::on(NaiveDate::from_ymd_opt(2026, 3, day).unwrap(), &record);
    assert_eq!([1, 2, 3].map(|day| on(day).days), [3, 3, 0]);
    assert_eq!(on(1).week.map(|day| day.is_solved), [false, false, true, false, true, true, true]);
}
