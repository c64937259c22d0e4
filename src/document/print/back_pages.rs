//! A booklet's first hints and its solutions.

use super::{GAP, INK, PrintJob, SMALL_PRINT, block, centred};
use crate::engine::{Problem, msg};
use crate::export::{Flow, Pdf, ProseStyle, stacked};
use crate::scene::{Align, PrintRoom, Scene, pos2, vec2};

impl PrintJob<'_> {
    pub(super) fn add_hints(&self, pdf: &mut Pdf) -> Result<(), Problem> {
        let mut flow = Flow::new(pdf);
        flow.add(0.0, self.heading(msg!("print-hints"), flow.width()));
        let names = self.say(msg!("print-names"));
        if self.items.iter().any(|item| item.document.puzzle.as_dyn().size_class().is_some()) {
            flow.add(2.0, block(ProseStyle::regular(9.0, INK.muted), &names, flow.width(), 2));
        }
        flow.divide(2, GAP);
        let width = flow.width();
        for (index, item) in self.items.iter().enumerate() {
            self.report(index)?;
            let hint = self.say(item.document.puzzle.as_dyn().first_hint(self.control)?);
            let title = block(ProseStyle::bold(10.0, INK.text), &item.numbered_title(), width, 1);
            let words = ProseStyle::regular(9.5, INK.text).wrap(&hint, width, 60);
            flow.add_headed(GAP / 2.0, title, words.pieces(width));
        }
        Ok(())
    }

    /// Adds the pages of solutions, drawn small and side by side as far as the page is wide.
    pub(super) fn add_solutions(&self, pdf: &mut Pdf) -> Result<(), Problem> {
        let mut flow = Flow::new(pdf);
        let width = flow.width();
        let heading = self.heading(msg!("export-solutions", several = self.items.len() > 1), width);
        flow.running_head = Some(heading.clone());
        flow.add(0.0, heading);
        let whole = vec2(width, flow.height_left() - 4.0 * GAP);
        let cell = match self.items.len() {
            ..=2 => 28.0,
            3..=12 => 19.0,
            _ => 16.0,
        };
        let rooms = [whole * vec2(0.48, 0.4), whole].map(|size| PrintRoom {
            size,
            least_text: SMALL_PRINT,
            cell,
        });
        let mut shelf = Scene::default();
        for (index, item) in self.items.iter().enumerate() {
            self.report(index)?;
            let run = item.run()?;
            let result = item.fitted(rooms, |room| run.printed_result(room))?;
            let label_width = result.size.x.max(90.0);
            let parts = [
                centred(ProseStyle::bold(9.0, INK.text), &item.numbered_title(), label_width, 2),
                centred(ProseStyle::regular(8.0, INK.text), &item.doubt(&*run), label_width, 1),
                result,
            ];
            let solution = stacked(parts, 2.0, Align::Center);
            if shelf.size.x + GAP + solution.size.x > width {
                flow.add(GAP, std::mem::take(&mut shelf));
            }
            let left = if shelf.size.x > 0.0 { shelf.size.x + GAP } else { 0.0 };
            shelf.stamp(solution, pos2(left, 0.0));
        }
        flow.add(GAP, shelf);
        Ok(())
    }
}
