//! The arrows from each cause to its consequence. They bow round the digits between their ends.

use super::Arrow;
use super::painter::BoardPainter;
use crate::scene::{Pos2, Rect, Shape, Stroke, Vec2};

/// How far an arrow may bow to one side, in cells. Half a cell runs along a line of the grid.
const BOWS: [f32; 11] = [0.0, 0.2, -0.2, 0.36, -0.36, 0.5, -0.5, 0.7, -0.7, 1.1, -1.1];
/// How far an arrow's ends may lie to one side of their cells' middles, in cells.
const SHIFTS: [f32; 3] = [0.0, 0.28, -0.28];
/// The distance from one point of an arrow to the next.
const PIECE: f32 = 4.0;

impl BoardPainter<'_> {
    /// Draws the arrows, each by the way that crosses least. Where one must pass a digit all the
    /// same, it is broken off on both sides.
    pub(super) fn arrows(&mut self, arrows: &[Arrow]) {
        if arrows.is_empty() {
            return;
        }
        let digits = Vec::from_iter(self.scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some(text.bounds().expand(PIECE * 0.75)),
            // A badge or a disc.
            &Shape::Circle { center, radius, fill: Some(_), .. }
                if radius < self.layout.pitch * 0.3 =>
            {
                Some(Rect::from_center_size(center, Vec2::splat(2.0 * radius + PIECE)))
            }
            _ => None,
        }));
        let mut drawn: Vec<Pos2> = Vec::new();
        for (index, &arrow) in arrows.iter().enumerate() {
            if arrows[..index].contains(&arrow) {
                continue;
            }
            let span = self
                .layout
                .cell(arrow.from)
                .union(self.layout.cell(arrow.to))
                .expand(self.layout.pitch);
            let near = Vec::from_iter(digits.iter().copied().filter(|it| it.intersects(span)));
            let is_free = |point: &Pos2| !near.iter().any(|digit| digit.contains(*point));
            let cost = |(bow, shift, points): &(f32, f32, Vec<Pos2>)| {
                let blocked = points.iter().filter(|it| !is_free(it)).count();
                let is_taken =
                    |point: &&Pos2| drawn.iter().any(|it| it.distance_sq(**point) < 64.0);
                let taken = points.iter().step_by(2).filter(is_taken).count();
                let outside = points.iter().filter(|it| !self.layout.grid().contains(**it)).count();
                40 * blocked + 8 * taken + 4 * outside + (20.0 * (bow.abs() + shift.abs())) as usize
            };
            let ways = BOWS.into_iter().flat_map(|bow| SHIFTS.map(|shift| (bow, shift)));
            let ways = ways.map(|(bow, shift)| (bow, shift, self.curve(arrow, bow, shift)));
            let Some((.., points)) = ways.min_by_key(cost) else { continue };
            let pieces = Vec::from_iter(points.split(|it| !is_free(it)).filter(|it| it.len() > 1));
            self.arrow_in_pieces(&pieces, arrow.breaks);
            drawn.extend(points.iter().step_by(2));
        }
    }

    /// The points of an arrow that begins and ends clear of the middles of its cells.
    fn curve(&self, arrow: Arrow, bow: f32, shift: f32) -> Vec<Pos2> {
        let [from, to] = [arrow.from, arrow.to].map(|cell| self.layout.cell(cell).center());
        let (pitch, along) = (self.layout.pitch, (to - from).normalized());
        let [start, end] = [from + along * pitch * 0.22, to - along * pitch * 0.22];
        let length = start.distance(end);
        // A short arrow that bowed as far as a long one would turn back on itself.
        let depth = bow * pitch.min(length * 0.6);
        let count = ((length + 2.0 * depth.abs()) / PIECE).ceil().max(2.0);
        let point = |piece: u16| {
            let share = f32::from(piece) / count;
            let swell = 1.0 - (2.0 * share - 1.0).abs().powf(2.0 + length / (2.0 * pitch));
            start.lerp(end, share) + along.rot90() * (shift * pitch + depth * swell)
        };
        (0..=count as u16).map(point).collect()
    }

    fn arrow_in_pieces(&mut self, pieces: &[&[Pos2]], breaks: bool) {
        let Some((&last, earlier)) = pieces.split_last() else { return };
        let &[.., before, tip] = last else { return };
        let ink = if breaks { self.palette.wrong.ink } else { self.palette.supposed.ink };
        let stroke = Stroke::new((self.layout.pitch * 0.024).clamp(0.8, 2.4), ink);
        earlier.iter().for_each(|&piece| self.scene.line(piece, stroke));
        self.scene.line(&last[..last.len() - 1], stroke);
        let back: Vec2 = (before - tip).normalized() * (4.4 * stroke.width).max(PIECE);
        let wing = back.rot90() * 0.48;
        self.scene.polygon([tip, tip + back + wing, tip + back - wing], ink);
    }
}
