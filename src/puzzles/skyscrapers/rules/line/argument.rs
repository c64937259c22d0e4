//! Finding the cases of an argument, and checking them again.
//!
//! An argument is a tree. A leaf fails at a glance. A split takes one cell's candidates, or one
//! value's places, and deals all of them out to its branches, so a reader sees that none is left
//! out. Each possibility is tried by itself, and then those that fail are put together as long as
//! they still fail together: "3, 4 or 5 in r1c1" is one case.

use crate::skyscrapers::model::{PARK, Places, Values};
use crate::skyscrapers::rules::state::{AssumedLine, Glanced, LineCells, LineState, Supposition};

/// Why a supposition fails.
#[derive(Clone, Debug)]
pub(super) enum Branch {
    Fails(Glanced),
    Splits(Split, Vec<(Supposition, Branch)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Split {
    OnCell(usize),
    OnValue(u8),
}

/// Suppositions that all fail, and so are struck, each with why it fails. An empty supposition
/// refutes the whole line.
#[derive(Clone, Debug)]
pub(super) struct Argument(pub(super) Vec<(Supposition, Branch)>);

impl Split {
    /// Every split with at least two possibilities, in the order that a person would try them: tall
    /// buildings first, then the cells nearest the clues.
    fn all(start: AssumedLine) -> impl Iterator<Item = Self> {
        let line = start.line;
        let values = (PARK..=line.heights as u8).rev().filter(|&value| line.quota(value) == 1);
        let inwards =
            (0..line.size).map(|at| if at % 2 == 0 { at / 2 } else { line.size - 1 - at / 2 });
        let splits = values.map(Self::OnValue).chain(inwards.map(Self::OnCell));
        splits.filter(move |split| split.possibilities(start).nth(1).is_some())
    }

    fn possibilities(self, start: AssumedLine) -> impl Iterator<Item = Supposition> + use<> {
        let (places, values) = match self {
            Self::OnCell(place) => (Places::only(place), start.cells[place]),
            Self::OnValue(value) => (start.places(value), Values::only(value)),
        };
        places.iter().flat_map(move |place| values.iter().map(move |it| Supposition::of(place, it)))
    }
}

/// Groups the `failing` suppositions, putting each into the first group that still fails with it.
/// Each must fail by itself.
fn grouped(start: AssumedLine, failing: &[Supposition]) -> Vec<(Supposition, Branch)> {
    let mut groups: Vec<(Supposition, Glanced)> = Vec::new();
    for &single in failing {
        let Some(alone) = single.apply(start).glance() else { continue };
        let joined = groups.iter_mut().find_map(|(group, glanced)| {
            let wider = group.or(single);
            let together = wider.apply(start).glance()?;
            let is_as_plain =
                !together.needs_singles || glanced.needs_singles || alone.needs_singles;
            is_as_plain.then(|| (*group, *glanced) = (wider, together))
        });
        if joined.is_none() {
            groups.push((single, alone));
        }
    }
    groups.into_iter().map(|(group, glanced)| (group, Branch::Fails(glanced))).collect()
}

/// The argument with the fewest cases, if it takes at most `most` and splits at most `depth` deep.
pub(super) fn shortest(start: AssumedLine, most: usize, depth: usize) -> Option<Branch> {
    if let Some(glanced) = start.glance() {
        return Some(Branch::Fails(glanced));
    }
    if depth == 0 || most < 2 {
        return None;
    }
    let start = start.with_known_struck();
    let fails = |it: &Supposition| it.apply(start).culprit().is_some();
    let branches = Split::all(start).filter_map(|split| {
        if depth == 1 && !split.possibilities(start).all(|it| fails(&it)) {
            return None;
        }
        let (failing, open): (Vec<_>, Vec<_>) = split.possibilities(start).partition(fails);
        let mut branches = grouped(start, &failing);
        if let Some(rest) = open.into_iter().reduce(Supposition::or) {
            let left = most.checked_sub(branches.len()).filter(|_| !branches.is_empty())?;
            branches.push((rest, shortest(rest.apply(start), left, depth - 1)?));
        }
        Some(Branch::Splits(split, branches))
    });
    branches.filter(|branch| branch.cases() <= most).min_by_key(Branch::effort)
}

/// An argument of at most `most` cases that always splits where the least is left open.
pub(super) fn greedy(start: AssumedLine, most: usize) -> Option<Branch> {
    if most == 0 {
        return None;
    }
    if let Some(branch) = shortest(start, most, 1) {
        return Some(branch);
    }
    let start = start.with_known_struck();
    let fails = |it: &Supposition| it.apply(start).culprit().is_some();
    let split = Split::all(start).min_by_key(|split| {
        let open = split.possibilities(start).filter(|it| !fails(it));
        open.map(|it| breadth(it.apply(start))).fold(0, u64::saturating_add)
    })?;
    let (failing, open): (Vec<_>, Vec<_>) = split.possibilities(start).partition(fails);
    let mut branches = grouped(start, &failing);
    let mut left = most.checked_sub(branches.len())?;
    for supposition in open {
        let branch = greedy(supposition.apply(start), left)?;
        left -= branch.cases();
        branches.push((supposition, branch));
    }
    Some(Branch::Splits(split, branches))
}

/// A rough measure of how many orders are left: the product of the cells' candidate counts.
fn breadth(supposed: AssumedLine) -> u64 {
    let counts =
        |it: AssumedLine| it.cells().iter().map(|it| it.len() as u64).fold(1, u64::saturating_mul);
    supposed.after_singles().map_or(0, counts)
}

impl Branch {
    pub(super) fn cases(&self) -> usize {
        match self {
            Self::Fails(_) => 1,
            Self::Splits(_, branches) => branches.iter().map(|(_, branch)| branch.cases()).sum(),
        }
    }

    /// The effort of reading the branch: 2 for each case, and 1 more if the case needs singles.
    fn effort(&self) -> u64 {
        match self {
            Self::Fails(glanced) => 2 + u64::from(glanced.needs_singles),
            Self::Splits(_, branches) => branches.iter().map(|(_, branch)| branch.effort()).sum(),
        }
    }

    /// The branch checked again from the candidates in `start`. `None` if a case no longer fails,
    /// or one is missing.
    pub(super) fn checked(&self, start: AssumedLine) -> Option<Self> {
        match self {
            Self::Fails(before) => {
                // What was seen at once must stay so, or the reader would be left to find singles.
                start
                    .glance()
                    .filter(|now| before.needs_singles || !now.needs_singles)
                    .map(Self::Fails)
            }
            Self::Splits(split, branches) => {
                if let Some(glanced) = start.glance() {
                    return Some(Self::Fails(glanced));
                }
                let start = start.with_known_struck();
                let mut possibilities = split.possibilities(start);
                if !possibilities.all(|it| branches.iter().any(|(group, _)| group.includes(it))) {
                    return None;
                }
                let mut checked = Vec::new();
                for (group, branch) in branches {
                    let live = split.possibilities(start).filter(|&it| group.includes(it));
                    let Some(group) = live.reduce(Supposition::or) else { continue };
                    checked.push((group, branch.checked(group.apply(start))?));
                }
                Some(Self::Splits(*split, checked))
            }
        }
    }
}

impl Argument {
    /// The argument against suppositions that each fail at a glance. They must share their cell or
    /// their value.
    pub(super) fn of_glances(start: AssumedLine, failing: &[Supposition]) -> Self {
        Self(grouped(start, failing))
    }

    /// The argument against one supposition, with those `others` that it proves false as well.
    pub(super) fn widened(
        line: &LineState,
        mut supposition: Supposition,
        mut branch: Branch,
        others: &[Supposition],
    ) -> Self {
        for &other in others {
            let is_same_cell = other.places == supposition.places;
            let is_same_value = other.values == supposition.values
                && other.values.single().is_some_and(|value| line.quota(value) == 1);
            let wider = supposition.or(other);
            if (is_same_cell || is_same_value)
                && wider != supposition
                && let Some(checked) = branch.checked(wider.apply(AssumedLine::new(line)))
            {
                (supposition, branch) = (wider, checked);
            }
        }
        Self(vec![(supposition, branch)])
    }

    pub(super) fn cases(&self) -> usize {
        self.0.iter().map(|(_, branch)| branch.cases()).sum()
    }

    /// The effort of reading all its cases.
    pub(super) fn reading(&self) -> u64 {
        self.0.iter().map(|(_, branch)| branch.effort()).sum()
    }

    pub(super) fn keep_widest(&mut self) {
        self.0.sort_by_key(|(group, branch)| (std::cmp::Reverse(group.len()), branch.effort()));
        self.0.truncate(1);
    }

    /// The candidates that it leaves.
    pub(super) fn left(&self, line: &LineState) -> LineCells {
        let mut left = line.cells;
        for (supposition, _) in &self.0 {
            supposition.places.iter().for_each(|place| left[place] -= supposition.values);
        }
        left
    }

    /// Whether it leaves an open cell one candidate.
    pub(super) fn fills(&self, line: &LineState) -> bool {
        let left = self.left(line);
        line.open.iter().any(|place| !left[place].has_several())
    }

    /// The argument's rank as a step. It is lower, and so better, if the argument is short, fills a
    /// cell and strikes much.
    pub(super) fn effort(&self, line: &LineState) -> u64 {
        let struck: usize = self.0.iter().map(|(supposition, _)| supposition.len()).sum();
        if struck == 0 {
            return 0;
        }
        let unfilled = if self.fills(line) { 0 } else { 3 };
        64 * (self.reading() + unfilled) - struck as u64
    }
}
