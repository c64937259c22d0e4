//! What a setter wants kept: locked sites and a symmetry. No solver reads it; every tool does.

use std::collections::BTreeSet;

use super::{Constraint, Inequality, Site, Skyscrapers, Solution, Symmetry, Variant, Variants};
use crate::engine::{Order, Problem, problem};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Theme {
    /// The sites that must stay as they are, filled or empty. Locking a cell also locks its mark
    /// and the signs beside it.
    pub(crate) locked: BTreeSet<Site>,
    pub(crate) symmetry: Symmetry,
}

/// Constraints that the symmetry lets come and go only together.
pub(crate) type Orbit = Vec<Constraint>;

/// What a tool may add to a draft for the sake of one solution.
pub(crate) struct Additions {
    /// The symmetric partners that the draft's own constraints still lack.
    pub(crate) owed: Vec<Constraint>,
    pub(crate) orbits: Vec<Orbit>,
}

impl Theme {
    pub(crate) fn locks(&self, constraint: impl Into<Constraint>) -> bool {
        constraint.into().sites().iter().any(|site| self.locked.contains(site))
    }
}

impl Skyscrapers {
    /// The constraint and its partners under the theme's symmetry. A mark or a sign in the result
    /// stands for its opposite too.
    fn orbit_of(&self, constraint: Constraint) -> Orbit {
        let partners = self.theme.symmetry.transforms().map(|transform| {
            let moved = transform.of_constraint(constraint, self.size());
            moved.min(moved.opposite())
        });
        let mut orbit = Vec::from_iter(partners);
        orbit.order_by(Ord::cmp);
        orbit.dedup();
        orbit
    }

    /// Every orbit of clues and givens, and of marks and signs if they are among these variants.
    fn orbits(&self, variants: Variants) -> impl Iterator<Item = Orbit> {
        let marks = self.cells().filter(move |_| variants.contains(Variant::Parity));
        let signs = Inequality::all(self.size()).filter(move |_| variants.contains(Variant::Signs));
        let all = Site::all(self.size()).map(Constraint::from);
        let all = all.chain(marks.map(Constraint::Odd)).chain(signs.map(Constraint::from));
        all.filter_map(|first| Some(self.orbit_of(first)).filter(|orbit| orbit[0] == first))
    }

    /// Refuses a theme whose symmetry wants a constraint at a place that is locked empty.
    pub(crate) fn check_theme(&self) -> Result<(), Problem> {
        let is_barred = |&it: &Constraint| self.theme.locks(it) && !self.is_taken(it);
        let barred = |own| Some((own, self.orbit_of(own).into_iter().find(is_barred)?));
        self.constraints().find_map(barred).map_or(Ok(()), |(own, partner)| {
            let [own, partner] = [own, partner].map(|it| it.to_string());
            Err(problem!(InvalidPuzzle, "theme-at-odds", own = own, partner = partner))
        })
    }

    /// The orbits that a tool may take away, each cut down to the constraints that are stated.
    pub(crate) fn removable(&self) -> Vec<Orbit> {
        let stated = |orbit: Orbit| {
            let both_ways = orbit.into_iter().flat_map(|it| BTreeSet::from([it, it.opposite()]));
            Vec::from_iter(both_ways.filter(|&it| self.value_of(it).is_some()))
        };
        let is_free = |orbit: &Orbit| !orbit.iter().any(|&it| self.theme.locks(it));
        let orbits = self.orbits(self.variants()).map(stated);
        orbits.filter(|orbit| !orbit.is_empty() && is_free(orbit)).collect()
    }

    /// The empty sites that the symmetry pairs with the draft's own clues and givens.
    pub(crate) fn owed_sites(&self) -> Vec<Site> {
        let begun = |orbit: &Orbit| orbit.iter().any(|&it| self.is_taken(it));
        let partners = self.orbits(Variants::NONE).filter(begun).flatten();
        let owed = partners.filter(|&it| !self.is_taken(it) && !self.theme.locks(it));
        owed.map(|it| it.sites()[0]).collect()
    }

    /// The constraints that are true of `grid` and may be added, with marks and signs if they are
    /// among `variants`. `None` if the symmetry needs a partner that cannot be true of `grid`, such
    /// as an odd or even mark on a park.
    pub(crate) fn additions(&self, grid: &Solution, variants: Variants) -> Option<Additions> {
        let truth = |it: Constraint| {
            let is_true = |&it: &Constraint| it == it.opposite() || self.read(it, grid) == 1;
            [it, it.opposite()].into_iter().find(is_true)
        };
        let mut additions = Additions { owed: Vec::new(), orbits: Vec::new() };
        for orbit in self.orbits(variants) {
            let open = orbit.iter().filter(|&&it| !self.is_taken(it) && !self.theme.locks(it));
            let truths: Option<Orbit> = open.map(|&it| truth(it)).collect();
            if orbit.iter().any(|&it| self.is_taken(it)) {
                additions.owed.extend(truths?);
            } else {
                additions.orbits.extend(truths.filter(|truths| truths.len() == orbit.len()));
            }
        }
        Some(additions)
    }
}
