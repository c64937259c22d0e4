//! `solve`: each puzzle's answer.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::{Value, json};

use super::{Console, Failure, Inputs};
use crate::engine::{Argument, Control, Stopped, msg};
use crate::puzzles::AnyPuzzle;
use crate::puzzles::asteroids::Asteroids;
use crate::puzzles::gravity_bomb::GravityBomb;
use crate::puzzles::skyscrapers::{Analysis, Grid, PARK, Piece, Skyscrapers, Verdict};

#[derive(Args)]
pub(super) struct Solve {
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// For Skyscrapers, also give the forced cells, or the clues and givens that conflict or are spare
    #[arg(long)]
    analyse: bool,
    /// Give up on a Skyscrapers puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    timeout: Option<Duration>,
    #[command(flatten)]
    inputs: Inputs,
}

fn duration(seconds: &str) -> Result<Duration, &'static str> {
    let seconds = seconds.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

enum Answer {
    Skyscrapers(Result<Verdict, Stopped>),
    Analysis(Analysis),
    GravityBomb(GravityBomb),
    Asteroids(Vec<i32>),
}

impl Solve {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        self.inputs.each(console, self.json, |console, name, document| {
            let start = Instant::now();
            let answer = match &document.puzzle {
                AnyPuzzle::Skyscrapers(puzzle) => self.skyscrapers(puzzle),
                AnyPuzzle::GravityBomb(board) => Answer::GravityBomb(GravityBomb::solve(board)),
                AnyPuzzle::Asteroids(row) => Answer::Asteroids(Asteroids::solve(row)),
            };
            let seconds = start.elapsed().as_secs_f64();
            if self.json {
                let kind = document.puzzle.kind().name();
                let mut line = json!({ "file": name, "kind": kind, "seconds": seconds });
                answer.add_to(&mut line);
                return Ok(console.json(&line)?);
            }
            console.heading(name, &document)?;
            Ok(answer.print(console)?)
        })
    }

    fn skyscrapers(&self, puzzle: &Skyscrapers) -> Answer {
        let control = self.timeout.map(Control::with_timeout).unwrap_or_default();
        if !self.analyse {
            return Answer::Skyscrapers(puzzle.solve(&control));
        }
        puzzle.analyse(&control).map_or(Answer::Skyscrapers(Err(Stopped)), Answer::Analysis)
    }
}

impl Answer {
    fn add_to(&self, line: &mut Value) {
        match self {
            Self::Skyscrapers(verdict) => {
                let (name, solution) = match verdict {
                    Ok(Verdict::None) => ("none", None),
                    Ok(Verdict::Unique(solution)) => ("unique", Some(solution)),
                    Ok(Verdict::Multiple(solution, _)) => ("multiple", Some(solution)),
                    Err(_) => ("timeout", None),
                };
                line["verdict"] = name.into();
                line["solution"] = json!(solution.map(|grid| grid.rows().collect::<Vec<_>>()));
            }
            Self::Analysis(analysis) => {
                Self::Skyscrapers(Ok(analysis.verdict())).add_to(line);
                match analysis {
                    Analysis::Unique { spare, .. } => line["spare"] = names(spare).collect(),
                    Analysis::None { conflict } => line["conflict"] = names(conflict).collect(),
                    Analysis::Multiple { forced, .. } => {
                        line["forced"] = json!(forced.rows().collect::<Vec<_>>());
                    }
                }
            }
            Self::GravityBomb(board) => line["result"] = board.to_rows().into(),
            Self::Asteroids(survivors) => line["result"] = survivors.as_slice().into(),
        }
    }

    fn print(&self, console: &mut Console) -> io::Result<()> {
        match self {
            Self::Skyscrapers(Ok(Verdict::None)) => console.say(&msg!("cli-none")),
            Self::Skyscrapers(Ok(Verdict::Unique(solution))) => {
                console.say(&msg!("cli-unique"))?;
                print_grid(console, solution)
            }
            Self::Skyscrapers(Ok(Verdict::Multiple(first, second))) => {
                console.say(&msg!("cli-multiple"))?;
                print_grid(console, first)?;
                console.say(&msg!("cli-another"))?;
                print_grid(console, second)
            }
            Self::Skyscrapers(Err(_)) => console.say(&msg!("cli-timeout")),
            Self::Analysis(analysis) => {
                Self::Skyscrapers(Ok(analysis.verdict())).print(console)?;
                print_analysis(console, analysis)
            }
            Self::GravityBomb(board) => writeln!(console.out, "{}", board.to_rows().join("\n")),
            Self::Asteroids(survivors) => writeln!(console.out, "{survivors:?}"),
        }
    }
}

fn names(pieces: &[Piece]) -> impl Iterator<Item = String> {
    pieces.iter().map(Piece::to_string)
}

fn print_analysis(console: &mut Console, analysis: &Analysis) -> io::Result<()> {
    let list = |pieces| Argument::all_of(names(pieces));
    let message = match analysis {
        Analysis::Unique { spare, .. } if spare.is_empty() => msg!("cli-nothing-spare"),
        Analysis::Unique { spare, .. } => msg!("cli-spare", pieces = list(spare)),
        Analysis::None { conflict } if conflict.is_empty() => msg!("cli-rules-conflict"),
        Analysis::None { conflict } => {
            msg!("cli-conflict", count = conflict.len(), pieces = list(conflict))
        }
        Analysis::Multiple { forced, .. } => {
            console.say(&msg!("cli-forced"))?;
            return print_grid(console, forced);
        }
    };
    console.say(&message)
}

/// Prints `P` for a park, and a dot for a cell that is not known.
fn print_grid<T: Copy + Into<Option<u8>>>(console: &mut Console, grid: &Grid<T>) -> io::Result<()> {
    let width = if grid.size() > 9 { 2 } else { 1 };
    let word = |&value: &T| match value.into() {
        None => format!("{:>width$}", "."),
        Some(PARK) => format!("{:>width$}", "P"),
        Some(height) => format!("{height:>width$}"),
    };
    let line = |row: &[T]| row.iter().map(word).collect::<Vec<_>>().join(" ");
    grid.rows().try_for_each(|row| writeln!(console.out, "{}", line(row)))
}
