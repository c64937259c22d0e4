//! A puzzle while it is being copied in, and the cursor that moves on by itself.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Message, PlayerSheet};
use crate::skyscrapers::model::{Cell, Clue, PARK, Side, Site, Skyscrapers, Variant, Variants};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::skyscrapers::scan::{Doubt, FurtherRules, ScannedGrid};
use crate::skyscrapers::view::form::RuleFields;

/// The variants that always have a check box. Regions, marks and signs have one only if they were
/// read; otherwise they are drawn in Edit.
fn always_offered() -> Variants {
    Variants::switches().switched(Variant::Regions, false)
}

pub(super) struct Draft {
    pub(super) rules: RuleFields,
    /// The number at each place. They are kept apart from the rules, so that trying another size or
    /// more parks drops nothing.
    values: BTreeMap<Site, u16>,
    /// The regions, marks and signs, with the size of the grid that they are for.
    further: Option<(usize, FurtherRules)>,
    /// The cells whose digits are the player's own.
    entries: BTreeSet<Cell>,
    /// The places that the user has changed.
    mended: BTreeSet<Site>,
    pub(super) has_mended_rules: bool,
    doubts: BTreeMap<Site, Doubt>,
    /// Warnings that say what the solver took the rules to be, until the user states them.
    pub(super) doubts_of_rules: Vec<Message>,
    pub(super) cursor: Option<Site>,
    /// Whether the number under the cursor may get another digit.
    is_half_typed: bool,
    /// Whether the puzzle is typed in rather than read from a picture. The cursor then goes round
    /// every place, not only to those in doubt.
    pub(super) is_typed: bool,
}

impl Draft {
    pub(super) fn blank() -> Self {
        let offered = always_offered();
        Self {
            rules: RuleFields { size: 5, heights: 5, variants: Variants::NONE, offered },
            values: BTreeMap::new(),
            further: None,
            mended: BTreeSet::new(),
            has_mended_rules: false,
            entries: BTreeSet::new(),
            doubts: BTreeMap::new(),
            doubts_of_rules: Vec::new(),
            cursor: Some(Site::Clue(Clue::new(Side::Top, 0))),
            is_half_typed: false,
            is_typed: true,
        }
    }

    fn holding(puzzle: &Skyscrapers) -> Self {
        let offered = always_offered() | puzzle.variants();
        Self {
            rules: RuleFields { offered, ..RuleFields::of(puzzle) },
            further: Some((puzzle.size().into(), FurtherRules::of(puzzle))),
            values: puzzle
                .filled_sites()
                .filter_map(|place| Some((place, puzzle.value_of(place)?)))
                .collect(),
            ..Self::blank()
        }
    }

    pub(super) fn of(grid: &ScannedGrid) -> Self {
        Self {
            entries: grid.entries.clone(),
            doubts: grid.doubts.clone(),
            doubts_of_rules: grid.doubts_of_rules(),
            cursor: grid.doubts.keys().next().copied(),
            is_typed: false,
            ..Self::holding(&grid.puzzle)
        }
    }

    /// A draft of what [`Draft::as_played`] gave, with the cursor after its last number.
    pub(super) fn resumed(player: PlayerGrid) -> Self {
        let mut draft = Self::holding(player.puzzle);
        for cell in player.puzzle.cells() {
            if let Some(entry) = player.written(cell).entry {
                draft.values.insert(Site::Cell(cell), entry.into());
                draft.entries.insert(cell);
            }
        }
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
            false => self.has_mended_rules || !self.mended.is_empty(),
        }
    }

    /// Makes the changes that the user made to an earlier reading of the same grid.
    pub(super) fn mend_like(&mut self, earlier: &Self) {
        for &place in &earlier.mended {
            self.write(place, earlier.values.get(&place).copied());
            place.cell().into_iter().for_each(|cell| self.set_entry(cell, earlier.is_entry(cell)));
        }
        if earlier.has_mended_rules && earlier.rules.size == self.rules.size {
            let offered = earlier.rules.offered | self.rules.offered;
            (self.rules, self.has_mended_rules) = (RuleFields { offered, ..earlier.rules }, true);
            self.further.clone_from(&earlier.further);
            self.doubts_of_rules.clear();
        }
    }

    /// Empties the draft but for its rules, and returns the draft as it was.
    pub(super) fn clear(&mut self) -> Self {
        std::mem::replace(self, Self { rules: self.rules, ..Self::blank() })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The draft as a puzzle, with every digit in the grid as a given.
    pub(super) fn whole(&self) -> Skyscrapers {
        let mut puzzle = Skyscrapers::new(self.rules.size, self.rules.heights)
            .expect("the fields keep to the limits");
        if let Some((_, further)) = self.further.as_ref().filter(|it| it.0 == self.rules.size) {
            further.put_on(&mut puzzle);
        }
        puzzle.set_variants(self.rules.variants);
        self.values.iter().for_each(|(&place, &value)| puzzle.put(place, Some(value)));
        puzzle
    }

    /// The puzzle without the player's entries, and a sheet with them.
    pub(super) fn as_played(&self) -> (Skyscrapers, PlayerSheet) {
        let whole = self.whole();
        let puzzle =
            self.entries.iter().fold(whole.clone(), |rest, &cell| rest.without(Site::Cell(cell)));
        let (blank, mut sheet) = (PlayerSheet::default(), PlayerSheet::default());
        let player = PlayerGrid { puzzle: &puzzle, sheet: &blank };
        let entry = |&cell: &Cell| {
            Some(player.write(
                cell,
                PlayerCell { entry: Some(whole.given(cell)?), ..PlayerCell::default() },
            ))
        };
        sheet.set_all(self.entries.iter().filter_map(entry).collect());
        (puzzle, sheet)
    }

    /// The places in doubt: those from the scan, and any whose number the rules do not allow.
    pub(super) fn doubts(&self) -> BTreeMap<Site, Doubt> {
        let whole = self.whole();
        let is_misfit = |&place: &Site| match (self.values.get(&place), place) {
            (None, _) => false,
            _ if self.is_half_typed && self.cursor == Some(place) => false,
            (Some(value), Site::Clue(_)) => !whole.ruleset().readings().contains(value),
            (Some(_), Site::Cell(_)) => whole.value_of(place).is_none(),
        };
        let misfits = Site::all(whole.size()).filter(is_misfit);
        misfits.map(|place| (place, Doubt::Impossible)).chain(self.doubts.clone()).collect()
    }

    pub(super) fn go_to(&mut self, place: Option<Site>) {
        (self.cursor, self.is_half_typed) = (place, false);
    }

    /// Types a digit at the cursor, which moves on as soon as no further digit could follow. A lone
    /// 0 empties the place.
    pub(super) fn type_digit(&mut self, digit: u8) {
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
    pub(super) fn put(&mut self, value: Option<u8>) {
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

    /// Leaves the place as it is, which settles any doubt about it.
    pub(super) fn pass(&mut self) {
        self.cursor.inspect(|place| _ = self.doubts.remove(place));
        self.move_on();
    }

    /// Empties the place at the cursor, as Backspace does. While typing, if that place is already
    /// empty, it empties the one before.
    pub(super) fn rub_out(&mut self) {
        if self.is_typed && self.cursor.is_none_or(|place| !self.values.contains_key(&place)) {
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
        // What is typed over handwriting, or over what the solver took out, is the player's own.
        let doubt = self.doubts.remove(&place);
        if matches!(doubt, Some(Doubt::Handwritten | Doubt::Changed)) && before.is_none() {
            self.entries.extend(place.cell());
        }
    }

    fn move_on(&mut self) {
        let next = match self.is_typed {
            true => self.round().skip_while(|&place| Some(place) != self.cursor).nth(1),
            false => self.doubts().into_keys().min_by_key(|&place| Some(place) <= self.cursor),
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

    pub(super) fn is_entry(&self, cell: Cell) -> bool {
        self.entries.contains(&cell)
    }

    pub(super) fn set_entry(&mut self, cell: Cell, is_entry: bool) {
        self.mended.insert(Site::Cell(cell));
        _ = if is_entry { self.entries.insert(cell) } else { self.entries.remove(&cell) };
    }
}
