//! The library, as an outside crate uses it.

use gridfall::asteroids::Asteroids;
use gridfall::gravity_bomb::GravityBomb;
use gridfall::skyscrapers::{Cell, Clue, Grade, Hint, Request, Side};
use gridfall::skyscrapers::{Skyscrapers, Verdict, generate};
use gridfall::{AnyPuzzle, Control, Document, Format, Language, Problem, ProblemKind, Reading};

const AMBIGUOUS: &str = "1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 3";

fn kind<T: std::fmt::Debug>(result: Result<T, Problem>) -> ProblemKind {
    result.unwrap_err().kind()
}

fn cancelled() -> Control {
    let control = Control::default();
    control.cancel();
    control
}

#[test]
fn a_file_is_read_with_its_format_and_its_warnings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("link.txt");
    assert_eq!(kind(Reading::from_file(&path, None)), ProblemKind::Io);
    assert_eq!(kind(Reading::from_file(folder.path(), None)), ProblemKind::Io);
    std::fs::write(&path, "https://puzz.link/p?skyscrapers/v:/4/4/2u").unwrap();
    let reading = Reading::from_file(&path, None).unwrap();
    assert_eq!(reading.format, Format::Puzzlink);
    assert!(
        reading.collection.documents().all(|it| matches!(it.puzzle, AnyPuzzle::Skyscrapers(_)))
    );
    assert!(matches!(&reading.warnings[..], [only] if only.to_string().contains("variant")));
}

#[test]
fn an_ambiguous_text_gives_each_of_its_readings() {
    let readings = Reading::all(AMBIGUOUS.as_bytes(), None).unwrap();
    let formats: Vec<Format> = readings.iter().map(|reading| reading.format).collect();
    assert_eq!(formats, [Format::Rush01, Format::Codewars, Format::Leetcode]);
    let named = Reading::from_bytes(AMBIGUOUS.as_bytes(), Some(Format::Codewars)).unwrap();
    assert_eq!(named.collection, readings[1].collection);
}

#[test]
fn each_refusal_of_a_text_has_its_kind() {
    use ProblemKind::*;
    let long_list = "0,".repeat(101);
    let long_ron = format!("(puzzle: Skyscrapers(size: 4, top: [{long_list}]))");
    let long_json = format!(r#"{{"size": 4, "top": [{long_list} 0]}}"#);
    let long_board = "X\n".repeat(1001);
    let long_file = " ".repeat((32 << 20) + 1);
    for (text, expected) in [
        ("", UnknownFormat),
        ("Dear Ann", UnknownFormat),
        ("PK\u{3}\0 and more of an archive", UnknownFormat),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve", UnknownFormat),
        ("https://puzz.link/p?nurikabe/5/5/g", UnknownFormat),
        ("(puzzle: Sudoku())", UnknownFormat),
        (r#"{"kind": "sudoku"}"#, UnknownFormat),
        ("(puzzle: Skyscrapers(size: 4", Syntax),
        ("(puzzle: Skyscrapers(sise: 4))", Syntax),
        (r#"{"size": "4"}"#, Syntax),
        (r#"{"size": 4, "size": 4}"#, Syntax),
        ("[5, ten, -5]", Syntax),
        ("5dh#12345", Syntax),
        ("(puzzle: Skyscrapers(size: 4, heights: 5))", InvalidPuzzle),
        ("(puzzle: Skyscrapers(size: 4, top: [1]))", InvalidPuzzle),
        ("(puzzle: Asteroids(asteroids: [99999999999]))", InvalidPuzzle),
        (r#"{"asteroids": [99999999999]}"#, InvalidPuzzle),
        ("[5, 0, -5]", InvalidPuzzle),
        ("4:2//////2///3///3///9", InvalidPuzzle),
        ("..X\nX.", InvalidPuzzle),
        (&long_ron, TooLarge),
        (&long_json, TooLarge),
        (&long_board, TooLarge),
        (&long_file, TooLarge),
        ("(version: 99, puzzle: Sudoku())", NewerVersion),
        (AMBIGUOUS, Ambiguous),
    ] {
        assert_eq!(kind(Reading::from_bytes(text.as_bytes(), None)), expected, "{text:.60}");
    }
}

#[test]
fn each_refusal_of_a_call_has_its_kind() {
    use ProblemKind::*;
    let mut grid = Skyscrapers::new(4, 3).unwrap();
    assert_eq!(kind(Skyscrapers::new(17, 17)), InvalidPuzzle);
    assert_eq!(kind(grid.set_given(Cell::new(0, 4), None)), InvalidPuzzle);
    assert_eq!(kind(grid.set_given(Cell::new(0, 0), Some(4))), InvalidPuzzle);
    assert_eq!(kind(GravityBomb::from_rows(&["X?"])), InvalidPuzzle);
    assert_eq!(kind(Asteroids::new(vec![1; 1_000_001])), TooLarge);

    let mut document = Document::new(grid);
    for format in [Format::Towers, Format::Grid, Format::Leetcode] {
        assert_eq!(kind(document.to_text(format)), CannotHold);
    }
    document.notes = "n".repeat(32 << 20);
    assert_eq!(kind(document.to_text(Format::Ron)), TooLarge);

    let control = Control::default();
    assert_eq!(kind(generate(Request::new(2, Grade::Easy), 1, &control)), ImpossibleRequest);
    assert_eq!(kind(generate(Request::new(5, Grade::Easy), 1, &cancelled())), Stopped);
    assert_eq!(kind(document.puzzle.steps(Some("stack"), &control).map(drop)), ImpossibleRequest);
    let row = AnyPuzzle::from(Asteroids::default());
    assert_eq!(kind(row.steps(None, &cancelled()).map(drop)), Stopped);
}

#[test]
fn each_method_gives_its_rules_and_sentences() {
    let rules = |puzzle: &AnyPuzzle, method| {
        let steps = puzzle.steps(method, &Control::default()).unwrap();
        steps.map(|step| step.rule).collect::<Vec<_>>()
    };
    let row = AnyPuzzle::from(Asteroids::new(vec![5, 10, -5]).unwrap());
    assert_eq!(Vec::from_iter(row.methods()), ["stack", "flight"]);
    assert_eq!(rules(&row, None), ["push", "push", "drop"]);
    assert_eq!(rules(&row, Some("flight")), ["collide", "fly-on"]);

    let board = AnyPuzzle::from(GravityBomb::from_rows(&["..X", "X.X", ".X."]).unwrap());
    assert_eq!(Vec::from_iter(board.methods()), ["simulation", "counting"]);
    let mut steps = board.steps(Some("counting"), &Control::default()).unwrap();
    assert_eq!(steps.len(), 8);
    assert_eq!(
        Language::Russian.say(&steps.nth(2).unwrap().sentence),
        "В столбце 3 находятся 2 блока."
    );
}

fn hard_puzzle() -> Skyscrapers {
    generate(Request::new(5, Grade::Hard), 1, &Control::default()).unwrap()
}

#[test]
fn following_hints_reaches_the_solution_and_a_wrong_entry_is_noticed() {
    let (puzzle, control) = (hard_puzzle(), Control::default());
    let Ok(Verdict::Unique(solution)) = puzzle.solve(&control) else { panic!("{puzzle:?}") };
    let (mut placed, mut removed, mut hardest) = (Vec::new(), Vec::new(), Grade::Easy);
    while let Hint::Step(step) = puzzle.hint(&placed, &removed, &control).unwrap() {
        placed.extend(step.placed());
        removed.extend(step.removed());
        hardest = hardest.max(step.grade());
    }
    assert!(matches!(puzzle.hint(&placed, &removed, &control), Ok(Hint::Finished)));
    assert!(placed.iter().all(|&(cell, value)| solution[cell] == value));
    assert_eq!(hardest, Grade::Hard);

    assert!(matches!(puzzle.hint(&[], &placed[..1], &control), Ok(Hint::Astray)));
    let outside = [(Cell::new(0, 5), 1)];
    assert_eq!(kind(puzzle.hint(&outside, &[], &control)), ProblemKind::InvalidPuzzle);
    assert_eq!(kind(puzzle.hint(&[], &[], &cancelled())), ProblemKind::Stopped);
}

#[test]
fn a_place_outside_a_grid_is_refused_or_empty() {
    let mut puzzle = Skyscrapers::new(4, 4).unwrap();
    for side in [Side::Top, Side::Bottom, Side::Left, Side::Right] {
        assert_eq!(kind(puzzle.set_clue(Clue::new(side, 4), 1)), ProblemKind::InvalidPuzzle);
        assert_eq!(puzzle.clue(Clue::new(side, 4)), None);
    }
    assert_eq!(puzzle.given(Cell::new(0, 5)), None);
}

#[test]
#[should_panic(expected = "r1c6 is outside the 4×4 grid")]
fn a_cell_outside_a_solution_is_no_other_cell() {
    let verdict = Skyscrapers::new(4, 4).unwrap().solve(&Control::default());
    let Ok(Verdict::Multiple(grid, _)) = verdict else { return };
    let _ = grid[Cell::new(0, 5)];
}

#[test]
fn a_collection_is_written_as_ron_and_read_back() {
    let read = |text: &str| Reading::all(text.as_bytes(), None).unwrap().remove(0).collection;
    let rows = read("[5, 10, -5]\n[8, -8]\n");
    let again = read(&rows.to_ron().unwrap());
    assert_eq!(rows.documents().count(), 2);
    assert!(again.documents().eq(rows.documents()));
}
