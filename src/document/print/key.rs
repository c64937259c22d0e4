//! A worksheet's key: a list with each variant's answers, which stand in columns.

use super::key_tables::{FilledTable, PLAIN};
use super::{GAP, INK, PrintJob, WORKSHEET_TYPE, block, grouped};
use crate::contract::Puzzle;
use crate::document::Rendering;
use crate::engine::{Control, Problem, Stopped, msg};
use crate::export::{Flow, Pdf, ProseStyle};
use crate::scene::{Align, Scene, Stroke, pos2};

/// The width that the key gives to a variant's number.
const VARIANT_WIDTH: f32 = 26.0;
/// The width that the key gives to a task's number.
const TASK_WIDTH: f32 = 19.0;

#[derive(Default)]
pub(super) struct Key {
    /// The answers to each variant.
    answers: Vec<Vec<String>>,
    tables: Vec<FilledTable>,
}

impl Key {
    /// Adds the next variant.
    pub(super) fn add(
        &mut self,
        tasks: &[&dyn Puzzle],
        rendering: &Rendering,
        control: &Control,
    ) -> Result<(), Stopped> {
        let answers = tasks.iter().map(|task| task.key(control));
        self.answers.push(answers.collect::<Result<_, _>>()?);
        for (task, puzzle) in (1..).zip(tasks).filter(|_| rendering.working) {
            let (variant, rows) = (self.answers.len(), puzzle.filled_working(rendering.language));
            self.tables.extend((rows.len() > 1).then_some(FilledTable { variant, task, rows }));
        }
        Ok(())
    }

    /// The width that the longest answer to each task needs, limited to what fits a `line`.
    fn widths(&self, line: f32) -> Vec<f32> {
        let longest =
            |task: usize| self.answers.iter().map(|it| PLAIN.width(&it[task])).fold(0.0, f32::max);
        (0..self.answers[0].len())
            .map(|task| (longest(task) + 1.0).min(line - TASK_WIDTH))
            .collect()
    }
}

impl PrintJob<'_> {
    /// Adds the worksheet's answer key, and returns how many pages its answers take.
    pub(super) fn add_key(&self, pdf: &mut Pdf, key: &Key) -> Result<usize, Problem> {
        let before = pdf.page_count();
        let mut flow = Flow::unnumbered(pdf);
        let width = flow.width();
        let title = self.say(msg!("print-key", title = self.worksheet_title()));
        flow.add(0.0, block(ProseStyle::bold(15.0, INK.text), &title, width, 1));
        let legends = self.items.iter().map(|it| it.document.puzzle.as_dyn().key_legend());
        let legends =
            [msg!("print-key-variants")].into_iter().chain(legends).map(|it| self.say(it));
        let legends = Vec::from_iter(grouped(legends.zip(0..)).into_iter().map(|(it, _)| it));
        flow.add(
            0.0,
            block(ProseStyle::regular(WORKSHEET_TYPE, INK.muted), &legends.join(" "), width, 4),
        );
        flow.add(0.0, block(PLAIN, &self.task_titles(), width, 4));
        flow.divide(1, GAP / 2.0);
        let widths = key.widths(width - VARIANT_WIDTH);
        let mut lines = Vec::from_iter(
            (1..)
                .zip(&key.answers)
                .map(|(variant, answers)| variant_lines(variant, answers, &widths, width)),
        );
        // Short lines stand in two columns where one would not hold them.
        let needed = |lines: &[Vec<Scene>]| lines.iter().flatten().map(|it| it.size.y).sum::<f32>();
        let narrow = flow.width_of(2);
        if needed(&lines) > flow.height_left()
            && VARIANT_WIDTH + widths.iter().map(|it| TASK_WIDTH + it + GAP / 2.0).sum::<f32>()
                <= narrow
        {
            flow.divide(2, 0.0);
            lines = (1..)
                .zip(&key.answers)
                .map(|(it, answers)| variant_lines(it, answers, &widths, narrow))
                .collect();
        }
        let gap =
            ((flow.height_left() - needed(&lines)) / lines.len() as f32).clamp(0.0, GAP / 2.0);
        let rule = [0.0, flow.width()].map(|x| pos2(x, -gap / 2.0));
        for mut variant in lines {
            variant[0].line(rule, Stroke::new(0.3, INK.city.low));
            for (index, line) in variant.into_iter().enumerate() {
                flow.add(if index == 0 { gap } else { 0.0 }, line);
            }
        }
        let pages = flow.page_number() - before;
        self.add_key_tables(flow, &title, &key.tables)?;
        Ok(pages)
    }

    /// The titles of the puzzles that have one, after their numbers. The pupils' pages lack them.
    fn task_titles(&self) -> String {
        let titles = (1..).zip(self.items.iter().map(|item| item.document.title.trim()));
        let titles = titles.filter(|(_, title)| !title.is_empty());
        Vec::from_iter(titles.map(|(task, title)| format!("{task})\u{a0}{title}"))).join("   ")
    }
}

fn variant_lines(variant: usize, answers: &[String], widths: &[f32], width: f32) -> Vec<Scene> {
    let bold = ProseStyle::bold(WORKSHEET_TYPE, INK.text).close_set();
    let mut line = block(bold, &variant.to_string(), VARIANT_WIDTH, 1);
    let (mut lines, mut left) = (Vec::new(), VARIANT_WIDTH);
    for (task, (answer, &needed)) in (1..).zip(answers.iter().zip(widths)) {
        if left + TASK_WIDTH + needed > width + 0.5 {
            lines.push(std::mem::take(&mut line));
            left = VARIANT_WIDTH;
        }
        let label = ProseStyle::regular(WORKSHEET_TYPE, INK.muted).close_set();
        let label = label.wrap(&format!("{task})"), width, 1).piece(TASK_WIDTH - 3.0, Align::Max);
        line.stamp(label, pos2(left, 0.0));
        for (index, piece) in
            PLAIN.wrap(answer, needed, usize::MAX).pieces(needed).into_iter().enumerate()
        {
            lines.extend((index > 0).then(|| std::mem::take(&mut line)));
            line.stamp(piece, pos2(left + TASK_WIDTH, 0.0));
        }
        left += TASK_WIDTH + needed + GAP / 2.0;
    }
    lines.push(line);
    lines
}
