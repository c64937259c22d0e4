//! What the benchmarks time in Skyscrapers and the library does not show.

use std::time::{Duration, Instant};

use super::explain::{Hint, Practice, advance, available, hint, mistakes, why_not};
use super::model::{Constraint, Skyscrapers};
use super::play::{PlayerGrid, Symbol};
use super::rules::{Grade, Rule};
use super::search;
use super::setting::{Request, generate, is_spare};
use crate::engine::{Control, PlayerSheet, Random};

/// The time of each hint when a player applies them all.
pub fn hint_times(puzzle: &Skyscrapers) -> Vec<Duration> {
    let (mut sheet, mut times) = (PlayerSheet::default(), Vec::new());
    loop {
        let (player, start) = (PlayerGrid { puzzle, sheet: &sheet }, Instant::now());
        let Ok(Hint::Step(step)) = hint(player, &Control::default()) else { return times };
        times.push(start.elapsed());
        step.make_on(&mut sheet, puzzle, false);
    }
}

/// The time of each answer to each of the other questions, asked at every `interval`th hint: why
/// not each candidate of some cell, where the player is stuck, what else there is, and why a wrong
/// entry there is wrong.
pub fn answer_times(puzzle: &Skyscrapers, interval: usize) -> [Vec<Duration>; 4] {
    let (mut sheet, control) = (PlayerSheet::default(), &Control::default());
    let mut times: [Vec<Duration>; 4] = Default::default();
    let mut time = |question: usize, ask: &dyn Fn() -> bool| {
        let start = Instant::now();
        assert!(ask());
        times[question].push(start.elapsed());
    };
    for number in 0.. {
        let player = PlayerGrid { puzzle, sheet: &sheet };
        let Ok(Hint::Step(step)) = hint(player, control) else { break };
        let open: Vec<_> = puzzle.cells().filter(|&cell| player.value(cell).is_none()).collect();
        if number % interval == 0 {
            let cell = open[(7 * number + 3) % open.len()];
            for value in puzzle.values().iter().map(Some).chain([None]) {
                time(0, &|| why_not(player, cell, value, control).is_ok());
            }
            for limit in [Grade::Easy, Grade::Expert] {
                time(1, &|| {
                    let made = advance(player, limit, control).ok().and_then(Result::ok);
                    made.is_some_and(|it| {
                        hint(PlayerGrid { puzzle, sheet: &it.sheet }, control).is_ok()
                    })
                });
            }
            time(2, &|| available(player, control).is_ok());
            let mut astray = sheet.clone();
            astray.set_all(player.put(cell, Symbol::Value(puzzle.heights()), false, true));
            let astray = PlayerGrid { puzzle, sheet: &astray };
            time(3, &|| {
                let all = mistakes(astray, control).ok().flatten().unwrap_or_default();
                all.first().is_none_or(|first| first.why(&all, astray, control).is_ok())
            });
        }
        step.make_on(&mut sheet, puzzle, false);
    }
    times
}

/// For each rule, the time to make each of so many exercises.
pub fn exercise_times(count: u64) -> Vec<(&'static str, Vec<Duration>)> {
    let time = |rule, seed| {
        let start = Instant::now();
        assert!(Practice::find(rule, seed % 2 == 1, seed, &Control::default()).is_ok());
        start.elapsed()
    };
    Rule::all().map(|rule| (rule.name, (0..count).map(|seed| time(rule, seed)).collect())).collect()
}

/// The puzzle for a SAT solver: its clauses, each ended by a 0, and the literals that say which
/// value a cell holds.
pub fn clauses(puzzle: &Skyscrapers) -> (Vec<i32>, Vec<i32>) {
    search::clauses(puzzle)
}

/// A random puzzle with every clue, one solution, and no given to spare.
pub fn sparse(size: u8, heights: u8, seed: u64) -> Skyscrapers {
    let (mut request, control) = (Request::new(size, Grade::Easy), &Control::default());
    request.heights = heights;
    let easy = generate(request, seed, control).unwrap();
    let grid = easy.solve(control).unwrap().solution().unwrap().clone();
    let mut givens = Vec::from_iter(easy.cells().map(Constraint::Given));
    Random::new(seed).shuffle(&mut givens);
    let mut puzzle = easy.with_clues_from(&grid).revealing(&givens, &grid);
    for given in givens {
        if is_spare(&puzzle, &[given], &grid, u64::MAX, control).unwrap() {
            puzzle.put(given, None);
        }
    }
    puzzle
}

/// The time of the editor's analysis: the verdict, and what is spare, forced or in conflict.
pub fn analysis_time(puzzle: &Skyscrapers) -> Duration {
    let start = Instant::now();
    assert!(puzzle.analyse(&Control::default()).is_ok());
    start.elapsed()
}
