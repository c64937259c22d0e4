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
fn assert_left_out(page: &Page, puzzle: &Skyscrapers, what: &str) {
    let grid = &grids_on(&page.image())[0];
    assert_eq!(&grid.puzzle, puzzle);
    let warning = grid.warnings()[0].to_string();
    assert!(warning.contains(&format!("show {what} that could not be read")), "{warning}");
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
    assert_left_out(&page, &puzzle, "regions");

    let is_false = |sign: &Inequality| solution[sign.lower] > solution[sign.higher];
    let mut page = page_of(&puzzle, false);
    Inequality::all(6).filter(is_false).take(4).for_each(|sign| page.sign(sign));
    assert_left_out(&page, &puzzle, "inequality signs");

    // One that is true but not needed may be true by luck.
    let mut page = page_of(&puzzle, false);
    page.sign(Inequality::all(6).find(|sign| !is_false(sign)).unwrap());
    assert_left_out(&page, &puzzle, "inequality signs");
}

#[test]
fn the_halo_beside_the_lines_of_a_shrunken_screenshot_is_no_mark() {
    let (puzzle, _) = puzzle(6, false);
    let mut grey = page_of(&puzzle, false).image();
    grey.iter_mut().for_each(|tone| *tone -= *tone / 6);
    for pitch in [27.3, 28.8, 30.4, 33.7] {
        let width = (11.0 * pitch) as u32;
        let height = width * grey.height() / grey.width();
        let small = imageops::resize(&grey, width, height, imageops::Lanczos3);
        assert_plainly(&grids_on(&small), &[&puzzle]);
    }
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

#[test]
fn a_cursor_hides_neither_the_regions_nor_a_circle() {
    let puzzle = varied(6, &[Variant::Regions, Variant::Parity], 2);
    let parities = puzzle.ruleset().parities();
    let circled = parities.iter().find(|it| it.1 == Parity::Odd).unwrap().0;
    let is_bare = |cell: &Cell| parities.iter().all(|it| it.0 != *cell);
    for cell in open_cells(&puzzle).filter(is_bare).step_by(9).chain([circled]) {
        let mut page = page_of(&puzzle, false);
        page.point_at(cell);
        assert_plainly(&grids_on(&page.image()), &[&puzzle]);
    }
}

#[test]
fn an_empty_ring_is_no_unread_digit() {
    let (mut puzzle, solution) = puzzle(6, false);
    let odd = Vec::from_iter(open_cells(&puzzle).filter(|&cell| solution[cell] % 2 == 1).take(6));
    let mut page = page_of(&puzzle, true);
    for (cell, radius) in odd.into_iter().zip([0.3, 0.32, 0.34, 0.36, 0.38, 0.4]) {
        page.ring(cell, radius);
        puzzle.set_parity(cell, Some(Parity::Odd)).unwrap();
    }
    assert_plainly(&grids_on(&page.image()), &[&puzzle]);
}

#[test]
fn no_rule_is_invented_to_make_up_for_what_was_left_out() {
    for seed in 0..4 {
        let puzzle = varied(4, &[Variant::Signs], seed);
        let mut page = Page::of(&puzzle, Style::Ruled, false);
        // No heights fall all the way round a square.
        for corner in [0, 2] {
            let round = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)];
            let round = round.map(|it| Cell::new(corner + it.0, corner + it.1));
            round.windows(2).for_each(|it| page.sign(Inequality { lower: it[0], higher: it[1] }));
        }
        let grid = &grids_on(&page.image())[0];
        assert!(grid.puzzle.clues().eq(puzzle.clues()), "{seed}");
        assert!(grid.puzzle.variants().is_within(Variant::Signs.when(true)), "{seed}");
        assert_eq!(grid.puzzle.parks(), 0, "{seed}");
        assert!(!grid.warnings().is_empty(), "{seed}");
    }
}

#[test]
fn false_marks_do_not_take_the_signs_with_them() {
    let puzzle = varied(5, &[Variant::Signs], 1);
    let mut page = page_of(&puzzle, false);
    // A line of five has only two even heights.
    (0..10).for_each(|at| page.mark(Cell::new(1 + at / 5 * 2, at % 5), Parity::Even));
    page.draw(&puzzle, Style::Ruled, pos2(2.5, 3.0));
    assert_left_out(&page, &puzzle, "odd and even marks");
}

#[test]
fn a_false_sign_or_mark_costs_only_itself() {
    let (mut whole, solution) = puzzle(6, false);
    let signs = Inequality::all(6).step_by(9).map(Constraint::from);
    let marks = Vec::from_iter(open_cells(&whole).step_by(7).map(Constraint::Odd));
    for it in signs.chain(marks) {
        whole.put(if whole.read(it, &solution) == 1 { it } else { it.opposite() }, Some(1));
    }
    for right in whole.constraints().filter(Constraint::is_annotation).step_by(3) {
        let mut shown = whole.clone();
        shown.put(right.opposite(), Some(1));
        let grid = &grids_on(&page_of(&shown, false).image())[0];
        assert_eq!(grid.puzzle, whole.without(right));
        assert_eq!(grid.doubts, BTreeMap::from([(right.opposite(), Doubt::Changed)]));
        assert!(grid.warnings()[0].to_string().contains(&right.opposite().to_string()));
    }
}

#[test]
fn a_needed_sign_that_is_the_wrong_way_is_turned_or_suspected() {
    let puzzle = varied(5, &[Variant::Signs], 1);
    let mut outcomes = BTreeSet::new();
    for right in puzzle.constraints().filter(Constraint::is_annotation) {
        let mut shown = puzzle.clone();
        shown.put(right.opposite(), Some(1));
        if Solutions::of(&shown, 10_000, &Control::default()) != Ok(Solutions::None) {
            continue;
        }
        let grid = &grids_on(&page_of(&shown, false).image())[0];
        let doubt = grid.doubts[&right.opposite()];
        assert_eq!(grid.puzzle.without_all(&[right, right.opposite()]), puzzle.without(right));
        assert_eq!(grid.puzzle == shown, doubt == Doubt::Suspect);
        assert_eq!(grid.solutions, Solutions::One);
        outcomes.insert(doubt);
    }
    assert!(outcomes.contains(&Doubt::Changed));
}

#[test]
fn a_sign_may_be_a_filled_triangle() {
    let puzzle = varied(6, &[Variant::Signs], 1);
    let mut page = Page::of(&puzzle, Style::Ruled, false);
    puzzle.ruleset().inequalities().iter().for_each(|&sign| page.triangle(sign));
    assert_plainly(&grids_on(&page.image()), &[&puzzle]);
}

#[test]
fn a_puzzle_that_lacks_a_rule_does_not_lose_to_a_square_that_has_one_solution_by_chance() {
    for (seed, style) in [(0, Style::BoxedClues), (4, Style::Ruled), (7, Style::Tiles)] {
        let puzzle = varied(4, &[Variant::Signs], seed);
        let grid = &grids_on(&Page::of(&puzzle, style, false).image())[0];
        assert!(grid.puzzle.clues().eq(puzzle.clues()), "{seed}: {:?}", grid.puzzle);
        assert!(!grid.warnings().is_empty(), "{seed}");
    }
}
