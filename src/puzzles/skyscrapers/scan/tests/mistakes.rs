//! Pictures in which a player or a setter has gone wrong.

use super::*;
use crate::skyscrapers::model::Clue;

/// A puzzle whose clues alone have one solution.
fn without_givens(size: u8, seed: u64) -> (Skyscrapers, Solution) {
    let request = Request { edge_clues_only: true, ..Request::new(size, Grade::Hard) };
    solved(generate(request, seed, &Control::default()).unwrap())
}

fn write_wrongly(puzzle: &mut Skyscrapers, cell: Cell, solution: &Solution) {
    puzzle.set_given(cell, Some(solution[cell] % puzzle.size() + 1)).unwrap();
}

/// Asserts that the reading is all that was drawn, and that its one warning names the places.
#[track_caller]
fn assert_blames(grid: &ScannedGrid, drawn: &Skyscrapers, places: &[Site]) {
    assert_eq!(&grid.puzzle, drawn);
    let warnings = Vec::from_iter(grid.warnings().iter().map(ToString::to_string));
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(warning.contains("no solution"), "{warning}");
    assert!(places.iter().all(|place| warning.contains(&place.to_string())), "{warning}");
}

#[test]
fn wrong_digits_in_the_ink_of_the_clues_stay_and_become_entries() {
    let mut random = Rng::with_seed(1);
    for turn in 0..12 {
        let (mut played, solution) = without_givens(4 + turn as u8 % 2, turn as u64);
        let mut cells = Vec::from_iter(played.cells());
        random.shuffle(&mut cells);
        cells.truncate([1, 9, 25][turn % 3]);
        cells.iter().for_each(|&cell| played.reveal(Site::Cell(cell), &solution));
        let wrong = Vec::from_iter(cells.iter().copied().take(1 + turn / 4));
        wrong.iter().for_each(|&cell| write_wrongly(&mut played, cell, &solution));

        let page = Page::of(&played, Style::ALL[turn % 4], turn % 5 == 1).image();
        let grids = match turn % 4 {
            0 => grids_in(&camera::photograph(&page, [1200, 900], &mut random)),
            _ => grids_on(&page),
        };
        assert_blames(&grids[0], &played, &Vec::from_iter(wrong.into_iter().map(Site::Cell)));
        assert_eq!(grids[0].entries, BTreeSet::from_iter(cells), "{turn}");
    }
}

#[test]
fn a_wrong_digit_is_told_from_givens_that_look_the_same() {
    let (puzzle, solution) = puzzle(7, false);
    let bare = puzzle.givens().fold(puzzle.clone(), |rest, it| rest.without(Site::Cell(it.0)));
    assert!(matches!(bare.solve(&Control::default()), Ok(Verdict::Multiple(..))));
    let cells = Vec::from_iter(open_cells(&puzzle).step_by(2));
    for wrong in [&cells[..1], &cells[5..7]] {
        let mut played = puzzle.clone();
        cells.iter().for_each(|&cell| played.reveal(Site::Cell(cell), &solution));
        wrong.iter().for_each(|&cell| write_wrongly(&mut played, cell, &solution));
        let grid = &grids_on(&Page::of(&played, Style::Ruled, false).image())[0];
        assert_blames(grid, &played, &Vec::from_iter(wrong.iter().copied().map(Site::Cell)));
        assert!(wrong.iter().all(|cell| grid.entries.contains(cell)), "{:?}", grid.entries);
        assert!(
            grid.entries.iter().all(|&it| grid.doubts[&Constraint::Given(it)] == Doubt::Suspect)
        );
    }
}

#[test]
fn a_wrong_clue_stays_and_is_named() {
    let (puzzle, solution) = without_givens(5, 1);
    let full = puzzle.with_clues_from(&solution);
    let is_one = |clue: &Clue| full.clue(*clue) == Some(1);
    for (clue, style) in Clue::all(5).filter(is_one).zip(Style::ALL) {
        let mut misprinted = full.clone();
        misprinted.set_clue(clue, 3).unwrap();
        let grid = &grids_on(&Page::of(&misprinted, style, false).image())[0];
        assert_blames(grid, &misprinted, &[Site::Clue(clue)]);
    }
}

#[test]
fn only_a_digit_in_doubt_is_removed_to_give_a_solution() {
    let (puzzle, solution) = without_givens(5, 1);
    let (mut played, cell) = (puzzle.clone(), Cell::new(2, 2));
    write_wrongly(&mut played, cell, &solution);
    let value = |place| played.value_of(place).unwrap();
    let mut sightings =
        BTreeMap::from_iter(played.filled_sites().map(|it| (it, sighting(&[value(it)]))));
    for (chance, expected) in [(0.97, &played), (0.7, &played), (0.4, &puzzle)] {
        let mut seen = Sighting { chance, ..sighting(&[value(Site::Cell(cell))]) };
        seen.guesses.push(Guess { value: None, cost: 0.8 });
        sightings.insert(Site::Cell(cell), seen);
        let mended =
            mend(5, &sightings, false, false, &FurtherRules::default(), &Control::default());
        assert_eq!(&mended.unwrap().puzzle, expected, "{chance}");
    }
}
