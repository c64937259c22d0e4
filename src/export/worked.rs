//! A run on paper: a row for each step, with its board, its sentence and its figure.

use super::legibility::Medium;
use super::page::{ExportPage, scale_to_fit};
use super::pdf::Pdf;
use super::prose::{Paragraph, ProseStyle, height_of};
use super::{PuzzleCard, cancelled};
use crate::engine::{Control, Message, Moment, Problem, msg};
use crate::scene::{Align, Illustrated, Rect, Scene, Stage, Stroke, Vec2, pos2, vec2};

/// A longer run would fill a ream.
const MOST_STEPS: usize = 1500;
const GAP: f32 = 10.0;
/// A small board is this large, so that four rows fill a page.
const SMALL_BOARD: Vec2 = vec2(300.0, 165.0);
/// A larger board shrinks no further than this while the page has room, to keep its digits legible.
const LEGIBLE: f32 = 0.36;
const LARGEST_BOARD: Vec2 = vec2(510.0, 480.0);
/// With less room than this beside the board, the words go under it.
const NARROWEST_TEXT: f32 = 170.0;
/// A figure is drawn for the window's larger type.
const FIGURE_SCALE: f32 = 0.7;

/// Adds the puzzle of the card, each step of the run with the proof inside it, and the result.
/// `progress` is told the share of the run that is done.
pub(crate) fn add_worked_solution(
    pdf: &mut Pdf,
    card: PuzzleCard,
    run: &dyn Illustrated,
    stage: &Stage,
    control: &Control,
    progress: impl Fn(f32),
) -> Result<(), Problem> {
    if run.len() > MOST_STEPS {
        return Err(msg!("export-worked-too-long", steps = run.len(), most = MOST_STEPS).into());
    }
    let result = run.result_scene(stage);
    let board = board_size([&card.scene, &run.scene(Moment::after(0), stage), &result])
        .ok_or_else(|| card.too_large())?;
    let mut rows = StepRows::new(pdf, board, stage);
    rows.introduce(&card);
    rows.add(msg!("export-the-puzzle"), run.opening(), card.scene, None);
    let mut spare = MOST_STEPS - run.len();
    for step in 0..run.len() {
        control.check().map_err(cancelled)?;
        let number = (step + 1).to_string();
        rows.add_step(run, step, number.clone());
        // A step's sentence stands without its proof, so proofs are printed while there is room.
        if let Some(proof) = run.unfold(step).filter(|it| it.len() <= spare && !run.says_all(step))
        {
            spare -= proof.len();
            for inner in 0..proof.len() {
                control.check().map_err(cancelled)?;
                rows.add_step(&*proof, inner, format!("{number}.{}", inner + 1));
            }
        }
        progress((step + 1) as f32 / run.len() as f32);
    }
    let outcome = run.outcome();
    rows.add(outcome.verdict, outcome.closing, result, None);
    rows.turn_page();
    Ok(())
}

/// Room for each of the scenes, unless one cannot be made out on a page.
fn board_size(scenes: [&Scene; 3]) -> Option<Vec2> {
    scenes.into_iter().try_fold(Vec2::ZERO, |room, scene| {
        let [small, largest] = [SMALL_BOARD, LARGEST_BOARD].map(|it| scale_to_fit(scene.size, it));
        let least = Medium::Paper.least_scale(scene);
        let scale = small.max(LEGIBLE).max(least).min(largest);
        (scale >= least).then(|| room.max(scene.size * scale))
    })
}

/// Fills pages from the top down.
struct StepRows<'a> {
    pdf: &'a mut Pdf,
    stage: &'a Stage,
    page: ExportPage,
    /// The top of the next row.
    y: f32,
    board: Rect,
    /// The words' corner and width. Both rectangles are measured from the top of a row.
    words: Rect,
}

impl<'a> StepRows<'a> {
    fn new(pdf: &'a mut Pdf, board: Vec2, stage: &'a Stage) -> Self {
        let body = pdf.body();
        let mut board = Rect::from_min_size(pos2(body.left(), 0.0), board);
        let mut corner = board.right_top() + vec2(GAP, GAP);
        if body.right() - corner.x < NARROWEST_TEXT {
            board.max.x = body.right();
            corner = board.left_bottom();
        }
        let words = Rect::from_min_max(corner, pos2(body.right(), corner.y));
        Self { page: pdf.blank_page(), y: body.top(), pdf, stage, board, words }
    }

    fn introduce(&mut self, card: &PuzzleCard) {
        let body = self.pdf.body();
        let ink = self.stage.palette;
        let mut paragraphs = vec![
            ProseStyle::bold(20.0, ink.text).wrap(&card.title, body.width(), 2),
            ProseStyle::regular(11.0, ink.muted).wrap(&card.subtitle, body.width(), 2),
        ];
        let small = ProseStyle::regular(9.5, ink.text);
        paragraphs.extend([&card.notes, &card.rules].map(|it| small.wrap(it, body.width(), 16)));
        for paragraph in paragraphs.into_iter().filter(|it| !it.lines.is_empty()) {
            self.y =
                self.page.write(&[paragraph], pos2(body.left(), self.y), Align::Min) + GAP / 2.0;
        }
        self.y += GAP / 2.0;
    }

    fn add_step(&mut self, run: &dyn Illustrated, step: usize, number: String) {
        let moment = Moment::after(step + 1);
        let width = (self.words.width() / FIGURE_SCALE).min(340.0);
        let figure = run.figure(moment, &Stage { size: Vec2::splat(width), ..*self.stage });
        let heading = msg!("export-step", number = number, name = run.heading(step).title);
        self.add(heading, run.sentence(step), run.scene(moment, self.stage), figure);
    }

    fn add(&mut self, heading: Message, sentence: Message, board: Scene, figure: Option<Scene>) {
        let body = self.pdf.body();
        let ink = self.stage.palette;
        let wrap = |style: ProseStyle, words, lines| -> Paragraph {
            style.wrap(&self.stage.language.say(words), self.words.width(), lines)
        };
        let words = [
            wrap(ProseStyle::bold(11.5, ink.text), &heading, 3),
            wrap(
                ProseStyle::regular(10.0, ink.text),
                &sentence,
                14 + (self.board.height() / 14.0) as usize,
            ),
        ];
        let figure_top = self.words.top() + height_of(&words) + GAP / 2.0;
        let mut figure_size = figure.as_ref().map_or(Vec2::ZERO, |it| it.size * FIGURE_SCALE);
        figure_size.y = figure_size.y.min(body.height() - figure_top - GAP);
        let height = self.board.bottom().max(figure_top + figure_size.y);
        if self.y + height > body.bottom() {
            self.turn_page();
        } else if self.y > body.top() {
            let rule = [body.left(), body.right()].map(|x| pos2(x, self.y - GAP / 2.0));
            self.page.overlay.line(rule, Stroke::new(0.5, ink.low));
        }
        let down = vec2(0.0, self.y);
        self.page.place(board, self.board.translate(down));
        self.page.write(&words, self.words.min + down, Align::Min);
        if let Some(figure) = figure {
            let corner = pos2(self.words.left(), figure_top) + down;
            self.page.place(figure, Rect::from_min_size(corner, figure_size));
        }
        self.y += height + GAP;
    }

    fn turn_page(&mut self) {
        let full = std::mem::replace(&mut self.page, self.pdf.blank_page());
        self.pdf.add(full);
        self.y = self.pdf.body().top();
    }
}
