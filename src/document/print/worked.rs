//! A run on paper: its steps in columns, with a picture only where a sentence is not enough.

use super::{GAP, INK, PrintJob, SMALL_PRINT, block};
use crate::document::document_export::DocumentExport;
use crate::engine::{Message, Problem, Statement, msg};
use crate::export::{Flow, Pdf, ProseStyle};
use crate::scene::{Illustrated, PrintRoom, Scene, pos2, vec2};

/// The most steps of a worked solution. A longer run would fill a ream.
const MOST_STEPS: usize = 1500;
/// The pages that a solution should fit on: two sheets, or one that is folded.
const PAGES_AIMED_AT: usize = 4;
/// The usual size of type, and the smaller ones that may bring a solution within those pages.
const TYPE_SIZES: [f32; 3] = [8.5, 8.0, 7.5];
const STEP_GAP: f32 = 3.0;
/// The room for the number of a step, and again for that of an item within it.
const INDENT: f32 = 16.0;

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
            // A lone solution is its own proof, since it mostly keeps the usual type.
            let (is_lone, mut spare) = (self.items.len() == 1, Pdf::new(self.rendering.paper, 0));
            let proof = if is_lone { &mut *pdf } else { &mut spare };
            self.add_worked_solution(Flow::new(proof), TYPE_SIZES[0], item, &*run)?;
            let smaller = self.smaller_type(proof.page_count(), item, &*run)?;
            if is_lone && smaller.is_none() {
                break;
            } else if is_lone {
                // In smaller type it has fewer pages, so a preview needs to keep no more.
                *pdf = Pdf::new(self.rendering.paper, pdf.kept.len());
            }
            self.add_worked_solution(
                Flow::new(pdf),
                smaller.unwrap_or(TYPE_SIZES[0]),
                item,
                &*run,
            )?;
        }
        Ok(())
    }

    /// For a solution that has too many `pages` in the usual type, the largest type in which it keeps
    /// to those aimed at, if there is one.
    fn smaller_type(
        &self,
        mut pages: usize,
        item: &DocumentExport,
        run: &dyn Illustrated,
    ) -> Result<Option<f32>, Problem> {
        for &size in &TYPE_SIZES[1..] {
            // The smallest type saves less than a third of the room.
            if pages <= PAGES_AIMED_AT || 2 * pages > 3 * PAGES_AIMED_AT {
                break;
            }
            let mut proof = Pdf::new(self.rendering.paper, 0);
            self.add_worked_solution(Flow::new(&mut proof), size, item, run)?;
            pages = proof.page_count();
            if pages <= PAGES_AIMED_AT {
                return Ok(Some(size));
            }
        }
        Ok(None)
    }

    fn add_worked_solution(
        &self,
        mut flow: Flow,
        size: f32,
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

        let (board, outline) = (item.fitted([room], start)?, run.outline());
        let opening = Vec::from_iter(
            [run.opening()].into_iter().chain(outline.summary.clone()).map(Statement::from),
        );
        self.add_step(
            &mut flow,
            size,
            Some(msg!("export-the-puzzle")),
            None,
            &opening,
            Some(board),
        );
        for step in 0..run.len() {
            self.report(item.number.unwrap_or(1) - 1)?;
            let name = run.heading(step).title;
            let name =
                if outline.is_key(step) { msg!("export-key-step", name = name) } else { name };
            let picture = run.printed_step(step, room).filter(|it| room.holds(it));
            let title = outline.title_at(step).cloned();
            self.add_step(
                &mut flow,
                size,
                title,
                Some((step + 1, name)),
                &run.printed_statements(step),
                picture,
            );
        }
        let (outcome, room) = (run.outcome(), PrintRoom { cell: 20.0, ..room });
        let result = item.fitted([room], |room| run.printed_result(room))?;
        self.add_step(
            &mut flow,
            size,
            Some(outcome.verdict),
            None,
            &[outcome.closing.into()],
            Some(result),
        );
        Ok(())
    }

    /// Adds a step's words and picture, under the `title` of a chapter that it begins. Its number
    /// hangs in the margin, and its name runs into its words. The picture follows them, or
    /// stands between two statements where it would otherwise leave the foot of a column empty.
    fn add_step(
        &self,
        flow: &mut Flow,
        size: f32,
        title: Option<Message>,
        numbered: Option<(usize, Message)>,
        statements: &[Statement],
        picture: Option<Scene>,
    ) {
        let (width, mut pieces, mut ends) = (flow.width(), Vec::new(), Vec::new());
        // A number of four digits needs more than the usual room.
        let margin =
            numbered.as_ref().map_or(0.0, |it| if it.0 < 1000 { INDENT } else { 1.5 * INDENT });
        for (label, words) in Statement::lines(statements, self.rendering.language) {
            pieces.extend(match (label, numbered.as_ref().filter(|_| pieces.is_empty())) {
                (Some(label), _) => {
                    hanging(&label, &words, size - 0.5, [margin, margin + INDENT, width])
                }
                (None, Some((number, name))) => {
                    let words =
                        format!("{}. {words}", self.say(name.clone()).trim_end_matches('…'));
                    hanging(&number.to_string(), &words, size, [0.0, margin, width])
                }
                (None, None) => hanging("", &words, size, [0.0, margin, width]),
            });
            ends.push(pieces.len());
        }
        let gap = if title.is_some() { 3.0 * STEP_GAP } else { STEP_GAP };
        let title =
            title.map(|it| block(ProseStyle::bold(size + 2.0, INK.text), &self.say(it), width, 3));
        let title = title.unwrap_or_default();
        if let Some(picture) = picture {
            let room = flow.height_left() - gap - title.size.y - picture.size.y - 1.0;
            let fits = |&end: &usize| pieces[..end].iter().map(|it| it.size.y).sum::<f32>() <= room;
            let end = ends.into_iter().rfind(fits).unwrap_or(pieces.len());
            if let Some(last) = pieces[..end].last_mut() {
                let corner = pos2((width - picture.size.x) / 2.0, last.size.y + 1.0);
                last.stamp(picture, corner);
            }
        }
        flow.add_headed(gap, title, pieces);
    }
}

/// A paragraph from `indent` to `right`, in pieces, with a bold label at `left` before its first
/// line.
fn hanging(label: &str, words: &str, size: f32, [left, indent, right]: [f32; 3]) -> Vec<Scene> {
    let paragraph =
        ProseStyle::regular(size, INK.text).close_set().wrap(words, right - indent, usize::MAX);
    let mut label = Some(block(ProseStyle::bold(size, INK.text).close_set(), label, right, 1));
    let place = |piece: Scene| {
        let mut line = Scene::default();
        line.stamp(label.take().unwrap_or_default(), pos2(left, 0.0));
        line.stamp(piece, pos2(indent, 0.0));
        line
    };
    paragraph.pieces(right - indent).into_iter().map(place).collect()
}
