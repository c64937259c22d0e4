//! The sketches under a step's words. A case is a line from the side with all that each cell can
//! still be, so that its count can be checked by eye.

use super::cell::tree;
use super::{Skyline, skylines};
use crate::engine::Message;
use crate::scene::{Pos2, Rect, Scene, Stage, Stroke, Text, pos2, vec2};
use crate::skyscrapers::model::{Clue, House, PARK, Skyscrapers, Values, symbol_of};
use crate::skyscrapers::rules::Sketch;

const GAP: f32 = 8.0;
const PADDING: f32 = 8.0;
/// The height of the cells' names and of the caption.
const FOOT: f32 = 36.0;

/// Draws the sketches: the orders side by side, or else the cases one under another.
pub(crate) fn sketches(all: &[Sketch], puzzle: &Skyscrapers, stage: &Stage) -> Option<Scene> {
    let mut orders = Vec::new();
    let mut scene = Scene::new(vec2(stage.size.x, 0.0));
    for sketch in all {
        match sketch {
            Sketch::Order { values, open, clues } => {
                let values = values.iter().copied().map(Some).collect();
                orders.push(Skyline::judged(puzzle, clues, values, open.clone()));
            }
            Sketch::Case { house, cells, stressed, clue, caption } => {
                let top = if scene.size.y > 0.0 { scene.size.y + GAP } else { 0.0 };
                let card = CaseCard::new(top, puzzle, stage);
                card.draw_frame(&mut scene, *clue, caption);
                for (place, (&values, &stressed)) in cells.iter().zip(stressed).enumerate() {
                    card.draw_cell(&mut scene, place, values, stressed);
                    card.draw_name(&mut scene, place, *house);
                }
                scene.size.y = card.rect.bottom();
            }
        }
    }
    if orders.is_empty() {
        (!all.is_empty()).then_some(scene)
    } else {
        Some(skylines(&orders, puzzle, stage))
    }
}

struct CaseCard<'a> {
    puzzle: &'a Skyscrapers,
    stage: &'a Stage,
    rect: Rect,
    /// The distance from one cell to the next.
    pitch: f32,
    /// The distance from one height to the next.
    storey: f32,
}

impl<'a> CaseCard<'a> {
    fn new(top: f32, puzzle: &'a Skyscrapers, stage: &'a Stage) -> Self {
        let storey = if puzzle.heights() > 9 { 10.0 } else { 12.0 };
        let storeys = f32::from(puzzle.heights() + u8::from(puzzle.parks() > 0));
        let rect = Rect::from_min_size(
            pos2(0.0, top),
            vec2(stage.size.x, PADDING + storeys * storey + FOOT),
        );
        let pitch = ((rect.width() - 40.0) / f32::from(puzzle.size())).min(30.0);
        Self { puzzle, stage, rect, pitch, storey }
    }

    fn foot(&self, place: usize) -> Pos2 {
        let from_middle = place as f32 + 0.5 - f32::from(self.puzzle.size()) / 2.0;
        pos2(self.rect.center().x + from_middle * self.pitch, self.rect.bottom() - FOOT)
    }

    /// How far above the ground this value's storey ends. If there are parks, they take the lowest
    /// storey.
    fn level(&self, value: u8) -> f32 {
        f32::from(value + u8::from(self.puzzle.parks() > 0)) * self.storey
    }

    fn draw_frame(&self, scene: &mut Scene, clue: Option<Clue>, caption: &Message) {
        let palette = self.stage.palette;
        scene.fill_rect(self.rect, 8.0, palette.cell);
        scene.outline_rect(self.rect.shrink(0.5), 8.0, Stroke::new(1.0, palette.border));
        let half = vec2(self.pitch / 2.0, 0.0);
        let ends = [self.foot(0) - half, self.foot(usize::from(self.puzzle.size()) - 1) + half];
        let pen = Stroke::new(1.5, palette.muted);
        scene.line(ends, pen);
        if let Some((clue, value)) = clue.and_then(|clue| Some((clue, self.puzzle.clue(clue)?))) {
            let way = if clue.side.is_end() { 1.0 } else { -1.0 };
            let at =
                |out: f32, up: f32| ends[usize::from(clue.side.is_end())] + vec2(way * out, -up);
            scene.arrow(at(16.0, 7.0), at(3.0, 7.0), pen, false);
            scene.text(Text::new(value, at(10.0, 21.0), 12.0, palette.text).bold());
        }
        let words = format!("✗ {}", self.stage.language.say(caption));
        scene.text(
            Text::new(words, self.rect.center_bottom() - vec2(0.0, 12.0), 12.0, palette.wrong.ink)
                .bold(),
        );
    }

    /// Draws one cell: a known building is solid, and an open cell is an outline with each
    /// candidate at its height.
    fn draw_cell(&self, scene: &mut Scene, place: usize, values: Values, stressed: Values) {
        let (palette, foot) = (self.stage.palette, self.foot(place));
        let tallest = values.last().unwrap_or(PARK);
        let size = vec2(self.pitch * 0.8, self.level(tallest));
        let bar = Rect::from_center_size(foot - vec2(0.0, size.y / 2.0), size);
        let digit = |value: u8| foot - vec2(0.0, self.level(value) - self.storey / 2.0);
        let type_size = (self.storey - 2.0).min(self.pitch * 0.66);
        match values.single() {
            None if values.is_empty() => {
                scene.cross(foot - vec2(0.0, 9.0), 5.0, Stroke::new(2.0, palette.wrong.ink))
            }
            Some(PARK) => tree(scene, foot, self.pitch.min(18.0), palette),
            Some(height) => {
                let is_stressed = stressed.contains(height);
                let color = if is_stressed { palette.entry.ink } else { palette.border };
                scene.fill_rect(bar, 1.5, color);
                scene.text(Text::new(height, digit(height), type_size, color.ink()).bold());
            }
            None => {
                scene.outline_rect(
                    bar,
                    1.5,
                    Stroke::new(1.0, palette.border.mix(palette.muted, 0.4)),
                );
                for value in values.iter() {
                    let label = symbol_of(value);
                    let text = Text::new(label, digit(value), type_size, palette.muted);
                    if stressed.contains(value) {
                        let tile =
                            Rect::from_center_size(digit(value), vec2(size.x, self.storey - 1.0));
                        scene.fill_rect(tile, 2.0, palette.entry.ink);
                        scene.text(Text { color: palette.panel, ..text }.bold());
                    } else {
                        scene.text(text);
                    }
                }
            }
        }
    }

    /// Draws the cell's column or row number under it, to tell it from the others of its house.
    fn draw_name(&self, scene: &mut Scene, place: usize, house: House) {
        let Some(cell) = self.puzzle.ruleset().cells(house).nth(place) else { return };
        let (letter, index) =
            if matches!(house, House::Row(_)) { ("c", cell.column) } else { ("r", cell.row) };
        let letter = if self.pitch < 20.0 { "" } else { letter };
        let at = self.foot(place) + vec2(0.0, 8.0);
        scene.text(Text::new(format!("{letter}{}", index + 1), at, 9.0, self.stage.palette.muted));
    }
}
