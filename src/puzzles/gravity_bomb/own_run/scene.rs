//! A learner's board or counts beside the right ones.

use super::cells::Cells;
use crate::engine::{Message, msg};
use crate::puzzles::gravity_bomb::GravityBomb;
use crate::puzzles::gravity_bomb::picture::BoardPicture;
use crate::puzzles::gravity_bomb::tile::Lights;
use crate::puzzles::gravity_bomb::well::Highlights;
use crate::scene::{
    Camera, Framing, Icon, Lens, Rect, Scene, Stage, Stroke, Text, Vec2, pos2, vec2,
};

/// The room to the left of a board and above it, for its rulers and its title.
const BEFORE: Vec2 = vec2(36.0, 60.0);
/// The room to the right of a board and under it, for a bracket and for counts.
const AFTER: Vec2 = vec2(22.0, 40.0);
const LARGEST_CELL: f32 = 84.0;
const MOST_MARKS: usize = 40;
/// How many rows or columns more than the puzzle's are drawn of a board that is too large.
const MOST_EXTRA: usize = 3;

pub(super) struct Side {
    pub(super) title: Message,
    pub(super) cells: Cells,
    /// The numbers that stand under the columns.
    pub(super) counts: Vec<i64>,
    /// The row and column of each cell that is wrong.
    pub(super) wrong: Vec<[usize; 2]>,
    pub(super) wrong_columns: Vec<usize>,
    /// The rows that are one and the same list.
    pub(super) shared_rows: Vec<usize>,
    /// How many rows at the floor are framed as vanishing, and whether that number is right.
    pub(super) vanishing: Option<(i64, bool)>,
}

impl Side {
    pub(super) fn new(title: Message, cells: Cells) -> Self {
        let (counts, wrong, wrong_columns, shared_rows) = Default::default();
        Self { title, cells, counts, wrong, wrong_columns, shared_rows, vanishing: None }
    }

    pub(super) fn of_counts(title: Message, counts: &[i64], rows: usize) -> Self {
        Self { counts: counts.into(), ..Self::new(title, Cells::of_piles(counts, rows)) }
    }
}

/// The program's answer beside the right one.
pub(in crate::puzzles::gravity_bomb) fn answers(
    input: &GravityBomb,
    got: Option<&[String]>,
    stage: &Stage,
) -> Scene {
    let (right, cells) =
        (Cells::of_board(&input.solve()), got.map(Cells::of_words).unwrap_or_default());
    let wrong = cells.differences(&right).filter(|_| got.is_some()).take(MOST_MARKS).collect();
    let title = msg!(if got.is_some() { "own-answer" } else { "own-no-answer" });
    let size = right.size();
    draw(
        Side { wrong, ..Side::new(title, cells) },
        Some(Side::new(msg!("own-right-answer"), right)),
        size,
        stage,
    )
}

/// Draws the sides next to each other, or one over the other if they are larger so. `size` has the
/// puzzle's rows and columns.
pub(super) fn draw(own: Side, right: Option<Side>, size: [usize; 2], stage: &Stage) -> Scene {
    let own_size =
        [0, 1].map(|axis| own.cells.size()[axis].clamp(size[axis], size[axis] + MOST_EXTRA));
    let sides = Vec::from_iter([(own, own_size)].into_iter().chain(right.map(|it| (it, size))));
    let (count, cells) = (sides.len() as f32, vec2(own_size[1] as f32, own_size[0] as f32));
    let cell_in = |parts: Vec2| ((stage.size - vec2(12.0, 12.0)) / parts - BEFORE - AFTER) / cells;
    let parts = [vec2(count, 1.0), vec2(1.0, count)];
    let cell_size = |parts| cell_in(parts).min_elem().clamp(0.05, LARGEST_CELL);
    let parts = parts[usize::from(cell_size(parts[1]) > 1.15 * cell_size(parts[0]))];
    let board = cells * cell_size(parts);
    let room = (board + BEFORE + AFTER).max(vec2((stage.size.x / parts.x).min(190.0), 0.0));
    let mut scene = Scene::sky_with_horizon(stage);
    for (place, (side, [rows, columns])) in sides.into_iter().enumerate() {
        let shift = (parts - Vec2::splat(1.0)) * room * (place as f32 - 0.5);
        let window =
            Rect::from_center_size(stage.rect().center() + shift + (BEFORE - AFTER) / 2.0, board);
        let framing = Framing {
            window,
            cells: [columns, rows],
            legible: 0.0,
            largest: cell_size(parts),
            focus: [0.0; 2],
        };
        scene = side.draw(scene, Camera::default().lens(framing), rows, stage);
    }
    scene
}

impl Side {
    fn draw(&self, scene: Scene, lens: Lens, rows: usize, stage: &Stage) -> Scene {
        let highlights = Highlights { wrong_columns: &self.wrong_columns, ..Default::default() };
        let mut picture = BoardPicture::over(scene, lens, rows, highlights, stage);
        for column in lens.columns() {
            let blocks = (0..rows).filter(|&row| self.cells.has_block([row, column]));
            picture.standing(column, blocks, |row| Lights::of(column, row));
        }
        let (mut scene, board, palette) = (picture.finish(0), lens.board_rect(), stage.palette);
        let title = Text::new(
            stage.language.say(&self.title),
            board.center_top() - vec2(0.0, 44.0),
            15.0,
            palette.text,
        );
        let room = 2.0 * title.at.x.min(stage.size.x - title.at.x);
        let size = title.size * (room / (1.1 * title.bounds().width())).min(1.0);
        scene.text(Text { size: size.floor().max(1.0), ..title }.bold());
        for (column, count) in lens.columns().zip(&self.counts).filter(|_| lens.scale >= 14.0) {
            let ink =
                if self.wrong_columns.contains(&column) { palette.wrong.ink } else { palette.text };
            let at = pos2(lens.x(column as f64 + 0.5), board.bottom() + 20.0);
            let count = Text::new(
                count.clamp(&-99, &999),
                at,
                (lens.scale * 0.5).clamp(10.0, 20.0).round(),
                ink,
            );
            scene.text(count.bold());
        }
        let is_drawn =
            |&&[row, column]: &&[usize; 2]| row < rows && lens.columns().contains(&column);
        for &[row, column] in self.wrong.iter().filter(is_drawn).take(MOST_MARKS) {
            let cell = lens.cell_rect([column, row]);
            match lens.scale >= 30.0 {
                true => scene.mark_mistake(cell.shrink(1.5), palette),
                false => scene.outline_rect(cell, 2.0, Stroke::new(2.0, palette.wrong.ink)),
            }
        }
        if let Some((count, is_right)) = self.vanishing {
            let (icon, meaning) = if is_right {
                (Icon::Tick, palette.concluded)
            } else {
                (Icon::Cross, palette.wrong)
            };
            let area = lens.area(lens.columns(), rows - count.clamp(0, rows as i64) as usize..rows);
            scene.outline_rect(area, 3.0, Stroke::new(3.0, meaning.ink));
            scene.guess_badge(icon, area.right_top(), 9.0, meaning);
        }
        self.draw_shared_rows(&mut scene, &lens, rows, stage);
        scene
    }

    /// Joins the rows that are one list by a bracket.
    fn draw_shared_rows(&self, scene: &mut Scene, lens: &Lens, rows: usize, stage: &Stage) {
        let ys = Vec::from_iter(
            self.shared_rows.iter().filter(|&&it| it < rows).map(|&it| lens.y(it as f64 + 0.5)),
        );
        let (&[top, ..], board) = (&ys[..], lens.board_rect()) else { return };
        let (pen, x) = (Stroke::new(2.0, stage.palette.used.ink), board.right() + 14.0);
        ys.iter().for_each(|&y| scene.line([pos2(board.right() + 3.0, y), pos2(x, y)], pen));
        let at = board.center_bottom() + vec2(0.0, 22.0);
        let words =
            Text::new(stage.language.say(&msg!("bomb-own-one-list")), at, 13.0, pen.color).bold();
        let end = (words.bounds().right() + 4.0).min(x);
        let foot = if end < x { at.y } else { at.y - 11.0 };
        scene.line([pos2(x, top), pos2(x, foot), pos2(end, foot)], pen);
        scene.text(words);
    }
}
