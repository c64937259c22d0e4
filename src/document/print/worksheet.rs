//! A worksheet: the same tasks in several variants, each with a place for its answer.

use super::key::Key;
use super::variants::VariantMaker;
use super::{GAP, INK, PrintJob, WORKSHEET_TYPE, block};
use crate::contract::Puzzle;
use crate::document::document_export::DocumentExport;
use crate::engine::{Message, Problem, msg};
use crate::export::{Flow, Pdf, ProseStyle, cancelled, stacked};
use crate::scene::{Align, PrintRoom, Scene, Stroke, pos2, vec2};

pub(crate) const MOST_VARIANTS: usize = 200;
const MOST_TASKS: usize = 30;
/// The fewest lines of a task that go over to another page, so that an answer's line is not there
/// alone.
const LEAST_CARRIED_OVER: usize = 3;

impl PrintJob<'_> {
    /// Adds a worksheet and its key, and returns warnings. The first variant has the puzzles
    /// themselves, and the others have new ones like them.
    pub(super) fn add_worksheet(&self, pdf: &mut Pdf) -> Result<Vec<Message>, Problem> {
        let count = self.rendering.variants;
        if self.items.len() > MOST_TASKS {
            return Err(
                msg!("export-too-many-tasks", count = self.items.len(), most = MOST_TASKS).into()
            );
        }
        let originals = Vec::from_iter(self.items.iter().map(|it| it.document.puzzle.as_dyn()));
        let mut key = Key::default();
        let mut add = |variant, tasks: &[&dyn Puzzle]| {
            self.control.report(variant, count);
            self.add_variant(Flow::unnumbered(pdf), variant, tasks)?;
            key.add(tasks, self.rendering, self.control).map_err(cancelled)
        };
        add(1, &originals)?;
        let mut maker = VariantMaker::new(&originals, self.rendering.seed, self.control)?;
        for variant in 2..=count {
            let tasks = maker.next_variant()?;
            add(variant, &Vec::from_iter(tasks.iter().map(Box::as_ref)))?;
        }
        let (key_pages, mut warnings) = (self.add_key(pdf, &key)?, maker.warnings());
        warnings.extend((key_pages > 1).then(|| msg!("print-long-key", pages = key_pages)));
        Ok(warnings)
    }

    pub(super) fn worksheet_title(&self) -> String {
        if self.title().is_empty() {
            self.say(msg!("print-worksheet"))
        } else {
            self.title().to_owned()
        }
    }

    fn add_variant(
        &self,
        mut flow: Flow,
        variant: usize,
        tasks: &[&dyn Puzzle],
    ) -> Result<(), Problem> {
        let (width, is_alone) = (flow.width(), self.rendering.variants == 1);
        let label = if is_alone {
            String::new()
        } else {
            self.say(msg!("print-variant", number = variant))
        };
        let bold = ProseStyle::bold(15.0, INK.text);
        let mut head = block(bold, &self.worksheet_title(), width - bold.width(&label) - GAP, 2);
        head.stamp(bold.wrap(&label, width, 1).piece(width, Align::Max), pos2(0.0, 0.0));
        let head = stacked([head, self.name_line(width)], GAP, Align::Min);
        // Every page has the heading and the name line, since any page may be handed in alone.
        flow.running_head = Some(head.clone());
        flow.add(0.0, head);
        let (plain, page_height) =
            (ProseStyle::regular(WORKSHEET_TYPE, INK.text), flow.height_left() - GAP);
        let mut told = Vec::new();
        for (number, (item, &task)) in (1..).zip(self.items.iter().zip(tasks)) {
            let rules = self.say(task.rules());
            let is_new = self.rendering.rules && !told.contains(&rules);
            // A title such as "Dead heat" gives the answer away, so only the key has it.
            let kind = self.say(item.document.puzzle.kind().title());
            let words = [
                block(ProseStyle::bold(13.0, INK.text), &item.document.section, width, 2),
                block(ProseStyle::bold(11.5, INK.text), &format!("{number}. {kind}"), width, 1),
                // Notes are about one puzzle, and would be false of its variants.
                block(plain, if is_alone { &item.document.notes } else { "" }, width, 8),
                block(plain, if is_new { &rules } else { "" }, width, 12),
            ];
            told.push(rules);
            let words = stacked(words, 1.0, Align::Min);
            self.add_task(&mut flow, page_height, words, item, task)?;
        }
        Ok(())
    }

    fn add_task(
        &self,
        flow: &mut Flow,
        page_height: f32,
        words: Scene,
        item: &DocumentExport,
        task: &dyn Puzzle,
    ) -> Result<(), Problem> {
        let width = flow.width();
        let room = |height| PrintRoom {
            size: vec2(width, height),
            least_text: WORKSHEET_TYPE,
            cell: 30.0,
        };
        let rooms = [room(260.0), room(page_height - words.size.y - GAP)];
        let mut board = item.fitted(rooms, |room| task.printed(room))?;
        let room = rooms[usize::from(!rooms[0].holds(&board))];
        let mut places =
            task.answer_place(room, self.rendering.working, self.language()).into_iter().peekable();
        let left = board.size.x + 2.0 * GAP;
        if let Some(beside) = places.next_if(|place| left + place.size.x <= width) {
            board.stamp(beside, pos2(left, 0.0));
        }
        let mut places = Vec::from_iter(places);
        let height = |pieces: &[Scene]| pieces.iter().map(|it| it.size.y).sum::<f32>();
        let question = stacked([words, board], 5.0, Align::Min);
        let left_over = page_height - question.size.y - GAP;
        // A short task stays on one page, and a long one keeps its last lines together.
        let is_short = question.size.y + height(&places) <= page_height / 3.0;
        let kept = if is_short { 0 } else { places.len().saturating_sub(LEAST_CARRIED_OVER) };
        let last_lines = stacked(places.split_off(kept), 0.0, Align::Min);
        let mut places = places.into_iter().chain([last_lines]).peekable();
        let first = places.next_if(|place| place.size.y <= left_over);
        flow.add(GAP, stacked([question].into_iter().chain(first), 5.0, Align::Min));
        places.for_each(|place| flow.add(0.0, place));
        Ok(())
    }

    fn name_line(&self, width: f32) -> Scene {
        let (style, mut line) = (ProseStyle::regular(11.0, INK.text), Scene::default());
        for (id, from, to) in
            [("print-name", 0.0, 0.6), ("print-class", 0.62, 0.78), ("print-date", 0.8, 1.0)]
        {
            let (label, left) = (self.say(msg!(id)), from * width);
            line.stamp(block(style, &label, width - left, 1), pos2(left, 0.0));
            let ends = [left + style.width(&label) + 4.0, to * width];
            line.line(ends.map(|x| pos2(x, 13.0)), Stroke::new(0.5, INK.border));
        }
        line
    }
}
