//! A run as an animation: the board, with each step's sentence as a caption.

use super::cancelled;
use super::gif::Animation;
use super::legibility::{least_in_animation, too_large_for_animation};
use super::page::{ExportPage, scale_to_fit};
use super::prose::{Paragraph, ProseStyle, height_of};
use super::repaint::Repainter;
use crate::engine::{Control, Moment, Problem, msg};
use crate::scene::{Align, Illustrated, Pos2, Rect, Scene, Stage, Vec2, pos2, vec2};

/// The most steps of an animation. A longer run would play for half an hour.
const MOST_STEPS: usize = 500;
const USUAL_BOARD: Vec2 = vec2(880.0, 560.0);
/// The largest size in pixels, for a board that would be illegible at the usual size.
const LARGEST_BOARD: Vec2 = vec2(1200.0, 1000.0);
const NARROWEST_CAPTION: f32 = 560.0;
const PADDING: f32 = 16.0;
const BAR: f32 = 3.0;

const FRAMES_A_SECOND: f32 = 16.0;
/// The frame budget for motion. A long run gets fewer frames a second to stay within it.
const MOST_MOVING_FRAMES: f32 = 1200.0;
const CHARACTERS_A_SECOND: f32 = 32.0;
const END_SECONDS: f32 = 4.0;

/// An animated GIF of the run on this stage.
pub(crate) fn film(
    run: &dyn Illustrated,
    title: &str,
    stage: &Stage,
    control: &Control,
) -> Result<Vec<u8>, Problem> {
    let (mut animation, mut painter) = (Animation::new(), Repainter::default());
    each_frame(run, title, stage, control, &mut |page, seconds, still| {
        animation.show(painter.paint(page), seconds, still)
    })?;
    animation.finish()
}

/// Calls `show` with each frame's page, how many seconds it lasts, and whether the run rests on it.
pub(super) fn each_frame(
    run: &dyn Illustrated,
    title: &str,
    stage: &Stage,
    control: &Control,
    show: &mut dyn FnMut(ExportPage, f32, bool),
) -> Result<(), Problem> {
    let steps = run.len();
    if steps > MOST_STEPS {
        return Err(msg!("export-gif-too-long", steps = steps, most = MOST_STEPS).into());
    }
    let first = run.scene(Moment::after(0), stage);
    let board = board_size(&first).ok_or_else(|| too_large_for_animation(title, &first))?;
    let layout = FilmLayout::new(run, title, board, stage);
    let motion: f32 = (0..steps).map(|step| run.pace(step).motion).sum();
    let rate = FRAMES_A_SECOND.min(MOST_MOVING_FRAMES / motion);

    let opening = layout.page(run, Moment::after(0), 0);
    show(opening, layout.reading_time(0).max(1.5), true);
    for begun in 1..=steps {
        let pace = run.pace(begun - 1);
        let frames = (pace.motion * rate).round().max(1.0);
        let tick = pace.motion / frames;
        for frame in 1..=frames as usize {
            control.check().map_err(cancelled)?;
            let moment = Moment { begun, phase: frame as f32 / frames };
            // A run that never rests, such as a flight, is not held up for its captions.
            let rests = moment.phase >= 1.0 && pace.rest > 0.0;
            let rest = if rests { pace.rest.max(layout.reading_time(begun)) } else { 0.0 };
            show(layout.page(run, moment, begun), tick + rest, rests);
        }
        control.report(begun, steps);
    }
    show(layout.page(run, Moment::after(steps), steps + 1), END_SECONDS, true);
    Ok(())
}

/// The board's size in pixels, or `None` if the puzzle is illegible even at the largest size.
fn board_size(scene: &Scene) -> Option<Vec2> {
    let scale = scale_to_fit(scene.size, USUAL_BOARD).max(least_in_animation(scene));
    (scale <= scale_to_fit(scene.size, LARGEST_BOARD)).then(|| (scene.size * scale).round())
}

/// What all frames share: where the board and the caption go, and every caption.
struct FilmLayout<'a> {
    stage: &'a Stage,
    board: Rect,
    panel: Rect,
    /// The heading and the sentence of the opening, of each step, and of the closing.
    captions: Vec<[Paragraph; 2]>,
}

impl<'a> FilmLayout<'a> {
    fn new(run: &dyn Illustrated, title: &str, board: Vec2, stage: &'a Stage) -> Self {
        let palette = stage.palette;
        let say = |message| stage.language.say(&message);
        let board = Rect::from_min_size(Pos2::ZERO, board.max(vec2(NARROWEST_CAPTION, 0.0)));
        let width = board.width() - 2.0 * PADDING;
        let caption = |heading: &str, sentence| {
            let heading = ProseStyle::bold(15.0, palette.entry.ink).wrap(heading, width, 1);
            [heading, ProseStyle::regular(15.0, palette.text).wrap(&say(sentence), width, 12)]
        };
        let mut captions = vec![caption(title, run.opening())];
        captions.extend((0..run.len()).map(|step| {
            let name = run.heading(step).title;
            let heading = say(msg!("export-step", number = step + 1, name = name));
            caption(&heading, run.sentence(step))
        }));
        let outcome = run.outcome();
        captions.push(caption(&say(outcome.verdict), outcome.closing));
        let tallest = captions.iter().map(|caption| height_of(caption)).fold(0.0, f32::max);
        let size = vec2(board.width(), (tallest + 2.0 * PADDING).ceil());
        Self { stage, board, panel: Rect::from_min_size(board.left_bottom(), size), captions }
    }

    fn reading_time(&self, caption: usize) -> f32 {
        let [_, sentence] = &self.captions[caption];
        let characters = sentence.lines.iter().flat_map(|line| line.chars()).count();
        characters as f32 / CHARACTERS_A_SECOND
    }

    fn page(&self, run: &dyn Illustrated, moment: Moment, caption: usize) -> ExportPage {
        let palette = self.stage.palette;
        let panel = self.panel;
        let mut page = ExportPage::new(panel.max.to_vec2(), palette.canvas);
        page.place(run.scene(moment, self.stage), self.board);
        page.overlay.fill_rect(panel, 0.0, palette.panel);
        let done = caption as f32 / (self.captions.len() - 1) as f32;
        for (share, color) in [(1.0, palette.border), (done, palette.entry.ink)] {
            let bar = vec2((panel.width() * share).round(), BAR);
            page.overlay.fill_rect(Rect::from_min_size(panel.min, bar), 0.0, color);
        }
        page.write(&self.captions[caption], pos2(PADDING, panel.top() + PADDING), Align::Min);
        page
    }
}
