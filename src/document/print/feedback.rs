//! Feedback on learners' programs: a page for each, to be handed back.

use super::{GAP, INK, block};
use crate::engine::{Control, Language, Message, Problem, Tone, msg};
use crate::export::{Credits, Flow, Paper, Pdf, ProseStyle, cancelled, stacked};
use crate::judge::Finding;
use crate::puzzles::Kind;
use crate::scene::{Align, Rect, Scene, Stroke, Text, Vec2, pos2, vec2};

const PLAIN: ProseStyle = ProseStyle::regular(11.0, INK.text);
const LABEL: ProseStyle = ProseStyle::bold(9.5, INK.muted);
const LARGEST_CELL: f32 = 18.0;
/// The height on a page that the input and the answers may take.
const BOARDS_HEIGHT: f32 = 345.0;

/// A PDF with a page of feedback for each finding, which is paired with the name of its file.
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
            Tone::Good => INK.concluded.ink,
            Tone::Doubtful => INK.used.ink,
            Tone::Bad => INK.wrong.ink,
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
        let quote = |(label, quoted)| {
            labelled(&language.say(&label), block(PLAIN, quoted, width, 7), width)
        };
        finding.quotations().into_iter().for_each(|it| flow.add(GAP, quote(it)));
        let parts = finding.failure().map(|it| it.comparison()).unwrap_or_default();
        add_comparison(&mut flow, &parts, language);
        finding.output().into_iter().for_each(|it| flow.add(GAP, quote(it)));
        finding.entry().iter().for_each(|it| {
            flow.add(GAP, block(ProseStyle::regular(9.5, INK.muted), &language.say(it), width, 4))
        });
    }
    pdf.finish(Credits { title: &title, ..Credits::default() }, language)
}

/// Adds the labelled input and answers: side by side, or one under another if that gives a board
/// larger cells.
fn add_comparison(flow: &mut Flow, parts: &[(Message, String)], language: Language) {
    let (width, input) = (flow.width(), parts.first().map_or("", |it| &it.1));
    let rooms = [vec2(flow.width_of(3), BOARDS_HEIGHT), vec2(width, BOARDS_HEIGHT / 3.0)];
    let is_stacked =
        !input.starts_with('[') && cell_side(input, rooms[1]) > cell_side(input, rooms[0]);
    let (room, mut whole) = (rooms[usize::from(is_stacked)], Scene::default());
    for (index, (label, text)) in parts.iter().enumerate() {
        let shown = board(text, room).unwrap_or_else(|| block(PLAIN, text, room.x, 8));
        let top = if index > 0 && is_stacked { whole.size.y + GAP } else { 0.0 };
        let corner = pos2(index as f32 * (width - room.x) / 2.0, top);
        whole.stamp(labelled(&language.say(label), shown, room.x), corner);
    }
    flow.add(GAP, whole);
}

fn cell_side(board: &str, room: Vec2) -> f32 {
    let columns = board.lines().map(str::len).max().unwrap_or(1);
    LARGEST_CELL.min(room.x / columns as f32).min(room.y / board.lines().count() as f32)
}

fn labelled(label: &str, piece: Scene, width: f32) -> Scene {
    stacked([block(LABEL, label, width, 2), piece], 4.0, Align::Min)
}

/// Draws rows of `X` and `.` with a cell for each symbol, so that no page's width can break them.
/// `None` if `text` is not such a board.
fn board(text: &str, room: Vec2) -> Option<Scene> {
    let (side, columns) = (cell_side(text, room), text.lines().map(str::len).max()?);
    let mut scene = Scene::new(vec2(columns as f32, text.lines().count() as f32) * side);
    for (row, line) in text.lines().enumerate() {
        for (column, symbol) in line.chars().enumerate() {
            let cell =
                Rect::from_min_size(pos2(column as f32, row as f32) * side, Vec2::splat(side));
            match symbol {
                'X' => scene.fill_rect(cell, 0.0, INK.canvas.mix(INK.text, 0.2)),
                '.' => {}
                _ => return None,
            }
            scene.outline_rect(cell, 0.0, Stroke::new(side / 48.0, INK.border));
            scene.text(Text::new(symbol, cell.center(), side * 0.7, INK.text).bold());
        }
    }
    Some(scene)
}
