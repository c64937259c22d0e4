//! Which numbers could stand at the empty place that the setter points at.

use egui::Context;

use crate::contract::view::ViewContext;
use crate::engine::{Argument, Job, Message, Stopped, msg};
use crate::skyscrapers::model::{Site, Skyscrapers, Values, words};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::{Prospect, prospects};
use crate::ui::jobs;

pub(super) type Prospects = Vec<(u16, Prospect)>;

#[derive(Default)]
pub(super) struct Pointing {
    /// The site that the prospects are for, with the revision of the puzzle.
    asked: Option<(Site, u64)>,
    trying: Option<Job<Result<Prospects, Stopped>>>,
    prospects: Option<Prospects>,
}

impl Pointing {
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        site: Option<Site>,
        verdict: Option<&Verdict>,
        tab: &ViewContext<Skyscrapers>,
    ) {
        let known = match verdict {
            Some(Verdict::Multiple(first, second)) => vec![first.clone(), second.clone()],
            // Prospects would give away the solution of a puzzle that is only being typed in.
            Some(Verdict::Unique(only)) if tab.aids.show_forced_cells => vec![only.clone()],
            _ => Vec::new(),
        };
        let site = site.filter(|&site| !known.is_empty() && tab.puzzle.value_of(site).is_none());
        let asked = site.map(|site| (site, tab.puzzle_revision));
        if self.asked != asked {
            let trying = site.map(|site| {
                let (puzzle, mut known) = (tab.puzzle.clone(), known);
                jobs::spawn(ctx, move |control| prospects(&puzzle, site, &mut known, control))
            });
            *self = Self { asked, trying, prospects: None };
        }
        if let Some(Ok(found)) = Job::finish(&mut self.trying) {
            self.prospects = Some(found);
        }
    }

    /// What each number would do at this site, once that is known.
    pub(super) fn at(&self, site: Site) -> Option<&Prospects> {
        self.prospects.as_ref().filter(|_| self.asked.is_some_and(|(asked, _)| asked == site))
    }

    fn numbers(&self, wanted: &[Prospect]) -> Vec<u16> {
        let found =
            self.prospects.iter().flatten().filter(|(_, prospect)| wanted.contains(prospect));
        found.map(|&(number, _)| number).collect()
    }

    fn possible(&self) -> Vec<u16> {
        self.numbers(&[Prospect::OneSolution, Prospect::Several])
    }

    /// Lists the possible numbers in the cell that is pointed at, with a ring on those that leave
    /// one solution.
    pub(super) fn light(&self, picture: &mut Picture) {
        let (Some((Site::Cell(cell), _)), Some(_)) = (self.asked, &self.prospects) else { return };
        let as_values =
            |numbers: Vec<u16>| numbers.into_iter().map(|it| it as u8).collect::<Values>();
        let look = &mut picture.cells[cell];
        (look.value, look.undecided) = (None, false);
        look.marks = as_values(self.possible());
        look.ringed = as_values(self.numbers(&[Prospect::OneSolution]));
    }

    pub(super) fn words(&self, unless_at: Option<Site>) -> Option<Message> {
        let (site, _) =
            self.asked.filter(|&(site, _)| self.prospects.is_some() && Some(site) != unless_at)?;
        let (unique, unknown) =
            (self.numbers(&[Prospect::OneSolution]), self.numbers(&[Prospect::Unknown]));
        Some(msg!(
            "pointing",
            place = name_of(site),
            has_possible = !self.possible().is_empty(),
            possible = listed(&self.possible(), site),
            has_unique = !unique.is_empty(),
            unique = listed(&unique, site),
            has_unknown = !unknown.is_empty(),
            unknown = listed(&unknown, site),
        ))
    }
}

pub(super) fn name_of(site: Site) -> Argument {
    match site {
        Site::Clue(clue) => msg!("sky-named-clue", place = words::clue_place(clue)).into(),
        Site::Cell(cell) => cell.to_string().into(),
    }
}

/// The numbers in words, with runs shortened, such as "2, 4–9 or a park".
fn listed(numbers: &[u16], site: Site) -> Argument {
    let has_park = site.cell().is_some() && numbers.first() == Some(&0);
    let runs = numbers[usize::from(has_park)..].chunk_by(|&one, &next| one + 1 == next);
    let words = runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}–{last}").into()],
        few => few.iter().map(|&number| number.into()).collect(),
    });
    Argument::one_of(words.chain(has_park.then(|| words::value(0))))
}
