//! A puzzle while it is being copied in, and the cursor that moves on by itself.

mod annotations;
pub(super) mod mending;

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Message, PlayerSheet};
use crate::skyscrapers::model::{
    Cell, Clue, Constraint, PARK, Regions, Side, Site, Skyscrapers, Values, Variant, Variants,
};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::skyscrapers::scan::{Doubt, ScannedGrid};
use crate::skyscrapers::view::form::RuleFields;

/// The variants that always have a button. Regions, marks and signs have one only once they
/// have been read or drawn.
fn always_offered() -> Variants {
    Variants::switches().switched(Variant::Regions, false)
}

/// What a digit is written as, or what a click draws.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DraftPen {
    Digits,
    Marks,
    Parity,
    Signs,
}

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) rules: RuleFields,
    /// The number at each place. They are kept apart from the rules, so that trying another size or
    /// more parks drops nothing.
    values: BTreeMap<Site, u16>,
    regions: Option<Regions>,
    /// The signs and the odd and even marks, also those of a kind that is switched off.
    annotations: BTreeSet<Constraint>,
    /// The player's pencil marks. A digit hides those in its cell.
    marks: BTreeMap<Cell, Values>,
    /// The cells whose digits are the player's own.
    entries: BTreeSet<Cell>,
    /// The places whose numbers or pencil marks the user has changed.
    mended: BTreeSet<Site>,
    /// The annotations that the user has added or taken away.
    mended_annotations: BTreeSet<Constraint>,
    pub(super) has_mended_rules: bool,
    doubts: BTreeMap<Constraint, Doubt>,
    /// Warnings that say what the solver took the rules to be, until the user states them.
    pub(super) doubts_of_rules: Vec<Message>,
    pub(super) cursor: Option<Site>,
    /// Whether the number under the cursor may get another digit.
    is_half_typed: bool,
    /// Whether the puzzle is typed in rather than read from a picture. The cursor then goes round
    /// every place, not only to those in doubt.
    pub(super) is_typed: bool,
    /// Whether there is a choice of pens. Typing has none until it needs one.
    pub(super) has_pens: bool,
    pen: DraftPen,
    /// Whether digits are pencil marks until the cursor leaves its cell.
    is_pen_lent: bool,
}

impl Draft {
    pub(super) fn blank() -> Self {
        let offered = always_offered();
        Self {
            rules: RuleFields { size: 5, heights: 5, variants: Variants::NONE, offered },
            values: BTreeMap::new(),
            regions: None,
            annotations: BTreeSet::new(),
            marks: BTreeMap::new(),
            mended_annotations: BTreeSet::new(),
            mended: BTreeSet::new(),
            has_mended_rules: false,
            entries: BTreeSet::new(),
            doubts: BTreeMap::new(),
            doubts_of_rules: Vec::new(),
            cursor: Some(Site::Clue(Clue::new(Side::Top, 0))),
            is_half_typed: false,
            is_typed: true,
            has_pens: false,
            pen: DraftPen::Digits,
            is_pen_lent: false,
        }
    }

    fn holding(puzzle: &Skyscrapers) -> Self {
        let offered = always_offered() | puzzle.variants();
        Self {
            rules: RuleFields { offered, ..RuleFields::of(puzzle) },
            regions: puzzle.ruleset().regions(),
            annotations: puzzle.constraints().filter(Constraint::is_annotation).collect(),
            values: puzzle
                .filled_sites()
                .filter_map(|place| Some((place, puzzle.value_of(place)?)))
                .collect(),
            ..Self::blank()
        }
    }

    pub(super) fn of(grid: &ScannedGrid) -> Self {
        let mut draft = Self {
            entries: grid.entries.clone(),
            marks: grid.marks.clone(),
            doubts: grid.doubts.clone(),
            doubts_of_rules: grid.doubts_of_rules(),
            is_typed: false,
            has_pens: true,
            ..Self::holding(&grid.puzzle)
        };
        draft.go_to(grid.doubts.keys().map(|it| it.sites()[0]).min());
        draft
    }

    /// A draft of what [`Draft::as_played`] gave, with the cursor after its last number.
    pub(super) fn resumed(player: PlayerGrid) -> Self {
        let mut draft = Self::holding(player.puzzle);
        for cell in player.puzzle.cells() {
            let PlayerCell { entry, marks, .. } = player.written(cell);
            draft.marks.extend((!marks.is_empty()).then_some((cell, marks)));
            if let Some(entry) = entry {
                draft.values.insert(Site::Cell(cell), entry.into());
                draft.entries.insert(cell);
            }
        }
        draft.has_pens = !draft.marks.is_empty() || !draft.annotations.is_empty();
        if let Some(last) = draft.round().filter(|it| draft.values.contains_key(it)).last() {
            draft.cursor = Some(last);
            draft.move_on();
        }
        draft
    }

    /// Whether it holds something that the user has typed or changed.
    pub(super) fn has_work(&self) -> bool {
        match self.is_typed {
            true => !self.is_empty(),
            false => {
                self.has_mended_rules
                    || !self.mended.is_empty()
                    || !self.mended_annotations.is_empty()
            }
        }
    }

    /// Makes the changes that the user made to an earlier reading of the same grid.
    pub(super) fn mend_like(&mut self, earlier: &Self) {
        for &place in &earlier.mended {
            self.write(place, earlier.values.get(&place).copied());
            if let Site::Cell(cell) = place {
                self.set_entry(cell, earlier.is_entry(cell));
                self.set_marks(cell, earlier.marks_in(cell));
            }
        }
        for &annotation in &earlier.mended_annotations {
            self.annotate(annotation, earlier.annotations.contains(&annotation));
        }
        if earlier.has_mended_rules && earlier.rules.size == self.rules.size {
            let offered = earlier.rules.offered | self.rules.offered;
            (self.rules, self.has_mended_rules) = (RuleFields { offered, ..earlier.rules }, true);
            self.regions.clone_from(&earlier.regions);
            self.annotations.clone_from(&earlier.annotations);
            self.doubts.retain(|place, _| !place.is_annotation());
            self.doubts.extend(earlier.doubts.iter().filter(|it| it.0.is_annotation()));
            self.doubts_of_rules.clear();
        }
        self.go_to(self.cursor);
    }

    /// Empties the draft but for its rules.
    pub(super) fn clear(&mut self) {
        *self = Self { rules: self.rules, ..Self::blank() };
    }

    /// Whether the two differ at most in their cursors and pens, which are no steps to undo.
    pub(super) fn holds_same_as(&self, other: &Self) -> bool {
        (self.rules, self.doubts.len()) == (other.rules, other.doubts.len())
            && self.values == other.values
            && self.as_played() == other.as_played()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty() && self.marks.is_empty() && self.annotations.is_empty()
    }

    /// The draft as a puzzle, with every digit in the grid as a given.
    pub(super) fn whole(&self) -> Skyscrapers {
        let mut puzzle = Skyscrapers::new(self.rules.size, self.rules.heights)
            .expect("the fields keep to the limits");
        if let Some(regions) = self.regions.as_ref().filter(|it| it.size() == puzzle.size()) {
            puzzle.set_regions(regions).expect("they came from a puzzle of this size");
        }
        self.annotations.iter().for_each(|&annotation| puzzle.put(annotation, Some(1)));
        puzzle.set_variants(self.rules.variants);
        self.values.iter().for_each(|(&place, &value)| puzzle.put(place, Some(value)));
        puzzle
    }

    /// The puzzle without the player's entries, and a sheet with them and the pencil marks.
    pub(super) fn as_played(&self) -> (Skyscrapers, PlayerSheet) {
        let whole = self.whole();
        let puzzle =
            self.entries.iter().fold(whole.clone(), |rest, &cell| rest.without(Site::Cell(cell)));
        let (blank, mut sheet) = (PlayerSheet::default(), PlayerSheet::default());
        let player = PlayerGrid { puzzle: &puzzle, sheet: &blank };
        let written = |cell: Cell| {
            let marks = self.marks_in(cell) & puzzle.values();
            player.write(cell, PlayerCell { entry: whole.given(cell), marks, building: false })
        };
        sheet.set_all(
            puzzle.cells().filter(|&it| puzzle.given(it).is_none()).map(written).collect(),
        );
        (puzzle, sheet)
    }

    /// The places in doubt: those from the scan, and any whose number the rules do not allow.
    pub(super) fn doubts(&self) -> BTreeMap<Constraint, Doubt> {
        let whole = self.whole();
        let is_misfit = |&place: &Site| match (self.values.get(&place), place) {
            (None, _) => false,
            _ if self.is_half_typed && self.cursor == Some(place) => false,
            (Some(value), Site::Clue(_)) => !whole.ruleset().readings().contains(value),
            (Some(_), Site::Cell(_)) => whole.value_of(place).is_none(),
        };
        let misfits = Site::all(whole.size()).filter(is_misfit);
        let is_switched_off =
            |it: &Constraint| self.annotations.contains(it) && whole.value_of(*it).is_none();
        let of_scan = self.doubts.clone().into_iter().filter(|it| !is_switched_off(&it.0));
        misfits.map(|place| (place.into(), Doubt::Impossible)).chain(of_scan).collect()
    }

    /// The first doubt at the cursor. A sign belongs to the cell that was read as the lower.
    pub(super) fn doubt_at_cursor(&self) -> Option<(Constraint, Doubt)> {
        self.doubts().into_iter().find(|it| Some(it.0.sites()[0]) == self.cursor)
    }

    pub(super) fn go_to(&mut self, place: Option<Site>) {
        (self.cursor, self.is_half_typed, self.is_pen_lent) = (place, false, false);
        if place.is_some_and(|it| self.doubts.get(&it.into()) == Some(&Doubt::Marks)) {
            self.lend_pen_for_marks();
        }
    }

    pub(super) fn pen(&self) -> DraftPen {
        if self.is_pen_lent { DraftPen::Marks } else { self.pen }
    }

    pub(super) fn take_up(&mut self, pen: DraftPen) {
        (self.pen, self.is_pen_lent) = (pen, false);
    }

    fn lend_pen_for_marks(&mut self) {
        self.is_pen_lent = self.pen == DraftPen::Digits;
    }

    /// Types a digit at the cursor, which moves on as soon as no further digit could follow. A lone
    /// 0 empties the place.
    fn type_digit(&mut self, digit: u8) {
        let Some(place) = self.cursor else { return };
        let whole = self.whole();
        let most =
            place.cell().map_or(*whole.ruleset().readings().end(), |_| whole.heights().into());
        let earlier = self.values.get(&place).filter(|_| self.is_half_typed);
        let value = earlier.map_or(0, |tens| tens * 10) + u16::from(digit);
        if value > most && place.cell().is_some() {
            return;
        }
        self.write(place, Some(value).filter(|&value| value > 0));
        self.is_half_typed = (1..=most / 10).contains(&value);
        if !self.is_half_typed {
            self.move_on();
        }
    }

    /// Puts a height, a park or nothing at the cursor, and moves on. The first park also changes
    /// the rules, to one park in every line.
    fn put(&mut self, value: Option<u8>) {
        let is_park = value == Some(PARK);
        let Some(place) = self.cursor.filter(|place| place.cell().is_some() || !is_park) else {
            return;
        };
        if is_park && self.rules.heights == self.rules.size {
            self.rules.heights -= 1;
        }
        self.write(place, value.map(u16::from));
        self.move_on();
    }

    /// Leaves the place as it is, which settles a doubt about it.
    fn pass(&mut self) {
        let settled = self.doubt_at_cursor().and_then(|(place, _)| self.doubts.remove(&place));
        if settled.is_none() || self.doubt_at_cursor().is_none() {
            self.move_on();
        }
    }

    /// Empties the place at the cursor, as Backspace does. While typing, if that place is already
    /// empty, it empties the one before.
    fn rub_out(&mut self) {
        let is_bare = |place: Site| {
            !self.values.contains_key(&place)
                && place.cell().is_none_or(|it| !self.marks.contains_key(&it))
        };
        if self.is_typed && self.cursor.is_none_or(is_bare) {
            let before = self.round().take_while(|&place| Some(place) != self.cursor).last();
            self.cursor = before.or(self.cursor);
        }
        self.is_half_typed = false;
        if let Some(place) = self.cursor {
            self.write(place, None);
        }
    }

    fn write(&mut self, place: Site, value: Option<u16>) {
        let before = match value {
            Some(value) => self.values.insert(place, value),
            None => self.values.remove(&place),
        };
        self.mended.insert(place);
        // What is typed over handwriting or pencil marks, or over what the solver took out, is the player's own.
        let doubt = self.doubts.remove(&place.into());
        let Some(cell) = place.cell().filter(|_| before.is_none()) else { return };
        let is_own = matches!(doubt, Some(Doubt::Handwritten | Doubt::Changed | Doubt::Marks));
        if value.is_none() {
            self.marks.remove(&cell);
        }
        self.entries.extend((is_own || self.marks_in(cell).has_several()).then_some(cell));
    }

    fn marks_in(&self, cell: Cell) -> Values {
        self.marks.get(&cell).copied().unwrap_or_default()
    }

    fn set_marks(&mut self, cell: Cell, marks: Values) {
        _ = if marks.is_empty() {
            self.marks.remove(&cell)
        } else {
            self.marks.insert(cell, marks)
        };
    }

    /// Writes a pencil mark, or takes it back. A digit in the cell was a misread mark, and goes.
    fn toggle_mark(&mut self, cell: Cell, value: u8) {
        if self.whole().values().contains(value) {
            let marks = self.marks_in(cell).toggled(value);
            self.write(Site::Cell(cell), None);
            self.set_marks(cell, marks);
        }
    }

    fn move_on(&mut self) {
        let next = match self.is_typed {
            true => self.round().skip_while(|&place| Some(place) != self.cursor).nth(1),
            false => {
                let places = self.doubts().into_keys().map(|it| it.sites()[0]);
                places.min_by_key(|&place| (Some(place) <= self.cursor, place))
            }
        };
        self.go_to(next.or(self.cursor.filter(|_| !self.is_typed)));
    }

    /// The places in typing order: the clues clockwise from the top left, and then the cells.
    fn round(&self) -> impl Iterator<Item = Site> + use<> {
        let size = self.rules.size as u8;
        let along = move |side| {
            let is_backwards = matches!(side, Side::Bottom | Side::Left);
            (0..size)
                .map(move |step| Clue::new(side, if is_backwards { size - 1 - step } else { step }))
        };
        let clues = [Side::Top, Side::Right, Side::Bottom, Side::Left].into_iter().flat_map(along);
        clues.map(Site::Clue).chain(Cell::all(size).map(Site::Cell))
    }

    /// The cells that hold a digit or a park.
    pub(super) fn filled(&self) -> impl Iterator<Item = Cell> {
        self.values.keys().filter_map(|place| place.cell())
    }

    fn is_filled(&self, cell: Cell) -> bool {
        self.values.contains_key(&Site::Cell(cell))
    }

    pub(super) fn is_entry(&self, cell: Cell) -> bool {
        self.entries.contains(&cell)
    }

    pub(super) fn set_entry(&mut self, cell: Cell, is_entry: bool) {
        self.mended.insert(Site::Cell(cell));
        _ = if is_entry { self.entries.insert(cell) } else { self.entries.remove(&cell) };
    }
}
