//! What kind of puzzle to make.

use crate::engine::{Problem, msg};
use crate::skyscrapers::model::{Skyscrapers, Variant, Variants};
use crate::skyscrapers::rules::{Grade, Rule, by_search};

/// The size, rules and grade of new puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Request {
    /// From 3 to 16.
    pub size: u8,
    /// The tallest height, from 1 to the size; the rest of each line is parks.
    pub heights: u8,
    /// Both main diagonals also hold every height once.
    pub diagonals: bool,
    /// A clue is the sum of the visible heights.
    pub sums: bool,
    /// The grade of the hardest rule needed.
    pub grade: Grade,
    /// No cell is given.
    pub edge_clues_only: bool,
    /// A rule that the explanation must use.
    pub(crate) needs: Option<&'static Rule>,
}

impl Request {
    /// The smallest size that can be asked for.
    pub const MIN_SIZE: u8 = 3;

    /// A puzzle with no parks and no further rules, which may have givens.
    pub fn new(size: u8, grade: Grade) -> Self {
        Self {
            size,
            heights: size,
            diagonals: false,
            sums: false,
            grade,
            edge_clues_only: false,
            needs: None,
        }
    }

    /// The puzzle with no clues or givens yet.
    pub(crate) fn rules(self) -> Result<Skyscrapers, Problem> {
        let (size, least, most) = (self.size, Self::MIN_SIZE, Skyscrapers::MAX_SIZE);
        if !(least..=most).contains(&size) {
            return Err(msg!("generate-bad-size", size = size, least = least, most = most).into());
        }
        let mut rules = Skyscrapers::new(size.into(), self.heights.into())?;
        if self.diagonals && size == 3 {
            return Err(msg!("generate-no-diagonals").into());
        }
        rules.set_variants(self.variants());
        let Some(rule) = self.needs else { return Ok(rules) };
        let obstacles = [
            (*rule == by_search::RULE, "generate-needs-search"),
            (!rule.applies(rules.ruleset()), "generate-needs-variant"),
            (rule.grade > self.grade, "generate-needs-grade"),
        ];
        match obstacles.into_iter().find(|&(applies, _)| applies) {
            Some((_, id)) => Err(msg!(id, rule = rule.name, grade = rule.grade.title()).into()),
            None => Ok(rules),
        }
    }

    /// A 5×5 that needs the rule, with a park or a variant only if `wants_park` or the rule asks for it.
    pub(crate) fn plainest_for(rule: &'static Rule, wants_park: bool) -> Self {
        let plain = Self { needs: Some(rule), ..Self::new(5, rule.grade) };
        let with_park = Self { heights: 4, ..plain };
        let first = if wants_park { with_park } else { plain };
        let varied =
            Variant::ALL.iter().map(|&variant| first.with_variants(Variants::only(variant)));
        // No puzzle is made to need a search, but one of its grade comes nearest.
        let mut all = [first, with_park].into_iter().chain(varied);
        all.find(|request| request.rules().is_ok()).unwrap_or(Self { needs: None, ..first })
    }

    fn switch(&mut self, variant: Variant) -> &mut bool {
        match variant {
            Variant::Diagonals => &mut self.diagonals,
            Variant::Sums => &mut self.sums,
        }
    }

    pub(crate) fn variants(mut self) -> Variants {
        Variant::ALL.iter().copied().filter(|&variant| *self.switch(variant)).collect()
    }

    pub(crate) fn with_variants(mut self, variants: Variants) -> Self {
        Variant::ALL.iter().for_each(|&it| *self.switch(it) = variants.contains(it));
        self
    }
}
