//! What a step changes, and the words for that.

use super::{DirectedLine, LineCells, Passage, Position};
use crate::engine::{Argument, Message, StatementKind, msg};
use crate::skyscrapers::model::{Candidate, Cell, Clue, PARK, Values, words};

/// The most filled cells that each get a clause of their own.
const FEW_CELLS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Effect {
    pub(crate) placed: Vec<Candidate>,
    pub(crate) removed: Vec<Candidate>,
    pub(crate) ticked: Vec<Clue>,
}

#[derive(Clone, Copy, PartialEq)]
enum CellChange {
    Building,
    AtMost(usize),
    AtLeast(usize),
    Keeps(Values),
    Loses(Values),
}

impl Effect {
    pub(crate) fn placing(candidate: Candidate) -> Self {
        Self { placed: vec![candidate], ..Self::default() }
    }

    pub(crate) fn striking(removed: Vec<Candidate>) -> Self {
        Self { removed, ..Self::default() }
    }

    /// The effect that narrows the line to the candidates `left`. If `fills` is true, a cell that
    /// is left with one candidate is filled.
    pub(crate) fn narrowing(
        line: DirectedLine,
        left: &LineCells,
        fills: bool,
        position: &Position,
    ) -> Self {
        let mut effect = Self::default();
        for cell in position.cells_of(line.house) {
            let had = position.candidates(cell);
            let left = left[position.place_of(cell, line)];
            match left.single() {
                Some(value) if fills && had.has_several() => effect.placed.push((cell, value)),
                _ => effect.removed.extend((had - left).iter().map(|value| (cell, value))),
            }
        }
        effect
    }

    /// Whether it changes no cell.
    pub(crate) fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.removed.is_empty()
    }

    pub(crate) fn changed_cells(&self, position: &Position) -> usize {
        let changes = self.placed.iter().chain(&self.removed);
        position.cells().filter(|&cell| changes.clone().any(|it| it.0 == cell)).count()
    }

    /// What is still to be made of it in this position.
    pub(crate) fn remaining(&self, position: &Position) -> Self {
        let is_open = |&(cell, _): &Candidate| position.placed(cell).is_none();
        Self {
            placed: self.placed.iter().copied().filter(is_open).collect(),
            removed: self.removed.iter().copied().filter(|&it| position.allows(it)).collect(),
            ticked: Vec::new(),
        }
    }

    /// The effect with each cell filled in which it leaves one candidate.
    pub(crate) fn filling_up(mut self, position: &Position) -> Self {
        for cell in position.cells() {
            let struck =
                self.removed.iter().filter(|it| it.0 == cell).map(|it| it.1).collect::<Values>();
            if let Some(value) =
                (position.candidates(cell) - struck).single().filter(|_| !struck.is_empty())
            {
                self.removed.retain(|it| it.0 != cell);
                self.placed.push((cell, value));
            }
        }
        self
    }

    /// This effect and a later one together.
    pub(crate) fn and(&self, later: &Self) -> Self {
        let placed = [&self.placed[..], &later.placed].concat();
        let mut removed = [&self.removed[..], &later.removed].concat();
        removed.retain(|&(cell, _)| placed.iter().all(|&(filled, _)| filled != cell));
        Self { placed, removed, ticked: Vec::new() }
    }

    pub(crate) fn apply(&self, position: &mut Position) {
        self.removed.iter().for_each(|&(cell, value)| position.strike(cell, Values::only(value)));
        self.placed.iter().for_each(|&(cell, value)| position.place(cell, value));
        self.ticked.iter().for_each(|&clue| position.tick(clue));
    }

    /// The cells that it fills, then those in which it strikes; a cell may come several times.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.placed.iter().chain(&self.removed).map(|&(cell, _)| cell)
    }

    /// The candidates that the effect removes: those struck, and the others in each filled cell.
    pub(crate) fn gone(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        let others = self.placed.iter().flat_map(|&(cell, value)| {
            (position.candidates(cell) - Values::only(value)).iter().map(move |other| (cell, other))
        });
        others.chain(self.removed.iter().copied())
    }

    /// A step's words: `reason`, then "So" and the effect.
    pub(crate) fn following(&self, reason: Message, position: &Position) -> Vec<Passage> {
        vec![reason.into(), self.conclusion(position)]
    }

    /// The passage that begins with "So", and states the effect.
    pub(crate) fn conclusion(&self, position: &Position) -> Passage {
        Passage::new(StatementKind::Conclusion, msg!("sky-so", effect = self.clauses(position)))
    }

    /// The effect in words. Cells that change alike share a clause.
    pub(crate) fn clauses(&self, position: &Position) -> Argument {
        let mut groups: Vec<(CellChange, Vec<Cell>)> = Vec::new();
        for cell in position.cells() {
            let in_cell = self.removed.iter().filter(|&&(at, _)| at == cell);
            let struck: Values = in_cell.map(|&(_, value)| value).collect();
            let left = position.candidates(cell) - struck;
            let (lowest, tallest) = (left.lowest_height(), left.tallest_height());
            let is_bound = struck.has_several() && left.len() > 2;
            let change = match () {
                () if struck.is_empty() => continue,
                () if struck == Values::PARK => CellChange::Building,
                () if left.len() == 1 && struck.has_several() => CellChange::Keeps(left),
                () if is_bound && struck.is_within(Values::above(tallest)) => {
                    CellChange::AtMost(tallest)
                }
                () if is_bound && !left.contains(PARK) && struck.tallest_height() < lowest => {
                    CellChange::AtLeast(lowest)
                }
                () if left.len() < struck.len() => CellChange::Keeps(left),
                () => CellChange::Loses(struck),
            };
            match groups.iter_mut().find(|(alike, _)| *alike == change) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((change, vec![cell])),
            }
        }
        let placed = self.claims().into_iter();
        if groups.is_empty() {
            return Argument::all_of(placed);
        }
        let clauses = placed.chain(groups.into_iter().map(|(change, cells)| clause(change, cells)));
        let joined = clauses.reduce(|first, rest| msg!("sky-clauses", first = first, rest = rest));
        Argument::all_of(joined)
    }

    /// The clauses that say what the filled cells hold.
    fn claims(&self) -> Vec<Message> {
        if self.placed.len() <= FEW_CELLS {
            return self.placed.iter().map(|&candidate| words::claim(candidate, true)).collect();
        }
        let cells = Argument::all_of(self.placed.iter().map(|(cell, _)| cell.to_string()));
        let values = Argument::all_of(self.placed.iter().map(|&(_, value)| words::value(value)));
        vec![msg!("sky-are", cells = cells, values = values)]
    }
}

fn clause(change: CellChange, cells: Vec<Cell>) -> Message {
    let count = cells.len();
    let cells = words::cells(cells);
    let (id, values) = match change {
        CellChange::Building => return msg!("sky-marked", cells = cells, count = count),
        CellChange::AtMost(height) => {
            return msg!("sky-at-most", cells = cells, count = count, height = height);
        }
        CellChange::AtLeast(height) => {
            return msg!("sky-at-least", cells = cells, count = count, height = height);
        }
        CellChange::Keeps(values) if values.has_several() => ("sky-keeps", values),
        CellChange::Keeps(values) => ("sky-keeps-one", values),
        CellChange::Loses(values) => ("sky-loses", values),
    };
    msg!(id, cells = cells, count = count, values = Argument::one_of(words::values(values)))
}
