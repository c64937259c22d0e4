//! A booklet's cover, and the rules that it uses.

use super::{GAP, INK, PrintJob, SMALL_PRINT, block, centred, grouped, in_ranges};
use crate::contract::Puzzle;
use crate::engine::{Problem, msg};
use crate::export::{Flow, Pdf, ProseStyle, cancelled, stacked};
use crate::scene::{Align, Illustrated, PrintRoom, Stroke, pos2, vec2};

const MOST_AUTHORS: usize = 12;

impl PrintJob<'_> {
    pub(super) fn add_cover(&self, pdf: &mut Pdf) -> Result<(), Problem> {
        let (mut page, body) = (pdf.blank_page(), pdf.body());
        let width = body.width() - 4.0 * GAP;
        let (count, first) = (self.items.len(), self.items[0].document.puzzle.as_dyn());
        let kinds = grouped(self.items.iter().map(|item| (item.document.puzzle.kind(), 0)));
        let kinds =
            Vec::from_iter(kinds.iter().map(|(kind, _)| self.say(kind.title()))).join(" · ");
        let count = self.say(msg!("export-booklet-title", count = count));
        let (title, subtitle) = match self.title {
            "" => (kinds, count),
            title => (title.to_owned(), format!("{kinds} · {count}")),
        };
        let authors = grouped(self.items.iter().map(|item| (item.document.author.trim(), 0)));
        let authors = authors.into_iter().map(|(name, _)| name).filter(|name| !name.is_empty());
        let authors = Vec::from_iter(authors.take(MOST_AUTHORS)).join(", ");
        let mut grades = Vec::new();
        for (number, item) in (1..).zip(self.items) {
            self.report(number)?;
            grades.extend(item.grade()?.map(|grade| (self.say(grade), number)));
        }
        let contents = grouped(grades).into_iter().map(|(grade, numbers)| {
            self.say(msg!("print-contents", grade = grade, numbers = in_ranges(&numbers)))
        });
        let contents =
            contents.map(|line| centred(ProseStyle::regular(12.0, INK.text), &line, width, 1));

        // The example of the rules, which gives no puzzle away.
        let example = first.rule_example(first.printed_rules()[0].name, self.control)?;
        let room = PrintRoom { size: vec2(270.0, 270.0), least_text: 12.0, cell: 48.0 };
        let head = [
            centred(ProseStyle::bold(32.0, INK.text), &title, width, 3),
            centred(ProseStyle::regular(15.0, INK.muted), &subtitle, width, 2),
            centred(ProseStyle::regular(13.0, INK.text), &authors, width, 2),
        ];
        let parts = [
            stacked(head, GAP / 2.0, Align::Center),
            self.solved(&*example)?.printed_result(room),
            stacked(contents, 2.0, Align::Center),
        ];
        let all = stacked(parts, 2.0 * GAP, Align::Center);
        page.outline_rect(body, 0.0, Stroke::new(2.0, INK.text));
        page.outline_rect(body.shrink(4.0), 0.0, Stroke::new(0.5, INK.text));
        let corner = body.center() - all.size / 2.0;
        page.stamp(all, corner);
        pdf.add_unnumbered(page);
        Ok(())
    }

    /// Each rule that some puzzle uses, beside a small puzzle and its solution.
    pub(super) fn add_rules(&self, pdf: &mut Pdf) -> Result<(), Problem> {
        let mut flow = Flow::new(pdf);
        let heading = self.heading(msg!("print-rules"), flow.width());
        flow.running_head = Some(heading.clone());
        flow.add(0.0, heading);
        let uses = (1..).zip(self.items).flat_map(|(number, item)| {
            item.document
                .puzzle
                .as_dyn()
                .printed_rules()
                .into_iter()
                .map(move |rule| (rule, number))
        });
        let room = PrintRoom { size: vec2(116.0, 116.0), least_text: SMALL_PRINT, cell: 26.0 };
        let width = flow.width() - 2.0 * room.size.x - 3.0 * GAP;
        for (rule, numbers) in grouped(uses) {
            let user = self.items[numbers[0] - 1].document.puzzle.as_dyn();
            let example = user.rule_example(rule.name, self.control)?;
            let used_in =
                msg!("print-used-in", count = numbers.len(), numbers = in_ranges(&numbers));
            let used_in =
                if numbers.len() < self.items.len() { self.say(used_in) } else { String::new() };
            let words = [
                (ProseStyle::bold(12.0, INK.text), self.say(rule.title), 1),
                (ProseStyle::regular(10.0, INK.text), self.say(rule.words), 20),
                (ProseStyle::regular(9.0, INK.muted), used_in, 2),
            ];
            let words = words.map(|(style, text, lines)| block(style, &text, width, lines));
            let mut row = stacked(words, 2.0, Align::Min);
            let (puzzle, result) =
                (example.printed(room), self.solved(&*example)?.printed_result(room));
            let (left, middle) = (width + GAP, puzzle.size.y / 2.0);
            let arrow = left + room.size.x + 2.0;
            row.arrow(
                pos2(arrow, middle),
                pos2(arrow + GAP + 6.0, middle),
                Stroke::new(1.2, INK.text),
                false,
            );
            let inset = room.size.x - puzzle.size.x;
            row.stamp(puzzle, pos2(left + inset, 0.0));
            row.stamp(result, pos2(left + room.size.x + 2.0 * GAP, 0.0));
            flow.add(1.5 * GAP, row);
        }
        Ok(())
    }

    fn solved(&self, example: &dyn Puzzle) -> Result<Box<dyn Illustrated>, Problem> {
        example.trace(0, self.control).map_err(cancelled)
    }
}
