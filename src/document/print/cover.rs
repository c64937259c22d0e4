//! A booklet's cover.

use super::{GAP, INK, PrintJob, SMALL_PRINT, centred, grouped, in_ranges};
use crate::engine::{Argument, Problem, msg};
use crate::export::{Pdf, ProseStyle, stacked};
use crate::scene::{Align, PrintRoom, Scene, Stroke, vec2};

const CREDIT: ProseStyle = ProseStyle::regular(13.0, INK.text);
/// The most lines that the authors' names may take on the cover.
const MOST_CREDIT_LINES: usize = 5;

impl PrintJob<'_> {
    /// Adds the cover. Returns the authors, if they are too many for it and must be listed inside.
    pub(super) fn add_cover(&self, pdf: &mut Pdf) -> Result<Vec<&str>, Problem> {
        let (mut page, body) = (pdf.blank_page(), pdf.body());
        let width = body.width() - 4.0 * GAP;
        let kinds = grouped(self.items.iter().map(|item| (item.document.puzzle.kind(), 0)));
        let kinds =
            Vec::from_iter(kinds.iter().map(|(kind, _)| self.say(kind.title()))).join(" · ");
        let count = self.say(msg!("export-booklet-title", count = self.items.len()));
        let (title, subtitle) = match self.title() {
            "" => (kinds, count),
            title => (title.to_owned(), format!("{kinds}\n{count}")),
        };
        let editor = match self.front.editor.trim() {
            "" => String::new(),
            editor => self.say(msg!("print-edited-by", editor = editor)),
        };
        let (credit, listed_inside) = self.credit(width);
        let head = [
            centred(ProseStyle::bold(32.0, INK.text), &title, width, 3),
            centred(ProseStyle::regular(15.0, INK.muted), &subtitle, width, 3),
            centred(CREDIT, &editor, width, 2),
            centred(CREDIT, &credit, width, MOST_CREDIT_LINES),
        ];
        let (head, grades) = (stacked(head, GAP / 2.0, Align::Center), self.grades(width)?);
        let height = (body.height() - head.size.y - grades.size.y - 10.0 * GAP).min(290.0);
        let room = PrintRoom { size: vec2(width, height), least_text: SMALL_PRINT, cell: 48.0 };
        let all = stacked([head, self.cover_puzzle(room), grades], 2.0 * GAP, Align::Center);
        page.outline_rect(body, 0.0, Stroke::new(2.0, INK.text));
        page.outline_rect(body.shrink(4.0), 0.0, Stroke::new(0.5, INK.text));
        let corner = body.center() - all.size / 2.0;
        page.stamp(all, corner);
        pdf.add_unnumbered(page);
        Ok(listed_inside)
    }

    /// The words that credit the authors, and the authors if those words only count them.
    fn credit(&self, width: f32) -> (String, Vec<&str>) {
        let names = self.items.iter().map(|item| item.document.author.trim());
        let signed = Vec::from_iter(names.filter(|name| !name.is_empty()));
        let is_all = signed.len() == self.items.len();
        // The author of just one puzzle would be taken for the author of the booklet.
        if !is_all && signed.len() <= 1 {
            return Default::default();
        }
        let authors = grouped(signed.into_iter().zip(0..));
        let authors = Vec::from_iter(authors.into_iter().map(|(name, _)| name));
        let (count, names) = (authors.len(), Argument::all_of(authors.iter().copied()));
        let named = self.say(msg!("print-by", is_all = is_all, count = count, authors = names));
        match CREDIT.wrap(&named, width, MOST_CREDIT_LINES + 1).line_count() {
            ..=MOST_CREDIT_LINES => (named, Vec::new()),
            _ => (self.say(msg!("print-by-many", count = count)), authors),
        }
    }

    /// A line for each grade, with the numbers of its puzzles.
    fn grades(&self, width: f32) -> Result<Scene, Problem> {
        let mut grades = Vec::new();
        for (number, item) in (1..).zip(self.items) {
            self.report(number)?;
            grades.extend(item.grade()?.map(|grade| (self.say(grade), number)));
        }
        let lines = grouped(grades).into_iter().map(|(grade, numbers)| {
            let line = msg!("print-contents", grade = grade, numbers = in_ranges(&numbers));
            centred(ProseStyle::regular(12.0, INK.text), &self.say(line), width, 1)
        });
        Ok(stacked(lines, 2.0, Align::Center))
    }

    /// The first of the booklet's puzzles that fits the room, unsolved and over its title.
    fn cover_puzzle(&self, room: PrintRoom) -> Scene {
        let picture = self.items.iter().find_map(|item| {
            let board = item.document.puzzle.as_dyn().printed(room);
            let style = ProseStyle::regular(10.0, INK.muted);
            let title = centred(style, &item.numbered_title(), room.size.x, 1);
            room.holds(&board).then(|| stacked([board, title], GAP / 2.0, Align::Center))
        });
        picture.unwrap_or_default()
    }
}
