//! What lists and headings say of a puzzle: its title, and how far it is solved.

use crate::document::Document;
use crate::engine::{Language, Message, msg};
use crate::library;
use crate::ui::{language, say, text, tr};

/// The document's title. One that Gridfall has given it is in the user's language.
pub(super) fn title(document: &Document) -> String {
    let (title, puzzle) = (&document.title, document.puzzle.as_dyn());
    let parts = Vec::from_iter(title.split(" · "));
    let reworded = match parts[..] {
        [_] => title
            .rsplit_once(' ')
            .filter(|(_, date)| date.split('-').count() == 3)
            .and_then(|(_, date)| reword(title, &[msg!("daily-name", date = date)])),
        [size, ref graded @ .., date] => reword(size, &[puzzle.dimensions()]).and_then(|size| {
            let day: u32 = date.split_once(' ')?.0.parse().ok()?;
            let dates = (1..=12_u32).map(|month| msg!("day-and-month", day = day, month = month));
            let date = reword(date, &Vec::from_iter(dates))?;
            let entries =
                library::entries(document.puzzle.kind()).chunk_by(|a, b| a.grade == b.grade);
            let grades = Vec::from_iter(entries.filter_map(|it| it[0].grade.clone()));
            match graded {
                [] => Some(format!("{size} · {date}")),
                [grade] => Some(format!("{size} · {} · {date}", reword(grade, &grades)?)),
                _ => None,
            }
        }),
        [] => None,
    };
    reworded.unwrap_or_else(|| library::title_of(document, language()))
}

/// The one of the messages that another language puts as `words`, in the user's language.
fn reword(words: &str, messages: &[Message]) -> Option<String> {
    let mut others = Language::ALL.into_iter().filter(|&it| it != language());
    others.find_map(|other| messages.iter().find(|it| other.say(it) == words)).map(say)
}

/// A line of parts with " · " between them, with each part only once.
pub(super) fn without_repeats(line: &str) -> String {
    let mut parts = Vec::new();
    line.split(" · ").for_each(|part| parts.extend(Some(part).filter(|it| !parts.contains(it))));
    parts.join(" · ")
}

/// How much of a puzzle that is under way is filled, from 0 to 1, if that can be told.
pub(super) fn share_filled(Document { puzzle, progress, .. }: &Document) -> Option<f32> {
    let [filled, all] =
        puzzle.as_dyn().filled(&progress.sheet).filter(|it| it[0] > 0 && !progress.solved)?;
    Some(filled as f32 / all as f32)
}

/// How far the player has come, in a word. Only a first win has a time that counts.
pub(super) fn status(document: &Document, shows_time: bool) -> String {
    let progress = &document.progress;
    match share_filled(document) {
        _ if progress.solved && shows_time && progress.seconds > 0 && !progress.solved_before => {
            format!("✓ {}", text::clock_face(progress.seconds))
        }
        _ if progress.solved => tr!("tile-solved"),
        Some(share) => format!("{:.0}%", 100.0 * share),
        None if progress.sheet.is_empty() => tr!("tile-new"),
        None => tr!("tile-begun"),
    }
}
