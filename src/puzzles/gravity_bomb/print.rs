//! The board on paper.

use super::GravityBomb;
use crate::contract::{KindNames, Printable, PrintedRule, Puzzle, least_hash};
use crate::engine::{Control, Language, Message, Problem, Random, Stopped, msg};
use crate::scene::{Align, Palette, PrintRoom, Rect, Scene, Stroke, Text, Vec2, pos2, vec2};

const INK: &Palette = &Palette::PRINT;
/// The least cell, in points, that can be made out.
const LEAST_CELL: f32 = 1.5;
/// The least cell, in points, that has lines around it.
const LEAST_RULED: f32 = 5.0;

/// Dark squares on a ruled board, with its columns numbered under the floor.
pub(super) fn board(board: &GravityBomb, room: PrintRoom) -> Scene {
    let [columns, rows] = board.cells();
    let (cells, size) = (vec2(columns as f32, rows as f32), room.least_text);
    let margins = vec2(2.0 * size, 2.0 * size);
    let cell = ((room.size - margins) / cells).min_elem().min(room.cell * 0.6).max(LEAST_CELL);
    let well = Rect::from_min_size(pos2(size, 1.0), cells * cell);
    let mut scene = Scene::new(well.size() + margins);
    let corner = |column: usize, row: usize| well.min + vec2(column as f32, row as f32) * cell;
    let gap = if cell >= LEAST_RULED { cell * 0.1 } else { 0.0 };
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        if board.has_block(row, column) {
            let square = Rect::from_min_size(corner(column, row), Vec2::splat(cell));
            scene.fill_rect(square.shrink(gap), 0.0, INK.city.tall);
        }
    }
    if cell >= LEAST_RULED {
        let thin = Stroke::new(0.4, INK.border);
        (1..columns).for_each(|column| scene.line([corner(column, 0), corner(column, rows)], thin));
        (1..rows).for_each(|row| scene.line([corner(0, row), corner(columns, row)], thin));
    }
    scene.outline_rect(well, 0.0, Stroke::new(1.0, INK.text));
    let floor = [well.left_bottom() - vec2(3.0, -1.0), well.right_bottom() + vec2(3.0, 1.0)];
    scene.line(floor, Stroke::new(2.0, INK.text));
    let number_width = size * (0.66 * columns.to_string().len() as f32 + 0.2);
    let spacings = [1, 2, 5, 10, 20, 50, 100];
    let every = spacings.into_iter().find(|&it| it as f32 * cell >= number_width).unwrap_or(100);
    for column in (every..=columns).step_by(every) {
        let at = corner(column, rows) + vec2(-cell / 2.0, size + 1.0);
        scene.text(Text::new(column, at, size, INK.muted));
    }
    scene
}

impl Printable for GravityBomb {
    fn printed(&self, room: PrintRoom) -> Scene {
        board(self, room)
    }

    fn answer_place(&self, room: PrintRoom, _: bool, language: Language) -> Vec<Scene> {
        let (empty, size) = (board(&self.stacked(|_| 0), room), room.least_text);
        let (mut scene, label) = (Scene::default(), language.say(&msg!("print-answer")));
        scene.text(Text::new(label, pos2(0.0, size), size, INK.text).aligned(Align::Min));
        let beside_label = pos2(4.0 * size, 0.0);
        let is_wide = beside_label.x + empty.size.x > room.size.x;
        scene.stamp(empty, if is_wide { pos2(0.0, 2.0 * size) } else { beside_label });
        vec![scene]
    }

    /// A random board of this size with as many blocks, on which as many rows vanish. Leeway lets
    /// the number of blocks that remain stray, and then lets fewer rows vanish, down to one.
    fn similar_task(
        &self,
        leeway: usize,
        random: &mut Random,
        _: &Control,
    ) -> Result<Box<dyn Puzzle>, Problem> {
        let ([columns, rows], old) = (self.cells(), self.column_counts());
        let vanishing = old.iter().copied().min().unwrap_or(0);
        let remaining: usize = old.iter().map(|it| it - vanishing).sum();
        let least = vanishing - random.below(1 + leeway / 25).min(vanishing.saturating_sub(1));
        let stray = leeway / 8;
        let spare = (remaining + random.below(2 * stray + 1)).saturating_sub(stray);
        // A board with no blocks would be no task.
        let spare = spare.max(usize::from(least == 0));
        // The first column keeps the least, and the spare blocks go to any free places of the
        // others.
        let mut places = Vec::from_iter((1..columns).flat_map(|it| vec![it; rows - least]));
        random.shuffle(&mut places);
        let mut counts = vec![least; columns];
        places.into_iter().take(spare).for_each(|column| counts[column] += 1);
        random.shuffle(&mut counts);
        let mut board = self.clone();
        for (column, count) in counts.into_iter().enumerate() {
            let mut cells = Vec::from_iter((0..rows).map(|row| row < count));
            random.shuffle(&mut cells);
            (0..).zip(cells).for_each(|(row, block)| board.set_block(row, column, block));
        }
        Ok(Box::new(board))
    }

    fn key(&self, _: &Control) -> Result<String, Stopped> {
        let heights = self.solve().column_counts();
        Ok(Vec::from_iter(heights.iter().map(usize::to_string)).join(", "))
    }

    fn key_legend(&self) -> Message {
        msg!("print-key-gravity-bomb")
    }

    fn first_hint(&self, _: &Control) -> Result<Message, Problem> {
        let counts = self.column_counts();
        let poorest = (0..counts.len()).min_by_key(|&column| counts[column]).unwrap_or(0);
        Ok(msg!("print-hint-gravity-bomb", column = poorest + 1))
    }

    fn printed_rules(&self) -> Vec<PrintedRule> {
        let KindNames { name, title } = Self::names();
        vec![PrintedRule { name, title: msg!(title), words: self.rules() }]
    }

    fn rule_example(&self, _: &str, _: &Control) -> Result<Box<dyn Puzzle>, Problem> {
        Ok(Box::new(Self::from_rows(&["X..X", "..X.", "XX.X", "...X"])?))
    }

    /// A hash that the board shares with its mirror image. Blocks fall down, so a board that is
    /// turned is another puzzle.
    fn likeness(&self) -> u64 {
        let rows = self.to_rows();
        let mirrored = rows.iter().map(|row| row.chars().rev().collect()).collect();
        least_hash([rows, mirrored])
    }
}

#[cfg(test)]
mod tests {
    use std::any::Any;

    use super::*;

    #[test]
    fn a_variant_has_as_many_blocks_before_and_after() {
        let blocks = |board: &GravityBomb| board.column_counts().iter().sum::<usize>();
        for seed in 0..200 {
            let task = GravityBomb::generate(1 + seed % 9, 1 + seed / 25, seed as u64);
            let variant = task.similar_task(0, &mut Random::new(1), &Control::default()).unwrap();
            let variant: &GravityBomb = (&*variant as &dyn Any).downcast_ref().unwrap();
            assert_eq!(blocks(variant), blocks(&task));
            assert_eq!(blocks(&variant.solve()), blocks(&task.solve()));
        }
    }
}
