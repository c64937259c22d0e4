//! A puzzle as it was read from a picture, with what is in doubt.

use std::collections::{BTreeMap, BTreeSet};

use emath::{Pos2, Rect};

use super::further_rules::FurtherRules;
use super::mend::{EFFORT, Mended, mend};
use super::mistakes::{Mistake, without};
use super::pencil_marks::{self, PencilMarks};
use super::sighting::Sighting;
use super::square::ReadSquare;
use super::{diagonals, unread_clues};
use crate::engine::{Argument, Control, Message, PlayerSheet, Stopped, msg};
use crate::skyscrapers::model::{
    Cell, Clue, Constraint, Site, Skyscrapers, Values, Variant, Variants,
};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::skyscrapers::search::Search;
use crate::vision::{Photo, Projection, SmallType, Straightened};

/// A digit is in doubt if another within this cost also leaves a solution.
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
    /// The solver preferred another value to the likeliest, or dropped or turned a sign or a mark.
    Changed,
    Unclear,
    /// The cell holds handwriting, and is left empty.
    Handwritten,
    /// The place has ink that could not be read, and is left empty.
    Unread,
    /// The cell has pencil marks that could not all be read, and is left unmarked.
    Marks,
    /// The rules that the user has stated do not allow the number.
    Impossible,
    /// The place is clear, but the puzzle has no solution, and it may be the cause.
    Suspect,
}

impl Doubt {
    /// The doubts that are about what the picture shows.
    const OF_READING: [Self; 5] =
        [Self::Changed, Self::Unclear, Self::Handwritten, Self::Unread, Self::Marks];

    pub(crate) fn name(self) -> &'static str {
        ["changed", "unclear", "handwritten", "unread", "marks", "impossible", "suspect"]
            [self as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ScannedGrid {
    /// The grid's corners in the picture, clockwise from its top left.
    pub(crate) corners: [Pos2; 4],
    /// The puzzle as read, with every full-size digit as a given.
    pub(crate) puzzle: Skyscrapers,
    /// The cells whose digits seem to be the player's own.
    pub(crate) entries: BTreeSet<Cell>,
    /// The player's pencil marks, in the cells where all of them were read.
    pub(crate) marks: BTreeMap<Cell, Values>,
    pencil: Option<SmallType>,
    /// What is in doubt. A number is named by its place, and a sign or a mark as it was read.
    pub(crate) doubts: BTreeMap<Constraint, Doubt>,
    /// Where each number was seen, in cells from the grid's top left.
    pub(crate) seen_at: BTreeMap<Site, Rect>,
    rules_are_guessed: bool,
    /// The variants that the picture seems to show, but that the puzzle lacks.
    left_out: Variants,
    mistake: Option<Mistake>,
    /// How many solutions the puzzle has, once a player's wrong digits are left out.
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
        let unread = unread_clues::find(view, &read);
        // Any other mark in a clue's place is its box or its arrow.
        read.sightings.retain(|&place, seen| match place {
            Site::Clue(clue) => seen.may_well_be_number() || unread.contains(&clue),
            Site::Cell(_) => true,
        });
        let ReadSquare { square, sightings, borderline, by_hand, pencil } = &read;
        let has_diagonals = diagonals::are_marked(view, *square, &shown);
        let Mended { puzzle, solutions, rules_are_guessed, entries, mistake, misread, .. } =
            mend(square.size, sightings, has_diagonals, !unread.is_empty(), &shown, control)?;
        let left_out = match shown.may_be_cursor() || !misread.is_empty() {
            true => Variants::NONE,
            false => shown.variants() - puzzle.variants(),
        };
        let suspects = mistake.iter().flat_map(Mistake::suspects);
        let mut doubts = BTreeMap::from_iter(suspects.map(|place| (place, Doubt::Suspect)));
        doubts.extend(misread.into_iter().map(|it| (it, Doubt::Changed)));
        doubts.extend(borderline.iter().map(|&cell| (Constraint::Given(cell), Doubt::Unclear)));
        doubts.extend(unread.into_iter().map(|clue| {
            (Constraint::Clue(clue), puzzle.clue(clue).map_or(Doubt::Unread, |_| Doubt::Unclear))
        }));
        doubts.extend(by_hand.iter().map(|&cell| (Constraint::Given(cell), Doubt::Handwritten)));
        for (&place, seen) in sightings {
            doubts.extend(doubt(&puzzle, place, seen, control)?.map(|doubt| (place.into(), doubt)));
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
            marks: BTreeMap::new(),
            pencil: *pencil,
            doubts,
            rules_are_guessed,
            left_out: left_out | Variants::from_iter(has_stray_borders.then_some(Variant::Regions)),
            entries,
            solutions: match mistake {
                Some(Mistake::Entries(_) | Mistake::Digits(_)) => Solutions::One,
                Some(Mistake::Clues(_) | Mistake::Annotations(_)) | None => solutions,
            },
            mistake,
        })
    }

    /// The grid with its pencil marks read, or flagged where they are in doubt.
    pub(super) fn with_pencil_marks(
        mut self,
        photo: &Photo,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let projection = Projection::onto(self.corners, self.puzzle.size().into());
        let Some((look, projection)) = self.pencil.zip(projection) else { return Ok(self) };
        let found =
            Search::new(&without(&self.puzzle, &self.entries)).attempt(2, 20 * EFFORT, control)?;
        let solution = found.solutions.first().filter(|_| found.solutions.len() == 1);
        let view = Straightened { photo, projection };
        for (cell, marks) in pencil_marks::read(&view, look, &self.puzzle, solution, control)? {
            let place = Constraint::Given(cell);
            match (marks, self.doubts.get(&place)) {
                // Marks that have run together can pass for a number that was not read.
                (PencilMarks::Read(marks), doubt) if doubt.is_none() || marks.has_several() => {
                    self.marks.insert(cell, marks);
                    self.doubts.remove(&place);
                }
                (_, Some(_)) => {}
                (_, None) => _ = self.doubts.insert(place, Doubt::Marks),
            }
        }
        Ok(self)
    }

    /// The pencil marks, as a player's sheet for the puzzle.
    pub(crate) fn sheet_of_marks(&self) -> PlayerSheet {
        let (blank, mut sheet) = (PlayerSheet::default(), PlayerSheet::default());
        let player = PlayerGrid { puzzle: &self.puzzle, sheet: &blank };
        let write =
            |(&cell, &marks)| player.write(cell, PlayerCell { marks, ..PlayerCell::default() });
        sheet.set_all(self.marks.iter().map(write).collect());
        sheet
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::from_points(&self.corners)
    }

    /// From 0 to 1, how far the solver speaks for this reading.
    pub(super) fn soundness(&self) -> f32 {
        let changed = || self.doubts.iter().filter(|it| *it.1 == Doubt::Changed).map(|it| it.0);
        let mendings = changed().filter(|it| !it.is_annotation()).count()
            + usize::from(changed().any(Constraint::is_annotation))
            + usize::from(self.rules_are_guessed);
        let as_mended = match (&self.mistake, self.solutions) {
            (Some(Mistake::Entries(_)), _) => 0.7,
            (Some(Mistake::Digits(_) | Mistake::Annotations(_)), _) => 0.5,
            (Some(Mistake::Clues(_)), _) => 0.25,
            (None, Solutions::One) => 1.0,
            (None, Solutions::Unknown) => 0.6,
            // Rules that were left out account for the solutions. Without this, a turned reading
            // that has one solution by chance would win.
            (None, Solutions::Several) if !self.left_out.is_empty() => 0.6,
            (None, Solutions::Several) => 0.25,
            (None, Solutions::None) => 0.0,
        };
        as_mended * 0.6f32.powi(mendings as i32)
    }

    /// Whether it has a solution with no number changed, or would have but for a mistake.
    pub(super) fn is_solvable_as_read(&self) -> bool {
        (matches!(self.solutions, Solutions::One | Solutions::Several) || self.mistake.is_some())
            && self.doubts.iter().all(|(place, &it)| it != Doubt::Changed || place.is_annotation())
    }

    /// The penalty, on the scale of `merit`, for a reading that needs a mistake to explain it.
    pub(super) fn cost_of_mistake(&self) -> f32 {
        match self.mistake {
            None => 0.0,
            Some(Mistake::Entries(_)) => 0.5,
            Some(Mistake::Digits(_) | Mistake::Clues(_) | Mistake::Annotations(_)) => 1.0,
        }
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

    /// Whether the grid has enough clues to count as a puzzle, whatever else the picture holds.
    pub(super) fn is_convincing(&self) -> bool {
        let read = self.puzzle.clues().count();
        let is_unread_clue =
            |it: &(&Constraint, &Doubt)| matches!(it, (Constraint::Clue(_), Doubt::Unread));
        let clues = read + self.doubts.iter().filter(is_unread_clue).count().min(read / 2);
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

    /// The doubts and the solver's findings in words, for a reader who cannot see the places lit.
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
            Solutions::One => None,
        };
        Doubt::OF_READING
            .into_iter()
            .filter_map(places_in)
            .chain(self.doubts_of_rules())
            .chain(self.mistake.as_ref().map(Mistake::warning).or(by_solver))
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
    let mut is_unclear = seen.is_doubtful();
    for rival in seen.guesses[1..].iter().filter(|it| it.cost < CLOSE_COST && it.value.is_some()) {
        let mut other = puzzle.clone();
        other.put(place, rival.value);
        is_unclear |= Solutions::of(&other, EFFORT, control)? != Solutions::None;
    }
    Ok(is_unclear.then_some(Doubt::Unclear))
}
