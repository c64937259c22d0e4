//! A board as TopCoder writes it, as bare rows, or as the cells of a spreadsheet.

use super::rows::{self, GAPS, Rows};
use super::symbol::{self, BULLET};
use super::{GravityBomb, board_of};
use crate::contract::{
    Codec, Confidence, Feature, Import, InputText, MAX_PUZZLES, Parse, Sign, WriterInput,
};
use crate::engine::{Message, Problem, msg, problem};
use crate::text::{between, cells_with_gaps, excerpt, list_words, problem_at, unnamed_answers};

pub(crate) struct Topcoder;

impl Codec for Topcoder {
    type Puzzle = GravityBomb;

    const NAME: &str = "topcoder";
    const TITLE: &str = "format-topcoder";
    const HOLDS: &[Feature] = &[];
    const SIGN: Sign = Sign::Shape;
    const ABSENT: &str = "topcoder-no-rows";

    fn parse(text: InputText) -> Vec<Parse<GravityBomb>> {
        if !text.head().contains(['X', 'x', '.', '…']) {
            return Vec::new();
        }
        let block = symbol::of_blocks(text.head());
        let mut boards = rows::quoted(text.cleaned, block);
        let is_bare = boards.is_empty();
        if is_bare {
            boards = rows::bare(text.cleaned, block);
        }
        let mut taken = rows::take_answers(text.cleaned, &mut boards);
        let count = text.lists.first().filter(|it| it.lone_number() == Some(boards.len()));
        taken.extend(count.map(|count| count.body));
        let Some(confidence) = confidence(text, &boards, block, is_bare) else { return Vec::new() };
        let parse = |boards: Vec<_>| {
            let items = boards.into_iter().map(|board: Rows| (board.source, board)).collect();
            let mut rest = text;
            let parse = Parse::new(confidence, items, move |source, board| {
                let puzzle = with_bullets(read(&board, block)?, rest.advance_to(source).raw);
                Ok(import(puzzle, &board))
            });
            parse.taking(taken.clone())
        };
        let joined = joined(text.cleaned, &boards).filter(|_| is_bare);
        let mut parses = Vec::new();
        if let Some([puzzles, answers]) = split_off_answers(&boards, block) {
            let answers = answers.iter().map(|board| board.source);
            parses.push(parse(puzzles).taking(answers).in_manner(msg!("manner-without-answers")));
        }
        let manner = joined.as_ref().map(|_| msg!("manner-blocks"));
        parses.push(Parse { manner, ..parse(boards) });
        parses.extend(joined.map(|it| parse(vec![it]).in_manner(msg!("manner-one-board"))));
        if let [first, others @ ..] = &mut parses[..]
            && !others.is_empty()
        {
            first.confidence = Confidence::Likely;
            others.iter_mut().for_each(|other| other.confidence = Confidence::Possible);
        }
        parses
    }

    fn write(export: WriterInput<GravityBomb>) -> Result<String, Message> {
        Ok(write(export.puzzle))
    }
}

/// How sure it is that `boards` are Gravity Bomb's, or `None` if they are not. Rows of dots or of x
/// may also belong to a Skyscrapers grid, which has digits in or beside them.
fn confidence(text: InputText, boards: &[Rows], block: char, is_bare: bool) -> Option<Confidence> {
    let rows = || boards.iter().flat_map(|board| &board.rows).take(64);
    let has_blocks = rows().any(|row| row.contains(['X', 'x']));
    let digits = rows().flat_map(|row| row.matches(|it: char| it.is_ascii_digit())).take(2).count();
    let has_other_numbers =
        || text.lists.len() > boards.iter().filter(|it| it.size.is_some()).count() + 1;
    // "A." may number a paragraph, and a grid's rows may have dashes or parks among their dots.
    let is_drawn = || {
        let cells = rows().map(|row| row.trim().chars().count()).sum::<usize>();
        cells > 2
            && text.lists.iter().all(|list| list.words().nth(2).is_none() && !list.is_signed())
    };
    let has_clues =
        || text.input_lists().any(|list| list.words().nth(3).is_some() && !list.is_signed());
    match rows().next()? {
        _ if !text.is_named && has_clues() && !boards.iter().any(Rows::has_dots) => None,
        _ if text.is_named || has_blocks && digits < 2 => Some(Confidence::Evident),
        _ if block != 'X' && (digits > 0 || !is_drawn()) => None,
        _ if block != 'X' && block != 'P' && !has_other_numbers() => Some(Confidence::Evident),
        _ if digits > 0 || is_bare && has_other_numbers() => None,
        _ => Some(Confidence::Usual),
    }
}

/// The puzzles and their answers, if answers stand among them with no name.
fn split_off_answers<'a>(boards: &[Rows<'a>], block: char) -> Option<[Vec<Rows<'a>>; 2]> {
    let boards = Some(boards).filter(|all| (2..=2 * MAX_PUZZLES).contains(&all.len()))?;
    let items = boards.iter().map(|board| read(board, block).ok());
    let is_answer = unnamed_answers(items, |board| Some(board.solve()))?;
    let mut parts = [Vec::new(), Vec::new()];
    for (board, is_answer) in boards.iter().zip(is_answer) {
        parts[usize::from(is_answer)].push(board.clone());
    }
    Some(parts)
}

/// Puts blocks on `board`, which cleaning left empty, where its `raw` text has bullets among dots.
fn with_bullets(mut board: GravityBomb, raw: &str) -> GravityBomb {
    let cells = || raw.chars().filter(|&it| it == BULLET || ".·".contains(it));
    let columns = board.columns();
    if raw.contains(BULLET) && raw.contains(['.', '·']) && cells().count() == board.rows() * columns
    {
        for (index, cell) in cells().enumerate() {
            board.set_block(index / columns, index % columns, cell == BULLET);
        }
    }
    board
}

/// The boards as one, if they are of one width and only blank lines part them.
fn joined<'a>(text: &'a str, boards: &[Rows<'a>]) -> Option<Rows<'a>> {
    let width = |board: &Rows| {
        let row = board.rows[0];
        cells_with_gaps(row).map_or_else(|| row.replace(GAPS, "").chars().count(), |it| it.len())
    };
    let is_part = |pair: &[Rows]| {
        between(text, pair[0].source, pair[1].source).trim().is_empty()
            && pair.iter().all(|board| board.size.is_none() && width(board) == width(&pair[0]))
    };
    let rows = boards.iter().flat_map(|board| board.rows.iter().copied());
    (boards.len() > 1 && boards.windows(2).all(is_part)).then(|| Rows::new(text, rows.collect()))
}

/// Wraps `puzzle` as an import, with a warning if it has an empty margin: a spreadsheet does not
/// show whether the empty cells at its edge belong to the board.
fn import(puzzle: GravityBomb, board: &Rows) -> Import<GravityBomb> {
    let has_margin = || {
        let rows = puzzle.to_rows();
        let ends = [rows.first(), rows.last()];
        ends.iter().flatten().any(|row| !row.contains('X'))
            || rows.iter().all(|row| row.starts_with('.'))
            || rows.iter().all(|row| row.ends_with('.'))
    };
    let is_in_doubt = !board.has_dots() && board.size.is_none() && has_margin();
    let warnings = Vec::from_iter(is_in_doubt.then(|| msg!("topcoder-margin")));
    Import { warnings, ..Import::new(puzzle) }
}

fn read(board: &Rows, block: char) -> Result<GravityBomb, Problem> {
    let at = |piece, cause| problem_at(board.source, piece, cause);
    if let Some(row) = board.rows.get(GravityBomb::MAX_SIDE) {
        return Err(at(row, problem!(TooLarge, "fields-too-long", most = GravityBomb::MAX_SIDE)));
    } else if board.is_cut_short {
        return Err(problem!(Syntax, "text-ends-early").at_offset(board.source, usize::MAX));
    }
    let has_dots = board.has_dots();
    let mut plain = Vec::new();
    for row in &board.rows {
        if list_words(row).filter(|word| word.chars().nth(1).is_some()).nth(1).is_some() {
            return Err(at(row, problem!(Syntax, "topcoder-side-by-side")));
        }
        let is_mark = |it: char| GAPS.contains(&it) || "'[]{}()".contains(it);
        plain.push(match cells_with_gaps(row).filter(|_| !has_dots) {
            Some(cells) => {
                cells.into_iter().map(|cell| if cell.is_empty() { "." } else { cell }).collect()
            }
            // Spaces may stand for empty cells, or only part the cells.
            None if !has_dots
                && row.contains(' ')
                && !row.contains([',', ';', '\t'])
                && row.trim_end() != board.rows[0].trim_end() =>
            {
                return Err(at(row, problem!(Syntax, "topcoder-spaces")));
            }
            None => row.replace(is_mark, ""),
        });
    }
    // Beside X, any other symbol is a slip.
    if block != 'X' && !plain.iter().any(|row| row.contains(['X', 'x'])) {
        plain.iter_mut().for_each(|row| *row = symbol::with_crosses(row, block));
    }
    let puzzle = board_of(&plain).map_err(|(row, cause)| at(board.rows[row], cause))?;
    let (rows, columns) = (puzzle.rows(), puzzle.columns());
    let Some(size) = board.size else { return Ok(puzzle) };
    let stated: Vec<usize> = list_words(size).filter_map(|word| word.parse().ok()).collect();
    // One number may as well count the boards or number this one.
    if stated.len() == 2 && stated != [rows, columns] && stated != [columns, rows] {
        let cause =
            problem!(Syntax, "topcoder-size", size = excerpt(size), rows = rows, columns = columns);
        return Err(at(size, cause));
    }
    Ok(puzzle)
}

pub(crate) fn write(board: &GravityBomb) -> String {
    format!("{{\"{}\"}}", board.to_rows().join("\", \""))
}
