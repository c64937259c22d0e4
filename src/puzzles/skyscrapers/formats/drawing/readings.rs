//! The puzzles that a drawing may stand for.
//!
//! Parks and sums are seldom drawn, and diagonals not always. So where the rules speak of one, there
//! is a reading with it and a reading without, and the user chooses.

use super::super::codes::restored;
use super::super::{with_heights, with_inferred_rules};
use super::Drawing;
use super::marks::interpret_marks;
use super::meant::meant;
use super::rules_text::{Mentions, notes_after_own};
use super::stated::{Stated, cell_value};
use crate::contract::{Confidence, Import, Parse, quoted_rules};
use crate::engine::{Argument, Message, Problem, msg, problem};
use crate::skyscrapers::model::{Grid, PARK, Skyscrapers, Solution, Variant};
use crate::text::excerpt;

/// The parses of a text with these links. A lone link has one for each of its readings.
pub(in super::super) fn parses<'a>(
    links: Vec<&'a str>,
    drawing_of: fn(&str) -> Result<Drawing, Problem>,
) -> Vec<Parse<'a, Skyscrapers>> {
    // The numbers stand nowhere in the text, so a problem with one has no place but the link.
    let readings = move |link| drawing_of(&restored(link))?.readings().map_err(|it| it.at(1, 1));
    let parse = |confidence, link, import| Parse::new(confidence, vec![(link, import)], |_, it| it);
    match links[..] {
        [] => Vec::new(),
        [link] => match readings(link) {
            Err(problem) => vec![Parse::failed(Confidence::Named, link, problem)],
            Ok(imports) => {
                let first = if imports.len() == 1 { Confidence::Named } else { Confidence::Likely };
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
    /// At least one puzzle, the likeliest first.
    fn readings(mut self) -> Result<Vec<Import<Skyscrapers>>, Problem> {
        self.drop_frame_of_cells();
        let Stated { mut puzzle, tallest, stray, has_more } = self.stated()?;
        let mut warnings =
            Vec::from_iter(stray.map(|text| msg!("link-stray", found = excerpt(&text))));
        let left_out = |has_more: bool| has_more.then(|| msg!("link-drawing"));
        let captioned = with_heights(&puzzle, tallest.unwrap_or(puzzle.size()))?;
        if let Some(notes) = notes_after_own(&self.rules, &captioned) {
            warnings.extend(left_out(has_more));
            return Ok(vec![self.credited(Import { warnings, ..Import::new(captioned) }, notes)]);
        }
        if puzzle.clues().next().is_none() {
            return Err(problem!(UnknownFormat, "link-other-puzzle"));
        }
        if has_lines_for_regions(&puzzle) {
            puzzle.set_variants(puzzle.variants().switched(Variant::Regions, false).iter());
        }
        let mentions = Mentions::of(&self.title, &self.rules, puzzle.size());
        let answer = self.answer_grid(&puzzle);
        let has_other_marks = interpret_marks(&mut puzzle, &mentions, answer.as_ref());
        warnings.extend(left_out(has_more || has_other_marks));
        warnings.extend(self.doubts(&puzzle, &mentions));
        let drawn = with_inferred_rules(&puzzle, tallest)?;
        let import = |puzzle: Skyscrapers| {
            let mut warnings = warnings.clone();
            warnings.extend(drawn.warnings.iter().filter(|_| puzzle == drawn.puzzle).cloned());
            let is_refuted = answer.as_ref().is_some_and(|it| !puzzle.is_solved_by(it));
            warnings.extend(is_refuted.then(|| msg!("link-other-answer")));
            warnings.extend(quoted_rules(&self.rules));
            self.credited(Import { warnings, ..Import::new(puzzle) }, &self.rules)
        };
        let meant = meant(&drawn.puzzle, &mentions, tallest, answer.as_ref());
        Ok(meant.into_iter().map(import).collect())
    }

    /// Warns of what was taken to be a rule, or to be none, with no word from the setter.
    fn doubts(&self, puzzle: &Skyscrapers, mentions: &Mentions) -> impl Iterator<Item = Message> {
        // Any other word of a title could name a variant.
        let is_plain = self.is_tagged && self.title.is_empty() || mentions.only_genre;
        let unspoken =
            [(Variant::Diagonals, mentions.diagonals), (Variant::Parity, mentions.parity)];
        let unspoken = unspoken.into_iter().filter(|&(it, is_said)| puzzle.has(it) && !is_said);
        let guessed = Vec::from_iter(unspoken.map(|(variant, _)| msg!(variant.noun())));
        let guess =
            (!guessed.is_empty()).then(|| msg!("link-guessed", rules = Argument::all_of(guessed)));
        (self.rules.is_empty() && !is_plain).then(|| msg!("link-no-rules")).into_iter().chain(guess)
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
