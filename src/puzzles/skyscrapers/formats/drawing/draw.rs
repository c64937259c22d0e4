//! The drawing of a puzzle, in the way that setters usually draw each rule.

use super::{Drawing, Figure, rules_text, stated};
use crate::contract::WriterInput;
use crate::skyscrapers::model::{Inequality, PARK, Parity, Site, Skyscrapers, symbol_of};

/// How a site's solver enters a height above 9.
#[derive(Clone, Copy, PartialEq)]
pub(in super::super) enum Digits {
    Several,
    /// A cell takes one character, so 10 is A.
    Letters,
}

impl Digits {
    fn of(self, value: u8) -> String {
        match self {
            Self::Letters if value > 9 => char::from(b'A' + value - 10).into(),
            _ => symbol_of(value),
        }
    }
}

impl Drawing {
    /// The drawing has its corner at the origin, and an answer if the puzzle has one solution.
    pub(in super::super) fn of(export: &WriterInput<Skyscrapers>, digits: Digits) -> Self {
        let WriterInput { puzzle, language, notes, .. } = *export;
        let rules = [rules_text::own(puzzle, digits, language), notes.into()].join("\n\n");
        let mut drawing = Self {
            size: puzzle.size().into(),
            title: export.title.into(),
            author: export.author.into(),
            rules: rules.trim_end().into(),
            ..Self::default()
        };
        drawing.draw_houses(puzzle);
        drawing.draw_constraints(puzzle, digits);
        drawing.draw_captions(puzzle);
        for (cell, &value) in puzzle.cells().zip(export.solution).filter(|it| *it.1 != PARK) {
            drawing.answer.push((drawing.centre(Site::Cell(cell)), digits.of(value)));
        }
        drawing
    }

    /// Draws a line over each cell of a diagonal, and along each side that parts two regions.
    fn draw_houses(&mut self, puzzle: &Skyscrapers) {
        let end = 2 * i32::from(puzzle.size());
        for at in (0..end).step_by(2).filter(|_| puzzle.diagonals()) {
            self.lines
                .extend([[[at, at], [at + 2, at + 2]], [[at, end - at], [at + 2, end - at - 2]]]);
        }
        let Some(regions) = puzzle.ruleset().regions() else { return };
        for pair in
            Inequality::all(puzzle.size()).filter(|it| regions[it.lower] != regions[it.higher])
        {
            let [row, column] = self.between(pair);
            let [down, right] = [row % 2, column % 2];
            self.lines.push([[row - down, column - right], [row + down, column + right]]);
        }
        // Borders alone cannot tell which pieces belong together.
        for (colour, region) in regions.in_pieces().enumerate() {
            for cell in regions.cells_of(region) {
                self.figures.push((self.centre(Site::Cell(cell)), Figure::Tint(colour)));
            }
        }
    }

    fn draw_constraints(&mut self, puzzle: &Skyscrapers, digits: Digits) {
        for &(cell, parity) in puzzle.ruleset().parities() {
            let figure = if parity == Parity::Odd { Figure::Circle } else { Figure::Square };
            self.figures.push((self.centre(Site::Cell(cell)), figure));
        }
        for &sign in puzzle.ruleset().inequalities() {
            let (middle, lower) = (self.between(sign), self.centre(Site::Cell(sign.lower)));
            self.figures.push((middle, Figure::Sign([lower[0] - middle[0], lower[1] - middle[1]])));
        }
        for (clue, value) in puzzle.clues() {
            self.figures.push((self.centre(Site::Clue(clue)), Figure::Text(value.to_string())));
        }
        for (cell, value) in puzzle.givens() {
            self.figures.push((self.centre(Site::Cell(cell)), Figure::Text(digits.of(value))));
        }
    }

    /// States parks and sums in the top corners of the frame.
    fn draw_captions(&mut self, puzzle: &Skyscrapers) {
        if puzzle.parks() > 0 {
            self.figures.push(([-1, -1], Figure::SmallText(format!("1–{}", puzzle.heights()))));
        }
        if puzzle.sums() {
            let corner = [-1, 2 * i32::from(puzzle.size()) + 1];
            self.figures.push((corner, Figure::SmallText(stated::SUMS_CAPTION.into())));
        }
    }
}
