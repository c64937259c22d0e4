//! Screenshots of Gridfall's own board.

use super::*;
use crate::engine::Language;
use crate::scene::Stage;
use crate::skyscrapers::picture::Picture;

fn screenshot(picture: &Picture, palette: &'static Palette) -> Vec<ScannedGrid> {
    let stage = Stage::new(vec2(940.0, 752.0), palette, Language::ALL[0]);
    let page = crate::export::picture(picture.flat(&stage), "", "", palette).unwrap();
    let (bytes, width) = page.pixels(1.0);
    let pixels = bytes.chunks(4).map(|it| [it[0], it[1], it[2], it[3]]);
    let photo = Photo::from_pixels([width, bytes.len() / 4 / width], pixels).unwrap();
    scan(&photo, &Control::default()).unwrap()
}

/// Plays most of the puzzle, with marks in the other cells and some clues ticked, and reads it
/// back.
#[track_caller]
fn assert_game_is_read(request: Request, palette: &'static Palette) {
    let (puzzle, solution) = solved(generate(request, 1, &Control::default()).unwrap());
    let (mut picture, mut whole) = (Picture::new(&puzzle), puzzle.clone());
    let mut entries = BTreeSet::new();
    // Marks that all stand round digits would be taken for the style of the givens.
    let bare = open_cells(&puzzle).find(|&cell| puzzle.ruleset().parity(cell).is_some());
    for (turn, cell) in open_cells(&puzzle).filter(|&cell| Some(cell) != bare).enumerate() {
        let own = Values::only(solution[cell]);
        match turn % 7 {
            1 => picture.cells[cell].marks = own | Values::only(2) | Values::only(3),
            4 => picture.cells[cell].marks = own,
            _ => {
                picture.cells[cell].value = Some(solution[cell]);
                whole.reveal(Site::Cell(cell), &solution);
                entries.insert(cell);
            }
        }
    }
    puzzle.clues().step_by(3).for_each(|(clue, _)| picture.clue(clue).ticked = true);
    let grids = screenshot(&picture, palette);
    assert_plainly(&grids, &[&whole]);
    for cell in puzzle.cells() {
        let read = grids[0].marks.get(&cell).copied().unwrap_or_default();
        assert_eq!(read, picture.cells[cell].marks, "{cell}");
    }
    assert_eq!(grids[0].entries, entries);
}

#[test]
fn a_game_is_read_with_its_entries_and_its_marks() {
    for (size, palette) in
        [(4, &Palette::DARK), (6, &Palette::LIGHT), (6, &Palette::DARK), (9, &Palette::LIGHT)]
    {
        assert_game_is_read(Request::new(size, Grade::Easy), palette);
    }
}

#[test]
fn entries_of_the_highlighted_height_stay_entries() {
    let (puzzle, solution) =
        solved(generate(Request::new(6, Grade::Easy), 1, &Control::default()).unwrap());
    let entries = BTreeSet::from_iter(open_cells(&puzzle).filter(|&cell| solution[cell] > 3));
    let mut picture = Picture::new(&puzzle);
    for &cell in &entries {
        (picture.cells[cell].value, picture.cells[cell].echo) = (Some(solution[cell]), Some(5));
    }
    for palette in [&Palette::LIGHT, &Palette::DARK] {
        assert_eq!(screenshot(&picture, palette)[0].entries, entries);
    }
}

#[test]
fn further_rules_are_read_among_the_buildings() {
    let with =
        |variants: &[Variant]| Request::new(6, Grade::Easy).with_variants(variants.iter().copied());
    for palette in [&Palette::LIGHT, &Palette::DARK] {
        assert_game_is_read(with(&[Variant::Diagonals]), palette);
        assert_game_is_read(with(&[Variant::Regions, Variant::Parity, Variant::Signs]), palette);
    }
}
