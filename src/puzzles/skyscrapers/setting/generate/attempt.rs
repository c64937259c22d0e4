//! One try at a puzzle: draw a grid, reveal all of it that may be, and take away what the grade
//! can spare.

use super::super::analysis::is_spare;
use super::effort::Effort;
use super::jigsaw;
use super::latin::{nearby_grid, random_grid};
use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::{
    Additions, Constraint, Numbers, Orbit, Skyscrapers, Solution, Variant, Variants,
};
use crate::skyscrapers::rules::{Grade, Position, Rule, grade_within, needs, settled};

/// The most dead ends in a check for uniqueness. A puzzle that takes more is seldom within reach of
/// the rules.
const SEARCH_EFFORT: u64 = 40;
/// The most dead ends in a check for uniqueness when there are regions. It is higher because the
/// rules see where houses cross, and the search does not.
const SEARCH_EFFORT_WITH_REGIONS: u64 = 400;
/// The largest size that is stripped as far as it goes. A larger puzzle would then need its hardest
/// rule at every turn.
const LARGEST_STRIPPED: u8 = 9;

/// What an attempt starts from, and what it aims at.
#[derive(Clone, Copy)]
pub(super) struct Recipe<'a> {
    /// The puzzle to start from. Its constraints and its theme are all kept.
    pub(super) draft: &'a Skyscrapers,
    /// A solution of the draft, for when a short search finds no other.
    pub(super) known: Option<&'a Solution>,
    /// The variants that the puzzle must have. Marks and signs are added only if they are listed.
    pub(super) variants: Variants,
    pub(super) cuts_jigsaw: bool,
    pub(super) adds_givens: bool,
    /// The numbers that added clues and givens may have.
    pub(super) numbers: Numbers,
    /// Whether to add as little as possible, rather than what is pleasant to solve.
    pub(super) is_frugal: bool,
    /// The highest grade that the puzzle may have.
    pub(super) limit: Grade,
    /// The lowest grade that the puzzle may have.
    pub(super) least: Grade,
    pub(super) needs: Option<&'static Rule>,
}

pub(super) struct Attempted {
    pub(super) made: Option<(Skyscrapers, Grade)>,
    pub(super) effort: Effort,
}

struct Attempt<'a> {
    recipe: Recipe<'a>,
    random: Random,
    effort: Effort,
    control: &'a Control,
}

/// A grid, and a puzzle that has it as its one solution.
struct Carving {
    puzzle: Skyscrapers,
    solution: Solution,
    grade: Grade,
    /// The orbits that may yet be taken away.
    orbits: Vec<Orbit>,
}

impl Recipe<'_> {
    /// Makes one attempt at a puzzle. `lead`, if given, is the draft with more constraints: the
    /// grid is then one of its solutions, and its constraints are the last to be taken away.
    pub(super) fn attempt(
        self,
        lead: Option<&Skyscrapers>,
        random: Random,
        control: &Control,
    ) -> Result<Attempted, Stopped> {
        let mut attempt =
            Attempt { recipe: self, random, effort: Effort::new(self.draft.ruleset()), control };
        Ok(Attempted { made: attempt.run(lead)?, effort: attempt.effort })
    }

    /// The highest grade of the quick rules, within the recipe's limit. The rules for one line are
    /// by far the quickest, so they do most of the carving.
    fn quick(self) -> Grade {
        self.limit.min(Grade::Hard)
    }
}

fn is_given(orbit: &Orbit) -> bool {
    matches!(orbit[0], Constraint::Given(_))
}

impl Attempt<'_> {
    fn run(&mut self, lead: Option<&Skyscrapers>) -> Result<Option<(Skyscrapers, Grade)>, Stopped> {
        let Recipe { variants, least, .. } = self.recipe;
        self.effort.add_drawing(self.recipe.cuts_jigsaw);
        let Some(draft) = &self.draft_with_partners(lead) else { return Ok(None) };
        let drawn = match self.recipe.cuts_jigsaw {
            true => jigsaw::cut(draft, &mut self.random, self.control)?,
            false => random_grid(lead.unwrap_or(draft), &mut self.random, self.control)?
                .map(|grid| (draft.clone(), grid)),
        };
        if drawn.is_none() {
            self.effort.add_failed_drawing();
        }
        let known = self.recipe.known.filter(|known| draft.is_solved_by(known));
        let known = || Some((draft.clone(), known?.clone()));
        let Some((draft, grid)) = drawn.or_else(known) else { return Ok(None) };
        let Some(mut carving) = self.climb(&draft, grid)? else { return Ok(None) };
        self.carve(&mut carving, lead)?;
        let Carving { puzzle, grade, .. } = carving;
        let mut is_met = grade >= least && variants.is_within(puzzle.variants());
        if let Some(rule) = self.recipe.needs.filter(|_| is_met) {
            self.effort.add_explaining();
            is_met = needs(&puzzle, rule, self.control)?;
        }
        Ok(is_met.then_some((puzzle, grade)))
    }

    /// The draft to climb from. If only some numbers may be added, few grids have them at all the
    /// sites that the symmetry is owed, so those are filled first: as in `lead`, or else at random.
    /// `None` if some such site can hold none of the numbers.
    fn draft_with_partners(&mut self, lead: Option<&Skyscrapers>) -> Option<Skyscrapers> {
        let (mut draft, numbers) = (self.recipe.draft.clone(), self.recipe.numbers);
        for site in if numbers == Numbers::ANY { Vec::new() } else { draft.owed_sites() } {
            let fitting = numbers.for_site(&draft, site);
            let random = *fitting.get(self.random.below(fitting.len().max(1)))?;
            draft.put(site, lead.and_then(|lead| lead.value_of(site)).or(Some(random)));
        }
        Some(draft)
    }

    /// The draft with all that may be revealed of the grid, and the orbits that may be taken back.
    fn reveal_all(
        &self,
        draft: &Skyscrapers,
        grid: &Solution,
    ) -> Option<(Skyscrapers, Vec<Orbit>)> {
        let Additions { mut owed, mut orbits } = draft.additions(grid, self.recipe.variants)?;
        orbits.retain(|orbit| self.recipe.adds_givens || !is_given(orbit));
        orbits.retain(|orbit| orbit.iter().all(|&it| self.recipe.numbers.allow(draft, it, grid)));
        owed.extend(orbits.iter().flatten());
        Some((draft.revealing(&owed, grid), orbits))
    }

    /// Finds a grid of which enough may be revealed to solve it. If givens of any number are
    /// allowed, `first` will do. If not, few grids will, so it moves to a nearby grid whenever the
    /// rules get at least as far with that one.
    fn climb(&mut self, draft: &Skyscrapers, first: Solution) -> Result<Option<Carving>, Stopped> {
        let (mut best, mut least_open) = (first.clone(), usize::MAX);
        let mut next = Some(first);
        while self.effort.may_climb() {
            if let Some(solution) = next
                && let Some((puzzle, orbits)) = self.reveal_all(draft, &solution)
                && let open = self.open_candidates(&puzzle)?
                && open <= least_open
            {
                let grade = match open {
                    0 => self.grade(&puzzle, self.recipe.quick())?,
                    _ if self.recipe.limit > Grade::Hard => {
                        self.unique_grade(&puzzle, &[], &solution)?
                    }
                    _ => None,
                };
                if let Some(grade) = grade {
                    return Ok(Some(Carving { puzzle, solution, grade, orbits }));
                }
                (best, least_open) = (solution, open);
            }
            self.effort.add_searching();
            next = nearby_grid(draft, &best, &mut self.random, self.control)?;
        }
        Ok(None)
    }

    /// How many false candidates the quick rules leave.
    fn open_candidates(&mut self, puzzle: &Skyscrapers) -> Result<usize, Stopped> {
        self.effort.add_grading(self.recipe.quick());
        let end = settled(Position::new(puzzle), self.recipe.quick(), self.control)?;
        Ok(end.cells().map(|cell| end.candidates(cell).len().saturating_sub(1)).sum())
    }

    fn carve(&mut self, carving: &mut Carving, lead: Option<&Skyscrapers>) -> Result<(), Stopped> {
        let Recipe { limit, is_frugal, .. } = self.recipe;
        let quick = self.recipe.quick();
        let mut orbits = std::mem::take(&mut carving.orbits);
        self.random.shuffle(&mut orbits);
        let is_led = |orbit: &mut Orbit| lead.is_some_and(|lead| lead.is_taken(orbit[0]));
        let led = Vec::from_iter(orbits.extract_if(.., is_led));
        let mut givens = Vec::from_iter(orbits.extract_if(.., |orbit| is_given(orbit)));
        let is_clue = |orbit: &mut Orbit| matches!(orbit[0], Constraint::Clue(_));
        let mut clues = Vec::from_iter(orbits.extract_if(.., is_clue));
        // There are many more places for marks and signs than a puzzle should fill.
        let mut surplus = orbits.split_off(orbits.len() / 3);
        if !givens.is_empty() {
            givens.append(&mut surplus);
        }
        self.keep_enough(carving, &mut givens)?;
        self.keep_enough(carving, &mut surplus)?;
        clues.append(&mut orbits);
        self.random.shuffle(&mut clues);
        if limit == Grade::Easy && !is_frugal {
            clues.truncate(clues.len() / 2);
        }
        for orbit in [givens, surplus, clues, led].concat() {
            let rest = carving.puzzle.without_all(&orbit);
            match if carving.grade > quick { None } else { self.grade(&rest, quick)? } {
                Some(grade) => (carving.puzzle, carving.grade) = (rest, grade),
                None => carving.orbits.push(orbit),
            }
        }
        let strips = is_frugal && carving.puzzle.size() <= LARGEST_STRIPPED;
        let mut removals_left = if limit == quick {
            0
        } else if strips {
            usize::MAX
        } else {
            2
        };
        for orbit in &carving.orbits {
            if removals_left == 0 {
                break;
            }
            if let Some(grade) = self.unique_grade(&carving.puzzle, orbit, &carving.solution)? {
                (carving.puzzle, carving.grade) = (carving.puzzle.without_all(orbit), grade);
                removals_left -= usize::from(grade == limit);
            }
        }
        Ok(())
    }

    /// Removes from the puzzle, and from `orbits`, the longest tail of that list which the quick
    /// rules can spare.
    fn keep_enough(
        &mut self,
        carving: &mut Carving,
        orbits: &mut Vec<Orbit>,
    ) -> Result<(), Stopped> {
        let mut too_few = 0;
        while too_few < orbits.len() && carving.grade <= self.recipe.quick() {
            let middle = (2 * too_few + orbits.len()) / 3;
            let trial = carving.puzzle.without_all(&orbits[middle..].concat());
            match self.grade(&trial, self.recipe.quick())? {
                Some(grade) => {
                    (carving.puzzle, carving.grade) = (trial, grade);
                    orbits.truncate(middle);
                }
                None => too_few = middle + 1,
            }
        }
        Ok(())
    }

    /// The puzzle's grade without the constraints `gone`. `None` if it is above the limit, or may
    /// have another solution. The rules take long to give up, so a search checks uniqueness first.
    fn unique_grade(
        &mut self,
        puzzle: &Skyscrapers,
        gone: &[Constraint],
        solution: &Solution,
    ) -> Result<Option<Grade>, Stopped> {
        self.effort.add_searching();
        let has_regions = Variant::Regions.is_in(puzzle.ruleset());
        let effort = if has_regions { SEARCH_EFFORT_WITH_REGIONS } else { SEARCH_EFFORT };
        match is_spare(puzzle, gone, solution, effort, self.control)? {
            true => self.grade(&puzzle.without_all(gone), self.recipe.limit),
            false => Ok(None),
        }
    }

    fn grade(&mut self, puzzle: &Skyscrapers, limit: Grade) -> Result<Option<Grade>, Stopped> {
        self.effort.add_grading(limit);
        grade_within(puzzle, limit, self.control)
    }
}
