//! What kind of puzzle to make.

use super::reach;
use crate::engine::{Message, Problem, msg};
use crate::skyscrapers::model::{
    Inequality, Numbers, Regions, Skyscrapers, Symmetry, Variant, Variants,
};
use crate::skyscrapers::rules::{Grade, Rule, by_search};

/// The size, rules and grade of new puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Request {
    /// The number of rows and of columns, from 3 to 16.
    pub size: u8,
    /// The tallest height, from 1 to the size; the rest of each line is parks.
    pub heights: u8,
    /// The grade of the hardest rule needed.
    pub grade: Grade,
    /// Whether the puzzle is to have no given cell.
    pub edge_clues_only: bool,
    /// How the grid is cut, if it is to have [`Variant::Regions`].
    pub region_shape: RegionShape,
    /// A rule that the explanation must use.
    pub(crate) needs: Option<&'static Rule>,
    pub(crate) variants: Variants,
    pub(crate) symmetry: Symmetry,
    /// The numbers that the generator may give to clues and givens.
    pub(crate) numbers: Numbers,
}

/// The shape of a new puzzle's regions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RegionShape {
    /// Equal rectangles, as in Sudoku. The size must not be a prime.
    Boxes,
    /// Pieces of any shape.
    #[default]
    Jigsaw,
}

impl RegionShape {
    pub(crate) const ALL: [Self; 2] = [Self::Boxes, Self::Jigsaw];

    pub(crate) fn name(self) -> &'static str {
        ["boxes", "jigsaw"][self as usize]
    }
}

impl Request {
    /// The smallest size that can be asked for.
    pub(crate) const MIN_SIZE: u8 = 3;

    /// A puzzle with no parks and no further rules, which may have givens.
    pub fn new(size: u8, grade: Grade) -> Self {
        Self {
            size,
            heights: size,
            grade,
            edge_clues_only: false,
            needs: None,
            variants: Variants::NONE,
            region_shape: RegionShape::default(),
            symmetry: Symmetry::None,
            numbers: Numbers::ANY,
        }
    }

    /// A request for puzzles with the size, the rules and the symmetry of this one.
    pub(crate) fn like(puzzle: &Skyscrapers, grade: Grade) -> Self {
        let size = puzzle.size();
        let has_boxes = Regions::box_height(size).is_some()
            && puzzle.ruleset().regions() == Some(Regions::boxes(size));
        Self {
            heights: puzzle.heights(),
            region_shape: if has_boxes { RegionShape::Boxes } else { RegionShape::Jigsaw },
            symmetry: puzzle.theme.symmetry,
            ..Self::new(size, grade).with_variants(puzzle.variants())
        }
    }

    /// The puzzle with no clues or givens yet, unless the request is known to be out of reach.
    pub(crate) fn rules(self) -> Result<Skyscrapers, Problem> {
        let (size, least, most) = (self.size, Self::MIN_SIZE, Skyscrapers::MAX_SIZE);
        if !(least..=most).contains(&size) {
            return Err(msg!("generate-bad-size", size = size, least = least, most = most).into());
        }
        let mut rules = Skyscrapers::new(size.into(), self.heights.into())?;
        rules.set_variants(self.variants);
        rules.theme.symmetry = self.symmetry;
        match self.obstacle_to_needs(&rules).or_else(|| reach::obstacle(self)) {
            Some(obstacle) => Err(obstacle.into()),
            None => Ok(rules),
        }
    }

    pub(super) fn obstacle_to_needs(self, rules: &Skyscrapers) -> Option<Message> {
        let (rule, mut sample) = (self.needs?, rules.clone());
        let sign = Inequality::all(self.size).find(|_| self.has(Variant::Signs));
        sign.into_iter().for_each(|sign| sample.put(sign, Some(1)));
        let obstacles = [
            (*rule == by_search::RULE, "generate-needs-search"),
            (!rule.applies(sample.ruleset()), "generate-needs-variant"),
            (rule.grade > self.grade, "generate-needs-grade"),
        ];
        let (_, id) = obstacles.into_iter().find(|&(applies, _)| applies)?;
        Some(msg!(id, rule = rule.name, grade = rule.grade.title()))
    }

    /// A 5×5 that needs the rule, with a park or a variant only if `wants_park` or the rule asks for it.
    pub(crate) fn plainest_for(rule: &'static Rule, wants_park: bool) -> Self {
        let plain = Self { needs: Some(rule), ..Self::new(5, rule.grade) };
        let with_park = Self { heights: 4, ..plain };
        let first = if wants_park { with_park } else { plain };
        let varied = Variant::ALL.iter().map(|&variant| first.with_variants([variant]));
        // No puzzle is made to need a search, but one of its grade comes nearest.
        let mut all = [first, with_park].into_iter().chain(varied);
        all.find(|request| request.rules().is_ok()).unwrap_or(Self { needs: None, ..first })
    }

    pub(crate) fn has(self, variant: Variant) -> bool {
        self.variants.contains(variant)
    }

    /// Asks for puzzles with these variants, and no others.
    #[must_use]
    pub fn with_variants(self, variants: impl IntoIterator<Item = Variant>) -> Self {
        Self { variants: variants.into_iter().collect(), ..self }
    }

    /// A name such as `7x7-heights5-sums-hard`. No two requests have the same one.
    pub(crate) fn name(self) -> String {
        let mut words = vec![format!("{0}x{0}", self.size)];
        words.extend((self.heights != self.size).then(|| format!("heights{}", self.heights)));
        words.extend(self.variants.iter().map(|variant| match variant {
            Variant::Regions => self.region_shape.name().into(),
            other => other.name().into(),
        }));
        words.extend(
            (self.symmetry != Symmetry::None).then(|| format!("symmetry-{}", self.symmetry.name())),
        );
        words
            .extend((self.numbers != Numbers::ANY).then(|| format!("only{}", self.numbers.name())));
        words.extend(self.edge_clues_only.then(|| "edges".into()));
        words.extend(self.needs.map(|rule| format!("needs-{}", rule.name)));
        words.push(self.grade.name().into());
        words.join("-")
    }
}
