//! A puzzle as clauses, over the candidates that the filters have left.
//!
//! A cell has a variable for each value, and one for each "at least so tall". Along a clue's line,
//! further ones say how tall the buildings so far have been, and which are seen. Those are added
//! up by height, and where the clue counts, by place too: each sum shows what the other misses.

use std::ops::Not;

use crate::skyscrapers::model::{Cell, Clue, Grid, Measure, PARK, Skyscrapers, Values};

/// The number of a variable, from 1; below 0, its negation.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Literal(pub(super) i32);

const TRUE: Literal = Literal(1);
const FALSE: Literal = Literal(-1);

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(-self.0)
    }
}

pub(super) struct Encoding {
    /// The literals of all clauses in a row. Each clause ends with a 0, as in DIMACS.
    pub(super) clauses: Vec<i32>,
    variables: i32,
    /// For each cell and value, the literal that says that the cell holds the value.
    holds: Grid<Vec<Literal>>,
    /// For each cell and value, up to one above the tallest, the literal that says that the cell is
    /// at least that tall.
    at_least: Grid<Vec<Literal>>,
}

impl Encoding {
    pub(super) fn new(puzzle: &Skyscrapers, candidates: &Grid<Values>) -> Self {
        let none = Grid::from_fn(puzzle.size(), |_| Vec::new());
        let mut encoding =
            Self { clauses: vec![TRUE.0, 0], variables: 1, holds: none.clone(), at_least: none };
        let ruleset = puzzle.ruleset();
        puzzle.cells().for_each(|cell| encoding.add_cell(cell, candidates[cell], puzzle.heights()));
        for house in ruleset.houses().iter() {
            for value in puzzle.values().iter() {
                let places =
                    Vec::from_iter(ruleset.cells(house).map(|it| encoding.holds(it, value)));
                encoding.require_exactly(ruleset.quota(value), places);
            }
        }
        for sign in ruleset.inequalities() {
            for value in 0..=usize::from(puzzle.heights()) {
                let at_least = &encoding.at_least;
                encoding.require(&[!at_least[sign.lower][value], at_least[sign.higher][value + 1]]);
            }
        }
        puzzle.clues().for_each(|(clue, value)| encoding.add_clue(clue, value.into(), puzzle));
        encoding
    }

    pub(super) fn holds(&self, cell: Cell, value: u8) -> Literal {
        self.holds[cell][usize::from(value)]
    }

    fn require(&mut self, one_of: &[Literal]) {
        if !one_of.contains(&TRUE) {
            self.clauses.extend(one_of.iter().map(|literal| literal.0).chain([0]));
        }
    }

    fn fresh(&mut self) -> Literal {
        self.variables += 1;
        Literal(self.variables)
    }

    fn either(&mut self, a: Literal, b: Literal) -> Literal {
        match () {
            () if a == TRUE || b == FALSE || a == b => a,
            () if b == TRUE || a == FALSE => b,
            () => {
                let either = self.fresh();
                self.require(&[!a, either]);
                self.require(&[!b, either]);
                self.require(&[a, b, !either]);
                either
            }
        }
    }

    fn add_cell(&mut self, cell: Cell, candidates: Values, heights: u8) {
        if candidates.is_empty() {
            self.require(&[FALSE]);
        }
        let mut at_least = vec![TRUE];
        for value in 0..=heights {
            at_least.push(match candidates.meets(Values::above(value.into())) {
                false => FALSE,
                true if candidates.contains(value) => self.fresh(),
                true => at_least[usize::from(value)],
            });
        }
        for (value, pair) in (0..).zip(at_least.windows(2)) {
            let holds = match candidates.contains(value) {
                true => !self.either(!pair[0], pair[1]),
                false => FALSE,
            };
            self.require(&[!pair[1], pair[0]]);
            self.holds[cell].push(holds);
        }
        self.at_least[cell] = at_least;
    }

    fn add_clue(&mut self, clue: Clue, reading: usize, puzzle: &Skyscrapers) {
        let (measure, heights) = (puzzle.ruleset().measure(), usize::from(puzzle.heights()));
        // For each height: whether it is seen, and whether the cells so far have one as tall.
        let mut height_is_seen = Vec::from_iter((1..heights).map(|_| self.fresh()));
        height_is_seen.push(TRUE);
        let mut is_hidden = vec![FALSE; heights];
        let mut place_is_seen = Vec::new();
        for cell in clue.cells(puzzle.size()) {
            let is_seen = self.fresh();
            self.require(&[!self.holds(cell, PARK), !is_seen]);
            for (height, hidden) in (1..).zip(&mut is_hidden) {
                let holds = self.holds[cell][height];
                for seen in [is_seen, height_is_seen[height - 1]] {
                    self.require(&[!holds, *hidden, seen]);
                    self.require(&[!holds, !*hidden, !seen]);
                }
                *hidden = self.either(*hidden, self.at_least[cell][height]);
            }
            place_is_seen.push((is_seen, 1));
        }
        let worths = (1..=heights).map(|height| measure.worth(height));
        self.require_total(reading, height_is_seen.into_iter().zip(worths).collect());
        if measure == Measure::Count {
            self.require_total(reading, place_is_seen);
        }
    }

    fn require_exactly(&mut self, count: usize, mut literals: Vec<Literal>) {
        literals.retain(|&literal| literal != FALSE);
        if count > 1 {
            return self.require_total(count, literals.into_iter().map(|it| (it, 1)).collect());
        }
        self.require(&literals);
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&second| self.require(&[!first, !second]));
        }
    }

    /// Requires the weights of the true literals among `terms` to add up to `total`.
    fn require_total(&mut self, total: usize, terms: Vec<(Literal, usize)>) {
        // For each sum up to one too many: whether the terms so far come to at least that.
        let mut reaches = vec![FALSE; total + 2];
        reaches[0] = TRUE;
        let (mut added, mut to_come) = (0, terms.iter().map(|&(_, weight)| weight).sum::<usize>());
        for (literal, weight) in terms {
            (added, to_come) = (added + weight, to_come - weight);
            for sum in (1..=total + 1).rev() {
                let (without, with) = (reaches[sum], reaches[sum.saturating_sub(weight)]);
                let now = match () {
                    () if sum + to_come <= total => TRUE,
                    () if sum > total || sum > added => FALSE,
                    () => self.fresh(),
                };
                self.require(&[!without, now]);
                self.require(&[!with, !literal, now]);
                self.require(&[!now, with]);
                self.require(&[!now, without, literal]);
                reaches[sum] = now;
            }
        }
        self.require(&[reaches[total]]);
    }
}
