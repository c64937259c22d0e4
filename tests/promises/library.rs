//! Every public item, with the types that an outside crate would write out.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::UnwindSafe;
use std::process::ExitCode;
use std::time::Duration;

use gridfall::asteroids::Asteroids;
use gridfall::gravity_bomb::GravityBomb;
use gridfall::skyscrapers::{
    Cell, Clue, Explanation, Grade, Grid, PARK, Request, Side, Skyscrapers, Solution, Step,
    Verdict, generate, generate_batch,
};
use gridfall::{AnyPuzzle, Control, Document, Format, Language, Message, Problem, Stopped};

/// A trait or a signature that is lost stops this from compiling.
const _: () = {
    const fn shared<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + 'static>() {}
    const fn value<T: Clone + Debug + Eq + Send + Sync + UnwindSafe>() {}
    const fn key<T: Clone + Debug + Eq + Hash + Send + Sync + UnwindSafe>() {}
    const fn sorted<T: Copy + Debug + Ord + Hash>() {}
    const fn copied<T: Copy>() {}
    const fn worded<T: Display + PartialEq>() {}
    const fn error<T: Error + Send + Sync>() {}
    const fn stored<T: serde::Serialize + serde::de::DeserializeOwned>() {}

    let _ = [shared::<Explanation>, shared::<Step>, shared::<Control>, shared::<Message>];
    let _ = [value::<Document>, value::<AnyPuzzle>, value::<Verdict>, value::<Stopped>];
    let _ = [key::<Skyscrapers>, key::<Solution>, key::<Request>, key::<Format>, key::<Language>];
    let _ = [value::<GravityBomb>, value::<Asteroids>, shared::<Problem>];
    let _ = [sorted::<Cell>, sorted::<Clue>, sorted::<Side>, sorted::<Grade>];
    let _ = [copied::<Request>, copied::<Format>, copied::<Language>, copied::<Stopped>];
    let _ = [worded::<Cell>, worded::<Clue>, worded::<Message>, worded::<Problem>];
    let _ = [error::<Problem>, error::<Stopped>, stored::<Grade>, stored::<Language>];
    let _: fn() -> ExitCode = gridfall::cli::run;
    #[cfg(feature = "gui")]
    let _: fn() -> ExitCode = gridfall::app::run;
};

#[test]
fn a_grid_is_built_read_and_solved() -> Result<(), Box<dyn Error>> {
    let mut puzzle = Skyscrapers::new(3_usize, 2_usize)?;
    let (corner, clue) = (Cell { row: 0, column: 0 }, Clue { side: Side::Left, index: 0 });
    assert_eq!((corner, clue), (Cell::default(), Clue::new(Side::Left, 0)));
    assert_eq!([corner.to_string(), clue.to_string()], ["r1c1", "left1"]);
    assert!(matches!(puzzle.solve(&Control::default())?, Verdict::Multiple(a, b) if a != b));

    puzzle.set_sums(true);
    puzzle.set_clue(clue, 3_u16)?;
    puzzle.set_given(corner, Some(PARK))?;
    puzzle.set_given(Cell::new(1, 0), Some(1_u8))?;
    assert_eq!([puzzle.size(), puzzle.heights(), puzzle.parks()], [3_u8, 2, 1]);
    assert_eq!((puzzle.clue(clue), puzzle.given(corner)), (Some(3_u16), Some(0_u8)));
    assert_eq!([puzzle.sums(), puzzle.diagonals()], [true, false]);
    let mut solution: Grid<u8> = match puzzle.solve(&Control::default())? {
        Verdict::Unique(solution) => solution,
        Verdict::None | Verdict::Multiple(..) => panic!("{puzzle:?}"),
    };
    assert_eq!(solution.rows().collect::<Vec<&[u8]>>(), [[0, 1, 2], [1, 2, 0], [2, 0, 1]]);
    solution[corner] = solution.size();
    assert_eq!(solution[corner], 3);

    puzzle.set_diagonals(true);
    assert_eq!(puzzle.solve(&Control::default())?, Verdict::None);
    Ok(())
}

#[test]
fn what_does_not_fit_a_grid_is_refused() {
    assert!(Skyscrapers::new(usize::from(Skyscrapers::MAX_SIZE) + 1, 1).is_err());
    let mut puzzle = Skyscrapers::new(4, 4).unwrap();
    for side in [Side::Top, Side::Bottom, Side::Left, Side::Right] {
        assert!(puzzle.set_clue(Clue::new(side, 4), 1).is_err());
        assert_eq!(puzzle.clue(Clue::new(side, 4)), None);
    }
    assert!(puzzle.set_given(Cell::new(0, 0), Some(5)).is_err());
    assert_eq!(puzzle.given(Cell::new(0, 5)), None);
}

#[test]
fn a_generated_puzzle_is_explained_at_its_grade() -> Result<(), Box<dyn Error>> {
    let mut request = Request::new(Request::MIN_SIZE + 2, Grade::Easy);
    assert_eq!([request.size, request.heights], [5, 5]);
    assert!(!request.diagonals && !request.sums && !request.edge_clues_only);
    request.grade = Grade::Hard;
    let control = Control::with_timeout(Duration::from_secs(3600));
    let batch: Vec<Skyscrapers> = generate_batch(request, 1_u64, 2_usize, 0_usize, &control)?;
    assert_eq!(batch[0], generate(request, 1, &control)?);

    let explanation: Explanation = batch[1].explain(&control)?;
    let steps: &[Step] = explanation.steps();
    let single = steps.iter().find(|step| step.rule() == "single").unwrap();
    let sentence: Message = single.sentence();
    assert_eq!(explanation.grade(), Some(Grade::Hard));
    assert_eq!(Language::default().say(&sentence), sentence.to_string());
    assert_ne!(Language::Russian.say(&sentence), Language::English.say(&sentence));

    control.clone().cancel();
    assert!(matches!(batch[0].solve(&control), Err(Stopped { .. })));
    Ok(())
}

#[test]
fn grades_have_their_names_in_order() {
    let [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Master] = Grade::ALL else {
        panic!("{:?}", Grade::ALL);
    };
    assert_eq!(Grade::ALL.map(Grade::name), ["easy", "medium", "hard", "expert", "master"]);
    assert_eq!(Grade::Expert.title().to_string(), "expert");
    assert!(Grade::ALL.is_sorted());
}

#[test]
fn the_other_puzzles_are_built_and_solved() -> Result<(), Problem> {
    let board = GravityBomb::from_rows(&["..X", "X.X", ".X."])?;
    assert_eq!(board.solve().to_rows(), ["...", "...", "..X"]);
    assert!(GravityBomb::from_rows(&[".".repeat(GravityBomb::MAX_SIDE + 1)]).is_err());
    let row = Asteroids::new(vec![5, 10, -5, -15])?;
    assert_eq!((row.values().len(), row.solve()), (4, vec![-15_i32]));
    assert!(Asteroids::new(vec![1; Asteroids::MAX_COUNT + 1]).is_err());

    let grid = Skyscrapers::new(1, 1)?;
    assert_eq!(AnyPuzzle::from(board.clone()), AnyPuzzle::GravityBomb(board));
    assert_eq!(AnyPuzzle::from(row.clone()), AnyPuzzle::Asteroids(row));
    assert_eq!(AnyPuzzle::from(grid.clone()), AnyPuzzle::Skyscrapers(grid));
    Ok(())
}

#[test]
fn a_document_is_written_and_read_again() -> Result<(), Problem> {
    let mut document = Document::new(Asteroids::new(vec![8, -8])?);
    (document.title, document.author, document.notes) = ("A".into(), "B".into(), "C".into());
    assert_eq!(Document::from_ron(&document.to_ron())?, document);
    let json: String = document.to_text(Format::Json)?;
    assert_eq!(Document::from_bytes(json.as_bytes(), None)?, document);
    assert_eq!(Document::from_bytes(b"8 -8", Some(Format::Leetcode))?.puzzle, document.puzzle);

    let problem = Document::from_ron("(\n  tittle: 1)").unwrap_err();
    assert_eq!(problem.place(), Some((2_usize, 3_usize)));
    assert_eq!(problem.message().to_string(), problem.to_string());
    assert_eq!(Problem::from(Grade::Easy.title()).place(), None);
    Ok(())
}

#[test]
fn formats_keep_their_names() {
    let all: &[Format] = Format::ALL;
    for (format, name, extension) in [
        (Format::Ron, "ron", "ron"),
        (Format::Json, "json", "json"),
        (Format::Towers, "towers", "txt"),
        (Format::Puzzlink, "puzzlink", "txt"),
        (Format::Pzprv3, "pzprv3", "txt"),
        (Format::Janko, "janko", "txt"),
        (Format::Codewars, "codewars", "txt"),
        (Format::Rush01, "rush01", "txt"),
        (Format::Topcoder, "topcoder", "txt"),
        (Format::Leetcode, "leetcode", "txt"),
        (Format::Grid, "grid", "txt"),
    ] {
        assert_eq!((format.name(), format.extension()), (name, extension));
        assert!(all.contains(&format) && !format.title().to_string().is_empty());
    }
}
