//! `generate`: new puzzles, one file each.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::{CommandError, Console, TypedNumber, named, number};
use crate::contract::MAX_PUZZLES;
use crate::document::{Document, Format, Reading, write_problem};
use crate::engine::{Control, Problem, msg, problem};
use crate::puzzles::asteroids::Asteroids;
use crate::puzzles::gravity_bomb::GravityBomb;
use crate::puzzles::skyscrapers::{
    Grade, RegionShape, Request, Rule, Skyscrapers, Symmetry, Variant, Variants,
};
use crate::puzzles::skyscrapers::{generate_batch, generate_from};
use crate::puzzles::{AnyPuzzle, Kind};

/// The most cells or asteroids in all the files of a batch, which keeps them under a gigabyte.
const MOST_VALUES: usize = 100_000_000;

type Batch = Box<dyn Iterator<Item = AnyPuzzle>>;

/// How a kind is generated from a size and a seed alone.
struct SizedGenerator {
    sizes: RangeInclusive<usize>,
    /// Whether it has `--columns` beside `--size`.
    has_columns: bool,
    /// Takes the size, the number of columns and the seed.
    make: fn(usize, usize, u64) -> AnyPuzzle,
}

impl SizedGenerator {
    /// The kind's generator. Skyscrapers has none, since it takes a whole [`Request`].
    fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::GravityBomb => Some(Self {
                sizes: 1..=GravityBomb::MAX_SIDE,
                has_columns: true,
                make: |rows, columns, seed| GravityBomb::generate(rows, columns, seed).into(),
            }),
            Kind::Asteroids => Some(Self {
                sizes: 0..=Asteroids::MAX_COUNT,
                has_columns: false,
                make: |count, _, seed| Asteroids::generate(count, seed).into(),
            }),
            _ => None,
        }
    }
}

fn generated_kinds() -> Vec<Kind> {
    let is_made = |&kind: &Kind| kind == Kind::Skyscrapers || SizedGenerator::of(kind).is_some();
    Kind::ALL.into_iter().filter(is_made).collect()
}

#[derive(Args)]
pub(super) struct Generate {
    /// The kind of puzzle
    #[arg(long, default_value = "skyscrapers", value_parser = named(&generated_kinds(), Kind::name))]
    kind: Kind,
    /// The number of rows and of columns, or of asteroids. Skyscrapers has from 3 to 16
    #[arg(long, value_name = "N", required_unless_present = "draft", allow_hyphen_values = true)]
    size: Option<TypedNumber>,
    /// The number of columns of a Gravity Bomb board [default: the size]
    #[arg(long, value_name = "C", allow_hyphen_values = true)]
    columns: Option<TypedNumber>,
    /// The tallest height; the rest of each line is parks [default: the size]
    #[arg(long, value_name = "H", allow_hyphen_values = true)]
    heights: Option<TypedNumber>,
    /// Both main diagonals also hold every height once
    #[arg(long)]
    diagonals: bool,
    /// A clue is the sum of the visible heights
    #[arg(long)]
    sums: bool,
    /// The grid is cut into regions, each of which also holds every height once
    #[arg(long, value_name = "SHAPE", value_parser = named(&RegionShape::ALL, RegionShape::name))]
    regions: Option<RegionShape>,
    /// Some cells are marked as odd or even
    #[arg(long)]
    odd_even: bool,
    /// Signs between some neighbouring cells say which is lower
    #[arg(long)]
    inequalities: bool,
    /// The pattern of the places that are filled [default: none, or that of --draft]
    #[arg(long, value_name = "NAME", value_parser = named(&Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,
    /// Finish this draft: keep its rules, all that it states, and its locked empty places
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "heights", "diagonals", "sums", "regions"])]
    draft: Option<PathBuf>,
    /// Add only these numbers as clues and givens, such as 3 or 1,4-6; P is a park [default: any]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    numbers: Option<String>,
    /// Use only edge clues, and no givens
    #[arg(long)]
    edge_clues_only: bool,
    /// The grade of the hardest technique needed [default: easy, or that of --needs]
    #[arg(long, value_parser = named(&Grade::ALL, Grade::name))]
    grade: Option<Grade>,
    /// A technique that each puzzle's explanation must use
    #[arg(long, value_name = "RULE", value_parser = PossibleValuesParser::new(Rule::all().map(|it| it.name)))]
    needs: Option<String>,
    /// The same seed gives the same puzzles [default: a new one, shown in the files' names]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<TypedNumber>,
    /// How many puzzles to make
    #[arg(long, value_name = "K", default_value = "1", allow_hyphen_values = true)]
    count: TypedNumber,
    /// The most threads to use [default, and at most: one for each core]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    threads: Option<TypedNumber>,
    /// The folder to write to; it is made if need be, and no file in it is replaced
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

/// What the numeric flags say, each within its limits.
#[derive(Clone, Copy)]
struct Numbers {
    /// The size, or 0 with a draft, which has its own.
    size: usize,
    columns: usize,
    heights: Option<u8>,
    seed: u64,
    count: usize,
    threads: usize,
}

impl Generate {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        self.check_options()?;
        let numbers @ Numbers { seed, count, .. } = self.numbers()?;
        // A folder that cannot be made should not be found out after a long batch.
        fs::create_dir_all(&self.out).map_err(|error| write_problem(&self.out, &error))?;
        let (stem, puzzles) = self.puzzles(numbers)?;
        let width = count.to_string().len().max(3);
        let mut paths = Vec::new();
        for (number, puzzle) in (1..).zip(puzzles) {
            let path = self.out.join(format!("{stem}-seed{seed}-{number:0width$}.ron"));
            write_new(&path, &Document::new(puzzle))?;
            paths.push(path);
        }
        // Only now, so that a reader who leaves early does not cut the batch short.
        Ok(paths.iter().try_for_each(|path| writeln!(console.out, "{}", path.display()))?)
    }

    fn variants(&self) -> Variants {
        Variant::Diagonals.when(self.diagonals)
            | Variant::Sums.when(self.sums)
            | Variant::Regions.when(self.regions.is_some())
            | Variant::Parity.when(self.odd_even)
            | Variant::Signs.when(self.inequalities)
    }

    /// Refuses a flag that belongs to another kind.
    fn check_options(&self) -> Result<(), Problem> {
        let has_columns = SizedGenerator::of(self.kind).is_some_and(|it| it.has_columns);
        let variant = self.variants().iter().next();
        let options = [
            ("columns", self.columns.is_some() && !has_columns, Kind::GravityBomb),
            ("heights", self.heights.is_some(), Kind::Skyscrapers),
            (variant.map_or("", Variant::name), variant.is_some(), Kind::Skyscrapers),
            ("symmetry", self.symmetry.is_some(), Kind::Skyscrapers),
            ("draft", self.draft.is_some(), Kind::Skyscrapers),
            ("numbers", self.numbers.is_some(), Kind::Skyscrapers),
            ("edge-clues-only", self.edge_clues_only, Kind::Skyscrapers),
            ("needs", self.needs.is_some(), Kind::Skyscrapers),
            ("grade", self.grade.is_some(), Kind::Skyscrapers),
        ];
        match options.into_iter().find(|&(_, is_given, kind)| is_given && kind != self.kind) {
            Some((option, _, kind)) => Err(problem!(
                ImpossibleRequest,
                "cli-other-kind",
                option = format!("--{option}"),
                kind = kind.name()
            )),
            None => Ok(()),
        }
    }

    fn numbers(&self) -> Result<Numbers, Problem> {
        let optional = |typed: &Option<TypedNumber>, flag, limits| {
            typed.as_ref().map(|it| it.within::<usize>(flag, limits)).transpose()
        };
        let (sizes, is_row) = match SizedGenerator::of(self.kind) {
            Some(SizedGenerator { sizes, has_columns, .. }) => (sizes, !has_columns),
            None => (Request::MIN_SIZE.into()..=Skyscrapers::MAX_SIZE.into(), false),
        };
        let size = optional(&self.size, "--size", sizes.clone())?.unwrap_or_default();
        let columns = optional(&self.columns, "--columns", sizes)?.unwrap_or(size);
        let values = if is_row { size } else { size * columns };
        let threads = optional(&self.threads, "--threads", 1..=u16::MAX.into())?;
        Ok(Numbers {
            size,
            columns,
            heights: optional(&self.heights, "--heights", 1..=size)?.map(|it| it as u8),
            seed: number::seed(self.seed.as_ref())?,
            count: self
                .count
                .within("--count", 1..=MAX_PUZZLES.min(MOST_VALUES / values.max(1)))?,
            threads: threads.unwrap_or(0),
        })
    }

    /// The start of the files' names, and the puzzles.
    fn puzzles(&self, numbers: Numbers) -> Result<(String, Batch), Problem> {
        let Numbers { size, columns, seed, count, .. } = numbers;
        let Some(SizedGenerator { has_columns, make, .. }) = SizedGenerator::of(self.kind) else {
            let (request, puzzles) = self.grids(numbers)?;
            let stem =
                if self.draft.is_some() { "draft-" } else { "" }.to_owned() + &request.name();
            return Ok((stem, Box::new(puzzles.into_iter().map(AnyPuzzle::from))));
        };
        let sides = if has_columns { format!("{size}x{columns}") } else { size.to_string() };
        let puzzles = (0..count as u64).map(move |at| make(size, columns, seed.wrapping_add(at)));
        Ok((format!("{}-{sides}", self.kind.name()), Box::new(puzzles)))
    }

    fn grids(&self, numbers: Numbers) -> Result<(Request, Vec<Skyscrapers>), Problem> {
        let Numbers { size, heights, seed, count, threads, .. } = numbers;
        let needs = self.needs.as_deref().and_then(Rule::named);
        let grade = self.grade.or(needs.map(|rule| rule.grade)).unwrap_or(Grade::Easy);
        let draft = self.draft.as_deref().map(read_draft).transpose()?;
        let usual =
            draft.as_ref().map_or(Request::new(size as u8, grade), |it| Request::like(it, grade));
        let request = Request {
            heights: heights.unwrap_or(usual.heights),
            region_shape: self.regions.unwrap_or(usual.region_shape),
            symmetry: self.symmetry.unwrap_or(usual.symmetry),
            edge_clues_only: self.edge_clues_only,
            numbers: self.numbers.as_deref().unwrap_or_default().parse()?,
            needs,
            ..usual.with_variants(usual.variants | self.variants())
        };
        let control = &Control::default();
        let puzzles = match draft {
            Some(draft) => generate_from(&draft, request, seed, count, threads, control),
            None => generate_batch(request, seed, count, threads, control),
        };
        Ok((request, puzzles?))
    }
}

fn read_draft(path: &Path) -> Result<Skyscrapers, Problem> {
    let reading = Reading::from_file(path, None)?;
    match &reading.collection.entries[..] {
        [Ok(Document { puzzle: AnyPuzzle::Skyscrapers(draft), .. })] => Ok(draft.clone()),
        _ => Err(msg!("cli-not-a-draft", path = path.display().to_string()).into()),
    }
}

/// Writes a new file. One that is there already may hold a player's progress, so it is never
/// replaced; it is left as it is if it holds the same puzzle and nothing more.
fn write_new(path: &Path, document: &Document) -> Result<(), Problem> {
    let text = document.to_text(Format::Ron)?;
    let is_same = |old: Vec<u8>| Document::from_bytes(&old, None).is_ok_and(|old| old == *document);
    match File::create_new(path) {
        Ok(mut file) => file.write_all(text.as_bytes()).map_err(|error| {
            let _already_failing = fs::remove_file(path);
            write_problem(path, &error)
        }),
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(write_problem(path, &error)),
        Err(_) if path.is_file() && fs::read(path).is_ok_and(is_same) => Ok(()),
        Err(_) => Err(problem!(Io, "generate-file-exists", path = path.display().to_string())),
    }
}
