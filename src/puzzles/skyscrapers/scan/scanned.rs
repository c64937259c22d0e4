//! A puzzle as it was read from a picture, with what is in doubt.

use std::collections::{BTreeMap, BTreeSet};

use emath::{Pos2, Rect};

use super::diagonals;
use super::further_rules::FurtherRules;
use super::mend::{EFFORT, Mended, mend};
use super::sighting::Sighting;
use super::square::ReadSquare;
use crate::engine::{Argument, Control, Message, Stopped, msg};
use crate::skyscrapers::model::{Cell, Clue, Site, Skyscrapers, Variant, Variants};
use crate::skyscrapers::search::Search;
use crate::vision::Straightened;

/// A digit is in doubt below this chance, or if another within this cost also leaves a solution.
const LEAST_CHANCE: f32 = 0.6;
const CLOSE_COST: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One,
    Several,
    /// The search gave up.
    Unknown,
}

impl Solutions {
    pub(crate) fn of(
        puzzle: &Skyscrapers,
        effort: u64,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let searched = Search::new(puzzle).attempt(2, effort, control)?;
        Ok(match searched.solutions.len() {
            2.. => Self::Several,
            _ if !searched.finished => Self::Unknown,
            1 => Self::One,
            0 => Self::None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Doubt {
    /// The solver preferred another value to the likeliest.
    Changed,
    Unclear,
    /// This and the next leave the place empty.
    Handwritten,
    Unread,
    /// The rules that the user has stated do not allow the number.
    Impossible,
}

impl Doubt {
    const ALL: [Self; 5] =
        [Self::Changed, Self::Unclear, Self::Handwritten, Self::Unread, Self::Impossible];

    pub(crate) fn name(self) -> &'static str {
        ["changed", "unclear", "handwritten", "unread", "impossible"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ScannedGrid {
    /// In the picture, clockwise from the grid's top left.
    pub(crate) corners: [Pos2; 4],
    /// With every full-size digit as a given.
    pub(crate) puzzle: Skyscrapers,
    /// The cells whose digits seem to be the player's own.
    pub(crate) entries: BTreeSet<Cell>,
    pub(crate) doubts: BTreeMap<Site, Doubt>,
    /// Where each number was seen, in cells from the grid's top left.
    pub(crate) seen_at: BTreeMap<Site, Rect>,
    rules_are_guessed: bool,
    /// The picture seems to show these, and the puzzle lacks them.
    left_out: Variants,
    has_wrong_entry: bool,
    /// Not counting wrong entries.
    pub(super) solutions: Solutions,
    pub(super) merit: f32,
}

impl ScannedGrid {
    pub(super) fn checked(
        view: &Straightened,
        mut read: ReadSquare,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let (shown, has_stray_borders) = FurtherRules::seen(view, &mut read);
        let ReadSquare { square, sightings, borderline, by_hand } = &read;
        let has_diagonals = diagonals::are_marked(view, *square, &shown);
        let Mended { puzzle, solutions, rules_are_guessed, entries, has_wrong_entry, .. } =
            mend(square.size, sightings, has_diagonals, &shown, control)?;
        let left_out = match shown.may_be_cursor() {
            true => Variants::NONE,
            false => shown.variants() - puzzle.variants(),
        };
        let mut doubts =
            BTreeMap::from_iter(borderline.iter().map(|&cell| (Site::Cell(cell), Doubt::Unclear)));
        doubts.extend(by_hand.iter().map(|&cell| (Site::Cell(cell), Doubt::Handwritten)));
        for (&place, seen) in sightings {
            doubts.extend(doubt(&puzzle, place, seen, control)?.map(|doubt| (place, doubt)));
        }
        let origin = square.area().min;
        Ok(Self {
            corners: view.projection.corners(origin, square.size.into()),
            seen_at: sightings
                .iter()
                .map(|(&place, seen)| (place, seen.bounds.translate(-origin.to_vec2())))
                .collect(),
            merit: read.merit(),
            puzzle,
            doubts,
            rules_are_guessed,
            left_out: left_out | Variants::from_iter(has_stray_borders.then_some(Variant::Regions)),
            entries,
            has_wrong_entry,
            solutions: if has_wrong_entry { Solutions::One } else { solutions },
        })
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::from_points(&self.corners)
    }

    /// From 0 to 1, how far the solver speaks for this reading.
    pub(super) fn soundness(&self) -> f32 {
        let mendings = self.doubts.values().filter(|&&it| it == Doubt::Changed).count()
            + usize::from(self.rules_are_guessed);
        let as_mended = match self.solutions {
            Solutions::One if self.has_wrong_entry => 0.7,
            Solutions::One => 1.0,
            Solutions::Unknown => 0.6,
            Solutions::Several if !self.left_out.is_empty() => 0.6,
            Solutions::Several => 0.25,
            Solutions::None => 0.0,
        };
        as_mended * 0.6f32.powi(mendings as i32)
    }

    pub(super) fn is_solvable_as_read(&self) -> bool {
        matches!(self.solutions, Solutions::One | Solutions::Several)
            && self.doubts.values().all(|&it| it != Doubt::Changed)
    }

    pub(super) fn is_clear(&self) -> bool {
        self.solutions == Solutions::One && self.doubts.len() < 3 && !self.rules_are_guessed
    }

    /// Whether each side's clues count up, as the numbers of rows and columns do.
    pub(super) fn is_only_numbered(&self) -> bool {
        let clues = Vec::from_iter(self.puzzle.clues());
        let sides = || clues.chunk_by(|a, b| a.0.side == b.0.side);
        let counts_up = |side: &[(Clue, u16)]| {
            side.is_sorted_by(|a, b| a.1 + u16::from(b.0.index) == b.1 + u16::from(a.0.index))
        };
        sides().any(|side| side.len() > 2) && sides().count() <= 2 && sides().all(counts_up)
    }

    /// Whether it is a puzzle, whatever else the picture holds.
    pub(super) fn is_convincing(&self) -> bool {
        let clues = self.puzzle.clues().count();
        clues >= if self.solutions == Solutions::One { 1 } else { self.puzzle.size().into() }
    }

    pub(crate) fn doubts_of_rules(&self) -> Vec<Message> {
        let puzzle = &self.puzzle;
        let unread = (!self.left_out.is_empty()).then(|| {
            let rules = Argument::all_of(self.left_out.iter().map(|it| msg!(it.noun())));
            msg!("scan-unread-rules", rules = rules)
        });
        let guessed = self.rules_are_guessed.then(|| {
            msg!(
                "scan-rules",
                parks = puzzle.parks(),
                diagonals = puzzle.diagonals(),
                sums = puzzle.sums()
            )
        });
        unread.into_iter().chain(guessed).collect()
    }

    /// For a reader who cannot see the places lit.
    pub(crate) fn warnings(&self) -> Vec<Message> {
        let places_in = |kind: Doubt| {
            let places = Vec::from_iter(
                self.doubts.iter().filter(|it| *it.1 == kind).map(|it| it.0.to_string()),
            );
            (!places.is_empty()).then(|| {
                msg!("scan-doubts", doubt = kind.name(), places = Argument::all_of(places))
            })
        };
        let by_solver = match self.solutions {
            Solutions::None => Some(msg!("scan-no-solution")),
            Solutions::Several => Some(msg!("scan-several-solutions")),
            Solutions::Unknown => Some(msg!("scan-unchecked")),
            Solutions::One => self.has_wrong_entry.then(|| msg!("scan-wrong-entry")),
        };
        Doubt::ALL
            .into_iter()
            .filter_map(places_in)
            .chain(self.doubts_of_rules())
            .chain(by_solver)
            .collect()
    }
}

fn doubt(
    puzzle: &Skyscrapers,
    place: Site,
    seen: &Sighting,
    control: &Control,
) -> Result<Option<Doubt>, Stopped> {
    if puzzle.value_of(place) != seen.value() {
        return Ok(Some(Doubt::Changed));
    } else if seen.value().is_none() {
        return Ok(Some(Doubt::Unread));
    }
    let mut is_unclear = seen.chance < LEAST_CHANCE;
    for rival in seen.guesses[1..].iter().filter(|it| it.cost < CLOSE_COST && it.value.is_some()) {
        let mut other = puzzle.clone();
        other.put(place, rival.value);
        is_unclear |= Solutions::of(&other, EFFORT, control)? != Solutions::None;
    }
    Ok(is_unclear.then_some(Doubt::Unclear))
}
