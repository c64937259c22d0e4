//! Ink in a clue's place that is no clear number.

use emath::Pos2;

use super::*;
use crate::scene::{Color, Scene, Stroke, Text};
use crate::skyscrapers::model::Clue;

#[test]
fn a_spoilt_clue_is_read_or_in_doubt_though_the_others_give_one_solution() {
    let spoilt: [fn(&mut Scene, Pos2, Color); 5] = [
        |scene, at, ink| scene.text(Text::new(2, at, 5.0, ink)),
        |scene, at, ink| scene.text(Text::new(2, at + vec2(8.0, 6.5), 15.0, ink)),
        |scene, at, ink| scene.fill_circle(at, 6.0, ink),
        |scene, at, ink| scene.fill_circle(at, 5.0, Palette::PRINT.canvas.mix(ink, 0.3)),
        |scene, at, ink| {
            let scribble = [(-6.0, -6.0), (7.0, -2.0), (-5.0, 3.0), (2.0, -7.0), (4.0, 7.0)];
            scene.line(scribble.map(|it| at + Vec2::from(it)), Stroke::new(1.5, ink));
        },
    ];
    let (puzzle, solution) = puzzle(6, false);
    let full = puzzle.with_clues_from(&solution);
    let is_spare = |clue: &Clue| puzzle.clue(*clue).is_none() && full.clue(*clue) == Some(2);
    let mut spare = Vec::from_iter(Clue::all(6).filter(is_spare)).into_iter().cycle();
    for style in [Style::Ruled, Style::BoxedClues] {
        for (index, draw) in spoilt.into_iter().enumerate() {
            let (clue, mut page) = (spare.next().unwrap(), Page::of(&puzzle, style, false));
            page.draw_at(clue, 6, draw);
            let grid = &grids_on(&page.image())[0];
            let doubts = Vec::from_iter(grid.doubts.keys().copied());
            let is_read = index < 2 && grid.puzzle.clue(clue) == Some(2) && doubts.is_empty();
            assert!(is_read || doubts == [Constraint::Clue(clue)], "{style:?} {index}: {doubts:?}");
            assert_eq!(grid.puzzle.without(Site::Clue(clue)), puzzle);
        }
    }
}

#[test]
fn arrows_in_empty_places_are_no_clues_and_raise_no_doubt() {
    let (puzzle, _) = puzzle(6, false);
    for count in [1, usize::MAX] {
        let mut page = Page::of(&puzzle, Style::Ruled, false);
        let empty = Clue::all(6).filter(|&clue| puzzle.clue(clue).is_none());
        empty.take(count).for_each(|clue| page.point_along(clue, 6));
        assert_plainly(&grids_on(&page.image()), &[&puzzle]);
    }
}
