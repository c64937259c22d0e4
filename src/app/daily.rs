//! The puzzle of a day.

use chrono::{Datelike, Local, NaiveDate};

use crate::puzzles::skyscrapers::{Grade, Request};

/// The size, the tallest height and the grade, from Monday on.
const WEEK: [(u8, u8, Grade); 7] = [
    (5, 5, Grade::Easy),
    (5, 4, Grade::Easy),
    (6, 5, Grade::Medium),
    (6, 6, Grade::Hard),
    (7, 6, Grade::Hard),
    (7, 7, Grade::Expert),
    (7, 6, Grade::Master),
];

pub(super) fn today() -> NaiveDate {
    Local::now().date_naive()
}

/// With its seed, which is the date's digits.
pub(super) fn request(date: NaiveDate) -> (Request, u64) {
    let (size, heights, grade) = WEEK[date.weekday().num_days_from_monday() as usize];
    let mut request = Request::new(size, grade);
    request.heights = heights;
    (request, (date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day()).into())
}
