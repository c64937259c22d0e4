//! A run on paper: its steps in columns, with a picture only where a sentence is not enough.

use super::{GAP, INK, PrintJob, SMALL_PRINT, block};
use crate::document::document_export::DocumentExport;
use crate::engine::{Message, Problem, msg};
use crate::export::{Flow, Pdf, ProseStyle};
use crate::scene::{Illustrated, PrintRoom, Scene, pos2, vec2};

/// The most steps of a worked solution. A longer run would fill a ream.
const MOST_STEPS: usize = 1500;
const TYPE: f32 = 8.5;
const STEP_GAP: f32 = 4.0;
/// How far the steps of a proof are indented.
const INDENT: f32 = 10.0;

impl PrintJob<'_> {
    pub(super) fn add_worked_solutions(&self, pdf: &mut Pdf) -> Result<(), Problem> {
        for (index, item) in self.items.iter().enumerate() {
            self.report(index)?;
            let run = item.run()?;
            let run = run.condensed().unwrap_or(run);
            if run.len() > MOST_STEPS {
                return Err(
                    msg!("export-worked-too-long", steps = run.len(), most = MOST_STEPS).into()
                );
            }
            self.add_worked_solution(Flow::new(pdf), item, &*run)?;
        }
        Ok(())
    }

    fn add_worked_solution(
        &self,
        mut flow: Flow,
        item: &DocumentExport,
        run: &dyn Illustrated,
    ) -> Result<(), Problem> {
        let (puzzle, height) = (item.document.puzzle.as_dyn(), flow.height_left() - 5.0 * GAP);
        let rules = if self.rendering.rules { self.say(puzzle.rules()) } else { String::new() };
        let small = ProseStyle::regular(9.0, INK.text);
        for (style, text, lines) in [
            (ProseStyle::bold(18.0, INK.text), &item.title(), 2),
            (ProseStyle::regular(10.0, INK.muted), &item.subtitle(false)?, 2),
            (small, &item.document.notes, 16),
            (small, &rules, 16),
        ] {
            flow.add(3.0, block(style, text, flow.width(), lines));
        }
        let [narrow, wide] = [2, 1].map(|columns| PrintRoom {
            size: vec2(flow.width_of(columns), height),
            least_text: SMALL_PRINT,
            cell: 24.0,
        });
        let start = |room| run.printed_start(room).unwrap_or_else(|| puzzle.printed(room));
        let steps = (0..run.len()).filter_map(|step| run.printed_step(step, narrow));
        let is_narrow = [start(narrow)].into_iter().chain(steps).all(|it| narrow.holds(&it));
        let room = if is_narrow { narrow } else { wide };
        flow.divide(if is_narrow { 2 } else { 1 }, GAP);

        let board = item.fitted([room], start)?;
        self.add_step(&mut flow, msg!("export-the-puzzle"), run.opening(), Some(board));
        let mut spare = MOST_STEPS - run.len();
        for step in 0..run.len() {
            self.report(item.number.unwrap_or(1) - 1)?;
            let heading = msg!("export-step", number = step + 1, name = run.heading(step).title);
            let picture = run.printed_step(step, room).filter(|it| room.holds(it));
            self.add_step(&mut flow, heading, run.sentence(step), picture);
            // A step's sentence stands without its proof, so proofs are printed while there is
            // room.
            let proof = run.unfold(step).filter(|it| !run.says_all(step) && it.len() <= spare);
            if let Some(proof) = proof {
                spare -= proof.len();
                self.add_proof(&mut flow, &*proof);
            }
        }
        let (outcome, room) = (run.outcome(), PrintRoom { cell: 20.0, ..room });
        let result = item.fitted([room], |room| run.printed_result(room))?;
        self.add_step(&mut flow, outcome.verdict, outcome.closing, Some(result));
        Ok(())
    }

    /// Adds a step's title, words and picture. The last lines of the words stay with the picture.
    fn add_step(&self, flow: &mut Flow, title: Message, words: Message, picture: Option<Scene>) {
        let width = flow.width();
        let title = block(ProseStyle::bold(TYPE, INK.text), &self.say(title), width, 3);
        let words = ProseStyle::regular(TYPE, INK.text).wrap(&self.say(words), width, usize::MAX);
        let mut pieces = words.pieces(width);
        if let Some((last, picture)) = pieces.last_mut().zip(picture) {
            let corner = pos2((width - picture.size.x) / 2.0, last.size.y + 2.0);
            last.stamp(picture, corner);
        }
        flow.add_headed(STEP_GAP, title, pieces);
    }

    fn add_proof(&self, flow: &mut Flow, proof: &dyn Illustrated) {
        let (style, width) = (ProseStyle::regular(TYPE - 0.5, INK.muted), flow.width() - INDENT);
        for step in 0..proof.len() {
            let words = style.wrap(&self.say(proof.sentence(step)), width, usize::MAX);
            for (index, piece) in words.pieces(width).into_iter().enumerate() {
                let mut indented = block(style, if index == 0 { "–" } else { "" }, INDENT, 1);
                indented.stamp(piece, pos2(INDENT, 0.0));
                flow.add(if index == 0 { 1.5 } else { 0.0 }, indented);
            }
        }
    }
}
