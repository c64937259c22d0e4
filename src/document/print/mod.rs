//! Documents on paper. Each file lays out one kind of page.

mod back_pages;
mod cards;
mod codes;
mod cover;
mod feedback;
mod front_pages;
mod key;
mod key_tables;
mod variants;
mod worked;
mod worksheet;

use super::document_export::DocumentExport;
use super::sections::sections;
use super::{ExportFormat, FrontMatter, Rendering};
use crate::engine::{Control, Language, Message, Problem, msg};
use crate::export::{Pdf, ProseStyle, cancelled, too_large_for_paper};
use crate::scene::{Align, Palette, PrintRoom, Scene};
pub(crate) use cards::PER_PAGE;
pub(crate) use feedback::feedback_pages;
pub(crate) use worksheet::MOST_VARIANTS;

const INK: &Palette = &Palette::PRINT;
const GAP: f32 = 14.0;
/// The smallest type of a booklet or a worked solution.
const SMALL_PRINT: f32 = 7.0;
/// The size of a worksheet's body text, in points. Nothing on a worksheet is smaller.
const WORKSHEET_TYPE: f32 = 10.0;

/// What all the pages of one PDF are made from.
struct PrintJob<'a> {
    front: &'a FrontMatter,
    items: &'a [DocumentExport<'a>],
    rendering: &'a Rendering,
    control: &'a Control,
}

/// Adds the pages, and gives what the user should be told about them.
pub(super) fn print(
    pdf: &mut Pdf,
    front: &FrontMatter,
    items: &[DocumentExport],
    rendering: &Rendering,
    control: &Control,
) -> Result<Vec<Message>, Problem> {
    let job = PrintJob { front, items, rendering, control };
    match rendering.output {
        ExportFormat::Worksheet => job.add_worksheet(pdf),
        ExportFormat::WorkedPdf => job.add_worked_solutions(pdf).map(|()| Vec::new()),
        output => {
            let is_booklet = output == ExportFormat::Booklet;
            if is_booklet {
                let authors = job.add_cover(pdf)?;
                job.add_front_pages(pdf, &authors)?;
            }
            let warnings = job.add_cards(pdf, rendering.rules && !is_booklet)?;
            if rendering.hints {
                job.add_hints(pdf)?;
            }
            if rendering.solutions || is_booklet {
                job.add_solutions(pdf)?;
            }
            Ok(warnings)
        }
    }
}

impl PrintJob<'_> {
    /// The collection's title; may be empty.
    fn title(&self) -> &str {
        self.front.title.trim()
    }

    /// The puzzles of each section. Only the first section can lack a heading.
    fn sections(&self) -> Vec<&[DocumentExport<'_>]> {
        let documents = Vec::from_iter(self.items.iter().map(|item| item.document));
        sections(&documents).into_iter().map(|range| &self.items[range]).collect()
    }

    fn language(&self) -> Language {
        self.rendering.language
    }

    fn say(&self, message: Message) -> String {
        self.language().say(&message)
    }

    /// Reports that `done` puzzles are finished, and fails if the work has been stopped.
    fn report(&self, done: usize) -> Result<(), Problem> {
        self.control.report(done, self.items.len());
        self.control.check().map_err(cancelled)
    }

    /// The heading of a part of a booklet, such as its solutions.
    fn heading(&self, words: Message, width: f32) -> Scene {
        block(ProseStyle::bold(18.0, INK.text), &self.say(words), width, 1)
    }
}

/// `text` wrapped to at most `most_lines` lines, flush left.
fn block(style: ProseStyle, text: &str, width: f32, most_lines: usize) -> Scene {
    style.wrap(text, width, most_lines).piece(width, Align::Min)
}

fn centred(style: ProseStyle, text: &str, width: f32, most_lines: usize) -> Scene {
    style.wrap(text, width, most_lines).piece(width, Align::Center)
}

/// Each different key in the order of its first appearance, with the numbers that have it.
fn grouped<K: PartialEq>(keyed: impl IntoIterator<Item = (K, usize)>) -> Vec<(K, Vec<usize>)> {
    let mut groups: Vec<(K, Vec<usize>)> = Vec::new();
    for (key, number) in keyed {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, numbers)) => numbers.push(number),
            None => groups.push((key, vec![number])),
        }
    }
    groups
}

/// Rising numbers written as ranges, such as "1–4, 7".
fn in_ranges(numbers: &[usize]) -> String {
    let ranges = numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    Vec::from_iter(ranges).join(", ")
}

impl DocumentExport<'_> {
    /// The title after the puzzle's number, such as "3. Old town", or "No. 3" if there is no title.
    fn numbered_title(&self) -> String {
        match (self.number, self.document.title.trim()) {
            (None, _) => self.title(),
            (Some(number), "") => {
                self.rendering.language.say(&msg!("print-number", number = number))
            }
            (Some(number), title) => format!("{number}. {title}"),
        }
    }

    /// The line under the title: the puzzle's kind if `names_kind`, its size, rules, grade and
    /// author.
    fn subtitle(&self, names_kind: bool) -> Result<String, Problem> {
        let (puzzle, language) = (&self.document.puzzle, self.rendering.language);
        let kind = names_kind.then(|| puzzle.kind().title());
        let parts = kind.into_iter().chain([puzzle.as_dyn().summary()]).chain(self.grade()?);
        let author = Some(self.document.author.trim().to_owned()).filter(|it| !it.is_empty());
        Ok(Vec::from_iter(parts.map(|part| language.say(&part)).chain(author)).join(" · "))
    }

    /// What `draw` gives for the first of `rooms` that holds it. Fails as too large if none does.
    fn fitted(
        &self,
        rooms: impl IntoIterator<Item = PrintRoom>,
        draw: impl Fn(PrintRoom) -> Scene,
    ) -> Result<Scene, Problem> {
        let fitting = |room: PrintRoom| Some(draw(room)).filter(|scene| room.holds(scene));
        rooms.into_iter().find_map(fitting).ok_or_else(|| self.too_large())
    }

    fn too_large(&self) -> Problem {
        let on_screen = self.document.puzzle.as_dyn().scene(&self.stage());
        too_large_for_paper(&self.numbered_title(), &on_screen)
    }
}
