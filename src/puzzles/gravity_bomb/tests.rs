use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::GravityBomb;
use super::counting::Counting;
use super::divergence::sheet_of;
use super::guess::{self, Guess};
use super::run::BoardRun;
use super::simulation::Simulation;
use crate::contract::Puzzle;
use crate::engine::{Language, Moment, Progress, Trace};
use crate::scene::{Illustrated, Palette, Shape, Stage, assert_run_is_legible, vec2};
use crate::testing::seeded;

fn board(rows: &[&str]) -> GravityBomb {
    GravityBomb::from_rows(rows).unwrap()
}

/// A board from nearly empty to full, so that any number of rows vanish.
fn any_board() -> impl Strategy<Value = GravityBomb> {
    (1..=7_usize, 1..=5_usize, 0.0..=1.0).prop_flat_map(|(rows, columns, share)| {
        let cell = proptest::bool::weighted(share).prop_map(|block| if block { 'X' } else { '.' });
        let row = vec(cell, columns).prop_map(String::from_iter);
        vec(row, 1..=rows).prop_map(|rows| GravityBomb::from_rows(&rows).unwrap())
    })
}

/// Moves one block down by one cell, or clears one full row anywhere, until neither can be done.
fn by_single_moves(start: &GravityBomb) -> GravityBomb {
    let (mut board, [columns, rows]) = (start.clone(), start.cells());
    loop {
        let mut cells = (1..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let hole =
            cells.find(|&(row, at)| board.has_block(row - 1, at) && !board.has_block(row, at));
        if let Some((row, column)) = hole {
            board.set_block(row - 1, column, false);
            board.set_block(row, column, true);
        } else if let Some(row) = (0..rows).find(|&row| !board.row(row).contains(&false)) {
            (0..columns).for_each(|column| board.set_block(row, column, false));
        } else {
            return board;
        }
    }
}

fn sentences(run: &dyn Trace, language: Language) -> Vec<String> {
    (0..run.len()).map(|step| language.say(&run.sentence(step))).collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn both_methods_agree_with_single_moves(start in any_board()) {
        let simulation = Simulation::of(&start);
        let counting = Counting::of(&start);
        assert_eq!(simulation.end.board, by_single_moves(&start));
        assert_eq!(super::analysis::by_nudging(&start).0, simulation.end.board);
        assert_eq!(counting.end.board, simulation.end.board);
        assert_eq!(counting.outcome().closing, simulation.outcome().closing);
    }

    /// The tall board takes several slots for each column.
    #[test]
    fn a_guess_is_right_exactly_when_it_is_the_end(
        start in prop_oneof![9 => any_board(), 1 => Just(GravityBomb::generate(70, 3, 1))],
        column: Index,
        row: Index,
    ) {
        let column = column.index(start.columns());
        let row = row.index(start.rows());
        let end = start.solve();
        let mut wrong = end.clone();
        wrong.set_block(row, column, !end.has_block(row, column));
        let runs: [&dyn BoardRun; 2] = [&Simulation::of(&start), &Counting::of(&start)];
        for run in runs {
            let mistake =
                |painted| run.first_mistake(&Guess { board: &start, sheet: &sheet_of(painted) });
            assert_eq!(mistake(&end), None);
            assert_eq!(Guess { board: &start, sheet: &sheet_of(&wrong) }.wrong_columns(&end), [column]);
            assert!((0..run.len()).all(|step| (0.0..=1.0).contains(&run.weight(step))));
            assert_eq!(sheet_of(&wrong).written(guess::drill_slots(&start)[0]..2 * start.slots()).count(), 0);
            let found = mistake(&wrong).unwrap();
            assert_eq!((found.cell, found.painted), ([column, row], wrong.has_block(row, column)));
            assert!(found.step < run.len());
        }
    }

    #[test]
    fn in_a_new_puzzle_blocks_fall_rows_vanish_and_some_are_left(
        rows in 1..=13_usize,
        columns in 1..=7_usize,
        seed: u64,
    ) {
        let start = GravityBomb::generate(rows, columns, seed);
        assert_eq!(start, GravityBomb::generate(rows, columns, seed));
        let end = Simulation::of(&start).end;
        assert!(end.vanished > 0);
        if rows > 1 && columns > 1 {
            assert!(end.blocks_left > 0 && start.row(rows - 1).contains(&false));
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn every_step_of_a_small_board_is_legible(start in any_board()) {
        assert_run_is_legible(&Simulation::of(&start));
        assert_run_is_legible(&Counting::of(&start));
    }
}

#[test]
fn sentences_speak_of_this_board() {
    let start = board(&["..X", "X.X", ".X."]);
    let simulation = Simulation::of(&start);
    assert_eq!(simulation.answer().unwrap(), r#"{"...", "...", "..X"}"#);
    let expected = [
        "The bomb goes off. 3 blocks fall, by 1 row at most.",
        "Row 3 is full, so it vanishes.",
        "The 1 block that stood above it falls by one row.",
        "The bottom row has a gap in column 1, so it stays. Nothing moves any more.",
    ];
    assert_eq!(sentences(&simulation, Language::English), expected);
    let counting = sentences(&Counting::of(&start), Language::Russian);
    assert_eq!(counting[2], "В столбце 3 находятся 2 блока.");
    assert_eq!(counting[7], "В столбце 3 остаётся 2 − 1 = 1 блок. Он ложится на дно.");
}

#[test]
fn the_counting_scene_shows_the_counts_and_then_what_is_left() {
    let run = Counting::of(&board(&["XX", "X.", "XX", "X."]));
    let stage = Stage::new(vec2(600.0, 500.0), &Palette::LIGHT, Language::English);
    let words = |steps| run.scene(Moment::after(steps), &stage).texts()[6..].join(", ");
    assert_eq!(words(0), "");
    assert_eq!(words(3), "2 rows, will vanish, 4, 2, Count");
    assert_eq!(words(4), "2 rows, are gone, 2, 4 − 2, 0, 2 − 2, Left");
}

#[test]
fn beside_the_code_labels_and_words_count_from_zero() {
    let start = board(&["..X", "X.X", ".X."]);
    let stage = Stage::new(vec2(600.0, 500.0), &Palette::LIGHT, Language::English);
    let (mut simulation, mut counting) = (Simulation::of(&start), Counting::of(&start));
    for (is_on, labels, first, last) in
        [(true, "c0 c1 c2 r0 r1 r2", 0, 2), (false, "c1 c2 c3 r1 r2 r3", 1, 3)]
    {
        for run in [&mut simulation as &mut dyn Illustrated, &mut counting] {
            run.count_from_zero(is_on);
            assert_eq!(run.scene(Moment::after(0), &stage).texts().join(" "), labels);
        }
        let places =
            [simulation.heading(1), simulation.heading(3), counting.heading(7)].map(|it| it.place);
        assert_eq!(places, [format!("r{last}"), format!("c{first}"), format!("c{last}")]);
        let [falls, counts] =
            [&simulation as &dyn Trace, &counting].map(|run| sentences(run, Language::English));
        assert!(falls[1].starts_with(&format!("Row {last} ")));
        assert!(falls[3].contains(&format!("column {first},")));
        assert!(counts[0].starts_with(&format!("Column {first} ")));
        assert!(counts[3].contains(&format!("column {first}.")));
        assert!(counts[7].starts_with(&format!("Column {last} ")));
    }
}

#[test]
fn a_figure_keeps_one_size_within_its_room_and_a_huge_board_has_none() {
    let stage = Stage::new(vec2(340.0, 200.0), &Palette::LIGHT, Language::English);
    let run = Counting::of(&GravityBomb::generate(8, 10, 1));
    let size = |steps| run.figure(Moment::after(steps), &stage).unwrap().size;
    assert!(size(1).x == 340.0 && size(1).y <= 200.0);
    assert!((2..=run.len()).all(|steps| size(steps) == size(1)));
    let huge = Counting::of(&GravityBomb::generate(200, 200, 1));
    assert_eq!(huge.figure(Moment::after(1), &stage), None);
}

#[test]
fn a_thumbnail_is_cheap_and_shows_how_far_the_player_has_come() {
    let stage = Stage::new(vec2(190.0, 104.0), &Palette::LIGHT, Language::English);
    for start in
        [board(&["X"]), GravityBomb::generate(8, 10, 1), GravityBomb::generate(300, 300, 1)]
    {
        let begun = Progress { sheet: sheet_of(&start.stacked(|_| 1)), ..Progress::default() };
        let solved = Progress { solved: true, ..begun.clone() };
        let [new, begun, solved] =
            [Progress::default(), begun, solved].map(|it| start.thumbnail(&it, &stage));
        assert!(new != begun && [&new, &begun, &solved].iter().all(|it| it.shapes.len() < 600));
        assert!(
            matches!(solved.shapes[0], Shape::Shaded { colors, .. } if colors == Palette::DARK.sky)
        );
    }
}

#[test]
fn every_step_is_legible_in_every_palette() {
    let sizes = [(1, 1), (8, 10), (30, 3)].map(|(rows, at)| GravityBomb::generate(rows, at, 1));
    for start in sizes {
        assert_run_is_legible(&Simulation::of(&start));
        assert_run_is_legible(&Counting::of(&start));
    }
}

#[test]
fn the_largest_board_draws_only_what_is_in_view() {
    let start = GravityBomb::generate(1000, 1000, 1);
    let mut stage = Stage::new(vec2(720.0, 620.0), &Palette::LIGHT, Language::English);
    let runs: [&dyn BoardRun; 2] = [&Simulation::of(&start), &Counting::of(&start)];
    for _ in 0..9 {
        for (run, begun) in runs.into_iter().flat_map(|run| [(run, 1), (run, run.len() / 2 + 1)]) {
            let scene = run.scene(Moment { begun, phase: 0.5 }, &stage);
            assert!(scene.shapes.len() < 10_000, "{} shapes", scene.shapes.len());
        }
        stage.camera = runs[0].lens(Moment::after(0), &stage).zoomed(2.0, None);
    }
}

#[test]
fn one_block_in_a_million_cells_shows() {
    let mut start = GravityBomb::empty(1000, 1000).unwrap();
    start.set_block(333, 777, true);
    let stage = Stage::new(vec2(480.0, 380.0), &Palette::LIGHT, Language::English);
    for scene in [start.scene(&stage), Simulation::of(&start).scene(Moment::after(0), &stage)] {
        let pixels = scene.shapes.iter().flat_map(|shape| match shape {
            Shape::Bitmap(bitmap) => &bitmap.pixels[..],
            _ => &[],
        });
        assert_eq!(pixels.filter(|&&pixel| pixel != stage.palette.cell).count(), 1);
    }
}

#[test]
fn the_run_stops_at_the_step_that_shows_the_mistake() {
    let start = board(&["X.", "X.", "XX", "XX"]);
    let rule_and_step = |run: &dyn BoardRun, rows: &[&str]| {
        let guess = Guess { board: &start, sheet: &sheet_of(&board(rows)) };
        let step = run.first_mistake(&guess).unwrap().step;
        (run.heading(step).rule, step)
    };
    let (simulation, counting) = (Simulation::of(&start), Counting::of(&start));
    assert_eq!(rule_and_step(&simulation, &[".X", "..", "X.", "X."]), ("fall", 0));
    assert_eq!(rule_and_step(&simulation, &["X.", "..", "X.", "X."]), ("fall-on", 2));
    assert_eq!(rule_and_step(&simulation, &["..", "..", "..", "X."]), ("rest", 5));
    assert_eq!(rule_and_step(&counting, &["..", "..", "X.", "XX"]), ("rebuild", 5));
}

#[test]
fn resizing_keeps_what_fits() {
    let start = board(&["..X", "X.X", ".X."]);
    assert_eq!(start.resized(2, 2).to_rows(), ["X.", ".X"]);
    assert_eq!(start.resized(4, 4).to_rows(), ["....", "..X.", "X.X.", ".X.."]);
    assert_eq!(start.resized(0, 5000).cells(), [1000, 1]);
}
