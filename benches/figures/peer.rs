//! The search beside the SAT solver CaDiCaL, on puzzles that the generator makes.
//!
//! Each finds a solution and looks for a second. CaDiCaL gets the clauses that Gridfall gives its
//! own SAT solver, and only its solving is timed.

use std::process::{Command, Stdio};
use std::time::Duration;

use gridfall::measure::clauses;
use gridfall::skyscrapers::{Skyscrapers, Verdict};
use gridfall::{AnyPuzzle, Control, Document};

use super::timed;

/// The sets of puzzles to time: how many of each, and the arguments for `gridfall-cli generate`.
const SETS: [(usize, &str); 9] = [
    (50, "--size 5 --heights 4 --grade hard"),
    (50, "--size 7 --grade master"),
    (50, "--size 9 --grade master"),
    (50, "--size 8 --heights 7 --diagonals --sums --grade expert"),
    (20, "--size 12 --heights 11 --grade master"),
    (10, "--size 16 --grade master"),
    (50, "--size 9 --regions boxes --grade hard"),
    (50, "--size 7 --heights 6 --regions jigsaw --grade hard"),
    (50, "--size 7 --odd-even --inequalities --grade hard"),
];

fn generated(count: usize, request: &str) -> Vec<Skyscrapers> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridfall-cli"));
    command.args(format!("generate {request} --seed 1 --count {count} --out").split(' '));
    let names = command.arg(folder.path()).stderr(Stdio::inherit()).output().unwrap().stdout;
    let read =
        |name| match Document::from_bytes(&std::fs::read(name).unwrap(), None).unwrap().puzzle {
            AnyPuzzle::Skyscrapers(puzzle) => puzzle,
            other => panic!("{other:?}"),
        };
    String::from_utf8(names).unwrap().lines().map(read).collect()
}

fn time_of_peer(puzzle: &Skyscrapers) -> Duration {
    let ((clauses, holds), mut solver) = (clauses(puzzle), <cadical::Solver>::new());
    for clause in clauses.split_inclusive(|&literal| literal == 0) {
        solver.add_clause(clause[..clause.len() - 1].iter().copied());
    }
    let (has_one, first) = timed(|| solver.solve());
    let found = Vec::from_iter(holds.into_iter().filter(|&it| solver.value(it) == Some(true)));
    solver.add_clause(found.into_iter().map(|literal| -literal));
    let (has_another, second) = timed(|| solver.solve());
    assert_eq!((has_one, has_another), (Some(true), Some(false)));
    first + second
}

pub fn run() {
    let mean =
        |ratios: &[f64]| (ratios.iter().map(|it| it.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let ordinary = SETS.iter().map(|&(count, request)| (request.into(), generated(count, request)));
    for (name, puzzles) in ordinary.chain(super::sparse::sets()) {
        let ratio = |puzzle: &Skyscrapers| {
            let (verdict, ours) = timed(|| puzzle.solve(&Control::default()));
            assert!(matches!(verdict, Ok(Verdict::Unique(_))));
            time_of_peer(puzzle).div_duration_f64(ours)
        };
        let ratios = Vec::from_iter(puzzles.iter().map(ratio));
        let (count, least) = (ratios.len(), ratios.iter().copied().fold(f64::MAX, f64::min));
        let mean = mean(&ratios);
        println!("{mean:5.0} times CaDiCaL's speed, {least:5.1} at least, on {count} of {name}");
    }
}
