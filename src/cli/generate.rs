//! `generate`: new puzzles, one file each.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Args, value_parser};

use super::{CommandError, Console, named};
use crate::contract::MAX_PUZZLES;
use crate::document::{Document, Format, write_problem};
use crate::engine::{Control, Problem, Random, problem};
use crate::puzzles::asteroids::Asteroids;
use crate::puzzles::gravity_bomb::GravityBomb;
use crate::puzzles::skyscrapers::{Grade, Request, Rule, generate_batch};
use crate::puzzles::{AnyPuzzle, Kind};

type Batch = Box<dyn Iterator<Item = AnyPuzzle>>;

#[derive(Args)]
pub(super) struct Generate {
    /// The kind of puzzle
    #[arg(long, default_value = "skyscrapers", value_parser = named(&Kind::ALL, Kind::name))]
    kind: Kind,
    /// The number of rows and of columns, or of asteroids. Skyscrapers has from 3 to 16
    #[arg(long, value_name = "N")]
    size: u32,
    /// The number of columns of a Gravity Bomb board [default: the size]
    #[arg(long, value_name = "C")]
    columns: Option<u32>,
    /// The tallest height; the rest of each line is parks [default: the size]
    #[arg(long, value_name = "H")]
    heights: Option<u8>,
    /// Both main diagonals also hold every height once
    #[arg(long)]
    diagonals: bool,
    /// A clue is the sum of the visible heights
    #[arg(long)]
    sums: bool,
    /// Give no cell
    #[arg(long)]
    edge_clues_only: bool,
    /// The grade of the hardest rule needed [default: easy, or that of --needs]
    #[arg(long, value_parser = named(&Grade::ALL, Grade::name))]
    grade: Option<Grade>,
    /// A rule that each puzzle's explanation must use
    #[arg(long, value_name = "RULE", value_parser = PossibleValuesParser::new(Rule::all().map(|it| it.name)))]
    needs: Option<String>,
    /// The same seed gives the same puzzles [default: a new one, shown in the files' names]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    count: u32,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..))]
    threads: Option<u16>,
    /// The folder to write to; it is made if need be, and no file in it is replaced
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Generate {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        self.check_options()?;
        let (seed, count) = (self.seed.unwrap_or_else(Random::fresh_seed), self.count as usize);
        // A folder that cannot be made should not be found out after a long batch.
        fs::create_dir_all(&self.out).map_err(|error| write_problem(&self.out, &error))?;
        let (stem, puzzles) = self.puzzles(seed, count)?;
        let width = count.to_string().len().max(3);
        let mut paths = Vec::new();
        for (number, puzzle) in (1..).zip(puzzles) {
            let path = self.out.join(format!("{stem}-seed{seed}-{number:0width$}.ron"));
            write_new(&path, &Document::new(puzzle).to_text(Format::Ron)?)?;
            paths.push(path);
        }
        // Only now, so that a reader who leaves early does not cut the batch short.
        Ok(paths.iter().try_for_each(|path| writeln!(console.out, "{}", path.display()))?)
    }

    fn check_options(&self) -> Result<(), Problem> {
        let options = [
            ("--columns", self.columns.is_some(), Kind::GravityBomb),
            ("--heights", self.heights.is_some(), Kind::Skyscrapers),
            ("--diagonals", self.diagonals, Kind::Skyscrapers),
            ("--sums", self.sums, Kind::Skyscrapers),
            ("--edge-clues-only", self.edge_clues_only, Kind::Skyscrapers),
            ("--needs", self.needs.is_some(), Kind::Skyscrapers),
            ("--grade", self.grade.is_some(), Kind::Skyscrapers),
        ];
        match options.into_iter().find(|&(_, is_given, kind)| is_given && kind != self.kind) {
            Some((option, _, kind)) => Err(problem!(
                ImpossibleRequest,
                "cli-other-kind",
                option = option,
                kind = kind.name()
            )),
            None => Ok(()),
        }
    }

    /// With the start of their files' names.
    fn puzzles(&self, seed: u64, count: usize) -> Result<(String, Batch), Problem> {
        let size = self.size as usize;
        let seeds = (0..count as u64).map(move |index| seed.wrapping_add(index));
        match self.kind {
            Kind::Skyscrapers => {
                let Self { diagonals, sums, edge_clues_only, .. } = *self;
                let needs = self.needs.as_deref().and_then(Rule::named);
                let grade = self.grade.or(needs.map(|rule| rule.grade)).unwrap_or(Grade::Easy);
                let size = size.try_into().unwrap_or(u8::MAX);
                let heights = self.heights.unwrap_or(size);
                let request =
                    Request { size, heights, diagonals, sums, grade, edge_clues_only, needs };
                let threads = self.threads.map_or(0, usize::from);
                let puzzles = generate_batch(request, seed, count, threads, &Control::default())?;
                Ok((stem(request), Box::new(puzzles.into_iter().map(AnyPuzzle::from))))
            }
            _ if count > MAX_PUZZLES => {
                Err(problem!(TooLarge, "cli-batch-too-large", most = MAX_PUZZLES))
            }
            Kind::GravityBomb => {
                let columns = self.columns.map_or(size, |it| it as usize);
                GravityBomb::empty(size, columns)?;
                let boards =
                    seeds.map(move |seed| GravityBomb::generate(size, columns, seed).into());
                Ok((format!("gravity-bomb-{size}x{columns}"), Box::new(boards)))
            }
            Kind::Asteroids if size > Asteroids::MAX_COUNT => {
                Err(problem!(TooLarge, "asteroids-too-many", most = Asteroids::MAX_COUNT))
            }
            Kind::Asteroids => {
                let rows = seeds.map(move |seed| Asteroids::generate(size, seed).into());
                Ok((format!("asteroids-{size}"), Box::new(rows)))
            }
        }
    }
}

/// Such as `7x7-heights5-sums-hard`, so that different requests can share a folder.
fn stem(request: Request) -> String {
    let Request { size, heights, diagonals, sums, grade, edge_clues_only, needs } = request;
    let rules = [
        (heights != size, &*format!("-heights{heights}")),
        (diagonals, "-diagonals"),
        (sums, "-sums"),
        (edge_clues_only, "-edges"),
        (needs.is_some(), &*format!("-needs-{}", needs.map_or("", |rule| rule.name))),
    ]
    .map(|(applies, word)| if applies { word } else { "" })
    .concat();
    format!("{size}x{size}{rules}-{}", grade.name())
}

/// A file that is there already may hold a player's progress, so it is never replaced.
fn write_new(path: &Path, text: &str) -> Result<(), Problem> {
    match File::create_new(path) {
        Ok(mut file) => file.write_all(text.as_bytes()).map_err(|error| {
            let _already_failing = fs::remove_file(path);
            write_problem(path, &error)
        }),
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(write_problem(path, &error)),
        Err(_) if path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes()) => {
            Ok(())
        }
        Err(_) => Err(problem!(Io, "generate-file-exists", path = path.display().to_string())),
    }
}
