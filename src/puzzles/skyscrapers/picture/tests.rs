use std::collections::BTreeSet;

use super::*;
use crate::engine::{Language, Progress};
use crate::scene::{Color, Palette, Rect, Scene, Shape, Stage, vec2};
use crate::skyscrapers::model::{House, Side};
use crate::skyscrapers::play::{CellColour, PlayerCell};
use crate::skyscrapers::rules::Sketch;

fn puzzle() -> Skyscrapers {
    let mut puzzle = Skyscrapers::new(4, 3).unwrap();
    Clue::all(4).for_each(|clue| puzzle.set_clue(clue, 2).unwrap());
    Cell::all(4).take(4).for_each(|cell| puzzle.set_given(cell, Some(cell.column)).unwrap());
    puzzle
}

fn window(palette: &'static Palette) -> Stage {
    Stage::new(vec2(940.0, 752.0), palette, Language::ALL[0])
}

/// A picture in which every cell is built.
fn built(puzzle: &Skyscrapers) -> Picture<'_> {
    let mut picture = Picture::new(puzzle);
    for cell in puzzle.cells() {
        picture.cells[cell].value = Some((3 * cell.row + cell.column) % puzzle.heights() + 1);
    }
    picture
}

fn count_filled(scene: &Scene, is_such: impl Fn(Color) -> bool) -> usize {
    let is_filled = |shape: &&Shape| match **shape {
        Shape::Rect { fill: Some(fill), .. } | Shape::Polygon { fill, .. } => is_such(fill),
        _ => false,
    };
    scene.shapes.iter().filter(is_filled).count()
}

fn lit_windows(scene: &Scene) -> usize {
    count_filled(scene, |Color([red, _, blue, _])| red > 190 && red > blue)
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
            look.selected = cell.row % 2 == 1 && is(6);
            look.colour =
                [None, Some(CellColour::Pink), Some(CellColour::Teal)][flags as usize % 3];
            (look.on_trial, look.undecided) = (flags % 5 == 0, flags % 7 == 0);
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
        picture.is_edited = flags % 11 < 4;
        picture.flat_in_look(&stage, is(4)).assert_legible(stage.palette.canvas);
        picture.city(Picture::CITY_ANGLE, &stage).assert_legible(stage.palette.canvas);
    }
}

#[test]
fn from_a_side_the_city_shows_the_heights_that_a_clue_there_sees() {
    let (puzzle, stage) = (puzzle(), Stage::samples().nth(1).unwrap());
    let heights_from = |side: Side| {
        let mut bare = puzzle.clone();
        Clue::all(4).for_each(|clue| bare.set_clue(clue, 0).unwrap());
        let scene = Picture::new(&bare).city(side.city_angle(), &stage);
        assert!(scene.shapes.iter().any(|shape| matches!(shape, Shape::Polygon { .. })));
        scene.texts().concat()
    };
    assert_eq!([Side::Right, Side::Left].map(heights_from), ["3", "321"]);
}

#[test]
fn a_selected_height_lights_its_other_places() {
    let (puzzle, stage) = (puzzle(), Stage::samples().next().unwrap());
    let mut picture = Picture::new(&puzzle);
    puzzle.cells().for_each(|cell| picture.cells[cell].echo = Some(2));
    let scene = picture.flat(&stage);
    let layout = BoardLayout::new(&puzzle, &stage, false);
    let is_lit = |&cell: &Cell| {
        let fill = Some(stage.palette.entry.tint);
        scene.shapes.contains(&Shape::Rect {
            rect: layout.cell(cell),
            radius: 0.0,
            fill,
            stroke: None,
        })
    };
    assert_eq!(Vec::from_iter(puzzle.cells().filter(is_lit)), [Cell::new(0, 2)]);
}

#[test]
fn the_board_fills_the_window_and_stays_still_as_its_lines_are_named() {
    let stage = window(&Palette::LIGHT);
    for size in 3..=Skyscrapers::MAX_SIZE {
        let puzzle = Skyscrapers::new(size.into(), size.into()).unwrap();
        let [bare, named] = [false, true].map(|it| BoardLayout::new(&puzzle, &stage, it));
        assert_eq!(bare.grid(), named.grid());
        let [top, bottom] = [Side::Top, Side::Bottom].map(|side| Clue::new(side, 0));
        assert!(bare.clue(bottom).center().y - bare.clue(top).center().y >= 600.0, "{size}");
        assert!(
            stage.rect().contains_rect(Rect::from_center_size(bare.name(top), vec2(20.0, 12.0)))
        );
    }
}

#[test]
fn the_cursor_leaves_its_corner_to_a_regions_name_or_a_badge() {
    let puzzle = puzzle();
    let layout = BoardLayout::new(&puzzle, &window(&Palette::LIGHT), false);
    let (clue, given) = (Clue::new(Side::Top, 1), Cell::new(0, 1));
    let mut picture = Picture::new(&puzzle);
    (picture.regions, picture.names_regions) = (Some(Regions::boxes(4)), true);
    picture.flag(Constraint::Clue(clue), ClueState::Spare);
    picture.flag(Constraint::Given(given), ClueState::Spare);
    let taken = Site::all(4).filter(|&site| picture.cursor_frame(site, &layout).is_corner_taken);
    let named = [(0, 0), (0, 2), (2, 0), (2, 2)].map(|(row, column)| Cell::new(row, column));
    let signed = named.into_iter().chain([given]).map(Site::Cell).chain([Site::Clue(clue)]);
    assert_eq!(BTreeSet::from_iter(taken), BTreeSet::from_iter(signed));
}

#[test]
fn a_board_with_no_numbering_names_only_the_lines_of_a_step() {
    let (puzzle, stage) = (puzzle(), window(&Palette::LIGHT));
    let names = |picture: &Picture| {
        let scene = picture.flat(&stage);
        Vec::from_iter(scene.texts().into_iter().filter(|it| it.starts_with(['r', 'c']))).join(" ")
    };
    let mut picture = Picture::new(&puzzle);
    assert_eq!(names(&picture), "");
    picture.cells[Cell::new(1, 3)].changed = true;
    assert_eq!(names(&picture), "r2 c4");
}

#[test]
fn a_line_of_sight_goes_only_as_far_as_is_sure() {
    let (mut puzzle, clue) = (Skyscrapers::new(5, 5).unwrap(), Clue::new(Side::Left, 0));
    puzzle.set_clue(clue, 2).unwrap();
    let seen = |row: [u8; 5]| {
        let mut picture = Picture::new(&puzzle);
        picture.clue(clue).state = ClueState::Used;
        for (cell, height) in clue.cells(5).zip(row) {
            picture.cells[cell].value = (height > 0).then_some(height);
        }
        Stage::samples().for_each(|it| picture.flat(&it).assert_legible(it.palette.canvas));
        let sight = picture.sight().unwrap();
        Vec::from_iter(clue.cells(5).filter(|&cell| sight.sees(cell)).map(|cell| cell.column))
    };
    assert_eq!(seen([4, 0, 5, 0, 1]), [0, 2]);
    assert_eq!(seen([3, 0, 5, 0, 1]), [0]);
    assert_eq!(seen([1, 3, 2, 4, 5]), [0, 1, 3, 4]);
}

#[test]
fn the_night_city_lights_up_alike_in_either_theme() {
    let puzzle = puzzle();
    let night =
        |lit, palette| built(&puzzle).night_city(Picture::CITY_ANGLE, lit, &window(palette));
    let [none, some, all] = [0.0, 0.4, 1.0].map(|lit| lit_windows(&night(lit, &Palette::LIGHT)));
    assert!(none == 0 && some > 0 && all > some, "{none} {some} {all}");
    assert_eq!(night(1.0, &Palette::LIGHT), night(1.0, &Palette::DARK));
    night(1.0, &Palette::LIGHT).assert_legible(Palette::NIGHT.canvas);
}

#[test]
fn no_size_of_grid_makes_a_scene_too_dear_for_a_frame() {
    let stage = Stage { size: vec2(1500.0, 1000.0), ..window(&Palette::DARK) };
    for size in 1..=usize::from(Skyscrapers::MAX_SIZE) {
        let puzzle = Skyscrapers::new(size, size).unwrap();
        let picture = built(&puzzle);
        for scene in [picture.flat(&stage), picture.night_city(Picture::CITY_ANGLE, 1.0, &stage)] {
            assert!(scene.shapes.len() < 3500, "{} shapes at size {size}", scene.shapes.len());
        }
    }
}

#[test]
fn a_thumbnail_is_a_plan_then_a_city_then_a_lit_city() {
    let (puzzle, stage) = (puzzle(), Stage { size: vec2(190.0, 104.0), ..window(&Palette::DARK) });
    let mut progress = Progress::default();
    let new = thumbnail(&puzzle, &progress, &stage);
    let entry = PlayerCell { entry: Some(3), ..Default::default() };
    let write =
        PlayerGrid { puzzle: &puzzle, sheet: &progress.sheet }.write(Cell::new(3, 3), entry);
    progress.sheet.set_all(vec![write]);
    let begun = thumbnail(&puzzle, &progress, &stage);
    let solved = thumbnail(&puzzle, &Progress { solved: true, ..progress }, &stage);
    new.assert_legible(stage.palette.canvas);
    let summary = |scene: &Scene| (scene.texts().len(), lit_windows(scene) > 0);
    assert_eq!([&new, &begun, &solved].map(summary), [(20, false), (0, false), (0, true)]);
    assert_eq!([&new.shapes[0], &begun.shapes[0]], [&Scene::sky(&stage).shapes[0]; 2]);
}

#[test]
fn a_figure_takes_the_whole_width_and_no_more_than_the_height() {
    let (puzzle, clues) = (puzzle(), vec![Clue::new(Side::Left, 0)]);
    let order =
        Sketch::Order { values: vec![1, PARK, 2, 3], open: vec![true, true, false, false], clues };
    for size in [vec2(300.0, 110.0), vec2(300.0, 150.0), vec2(460.0, 380.0)] {
        for (count, stage) in (1..=6).zip(Stage::samples()) {
            let figure = sketches(
                &vec![order.clone(); count],
                &Position::new(&puzzle),
                &puzzle,
                &Stage { size, ..stage },
            )
            .unwrap();
            assert!(figure.size.x == size.x && figure.size.y <= size.y, "{count} in {size}");
            figure.assert_legible(stage.palette.panel);
        }
    }
}
