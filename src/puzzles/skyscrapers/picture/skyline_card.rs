//! Draws skylines as cards that fill the stage's width, each with its own sky and ground.

use super::building::tree;
use super::marks::struck_mark;
use super::painter::{DARK_INK, count_badge, cross_badge, tick};
use super::side_view::{Role, SideView, digit_size};
use super::skyline::{Candidates, Plot, Skyline};
use crate::engine::Tone;
use crate::scene::{Align, Rect, Scene, Stage, Text, Vec2, pos2, vec2};
use crate::skyscrapers::model::{House, PARK, Skyscrapers, symbol_of};

/// The gap between cards, through which the panel shows.
const GAP: f32 = 2.0;
/// The height that a figure may take however low its stage is.
const LEAST_HEIGHT: f32 = 110.0;
/// The least height of a card that has room for large type.
const TALL_CARD: f32 = 200.0;
/// The least height of a card that has room to count what is seen under its buildings.
const COUNTING_CARD: f32 = 140.0;
/// The room at an end of the line, in plots: with no clue there, and with one.
const ENDS: [f32; 2] = [0.3, 1.35];

/// The skylines in rows of cards, no higher than the stage.
pub(crate) fn skylines(lines: &[Skyline], puzzle: &Skyscrapers, stage: &Stage) -> Scene {
    let room = vec2(stage.size.x, stage.size.y.max(LEAST_HEIGHT)) + Vec2::splat(GAP);
    let rows = |across: usize| lines.len().div_ceil(across).max(1) as f32;
    let share = |across: usize| room / vec2(across as f32, rows(across));
    let plots = f32::from(puzzle.size()) + 2.0;
    let clarity = |&across: &usize| (share(across).x / plots).min((share(across).y - 26.0) / 3.0);
    let across = (1..=lines.len()).max_by(|a, b| clarity(a).total_cmp(&clarity(b))).unwrap_or(1);
    // Candidates need only room for their digits, while buildings gain from being tall.
    let storey = (share(across).x / plots).min(56.0)
        * if lines.iter().any(Skyline::lists_candidates) { 0.75 } else { 1.2 };
    let wanted = 70.0 + storey.max(12.0) * f32::from(puzzle.heights());
    let step = vec2(share(across).x, share(across).y.min(wanted).floor());
    let mut scene = Scene::new(vec2(stage.size.x, step.y * rows(across) - GAP));
    for (row, lines) in lines.chunks(across).enumerate() {
        let step = vec2(room.x / lines.len() as f32, step.y);
        for (column, line) in lines.iter().enumerate() {
            let corner = vec2(column as f32, row as f32) * step;
            let area = Rect::from_min_size(corner.to_pos2(), step - Vec2::splat(GAP));
            Card::new(line, puzzle, area, stage).draw(&mut scene);
        }
    }
    scene
}

struct Card<'a> {
    line: &'a Skyline,
    puzzle: &'a Skyscrapers,
    stage: &'a Stage,
    area: Rect,
    /// The left edge of the first plot.
    left: f32,
    /// The distance from one plot to the next.
    pitch: f32,
    ground: f32,
    /// The value that takes the first floor: a park, if one is listed as a candidate.
    lowest: u8,
    /// The height of the first floor, which must hold a digit.
    first_floor: f32,
    storey: f32,
    /// The end whose clue has what it sees counted under the buildings.
    counted: Option<usize>,
    /// The height of the row of counts under the buildings.
    counts: f32,
}

impl<'a> Card<'a> {
    fn new(line: &'a Skyline, puzzle: &'a Skyscrapers, area: Rect, stage: &'a Stage) -> Self {
        let ends = line.clues.map(|clue| ENDS[usize::from(clue.is_some())]);
        let across = line.plots.len() as f32 + ends[0] + ends[1];
        let pitch = (area.width() / across).min(72.0);
        let is_tall = area.height() >= TALL_CARD;
        let counted = match line.clues {
            _ if area.height() < COUNTING_CARD || pitch < 20.0 => None,
            [Some(_), None] => Some(0),
            [None, Some(_)] => Some(1),
            _ => None,
        };
        let names = line.named.map_or(0.0, |_| if is_tall { 22.0 } else { 16.0 });
        let counts = counted.map_or(0.0, |_| if is_tall { 30.0 } else { 22.0 });
        let strip = f32::max(names + counts, (area.height() * 0.065).round());
        let heading = if line.caption.is_some() { 22.0 } else { 8.0 }
            + if is_tall { 16.0 } else { area.height() * 0.03 };
        let rise = (area.height() - strip - heading).max(8.0);
        let lists_park = |plot: &Plot| matches!(plot, Plot::Open(it) if it.shown().contains(PARK));
        let lowest = u8::from(!line.plots.iter().any(lists_park));
        let floors = f32::from(puzzle.heights() + 1 - lowest);
        let first_floor = (rise / floors).max((rise / 3.5).min(16.0));
        let storey = if floors > 1.0 { (rise - first_floor) / (floors - 1.0) } else { first_floor };
        let left = area.center().x + (ends[0] - across / 2.0) * pitch;
        let ground = area.bottom() - strip;
        Self {
            line,
            puzzle,
            stage,
            area,
            left,
            pitch,
            ground,
            lowest,
            first_floor,
            storey,
            counted,
            counts,
        }
    }

    /// The front of a building of this height at a place.
    fn front(&self, place: usize, height: u8) -> Rect {
        let rise = self.first_floor + self.storey * f32::from(height.saturating_sub(self.lowest));
        let left = self.left + self.pitch * (place as f32 + 0.08);
        let corner = pos2(left, self.ground - rise).round();
        Rect::from_min_max(corner, pos2(corner.x + (self.pitch * 0.84).round(), self.ground))
    }

    fn draw(&self, scene: &mut Scene) {
        let mut view = SideView { scene, palette: self.stage.palette };
        view.backdrop(self.area, self.ground);
        for (place, &plot) in self.line.plots.iter().enumerate() {
            let front = self.front(place, plot.top());
            match plot {
                Plot::Built(PARK, role) => self.draw_park(&mut view, front, role),
                Plot::Built(height, role) => view.building(front, height, self.storey, role),
                Plot::Open(candidates) => self.draw_open(&mut view, place, candidates),
                Plot::Blank => {
                    view.open_outline(front, view.palette.muted.faded(0.6));
                    let size = digit_size(front.width(), 1).min(front.height() * 0.8);
                    view.scene.text(Text::new("?", front.center(), size, view.palette.muted));
                }
            }
        }
        (0..2).for_each(|end| self.draw_clue(&mut view, end));
        self.counted.inspect(|&end| self.draw_counts(scene, end));
        self.line.named.inspect(|&house| self.draw_names(scene, house));
        self.draw_caption(scene);
    }

    fn draw_park(&self, view: &mut SideView, front: Rect, role: Role) {
        let height = front.height().min(front.width());
        let plot = front.with_min_y(self.ground - height);
        if role == Role::Supposed {
            view.open_outline(plot, view.palette.supposed.ink);
        }
        tree(view.scene, plot.center_bottom(), height * 0.88, view.palette);
    }

    /// Draws an open cell as an outline, with each candidate at its height.
    fn draw_open(&self, view: &mut SideView, place: usize, candidates: Candidates) {
        let Candidates { values, stressed, struck } = candidates;
        let (palette, front) = (view.palette, self.front(place, values.last().unwrap_or(PARK)));
        if values.is_empty() {
            let radius = (front.width() / 2.0).min(9.0);
            return cross_badge(
                view.scene,
                pos2(front.center().x, self.ground - radius - 2.0),
                radius,
                palette,
            );
        }
        if struck.is_empty() {
            view.open_outline(front, palette.muted.faded(0.6));
        } else {
            view.scene.fill_rect(front, 3.0, palette.concluded.tint);
            view.concluded_outline(front);
        }
        for value in candidates.shown().iter() {
            let floor = self.front(place, value);
            let floor = floor.with_max_y(floor.top() + self.storey);
            let label = symbol_of(value);
            let size = digit_size(floor.width(), label.len()).min(self.storey).min(14.0);
            let text = Text::new(label, floor.center(), size, palette.muted);
            if struck.contains(value) {
                struck_mark(view.scene, text, palette);
            } else if stressed.contains(value) {
                let tile = vec2(floor.width() - 4.0, (self.storey - 1.0).min(22.0));
                view.scene.fill_rect(
                    Rect::from_center_size(floor.center(), tile),
                    3.0,
                    palette.disc,
                );
                view.scene.text(Text { color: DARK_INK, ..text }.bold());
            } else {
                view.scene.text(text);
            }
        }
    }

    fn draw_clue(&self, view: &mut SideView, end: usize) {
        let Some(value) = self.line.clues[end] else { return };
        let (way, right) =
            ([-1.0, 1.0][end], self.left + self.pitch * self.line.plots.len() as f32);
        let radius = (self.pitch * 0.42).min(self.area.height() * 0.11).clamp(7.0, 18.0);
        let lift = if self.counted.is_some() { -0.45 * self.counts } else { radius + 2.0 };
        let center = pos2([self.left, right][end] + way * self.pitch * 0.72, self.ground - lift);
        let target = |&(place, height): &(usize, u8)| {
            let front = self.front(place, height);
            // Along the roofs, a line of sight passes between the candidates of the open cells, and
            // over the question marks of the blank ones, which are one floor high.
            let is_on_roofs = self.line.lists_candidates()
                || height <= self.lowest
                    && self.line.plots.iter().any(|it| matches!(it, Plot::Blank));
            let level = front.top() + if is_on_roofs { 1.0 } else { (self.storey / 2.0).min(24.0) };
            pos2(front.center().x + way * (front.width() / 2.0 + 2.0), level)
        };
        view.clue(value, center, radius, &Vec::from_iter(self.line.seen[end].iter().map(target)));
    }

    /// Draws under each building that is seen what the clue has counted by then, in red once that
    /// is too much.
    fn draw_counts(&self, scene: &mut Scene, end: usize) {
        let (palette, seen) = (self.stage.palette, &self.line.seen[end]);
        let Some(clue) = self.line.clues[end] else { return };
        let center =
            |place| pos2(self.front(place, 1).center().x, self.ground + self.counts * 0.56);
        let size = vec2((self.pitch - 3.0).min(40.0), (self.counts - 6.0).min(20.0));
        for (index, &(place, _)) in seen.iter().enumerate() {
            let count = self.puzzle.tally(seen[..=index].iter().map(|&(_, height)| height));
            count_badge(scene, Rect::from_center_size(center(place), size), count, clue, palette);
        }
    }

    /// Draws each cell's column or row under it, to tell it from the others of its house.
    fn draw_names(&self, scene: &mut Scene, house: House) {
        let strip = self.area.with_min_y(self.ground + self.counts);
        let size = (strip.height() * 0.62).min(12.0).min(self.pitch * 0.62);
        for (place, cell) in self.puzzle.ruleset().cells(house).enumerate() {
            let (letter, index) =
                if matches!(house, House::Row(_)) { ("c", cell.column) } else { ("r", cell.row) };
            let name = format!("{}{}", if self.pitch < 20.0 { "" } else { letter }, index + 1);
            let at = pos2(self.front(place, 1).center().x, strip.center().y);
            scene.text(Text::new(name, at, size, self.stage.palette.muted));
        }
    }

    fn draw_caption(&self, scene: &mut Scene) {
        let Some((tone, caption)) = &self.line.caption else { return };
        let palette = self.stage.palette;
        let (size, margin) =
            if self.area.height() >= TALL_CARD { (15.0, 20.0) } else { (12.0, 12.0) };
        let (badge, radius) = (self.area.min + Vec2::splat(margin) + vec2(2.0, 0.0), size * 0.55);
        let (color, indent) = match tone {
            Tone::Bad => {
                cross_badge(scene, badge, radius, palette);
                (palette.wrong.ink, radius + 5.0)
            }
            Tone::Good => {
                scene.fill_circle(badge, radius, palette.concluded.ink);
                tick(scene, badge, radius, palette.cell);
                (palette.concluded.ink, radius + 5.0)
            }
            _ => (palette.muted, -radius),
        };
        let words = self.stage.language.say(caption);
        let fitting =
            (self.area.width() - 2.0 * margin - indent) / (0.56 * words.chars().count() as f32);
        let words = Text::new(words, badge + vec2(indent, 0.0), size.min(fitting.floor()), color);
        scene.text(words.bold().aligned(Align::Min));
    }
}
