use super::*;
use crate::scene::{Shape, Stage};
use crate::skyscrapers::model::{House, Side};

fn puzzle() -> Skyscrapers {
    let mut puzzle = Skyscrapers::new(4, 3).unwrap();
    Clue::all(4).for_each(|clue| puzzle.set_clue(clue, 2).unwrap());
    Cell::all(4).take(4).for_each(|cell| puzzle.set_given(cell, Some(cell.column)).unwrap());
    puzzle
}

#[test]
fn every_state_of_a_cell_and_a_clue_has_its_contrast_in_every_palette() {
    let puzzle = puzzle();
    for (stage, flags) in
        Stage::samples().flat_map(|stage| (0..256).map(move |flags| (stage, flags)))
    {
        let (mut picture, is) = (Picture::new(&puzzle), |bit: u8| flags >> bit & 1 == 1);
        for cell in puzzle.cells() {
            let look = &mut picture.cells[cell];
            (look.lit, look.changed, look.broken, look.supposed, look.building) =
                (is(0), is(1), is(2), is(3), is(4));
            look.value = (cell.row < 2).then_some(cell.column);
            look.selected = cell.row == 3 && is(6);
            look.spots = if is(7) { puzzle.values() } else { Values::NONE };
            look.echo = is(5).then_some(2);
            look.marks = if cell.row == 2 { puzzle.values() } else { Values::NONE };
            [look.struck, look.ringed] =
                [6, 7].map(|bit| if is(bit) { Values::only(cell.column) } else { Values::NONE });
        }
        let states = [ClueState::Plain, ClueState::Used, ClueState::Broken, ClueState::Spare];
        for clue in Clue::all(4) {
            *picture.clue(clue) = ClueAppearance {
                state: states[usize::from(clue.index)],
                ticked: is(0),
                changed: is(1),
            };
        }
        picture.lit_houses = is(2).then_some(House::Row(0)).into_iter().collect();
        picture.broken_houses = is(3).then_some(House::Column(0)).into_iter().collect();
        picture.flat_in_look(&stage, is(4)).assert_legible(stage.palette.canvas);
    }
}

#[test]
fn the_city_draws_last_the_building_that_is_nearest_to_the_eye() {
    let (puzzle, stage) = (puzzle(), Stage::samples().nth(1).unwrap());
    let heights_from = |side: Side| {
        let mut bare = puzzle.clone();
        Clue::all(4).for_each(|clue| bare.set_clue(clue, 0).unwrap());
        let scene = Picture::new(&bare).city(side.city_angle(), &stage);
        assert!(scene.shapes.iter().any(|shape| matches!(shape, Shape::Polygon { .. })));
        scene.texts().concat()
    };
    assert_eq!([Side::Right, Side::Left].map(heights_from), ["123", "321"]);
}

#[test]
fn a_selected_height_lights_its_other_places() {
    let (puzzle, stage) = (puzzle(), Stage::samples().next().unwrap());
    let mut picture = Picture::new(&puzzle);
    puzzle.cells().for_each(|cell| picture.cells[cell].echo = Some(2));
    let is_lit = |shape: &&Shape| matches!(shape, Shape::Rect { fill, .. } if *fill == Some(stage.palette.entry.tint));
    assert_eq!(picture.flat(&stage).shapes.iter().filter(is_lit).count(), 1);
}
