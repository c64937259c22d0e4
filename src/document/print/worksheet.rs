//! A worksheet: the same tasks in several variants, each with a place for its answer.

use std::collections::HashSet;

use super::key::Key;
use super::{GAP, INK, PrintJob, WORKSHEET_TYPE, block};
use crate::contract::Puzzle;
use crate::document::document_export::DocumentExport;
use crate::engine::{Message, Problem, Random, msg};
use crate::export::{Flow, Pdf, ProseStyle, cancelled, stacked};
use crate::scene::{Align, PrintRoom, Scene, Stroke, pos2, vec2};

pub(crate) const MOST_VARIANTS: usize = 200;
const MOST_TASKS: usize = 30;
/// How often a task is made anew while it repeats one of another variant.
const ATTEMPTS: usize = 20;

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
        let (mut random, mut key) = (Random::new(self.rendering.seed), Key::default());
        let originals = Vec::from_iter(self.items.iter().map(|it| it.document.puzzle.as_dyn()));
        let mut seen: HashSet<_> = originals.iter().map(|it| it.likeness()).collect();
        let mut repeated = vec![false; originals.len()];
        let mut add = |variant, tasks: &[&dyn Puzzle]| {
            self.control.report(variant, count);
            self.add_variant(Flow::unnumbered(pdf), variant, tasks)?;
            key.add(tasks, self.control).map_err(cancelled)
        };
        add(1, &originals)?;
        for variant in 2..=count {
            let mut tasks = Vec::new();
            for (original, repeats) in originals.iter().zip(&mut repeated) {
                let mut attempts = 1..if *repeats { 1 } else { ATTEMPTS };
                tasks.push(loop {
                    self.control.check().map_err(cancelled)?;
                    let task = original.similar_task(&mut random, self.control)?;
                    let is_new = seen.insert(task.likeness());
                    if is_new || attempts.next().is_none() {
                        *repeats |= !is_new;
                        break task;
                    }
                });
            }
            add(variant, &Vec::from_iter(tasks.iter().map(Box::as_ref)))?;
        }
        let key_pages = self.add_key(pdf, &key);
        let repeats = (1..).zip(repeated).filter(|&(_, repeats)| repeats);
        let repeats =
            repeats.map(|(number, _): (usize, _)| msg!("print-too-few-variants", number = number));
        Ok(repeats
            .chain((key_pages > 1).then(|| msg!("print-long-key", pages = key_pages)))
            .collect())
    }

    pub(super) fn worksheet_title(&self) -> String {
        if self.title.is_empty() {
            self.say(msg!("print-worksheet"))
        } else {
            self.title.to_owned()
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
            let words = [
                block(
                    ProseStyle::bold(11.5, INK.text),
                    &format!("{number}. {}", item.title()),
                    width,
                    2,
                ),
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
        let mut parts = vec![words, board];
        let used = parts.iter().map(|part| part.size.y + GAP).sum::<f32>();
        parts.extend(places.next_if(|place| used + place.size.y <= page_height));
        flow.add(GAP, stacked(parts, 5.0, Align::Min));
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
