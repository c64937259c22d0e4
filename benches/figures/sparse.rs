//! Large grids with every clue and no given to spare, which take the search longest.

use gridfall::Control;
use gridfall::measure::{analysis_time, sparse};
use gridfall::skyscrapers::Skyscrapers;

use super::{spread, timed};

const COUNT: u64 = 12;

/// The sets of grids, each with its name.
pub fn sets() -> impl Iterator<Item = (String, Vec<Skyscrapers>)> {
    [(14, 14), (16, 16), (16, 15)].into_iter().map(|(size, heights)| {
        let puzzles = (0..COUNT).map(|seed| sparse(size, heights, seed)).collect();
        (format!("sparse {size}x{size} with {heights} heights"), puzzles)
    })
}

pub fn run() {
    for (name, puzzles) in sets() {
        let verdict_time = |puzzle: &Skyscrapers| timed(|| puzzle.solve(&Control::default())).1;
        println!("{name}: verdict  {}", spread(puzzles.iter().map(verdict_time).collect()));
        println!("{name}: analysis {}", spread(puzzles.iter().map(analysis_time).collect()));
    }
}
