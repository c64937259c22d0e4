use super::*;
use crate::skyscrapers::model::{Inequality, Parity, Regions, Variant, Variants};

fn varied(size: u8, variants: &[Variant], seed: u64) -> Skyscrapers {
    let variants = Variants::from_iter(variants.iter().copied());
    let request = Request::new(size, Grade::Easy).with_variants(variants);
    generate(request, seed, &Control::default()).unwrap()
}

fn page_of(puzzle: &Skyscrapers, is_dark: bool) -> Page {
    let (mut page, ruleset) = (Page::of(puzzle, Style::Ruled, is_dark), puzzle.ruleset());
    ruleset.parities().iter().for_each(|&(cell, parity)| page.mark(cell, parity));
    page.draw(puzzle, Style::Ruled, pos2(2.5, 3.0));
    ruleset.regions().inspect(|regions| page.border(regions));
    ruleset.inequalities().iter().for_each(|&sign| page.sign(sign));
    page
}

#[track_caller]
fn assert_left_out(page: &Page, puzzle: &Skyscrapers) {
    let grid = &grids_on(&page.image())[0];
    assert_eq!(&grid.puzzle, puzzle);
    assert_eq!(Vec::from_iter(grid.warnings().iter().map(|it| it.id)), ["scan-unread-rules"]);
}

#[test]
fn regions_marks_and_signs_are_read_from_screenshots_and_photos() {
    use Variant::{Parity, Regions, Signs};
    let mut random = Rng::with_seed(1);
    let kinds: [&[Variant]; 4] = [&[Regions], &[Parity], &[Signs], &[Regions, Parity, Signs]];
    for (seed, (size, variants)) in (0..).zip((5..).zip(kinds)) {
        let puzzle = varied(size, variants, seed);
        assert_plainly(&grids_on(&page_of(&puzzle, true).image()), &[&puzzle]);
        let jpeg = camera::photograph(&page_of(&puzzle, false).image(), [1400, 1100], &mut random);
        assert_plainly(&grids_in(&jpeg), &[&puzzle]);
    }
}

#[test]
fn regions_are_told_by_their_tints_alone() {
    let puzzle = varied(6, &[Variant::Regions], 1);
    let mut page = Page::of(&puzzle, Style::Ruled, false);
    page.tint(&puzzle, &puzzle.ruleset().regions().unwrap());
    assert_plainly(&grids_on(&page.image()), &[&puzzle]);
}

#[test]
fn what_the_solver_does_not_bear_out_is_left_out_with_a_warning() {
    let (puzzle, solution) = puzzle(6, false);
    let uneven = Regions::from_fn(6, |cell| (cell.row + cell.column) / 3);
    let mut page = page_of(&puzzle, false);
    page.border(&uneven);
    assert_left_out(&page, &puzzle);

    let is_false = |sign: &Inequality| solution[sign.lower] > solution[sign.higher];
    let mut page = page_of(&puzzle, false);
    Inequality::all(6).filter(is_false).take(4).for_each(|sign| page.sign(sign));
    assert_left_out(&page, &puzzle);

    // One that is true but not needed may be true by luck.
    let mut page = page_of(&puzzle, false);
    page.sign(Inequality::all(6).find(|sign| !is_false(sign)).unwrap());
    assert_left_out(&page, &puzzle);
}

#[test]
fn a_cursor_is_no_even_mark() {
    let (puzzle, _) = puzzle(5, false);
    for cell in open_cells(&puzzle).take(3) {
        let mut page = page_of(&puzzle, false);
        page.mark(cell, Parity::Even);
        assert_plainly(&grids_on(&page.image()), &[&puzzle]);
    }
}
