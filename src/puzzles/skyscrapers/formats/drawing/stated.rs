//! What the figures and lines of a drawing state, whatever its rules may say.

use super::super::WordReader;
use super::lines::Traced;
use super::{Drawing, Figure, Point, rules_text};
use crate::engine::{Problem, problem};
use crate::skyscrapers::model::{Constraint, PARK, Parity, Site, Skyscrapers, Variant};
use crate::text::is_integer;

pub(super) const SUMS_CAPTION: &str = "Σ";

pub(super) struct Stated {
    /// The puzzle with as many heights as its size. Only a caption makes its clues sums.
    pub(super) puzzle: Skyscrapers,
    /// The tallest height, where a caption such as "1–4" gives it.
    pub(super) tallest: Option<u8>,
    /// The first text that is no clue, given, sign or caption.
    pub(super) stray: Option<String>,
    /// Whether some line, tint or figure has no meaning.
    pub(super) has_more: bool,
}

/// The value that a text in a cell stands for: a number, a letter from A for 10, or a park.
pub(super) fn cell_value(text: &str, size: u8) -> Option<u8> {
    let text = text.trim();
    let letter = u8::from_str_radix(text, 17).ok().filter(|&it| text.len() == 1 && it <= size);
    let is_park = text.parse().is_ok_and(|it: char| "PpXx×✕Х".contains(it));
    text.parse().ok().or(letter).or(is_park.then_some(PARK))
}

impl Drawing {
    pub(super) fn stated(&self) -> Result<Stated, Problem> {
        let mut puzzle = Skyscrapers::new(self.size, self.size)?;
        let Traced { sides, diagonals, has_other } = self.trace_lines();
        let regions = self.regions(&sides);
        let tints = Vec::from_iter(self.tinted_cells().map(|(cell, _)| cell));
        let crossing =
            Vec::from_iter(puzzle.cells().filter(|&it| self.is_on_diagonal(it) != [false; 2]));
        let is_crossed = diagonals.iter().all(|cells| cells.len() == self.size);
        let tints_regions = regions.as_ref().is_some_and(|it| self.tints_follow(it));
        let is_shaded = !tints_regions
            && tints.len() == crossing.len()
            && crossing.iter().all(|cell| tints.contains(cell));
        puzzle.set_variants(Variant::Diagonals.when(is_crossed || is_shaded));
        let has_more = has_other
            || self.has_marked_clues()
            || self
                .erased
                .iter()
                .any(|[from, to]| self.is_inside([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]))
            || !is_crossed && diagonals.iter().any(|cells| !cells.is_empty())
            || regions.is_none() && sides.iter().any(|&side| self.is_inside(side))
            || !(tints.is_empty() || tints_regions || is_shaded);
        regions.into_iter().try_for_each(|regions| puzzle.set_regions(&regions))?;
        let mut stated = Stated { puzzle, tallest: None, stray: None, has_more };
        self.figures
            .iter()
            .try_for_each(|(point, figure)| self.state(*point, figure, &mut stated))?;
        Ok(stated)
    }

    fn state(&self, point: Point, figure: &Figure, stated: &mut Stated) -> Result<(), Problem> {
        let constraint = match (figure, self.cell_at(point)) {
            (Figure::Text(text) | Figure::SmallText(text), _) => match Figure::sign_of(text, 0) {
                Some(sign) if self.site_at(point).is_none() => {
                    return self.state(point, &sign, stated);
                }
                _ => {
                    return self.state_text(
                        point,
                        text.trim(),
                        matches!(figure, Figure::Text(_)),
                        stated,
                    );
                }
            },
            (Figure::Tint(_) | Figure::Region(_), _) => return Ok(()),
            (Figure::Circle, Some(cell)) => Some((cell, Parity::Odd).into()),
            (Figure::Square, Some(cell)) => Some((cell, Parity::Even).into()),
            (Figure::Sign([down, right]), None) if down * right == 0 => {
                let [lower, higher] = [1, -1]
                    .map(|way| self.cell_at([point[0] + way * down, point[1] + way * right]));
                lower.zip(higher).map(|(lower, higher)| Constraint::Less(lower, higher))
            }
            _ => None,
        };
        stated.has_more |= constraint.is_none();
        constraint.into_iter().for_each(|it| stated.puzzle.put(it, Some(1)));
        Ok(())
    }

    fn state_text(
        &self,
        point: Point,
        text: &str,
        is_large: bool,
        stated: &mut Stated,
    ) -> Result<(), Problem> {
        let (puzzle, site) = (&mut stated.puzzle, self.site_at(point));
        let tallest = rules_text::range_top(text, puzzle.size()).filter(|_| text.len() < 12);
        match (site, cell_value(text, puzzle.size())) {
            (Some(Site::Clue(clue)), _) if is_integer(text) && text != "0" => {
                puzzle.set_clue(clue, WordReader(text).number(text)?)?
            }
            (Some(Site::Cell(cell)), Some(value)) if is_large => {
                puzzle.set_given(cell, Some(value))?
            }
            (Some(Site::Cell(_)), _) if is_large && is_integer(text) => {
                return Err(problem!(
                    InvalidPuzzle,
                    "text-bad-height",
                    found = text,
                    most = self.size
                ));
            }
            (None, _) if text == SUMS_CAPTION => {
                puzzle.set_variants((puzzle.variants() | Variant::Sums.when(true)).iter())
            }
            (None | Some(Site::Clue(_)), _) if tallest.is_some() => stated.tallest = tallest,
            _ if text.is_empty() => {}
            _ => _ = stated.stray.get_or_insert_with(|| text.into()),
        }
        Ok(())
    }
}
