//! The puzzles that a drawing may stand for.
//!
//! Parks and sums are seldom drawn, and diagonals not always. So where the rules speak of one, there
//! is a reading with it and a reading without, and the user chooses.

use super::super::{has_one_solution, with_heights, with_inferred_rules};
use super::Drawing;
use super::rules_text::{Mentions, notes_after_own};
use super::stated::{Stated, cell_value};
use crate::contract::{Confidence, Import, Parse};
use crate::engine::{Order, Problem, msg, problem};
use crate::skyscrapers::model::{Grid, PARK, Skyscrapers, Solution, Variant};
use crate::text::{excerpt, excerpt_of};

/// The most characters of the setter's rules that are quoted.
const LONGEST_RULES: usize = 600;
/// The most parks in a line that are tried where the rules give no number.
const MOST_GUESSED_PARKS: u8 = 3;

/// The parses of a text with these links. A lone link has one for each of its readings.
pub(in super::super) fn parses<'a>(
    links: Vec<&'a str>,
    drawing_of: fn(&str) -> Result<Drawing, Problem>,
) -> Vec<Parse<'a, Skyscrapers>> {
    // The numbers stand nowhere in the text, so a problem with one has no place but the link.
    let readings = move |link| drawing_of(link)?.readings().map_err(|it| it.at(1, 1));
    let parse = |confidence, link, import| Parse::new(confidence, vec![(link, import)], |_, it| it);
    match links[..] {
        [] => Vec::new(),
        [link] => match readings(link) {
            Err(problem) => vec![Parse::failed(Confidence::Named, link, problem)],
            Ok(imports) => {
                let first = if imports.len() > 1 { Confidence::Likely } else { Confidence::Named };
                let confidences = [first].into_iter().chain(std::iter::repeat(Confidence::Usual));
                confidences
                    .zip(imports)
                    .map(|(sure, import)| parse(sure, link, Ok(import)))
                    .collect()
            }
        },
        _ => {
            let items = links.into_iter().map(|link| (link, ())).collect();
            vec![Parse::new(Confidence::Named, items, move |link, ()| {
                Ok(readings(link)?.swap_remove(0))
            })]
        }
    }
}

impl Drawing {
    /// At least one reading, the likeliest first.
    fn readings(mut self) -> Result<Vec<Import<Skyscrapers>>, Problem> {
        self.drop_frame_of_cells();
        let Stated { mut puzzle, tallest, stray, has_more } = self.stated()?;
        let mut warnings = Vec::from_iter(has_more.then(|| msg!("link-drawing")));
        warnings.extend(stray.map(|text| msg!("link-stray", found = excerpt(&text))));
        let captioned = with_heights(&puzzle, tallest.unwrap_or(puzzle.size()))?;
        if let Some(notes) = notes_after_own(&self.rules, &captioned) {
            return Ok(vec![self.credited(Import { warnings, ..Import::new(captioned) }, notes)]);
        }
        if puzzle.clues().next().is_none() {
            return Err(problem!(UnknownFormat, "link-other-puzzle"));
        }
        if has_lines_for_regions(&puzzle) {
            puzzle.set_variants(puzzle.variants().switched(Variant::Regions, false).iter());
        }
        let drawn = with_inferred_rules(&puzzle, tallest)?;
        let mentions = Mentions::of(&self.title, &self.rules, puzzle.size());
        let quoted = excerpt_of(&self.rules, LONGEST_RULES);
        warnings.extend((!self.is_tagged && !mentions.genre).then(|| msg!("link-no-genre")));
        warnings.extend((!quoted.is_empty()).then(|| msg!("link-rules-kept", rules = quoted)));
        let answer = self.answer_grid(&drawn.puzzle);
        let import = |puzzle: Skyscrapers| {
            let mut warnings = warnings.clone();
            warnings.extend(drawn.warnings.iter().filter(|_| puzzle == drawn.puzzle).cloned());
            let is_refuted = answer.as_ref().is_some_and(|it| !puzzle.is_solved_by(it));
            warnings.extend(is_refuted.then(|| msg!("link-other-answer")));
            self.credited(Import { warnings, ..Import::new(puzzle) }, &self.rules)
        };
        let meant = meant(&drawn.puzzle, &mentions, tallest, answer.as_ref());
        Ok(meant.into_iter().map(import).collect())
    }

    fn credited(&self, import: Import<Skyscrapers>, notes: &str) -> Import<Skyscrapers> {
        let (title, author) = (self.title.clone(), self.author.clone());
        Import { sheet: self.sheet(&import.puzzle), title, author, notes: notes.into(), ..import }
    }

    /// The link's own answer, with a park in each cell that it leaves empty. `None` if it fills too
    /// few cells to be a whole one.
    fn answer_grid(&self, puzzle: &Skyscrapers) -> Option<Solution> {
        let mut grid = Grid::from_fn(puzzle.size(), |cell| puzzle.given(cell).unwrap_or(PARK));
        for (point, text) in &self.answer {
            if let Some((cell, value)) = self.cell_at(*point).zip(cell_value(text, puzzle.size())) {
                grid[cell] = value;
            }
        }
        let built = |row: &[u8]| row.iter().filter(|&&value| value != PARK).count();
        let first = grid.rows().next().map_or(0, built);
        // Where a cell takes one digit, the taller heights are left out like parks.
        let lacks_tall = puzzle.size() > 9 && grid.rows().flatten().all(|&value| value <= 9);
        let is_whole = !lacks_tall
            && !self.answer.is_empty()
            && first > 0
            && grid.rows().all(|row| built(row) == first);
        is_whole.then_some(grid)
    }
}

/// Whether the regions are just the rows or the columns, which is how a Sudoku site is told that
/// there are none.
fn has_lines_for_regions(puzzle: &Skyscrapers) -> bool {
    puzzle.ruleset().regions().is_some_and(|regions| {
        puzzle.cells().all(|it| regions[it] == it.row)
            || puzzle.cells().all(|it| regions[it] == it.column)
    })
}

/// The puzzle as it is drawn and with the rules that are mentioned, the likeliest first. Some of
/// those rules alone make a reading only if the link's answer or the solver speaks for it.
fn meant(
    drawn: &Skyscrapers,
    mentions: &Mentions,
    caption: Option<u8>,
    answer: Option<&Solution>,
) -> Vec<Skyscrapers> {
    let answered = answer.and_then(|grid| grid.rows().flatten().copied().max());
    let tallests = match caption.or(answered).or(mentions.tallest) {
        Some(tallest) => vec![tallest],
        None if mentions.parks && drawn.parks() == 0 => {
            (1..=MOST_GUESSED_PARKS).filter_map(|parks| drawn.size().checked_sub(parks)).collect()
        }
        None => vec![drawn.heights()],
    };
    let further = Variant::Sums.when(mentions.sums) | Variant::Diagonals.when(mentions.diagonals);
    let mut ways: Vec<Skyscrapers> = Vec::new();
    for tallest in tallests.into_iter().chain([drawn.heights()]) {
        for dropped in [[false, false], [true, false], [false, true], [true, true]] {
            let Ok(mut puzzle) = with_heights(drawn, tallest) else { continue };
            let kept =
                further - Variant::Sums.when(dropped[0]) - Variant::Diagonals.when(dropped[1]);
            puzzle.set_variants((drawn.variants() | kept).iter());
            ways.extend((!ways.contains(&puzzle)).then_some(puzzle));
        }
    }
    if ways.len() == 1 {
        return ways;
    }
    let rank = |puzzle: &Skyscrapers| match answer {
        Some(answer) if puzzle.is_solved_by(answer) => 0,
        _ if has_one_solution(&Import::new(puzzle.clone())) => 1,
        _ => 2,
    };
    let mut ranked =
        Vec::from_iter(ways.into_iter().enumerate().map(|(at, it)| (rank(&it), at, it)));
    ranked.order_by_key(|&(rank, ..)| rank);
    let has_sound_variant = ranked.iter().any(|(rank, _, puzzle)| *rank < 2 && puzzle != drawn);
    ranked.retain(|(rank, at, puzzle)| {
        *rank < 2 || puzzle == drawn || *at == 0 && !has_sound_variant
    });
    ranked.into_iter().map(|(.., puzzle)| puzzle).collect()
}
