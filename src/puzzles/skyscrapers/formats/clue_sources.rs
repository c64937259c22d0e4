//! Which of a text's unnamed lists may be clues, and which are rather a solution or givens.

use super::is_finished;
use super::side_names::{GIVENS_NAMES, SQUARE_NAMES};
use super::stray_numbers::could_be_givens;
use crate::contract::InputText;
use crate::text::{Case, Form, List, is_blank, list_words};

/// The clues of a 3×3 grid. A shorter list is seldom a whole puzzle.
pub(super) const FEWEST_CLUES: usize = 12;
/// The most words to look at, which is more than the cells of the largest grid.
const MOST_WORDS: usize = 300;

/// The lists that may be clues or their counts. The rest are left out, and accounted for as such.
pub(super) fn clue_lists(text: InputText<'_>) -> Vec<List<'_>> {
    // A few numbers among words are a date or a score, and no mistyped puzzle.
    let is_aside = |it: &List| it.form == Form::Run && (2..4).contains(&it.words().take(4).count());
    let mut lists: Vec<List> = text.input_lists().filter(|list| !is_aside(list)).collect();
    // A named number at the end counts nothing.
    let is_trailing = |it: &mut List| {
        it.form == Form::Run && it.lone_number().is_some() && it.body.len() < FEWEST_CLUES
    };
    while lists.len() > 1 && lists.pop_if(is_trailing).is_some() {}
    // A finished square after the clues is their solution.
    let is_solution = |rows: &[List]| is_finished(Case::joining(text.cleaned, rows).source);
    let tables = lists.chunk_by(|_, next| next.continues).enumerate();
    let tables = tables.filter(|&(index, rows)| index == 0 || !is_solution(rows));
    let mut lists: Vec<List> = tables.flat_map(|(_, rows)| rows).copied().collect();
    if !text.is_named {
        leave_out_givens(&mut lists);
    }
    lists
}

fn words<'a>(lists: &[List<'a>]) -> Vec<&'a str> {
    lists.iter().flat_map(List::words).take(MOST_WORDS).collect()
}

/// Removes the lists that look like givens. Beside whole puzzles, givens come as many short lists,
/// or as one list of all the cells.
fn leave_out_givens(lists: &mut Vec<List>) {
    let is_whole = |list: &List| list.words().nth(FEWEST_CLUES - 1).is_some();
    let is_short = |list: &List| !is_whole(list) && list.lone_number().is_none();
    // The last line of a wrapped list is short too.
    let is_apart = |list: &List| is_short(list) && !(list.form == Form::Line && list.continues);
    let wholes: Vec<List> = lists.iter().copied().filter(is_whole).collect();
    let Some(&first) = wholes.first() else { return };
    let is_outnumbered = lists.iter().filter(|it| is_short(it)).count() >= wholes.len().max(2);
    if is_outnumbered || lists.iter().filter(|it| is_apart(it)).count() >= wholes.len() {
        lists.retain(|list| !is_short(list));
    }
    let is_named =
        |list: &List| list.label.has_any(&GIVENS_NAMES) || list.label.has_any(&SQUARE_NAMES);
    // A 4×4 grid has as many cells as clues, so there only a name tells them apart.
    let is_square_of = |cells: List, clues: List| {
        let (cells, size) = (words(&[cells]), clues.words().count() / 4);
        size != 4 && cells.len() == size * size && could_be_givens(&cells)
    };
    let givens = match wholes[..] {
        [_, second] if is_square_of(second, first) => Some(second),
        [_, second] if is_square_of(first, second) => Some(first),
        _ => None,
    };
    let has_unnamed = !wholes.iter().all(is_named);
    lists.retain(|list| {
        let is_named_square = has_unnamed && is_named(list) && could_be_givens(&words(&[*list]));
        !is_named_square && givens.is_none_or(|it| it.body.as_ptr() != list.body.as_ptr())
    });
}

/// The rows of a square that could be givens, if the lists are such a square and four sides for it.
pub(super) fn givens_beside_sides<'l, 'a>(lists: &'l [List<'a>]) -> Option<&'l [List<'a>]> {
    let lists = &lists[lists.iter().position(|list| list.lone_number().is_none())?..];
    let size = Some(lists.len().checked_sub(4)?).filter(|&size| size > 2)?;
    if lists.iter().any(|list| list.words().count() != size) {
        return None;
    }
    [&lists[4..], &lists[..size]].into_iter().find(|rows| could_be_givens(&words(rows)))
}

/// The text of a doubtful list among lists that come in fours: one that may be no side at all, or
/// not the side that its place says.
pub(super) fn doubtful_side<'a>(text: &'a str, lists: &[List<'a>]) -> Option<&'a str> {
    // Names that are not known may put the sides in any order.
    let named = lists.chunks(4).flat_map(|four| &four[1..]).find(|side| !side.label.is_empty());
    // A row with no number is no list, so four rows of givens may be all that is seen of a square.
    let is_empty_row =
        |line: &str| list_words(line).nth(2).is_some() && list_words(line).all(is_blank);
    let row = lists.get(4).filter(|_| text.lines().any(is_empty_row));
    // A given is its row, its column and its height.
    let is_triple = |list: &&List| list.words().count() == 3;
    let triple = lists.iter().find(is_triple).filter(|_| !lists.iter().all(|it| is_triple(&it)));
    named.or(row).or(triple).map(|side| side.source(text))
}
