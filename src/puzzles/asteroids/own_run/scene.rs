//! A learner's stack beside the right one, under the row.

use crate::engine::{Message, msg};
use crate::puzzles::asteroids::Asteroids;
use crate::puzzles::asteroids::layout::{self, MARGIN};
use crate::puzzles::asteroids::picture::Sky;
use crate::puzzles::asteroids::rock::RockAppearance;
use crate::puzzles::asteroids::run::{listed, signed};
use crate::scene::{Icon, Pos2, Rect, Scene, Stage, Stroke, Text, pos2, vec2};

/// The least and the most room for an asteroid of a stack.
const PITCHES: [f32; 2] = [40.0, 124.0];
const WIDEST_TUBE: f32 = 176.0;
/// The room for the line at which the stacks part.
const PARTING_GAP: f32 = 26.0;

pub(super) struct Column {
    pub(super) title: Message,
    pub(super) values: Vec<i32>,
}

pub(super) struct Frame<'a> {
    pub(super) row: &'a Asteroids,
    /// The asteroid whose turn it is, or the row's length after the last.
    pub(super) hand: Option<usize>,
    pub(super) own: Column,
    pub(super) right: Option<Column>,
    /// How deep the stacks grow in all the run, so that the rocks keep one size.
    pub(super) deepest: usize,
    /// Whether what the two have not in common is marked as wrong.
    pub(super) differs: bool,
    /// What should have destroyed the top of the learner's stack.
    pub(super) destroyer: Option<i32>,
}

/// Where the asteroids of both stacks lie.
struct Levels {
    floor: f32,
    pitch: f32,
    /// How many of the lowest are out of view.
    hidden: usize,
    shown: usize,
    /// The first level at which the stacks differ, if that is marked.
    parting: Option<usize>,
}

impl Levels {
    fn y(&self, level: usize) -> f32 {
        let gap = if self.parting.is_some_and(|it| level >= it) { PARTING_GAP } else { 0.0 };
        self.floor - ((level - self.hidden) as f32 + 0.5) * self.pitch - gap
    }
}

/// The program's answer beside the right one.
pub(in crate::puzzles::asteroids) fn answers(
    row: &Asteroids,
    got: Option<&[String]>,
    stage: &Stage,
) -> Scene {
    let values = got.into_iter().flatten().filter_map(|it| it.parse().ok().filter(|&it| it != 0));
    let title = msg!(if got.is_some() { "own-answer" } else { "own-no-answer" });
    let right = Some(Column { title: msg!("own-right-answer"), values: row.solve() });
    let own = Column { title, values: values.collect() };
    Frame { row, hand: None, own, right, deepest: 0, differs: got.is_some(), destroyer: None }
        .draw(stage)
}

impl Frame<'_> {
    pub(super) fn draw(&self, stage: &Stage) -> Scene {
        let mut sky = Sky::space(self.row, stage);
        let focus = self.hand.unwrap_or(0) as f64 + 0.5;
        sky.strip(stage, &layout::strip_lens(self.row.len(), focus, stage), 0, |index| match self
            .hand
        {
            Some(hand) if index < hand => RockAppearance::Outline,
            Some(hand) if index == hand => RockAppearance::Used,
            _ => RockAppearance::Flying,
        });
        // A program may put on its stack what the row does not have.
        let rocks = self.row.changed(|values| values.extend(&self.own.values));
        let mut sky = Sky::over(sky.scene, sky.palette, &rocks, stage);
        sky.has_arrows = false;

        let is_low = layout::is_low(stage);
        let area = stage.rect().with_min_y(layout::parts(stage)[0].bottom());
        let (above, under) = if is_low { (30.0, 8.0) } else { (62.0, 50.0) };
        let band = area.with_min_y(area.top() + above).with_max_y(area.bottom() - under);
        let columns = Vec::from_iter([&self.own].into_iter().chain(&self.right));
        let room = (area.width() - MARGIN) / columns.len() as f32;
        let width = (room - MARGIN).clamp(PITCHES[0], WIDEST_TUBE);
        let levels = self.levels(band, width);
        let spacing = room.min(WIDEST_TUBE + 2.5 * MARGIN);
        let tubes = Vec::from_iter((0..columns.len()).map(|place| {
            let x = area.center().x + (place as f32 - (columns.len() - 1) as f32 / 2.0) * spacing;
            Rect::from_x_y_ranges(x - width / 2.0..=x + width / 2.0, band.y_range())
        }));
        for (place, (column, &tube)) in columns.iter().zip(&tubes).enumerate() {
            draw_tube(&mut sky, tube, column, levels.hidden, above, !is_low);
            self.draw_rocks(&mut sky, tube, &levels, &column.values, place == 0);
        }
        if let (Some(level), [own, right]) = (levels.parting, &tubes[..]) {
            let y = levels.y(level) + levels.pitch / 2.0 + PARTING_GAP / 2.0;
            draw_parting(&mut sky, pos2(own.left() - 10.0, y), pos2(right.right() + 10.0, y));
            self.draw_fate(&mut sky, &levels, level, [*own, *right]);
        }
        sky.scene
    }

    fn levels(&self, band: Rect, width: f32) -> Levels {
        let (own, right) = (&self.own.values, self.right.as_ref().map_or(&[][..], |it| &it.values));
        let common = own.iter().zip(right).take_while(|(a, b)| a == b).count();
        let parting = (self.differs && own != right).then_some(common);
        let depth = own.len().max(right.len());
        let height =
            band.height() - 10.0 - if parting.is_some() { PARTING_GAP + 24.0 } else { 0.0 };
        let pitch = (height / depth.max(self.deepest).max(3) as f32)
            .min(width * 0.74)
            .clamp(PITCHES[0], PITCHES[1]);
        let shown = ((height / pitch + 0.01) as usize).max(1);
        let hidden = depth
            .saturating_sub(shown)
            .min(parting.map_or(usize::MAX, |it| it.saturating_sub(shown / 2)));
        Levels { floor: band.bottom() - 6.0, pitch, hidden, shown, parting }
    }

    fn draw_rocks(&self, sky: &mut Sky, tube: Rect, levels: &Levels, values: &[i32], is_own: bool) {
        for (level, &value) in values.iter().enumerate().skip(levels.hidden).take(levels.shown) {
            let (index, center) = (index_of(sky, value), pos2(tube.center().x, levels.y(level)));
            sky.rock(index, center, levels.pitch * 1.1, RockAppearance::Flying);
            let (radius, way) =
                (sky.radius(index, levels.pitch * 1.1), vec2(value.signum() as f32, 0.0));
            let length = (tube.width() / 2.0 - radius - 8.0).min(22.0);
            if length > 8.0 {
                let pen = Stroke::new(1.5, sky.shades(index)[0]);
                sky.scene.arrow(
                    center + way * (radius + 4.0),
                    center + way * (radius + 4.0 + length),
                    pen,
                    false,
                );
            }
            if is_own && levels.parting == Some(level) {
                let corner = center + vec2(0.72, -0.72) * radius;
                sky.scene.guess_badge(
                    Icon::Cross,
                    corner,
                    (radius * 0.3).max(7.0),
                    sky.palette.wrong,
                );
            }
        }
    }

    /// Says over the first asteroid that differs what should have become of it.
    fn draw_fate(&self, sky: &mut Sky, levels: &Levels, level: usize, [own, right]: [Rect; 2]) {
        let lengths = [self.own.values.len(), self.right.as_ref().map_or(0, |it| it.values.len())];
        let over = |tube: Rect| pos2(tube.center().x, levels.y(level) - levels.pitch / 2.0 - 12.0);
        let (wrong, good) = (sky.palette.wrong.ink, sky.palette.concluded.ink);
        if lengths[0] == level {
            let at = pos2(own.center().x, levels.y(level));
            sky.scene.text(sky.words(&msg!("rocks-own-missing"), at, 13.0, wrong).bold());
        } else if lengths == [level + 1, level] {
            sky.scene.text(sky.words(&msg!("rocks-own-extra"), over(own), 13.0, wrong).bold());
            if let Some(destroyer) = self.destroyer {
                let (index, center) = (
                    index_of(sky, self.own.values[level]),
                    pos2(right.center().x, levels.y(level)),
                );
                sky.rock(index, center, levels.pitch, RockAppearance::Destroyed(1.0));
                let words = msg!("rocks-own-destroyer", other = signed(destroyer));
                sky.scene.text(sky.words(&words, over(right), 13.0, good).bold());
            }
        }
    }
}

/// The first rock with this value, so that it has one shape in both stacks.
fn index_of(sky: &Sky, value: i32) -> usize {
    sky.row.values().iter().position(|&it| it == value).unwrap_or(0)
}

/// Draws a tube that is open at the top, with its title in the room `above` it.
fn draw_tube(
    sky: &mut Sky,
    tube: Rect,
    column: &Column,
    hidden: usize,
    above: f32,
    has_list: bool,
) {
    let air = sky.palette.entry.ink;
    let wall = [tube.left_top(), tube.left_bottom(), tube.right_bottom(), tube.right_top()];
    sky.scene.shaded(wall, [air.faded(0.04), air.faded(0.1)]);
    sky.scene.line(wall, Stroke::new(1.5, air.faded(0.35)));
    let title = sky.words(
        &column.title,
        tube.center_top() - vec2(0.0, above * 0.45),
        15.0,
        sky.palette.text,
    );
    let size = title.size.min(title.size * (tube.width() + MARGIN) / title.bounds().width());
    sky.scene.text(Text { size: size.floor(), ..title }.bold());
    let at = tube.center_bottom() + vec2(0.0, 24.0);
    let list =
        (hidden == 0).then(|| Text::new(listed(&column.values), at, 14.0, sky.palette.muted));
    let count = || {
        sky.words(
            &msg!("rocks-own-count", count = column.values.len()),
            at,
            13.0,
            sky.palette.muted,
        )
    };
    let caption = list.filter(|it| it.bounds().width() * 0.8 < tube.width()).unwrap_or_else(count);
    if has_list {
        sky.scene.text(caption);
    }
}

fn draw_parting(sky: &mut Sky, from: Pos2, to: Pos2) {
    let ink = sky.palette.wrong.ink;
    sky.scene.line([from, to], Stroke::new(2.0, ink));
    let words = sky.words(&msg!("own-part-here"), from.lerp(to, 0.5), 12.0, ink.ink()).bold();
    sky.scene.fill_rect(
        Rect::from_center_size(words.at, vec2(words.bounds().width() + 20.0, 22.0)),
        11.0,
        ink,
    );
    sky.scene.text(words);
}
