mod camera;
mod drawn;
mod further_rules;
mod mistakes;
mod own_board;
mod pencil_marks;
mod unread_clues;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use emath::{Rect, Vec2, pos2, vec2};
use fastrand::Rng;
use image::{ImageFormat, RgbImage, imageops};

use super::further_rules::FurtherRules;
use super::mend::mend;
use super::sighting::{Guess, Sighting};
use super::*;
use crate::engine::ProblemKind;
use crate::scene::Palette;
use crate::skyscrapers::model::{Cell, Constraint, Site, Skyscrapers, Solution, Values, Variant};
use crate::skyscrapers::{Grade, Request, Verdict, generate};
use drawn::{PEN, Page, Style};

fn puzzle(size: u8, sums: bool) -> (Skyscrapers, Solution) {
    let request = Request::new(size, Grade::Easy).with_variants(Variant::Sums.when(sums));
    solved(generate(request, 1, &Control::default()).unwrap())
}

fn solved(puzzle: Skyscrapers) -> (Skyscrapers, Solution) {
    let Ok(Verdict::Unique(solution)) = puzzle.solve(&Control::default()) else { panic!() };
    (puzzle, solution)
}

/// A number that may have these values, the likeliest first.
fn sighting(values: &[u16]) -> Sighting {
    let guess = |(rank, &it): (u8, _)| Guess { value: Some(it), cost: 2.0 * f32::from(rank) };
    Sighting {
        bounds: Rect::ZERO,
        guesses: (0..).zip(values).map(guess).collect(),
        chance: 0.8,
        by_hand: -5.0,
        ink: [-200.0; 3],
        contrast: 200.0,
    }
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn grids_in(bytes: &[u8]) -> Vec<ScannedGrid> {
    scan(&Photo::decode(bytes).unwrap(), &Control::default()).unwrap()
}

fn grids_on(image: &RgbImage) -> Vec<ScannedGrid> {
    grids_in(&encoded(image, ImageFormat::Png))
}

#[track_caller]
fn assert_plainly(grids: &[ScannedGrid], puzzles: &[&Skyscrapers]) {
    assert_eq!(Vec::from_iter(grids.iter().map(|grid| &grid.puzzle)), puzzles);
    assert_eq!(Vec::from_iter(grids.iter().flat_map(ScannedGrid::warnings)), []);
}

fn open_cells(puzzle: &Skyscrapers) -> impl Iterator<Item = Cell> {
    puzzle.cells().filter(|&cell| puzzle.given(cell).is_none())
}

#[test]
fn screenshots_are_read_in_every_style_and_format() {
    let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];
    for turn in 0..12 {
        let (puzzle, _) = puzzle(4 + turn as u8 / 2, turn % 5 == 0);
        let page = Page::of(&puzzle, Style::ALL[turn % 4], turn >= 6);
        assert_plainly(&grids_in(&encoded(&page.image(), formats[turn % 3])), &[&puzzle]);
    }
}

#[test]
fn heavy_lines_are_no_marks() {
    for size in [4, 6, 8] {
        let (puzzle, _) = puzzle(size, false);
        let mut page = Page::of(&puzzle, Style::Ruled, false);
        page.rule_heavily(size);
        assert_plainly(&grids_on(&page.image()), &[&puzzle]);
    }
}

#[test]
fn a_photo_is_turned_and_straightened() {
    let mut random = Rng::with_seed(1);
    for size in [4, 6, 9] {
        let (puzzle, _) = puzzle(size, size == 6);
        let page = Page::of(&puzzle, Style::Ruled, false).image();
        let jpeg = camera::photograph(&page, [1200, 900], &mut random);
        assert_eq!(Photo::decode(&jpeg).unwrap().bounds().size(), vec2(1200.0, 900.0));
        assert_plainly(&grids_in(&jpeg), &[&puzzle]);
        assert_plainly(&grids_on(&imageops::rotate90(&page)), &[&puzzle]);
    }
}

#[test]
fn pencil_marks_are_no_givens_and_entries_are_told_by_their_colour() {
    let (puzzle, solution) = puzzle(6, false);
    let (mut page, mut whole) = (Page::of(&puzzle, Style::Ruled, false), puzzle.clone());
    let (cells, ink) = (Vec::from_iter(open_cells(&puzzle)), Palette::PRINT.text);
    for &cell in &cells[..4] {
        whole.reveal(Site::Cell(cell), &solution);
        page.write(cell, Vec2::ZERO, &solution[cell].to_string(), 15.0, PEN);
    }
    page.write(cells[5], vec2(0.0, -0.28), "1 2 4", 7.0, ink);
    page.write(cells[7], vec2(-0.28, -0.28), "3", 7.0, ink);
    page.write(cells[9], Vec2::ZERO, "5", 7.0, ink);
    let grids = grids_on(&page.image());
    assert_plainly(&grids, &[&whole]);
    assert_eq!(grids[0].entries, BTreeSet::from_iter(cells[..4].iter().copied()));

    // A wrong entry is the player's, and no misread digit.
    let wrong = solution[cells[11]] % 6 + 1;
    page.write(cells[11], Vec2::ZERO, &wrong.to_string(), 15.0, PEN);
    let grid = &grids_on(&page.image())[0];
    assert_eq!((grid.puzzle.given(cells[11]), grid.entries.len()), (Some(wrong), 5));
    assert_eq!(Vec::from_iter(grid.warnings().iter().map(|it| it.id())), ["scan-wrong-entry"]);
}

#[test]
fn each_grid_of_a_page_is_found_in_the_order_of_reading() {
    let [(first, _), (second, _)] = [4, 5].map(|size| puzzle(size, false));
    let mut page = Page::new(vec2(18.0, 10.0), false);
    assert!(grids_on(&page.image()).is_empty());
    page.draw(&first, Style::Ruled, pos2(2.0, 3.2));
    page.draw(&second, Style::Ruled, pos2(11.0, 3.0));
    assert_plainly(&grids_on(&page.image()), &[&first, &second]);
}

#[test]
fn a_grid_is_read_within_corners_that_do_not_cross() {
    let (puzzle, _) = puzzle(5, false);
    let image = Page::of(&puzzle, Style::Ruled, false).image();
    let photo = Photo::decode(&encoded(&image, ImageFormat::Png)).unwrap();
    let pitch = image.width() as f32 / 10.0;
    let [a, b, c, d] =
        [pos2(2.4, 3.1), pos2(7.5, 2.9), pos2(7.6, 8.0), pos2(2.5, 7.9)].map(|it| it * pitch);
    let within = |corners| scan_within(&photo, corners, 5, &Control::default()).unwrap();
    assert_plainly(within([a, b, c, d]).as_slice(), &[&puzzle]);
    assert!(within([a, c, b, d]).is_none());
}

#[test]
fn the_solver_takes_the_next_likeliest_digit_where_the_first_leaves_no_solution() {
    let (puzzle, solution) = puzzle(5, false);
    let full = puzzle.with_clues_from(&solution);
    let values = full.filled_sites().map(|place| (place, full.value_of(place).unwrap()));
    let sightings = BTreeMap::from_iter(values.clone().map(|(place, it)| (place, sighting(&[it]))));
    for (place, value) in values.take(20) {
        let mut misread = sightings.clone();
        misread.insert(place, sighting(&[if value == 1 { 4 } else { 1 }, value]));
        let mended = mend(5, &misread, false, false, &FurtherRules::default(), &Control::default());
        assert_eq!(mended.unwrap().puzzle, full);
    }
}

#[test]
fn a_damaged_picture_is_refused_or_read_and_a_huge_one_is_refused_from_its_header() {
    let image = Page::of(&puzzle(4, false).0, Style::Ruled, false).image();
    let (small, mut random) = (imageops::thumbnail(&image, 120, 120), Rng::with_seed(1));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let whole = encoded(&small, format);
        assert_eq!(Photo::decode(&whole[..40]).unwrap_err().kind(), ProblemKind::Syntax);
        for _ in 0..10 {
            let mut bytes = whole.clone();
            bytes[random.usize(400..whole.len())] = random.u8(..);
            match Photo::decode(&bytes) {
                Ok(photo) => assert!(scan(&photo, &Control::default()).unwrap().len() <= 1),
                Err(problem) => assert!(problem.has_cause("picture-broken")),
            }
        }
    }
    for (width, height) in [(1, 1), (1, 3000), (3000, 2), (40, 40)] {
        assert!(grids_on(&RgbImage::new(width, height)).is_empty());
    }
    // A header with no pixels is found to be damaged only if its size is within the limit.
    for (width, height, kind) in [
        (8160, 6144, ProblemKind::Syntax),
        (10_000, 11_000, ProblemKind::Syntax),
        (10_000, 11_001, ProblemKind::TooLarge),
        (60_000, 60_000, ProblemKind::TooLarge),
    ] {
        let mut header = Vec::new();
        let mut writer = png::Encoder::new(&mut header, width, height).write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
        drop(writer);
        assert_eq!(Photo::decode(&header).unwrap_err().kind(), kind, "{width}×{height}");
    }
}

#[test]
fn an_entry_whose_colour_has_paled_is_still_an_entry() {
    let (puzzle, solution) = puzzle(6, false);
    let mut page = Page::of(&puzzle, Style::Ruled, false);
    let inks = [0x007800, 0x007800, 0x007800, 0x004800].map(crate::scene::Color::hex);
    let written = Vec::from_iter(open_cells(&puzzle).zip(inks));
    for &(cell, ink) in &written {
        page.write(cell, Vec2::ZERO, &solution[cell].to_string(), 15.0, ink);
    }
    assert_eq!(grids_on(&page.image())[0].entries, written.iter().map(|it| it.0).collect());
}
