//! Feedback on learners' programs: a page for each, to be handed back.

use super::{GAP, INK, block};
use crate::engine::{Control, Language, Problem, Tone, msg};
use crate::export::{Credits, Flow, Paper, Pdf, ProseStyle, cancelled, stacked};
use crate::judge::Finding;
use crate::puzzles::Kind;
use crate::scene::{Align, Rect, Scene, Stroke, pos2, vec2};

const PLAIN: ProseStyle = ProseStyle::regular(11.0, INK.text);
const LABEL: ProseStyle = ProseStyle::bold(9.5, INK.muted);
const LARGEST_CELL: f32 = 16.0;
const TALLEST_BOARD: f32 = 280.0;

/// A PDF. Each finding comes after the name of its file.
pub(crate) fn feedback_pages<'a>(
    findings: impl Iterator<Item = (&'a str, &'a Finding)>,
    kind: Kind,
    language: Language,
    control: &Control,
) -> Result<Vec<u8>, Problem> {
    let (mut pdf, title) =
        (Pdf::new(Paper::default(), 0), language.say(&msg!("feedback-title", kind = kind.title())));
    for (name, finding) in findings {
        control.check().map_err(cancelled)?;
        let mut flow = Flow::unnumbered(&mut pdf);
        let width = flow.width();
        let color = match finding.tone() {
            Tone::Good => INK.good,
            Tone::Doubtful => INK.doubtful,
            Tone::Bad => INK.bad,
        };
        flow.add(0.0, block(LABEL, &title, width, 1));
        flow.add(2.0, block(ProseStyle::bold(18.0, INK.text), name, width, 3));
        flow.add(
            GAP,
            block(ProseStyle::bold(14.0, color), &language.say(&finding.title()), width, 1),
        );
        finding
            .remark()
            .iter()
            .for_each(|it| flow.add(4.0, block(PLAIN, &language.say(it), width, 8)));
        for (label, quoted) in finding.quotations() {
            flow.add(GAP, labelled(&language.say(&label), block(PLAIN, quoted, width, 8), width));
        }
        let (parts, column) =
            (finding.failure().map(|it| it.comparison()).unwrap_or_default(), flow.width_of(3));
        let mut row = Scene::default();
        for (index, (label, text)) in parts.iter().enumerate() {
            let shown = board(text, column).unwrap_or_else(|| block(PLAIN, text, column, 20));
            let left = index as f32 * (width - column) / 2.0;
            row.stamp(labelled(&language.say(&msg!(label)), shown, column), pos2(left, 0.0));
        }
        flow.add(GAP, row);
        finding.entry().iter().for_each(|it| {
            flow.add(GAP, block(ProseStyle::regular(9.5, INK.muted), &language.say(it), width, 4))
        });
    }
    pdf.finish(Credits { title: &title, ..Credits::default() }, language)
}

fn labelled(label: &str, piece: Scene, width: f32) -> Scene {
    stacked([block(LABEL, label, width, 2), piece], 4.0, Align::Min)
}

/// Rows of blocks and gaps as cells, which no page's width can break. They need not be equally long.
fn board(text: &str, width: f32) -> Option<Scene> {
    let (rows, columns) = (text.lines().count() as f32, text.lines().map(str::len).max()? as f32);
    let side = LARGEST_CELL.min(width / columns).min(TALLEST_BOARD / rows);
    let mut scene = Scene::new(vec2(columns, rows) * side);
    for (row, line) in text.lines().enumerate() {
        for (column, symbol) in line.chars().enumerate() {
            let cell =
                Rect::from_min_size(pos2(column as f32, row as f32) * side, vec2(side, side));
            scene.outline_rect(cell, 0.0, Stroke::new(side / 32.0, INK.border));
            match symbol {
                'X' => scene.fill_rect(cell.shrink(side / 8.0), 0.0, INK.text),
                '.' => {}
                _ => return None,
            }
        }
    }
    Some(scene)
}
