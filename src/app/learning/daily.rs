//! The puzzle of a day.

use chrono::{Datelike, NaiveDate};

use crate::app::new_game::NewGame;
use crate::puzzles::skyscrapers::{Grade, Request};
use crate::ui::tr;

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

pub(crate) fn request(date: NaiveDate) -> Request {
    let (size, heights, grade) = WEEK[date.weekday().num_days_from_monday() as usize];
    Request { heights, ..Request::new(size, grade) }
}

/// The size, parks and grade of the day's puzzle.
pub(crate) fn about(date: NaiveDate) -> String {
    let request = request(date);
    let (size, parks) = (request.size, request.size - request.heights);
    tr!("daily-about", size = size, parks = parks, grade = request.grade.title())
}

/// The day's game. Its seed is the date's digits, so everyone gets the same puzzle.
pub(crate) fn game(date: NaiveDate) -> NewGame {
    let seed = date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day();
    let title = tr!("daily-name", date = date.to_string());
    super::game(title, date.to_string(), request(date), seed.into())
}
