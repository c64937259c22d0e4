//! The numbers that a tool may add to a draft, for a theme such as "only 3s".

use std::str::FromStr;

use super::{Clue, Constraint, MAX_SIZE, PARK, Site, Skyscrapers, Solution};
use crate::engine::{Problem, problem};
use crate::text::excerpt;

/// The largest clue: the sum of all the heights of the largest grid.
const LARGEST: u16 = MAX_SIZE as u16 * (MAX_SIZE as u16 + 1) / 2;

/// A set of clues' numbers and givens' heights, with 0 for a park.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Numbers([u64; LARGEST as usize / 64 + 1]);

impl Numbers {
    pub(crate) const ANY: Self = Self([u64::MAX; _]);

    pub(crate) fn contains(self, number: u16) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 == 1
    }

    /// The numbers for a file's name, with runs as ranges, such as `1-3_5`.
    pub(crate) fn name(self) -> String {
        let numbers = Vec::from_iter((0..=LARGEST).filter(|&it| self.contains(it)));
        let runs = numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        Vec::from_iter(runs).join("_")
    }

    /// Whether what `constraint` would state of `grid` may be added. Marks and signs have no number,
    /// so they always may.
    pub(crate) fn allow(
        self,
        draft: &Skyscrapers,
        constraint: Constraint,
        grid: &Solution,
    ) -> bool {
        let has_number = matches!(constraint, Constraint::Clue(_) | Constraint::Given(_));
        self == Self::ANY || !has_number || self.contains(draft.read(constraint, grid))
    }

    /// Those of the numbers that can stand at this site of the draft.
    pub(crate) fn for_site(self, draft: &Skyscrapers, site: Site) -> Vec<u16> {
        draft.numbers_for(site).into_iter().filter(|&it| self.contains(it)).collect()
    }

    /// Refuses numbers of which the draft can hold none, as a clue or as a given.
    pub(crate) fn check_fit(self, draft: &Skyscrapers) -> Result<(), Problem> {
        let clue = Clue::all(draft.size()).map(Site::Clue).next();
        let mut sites = clue.into_iter().chain(draft.cells().map(Site::Cell).next());
        match sites.any(|site| !self.for_site(draft, site).is_empty()) {
            true => Ok(()),
            false => Err(problem!(ImpossibleRequest, "numbers-none-fits")),
        }
    }
}

impl FromStr for Numbers {
    type Err = Problem;

    /// Reads a list such as `3`, `1, 2 5` or `2-4 P`. An empty one allows any number.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let number = |word: &str| match word {
            // The last two are the Cyrillic letters that look the same.
            "P" | "p" | "Р" | "р" => Some(PARK.into()),
            _ => word.parse().ok().filter(|&it: &u16| it <= LARGEST),
        };
        let mut numbers = Self([0; _]);
        let words = text.split(|it: char| it == ',' || it.is_whitespace());
        for word in words.filter(|word| !word.is_empty()) {
            let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
            let range = number(first).zip(number(last)).filter(|(first, last)| first <= last);
            let (first, last) = range
                .ok_or_else(|| problem!(ImpossibleRequest, "numbers-bad", word = excerpt(word)))?;
            (first..=last).for_each(|it| numbers.0[usize::from(it / 64)] |= 1 << (it % 64));
        }
        Ok(if numbers == Self([0; _]) { Self::ANY } else { numbers })
    }
}

#[test]
fn a_list_is_read_with_its_ranges_and_parks_and_a_slip_is_named() {
    let name = |text: &str| text.parse().map(Numbers::name).map_err(|it| it.to_string());
    assert_eq!(name(" 5,1-3  p 136").unwrap(), "0-3_5_136");
    assert_eq!(" ".parse::<Numbers>().unwrap(), Numbers::ANY);
    for slip in ["3s", "4-2", "137", "-1", "1-"] {
        assert!(name(&format!("1 {slip}")).unwrap_err().contains(slip));
    }
}
