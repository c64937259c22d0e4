//! The board between two steps.

use std::sync::Arc;

use super::{DirectedLine, LineState};
use crate::skyscrapers::model::{Candidate, PARK, Skyscrapers, Values};
use crate::skyscrapers::model::{Cell, Clue, House, Houses, MAX_SIZE, Places, Ruleset};

/// The number of slots for cells. Rows of slots are `MAX_SIZE` apart, whatever the grid's size.
const SLOTS: usize = MAX_SIZE * MAX_SIZE;

/// The candidates of every cell, which cells are filled, and which clues are ticked off.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    fixed: Arc<Fixed>,
    candidates: [Values; SLOTS],
    placed: SlotBits,
    /// The cells that have one candidate or none.
    narrow: SlotBits,
    ticked: u64,
    changed: Houses,
}

/// What no step changes, as tables that all positions of a puzzle share.
#[derive(Debug)]
struct Fixed {
    ruleset: Ruleset,
    houses: Houses,
    /// For each house, the slots of its cells.
    members: [[u8; MAX_SIZE]; House::COUNT],
    /// For each slot, the houses that it is in.
    through: [Houses; SLOTS],
    /// For each house, the clues at its start and its end; 0 is no clue.
    clues: [[u8; 2]; House::COUNT],
    /// For each house, read from its start and from its end, the places that have a sign to the
    /// next and are the lower of the two.
    rises: [[Places; 2]; House::COUNT],
}

type SlotBits = [u64; SLOTS / 64];

fn slot(cell: Cell) -> usize {
    usize::from(cell.row << 4 | cell.column)
}

fn cell_in(slot: usize) -> Cell {
    Cell::new(slot as u8 >> 4, slot as u8 & 15)
}

impl Fixed {
    fn new(puzzle: &Skyscrapers) -> Self {
        let ruleset = puzzle.ruleset();
        let mut fixed = Self {
            ruleset: ruleset.clone(),
            houses: ruleset.houses(),
            members: [[0; MAX_SIZE]; House::COUNT],
            through: [Houses::NONE; SLOTS],
            clues: [[0; 2]; House::COUNT],
            rises: [[Places::NONE; 2]; House::COUNT],
        };
        for house in fixed.houses.iter() {
            for (member, cell) in fixed.members[house.number()].iter_mut().zip(ruleset.cells(house))
            {
                *member = slot(cell) as u8;
                fixed.through[slot(cell)] |= Houses::only(house);
            }
        }
        for (clue, value) in puzzle.clues() {
            // No line reads more than 136, so a larger clue stays impossible.
            fixed.clues[clue.house().number()][usize::from(clue.side.is_end())] =
                value.min(200) as u8;
        }
        for sign in ruleset.inequalities() {
            let line = DirectedLine { house: sign.house(), from_end: sign.lower > sign.higher };
            let along = ruleset.cells(line.house).take_while(|&cell| cell != sign.lower).count();
            fixed.rises[line.house.number()][usize::from(line.from_end)] |=
                Places::only(line.flip(along, ruleset.size()));
        }
        fixed
    }

    fn slots(&self, house: House) -> impl Iterator<Item = usize> + Clone + use<> {
        let members = self.members[house.number()];
        (0..usize::from(self.ruleset.size()).min(MAX_SIZE)).map(move |at| usize::from(members[at]))
    }
}

impl Position {
    /// The starting position: the givens placed, and every candidate that they and the marks allow.
    pub(crate) fn new(puzzle: &Skyscrapers) -> Self {
        let mut position = Self {
            fixed: Arc::new(Fixed::new(puzzle)),
            candidates: [Values::NONE; SLOTS],
            placed: SlotBits::default(),
            narrow: SlotBits::default(),
            ticked: 0,
            changed: Houses::NONE,
        };
        puzzle.cells().for_each(|cell| position.set(cell, puzzle.ruleset().values_at(cell)));
        puzzle.givens().for_each(|(cell, value)| position.place(cell, value));
        position
    }

    /// What the cell can still be. A filled cell has its value alone.
    pub(crate) fn candidates(&self, cell: Cell) -> Values {
        self.candidates[slot(cell)]
    }

    pub(crate) fn placed(&self, cell: Cell) -> Option<u8> {
        self.candidates(cell).single().filter(|_| self.is_placed(slot(cell)))
    }

    pub(crate) fn allows(&self, (cell, value): Candidate) -> bool {
        self.candidates(cell).contains(value)
    }

    /// Whether the candidate is still there, in a cell that is not filled in.
    pub(crate) fn is_open(&self, candidate: Candidate) -> bool {
        self.placed(candidate.0).is_none() && self.allows(candidate)
    }

    pub(crate) fn is_ticked(&self, clue: Clue) -> bool {
        self.ticked >> clue.number(MAX_SIZE as u8) & 1 == 1
    }

    pub(crate) fn ruleset(&self) -> &Ruleset {
        &self.fixed.ruleset
    }

    pub(crate) fn size(&self) -> u8 {
        self.ruleset().size()
    }

    pub(crate) fn heights(&self) -> u8 {
        self.ruleset().heights()
    }

    pub(crate) fn quota(&self, value: u8) -> usize {
        self.ruleset().quota(value)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size())
    }

    pub(crate) fn houses(&self) -> Houses {
        self.fixed.houses
    }

    pub(crate) fn houses_through(&self, cell: Cell) -> Houses {
        self.fixed.through[slot(cell)]
    }

    /// The houses that join two cells; none from a cell to itself.
    pub(crate) fn houses_between(&self, a: Cell, b: Cell) -> Houses {
        if a == b { Houses::NONE } else { self.houses_through(a) & self.houses_through(b) }
    }

    pub(crate) fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.fixed.slots(house).map(cell_in)
    }

    /// The cell at this place of the line, which may be a whole house read from its start.
    pub(crate) fn cell_at(&self, place: usize, line: impl Into<DirectedLine>) -> Cell {
        let line = line.into();
        cell_in(self.fixed.members[line.house.number()][line.flip(place, self.size())].into())
    }

    /// The place of one of the line's cells.
    pub(crate) fn place_of(&self, cell: Cell, line: impl Into<DirectedLine>) -> usize {
        let line = line.into();
        let along = match line.house {
            House::Row(_) => cell.column.into(),
            House::Column(_) => cell.row.into(),
            further => self.cells_of(further).take_while(|&other| other != cell).count(),
        };
        line.flip(along, self.size())
    }

    /// The number at this place for a clue; 0 if there is none.
    pub(crate) fn clue(&self, clue: Clue) -> usize {
        self.fixed.clues[clue.house().number()][usize::from(clue.side.is_end())].into()
    }

    /// The clues that the house has.
    pub(crate) fn clues_of(&self, house: House) -> impl Iterator<Item = Clue> + Clone + use<> {
        let ends = house.ends().into_iter().flatten().zip(self.fixed.clues[house.number()]);
        ends.filter(|&(_, value)| value != 0).map(|(clue, _)| clue)
    }

    /// Every clue, house by house.
    pub(crate) fn clues(&self) -> impl Iterator<Item = Clue> {
        self.houses().iter().flat_map(|house| self.clues_of(house))
    }

    /// The places of a border house that are next to a clue which sees only the tallest building.
    pub(crate) fn by_ones(&self, house: House) -> Places {
        let Some(side) = house.border(self.size()) else { return Places::NONE };
        let tallest_alone = usize::from(*self.ruleset().readings().start());
        let indices =
            (0..self.size()).filter(|&at| self.clue(Clue::new(side, at)) == tallest_alone);
        indices.map(usize::from).collect()
    }

    /// The places of the line that a sign makes lower than the next.
    pub(crate) fn rises(&self, line: DirectedLine) -> Places {
        self.fixed.rises[line.house.number()][usize::from(line.from_end)]
    }

    /// Where the value is a candidate or is placed.
    pub(crate) fn places(&self, house: House, value: u8) -> Places {
        let bit =
            |(place, slot): (usize, usize)| (self.candidates[slot].bits() >> value & 1) << place;
        Places::from_bits(self.fixed.slots(house).enumerate().map(bit).sum())
    }

    /// The house's cells in which the value is placed.
    pub(crate) fn placed_in(&self, house: House, value: u8) -> impl Iterator<Item = Cell> {
        self.cells_of(house).filter(move |&cell| self.placed(cell) == Some(value))
    }

    pub(crate) fn placed_count(&self) -> usize {
        self.placed.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.placed_count() == usize::from(self.size()).pow(2)
    }

    /// An unfilled cell with one candidate or none.
    pub(crate) fn narrow_cell(&self) -> Option<Cell> {
        (0..self.narrow.len()).find_map(|word| {
            let waiting = self.narrow[word] & !self.placed[word];
            (waiting != 0).then(|| cell_in(64 * word + waiting.trailing_zeros() as usize))
        })
    }

    pub(crate) fn read(&self, line: DirectedLine) -> LineState {
        let mut cells = [Values::NONE; MAX_SIZE];
        for (cell, slot) in cells.iter_mut().zip(self.fixed.slots(line.house)) {
            *cell = self.candidates[slot];
        }
        let mut clues = self.fixed.clues[line.house.number()];
        if line.from_end {
            cells[..usize::from(self.size())].reverse();
            clues.reverse();
        }
        LineState::new(cells, self.ruleset(), clues)
    }

    pub(crate) fn read_along(&self, house: House) -> LineState {
        self.read(DirectedLine::along(house))
    }

    /// Gives the cell these candidates, be they more or fewer than it had.
    pub(crate) fn set(&mut self, cell: Cell, candidates: Values) {
        let slot = slot(cell);
        let bit = 1 << (slot % 64);
        self.candidates[slot] = candidates;
        let narrow = if candidates.has_several() { 0 } else { bit };
        self.narrow[slot / 64] = self.narrow[slot / 64] & !bit | narrow;
        self.changed |= self.houses_through(cell);
    }

    pub(crate) fn strike(&mut self, cell: Cell, values: Values) {
        let candidates = self.candidates(cell);
        if candidates.meets(values) {
            self.set(cell, candidates - values);
        }
    }

    /// Fills the cell, and strikes the value from each of its houses that now has enough of it.
    pub(crate) fn place(&mut self, cell: Cell, value: u8) {
        self.place_along(cell, value, self.houses());
    }

    /// Fills the cell, and strikes the value as if `houses` were the only houses.
    pub(crate) fn place_along(&mut self, cell: Cell, value: u8, houses: Houses) {
        self.set(cell, Values::only(value));
        self.placed[slot(cell) / 64] |= 1 << (slot(cell) % 64);
        let quota = self.quota(value);
        for house in (self.houses_through(cell) & houses).iter() {
            if quota > 1 && self.placed_in(house, value).count() < quota {
                continue;
            }
            for slot in self.fixed.slots(house) {
                if self.candidates[slot].contains(value) & !self.is_placed(slot) {
                    self.set(cell_in(slot), self.candidates[slot] - Values::only(value));
                }
            }
        }
    }

    pub(crate) fn tick(&mut self, clue: Clue) {
        self.ticked |= 1 << clue.number(MAX_SIZE as u8);
    }

    /// What a board with no candidates written tells: the digits, the parks and the + marks.
    pub(crate) fn on_paper(&self) -> Self {
        let mut bare = self.clone();
        for cell in self.cells().filter(|&cell| self.placed(cell).is_none()) {
            let park =
                if self.candidates(cell).contains(PARK) { Values::NONE } else { Values::PARK };
            bare.set(cell, self.ruleset().values_at(cell) - park);
        }
        for cell in self.cells() {
            self.placed(cell).into_iter().for_each(|value| bare.place(cell, value));
        }
        bare
    }

    /// The position with every house marked as changed.
    pub(crate) fn all_changed(&self) -> Self {
        Self { changed: self.houses(), ..self.clone() }
    }

    /// The houses that have changed since the last call.
    pub(crate) fn take_changed(&mut self) -> Houses {
        std::mem::take(&mut self.changed)
    }

    fn is_placed(&self, slot: usize) -> bool {
        self.placed[slot / 64] >> (slot % 64) & 1 == 1
    }
}
