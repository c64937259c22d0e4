//! What the board shows, in any mode, and the scenes that are drawn from that.

mod annotations;
mod arrows;
mod building;
mod cell;
mod city;
mod clues;
mod flat;
mod houses;
mod layout;
mod marks;
mod painter;
mod printed;
mod regions;
mod side_view;
mod sight_line;
mod sketch;
mod skyline;
mod skyline_card;
mod street;
#[cfg(test)]
mod tests;
mod thumbnail;

use super::model::{
    Candidate, Cell, Clue, Constraint, Grid, Houses, PARK, Regions, Site, Skyscrapers, Values,
};
use super::play::PlayerGrid;
use super::rules::Position;
use crate::engine::StatementKind;
use crate::scene::CursorFrame;
use cell::CellAppearance;
pub(crate) use layout::BoardLayout;
use sight_line::Sight;
pub(crate) use sketch::sketches;
pub(crate) use skyline::Skyline;
pub(crate) use skyline_card::skylines;
pub(crate) use street::Street;
pub(crate) use thumbnail::thumbnail;

#[derive(Clone, Debug)]
pub(crate) struct Picture<'a> {
    pub(crate) puzzle: &'a Skyscrapers,
    pub(crate) cells: Grid<CellAppearance>,
    /// The appearance of each clue, in the order of `Clue::all`.
    clues: Vec<ClueAppearance>,
    /// The marks and signs that are not plain.
    flags: Vec<(Constraint, ClueState)>,
    /// The regions to draw: the puzzle's own, or those that a setter is still drawing.
    pub(crate) regions: Option<Regions>,
    pub(crate) names_regions: bool,
    pub(crate) lit_houses: Houses,
    /// The houses of a second group, which a step sets against the lit ones.
    pub(crate) second_houses: Houses,
    pub(crate) broken_houses: Houses,
    /// The cells that carry the badge of a statement.
    pub(crate) labels: Vec<(Cell, StatementKind)>,
    pub(crate) arrows: Vec<Arrow>,
    /// What a clue would count under a supposition that fails.
    failing_count: Option<Sight>,
    /// Shows the locks, and the places for clues that are empty.
    pub(crate) is_edited: bool,
    /// Names every row and column. Otherwise only the lines that a sentence is about are named.
    pub(crate) numbered: bool,
}

/// An arrow from a cell to one that it forces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrow {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    /// Whether it leads to the place where a supposition breaks.
    pub(crate) breaks: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ClueAppearance {
    pub(crate) state: ClueState,
    pub(crate) ticked: bool,
    pub(crate) changed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ClueState {
    #[default]
    Plain,
    Used,
    Broken,
    Spare,
}

impl<'a> Picture<'a> {
    /// The puzzle as it is set.
    pub(crate) fn new(puzzle: &'a Skyscrapers) -> Self {
        let look = |cell| CellAppearance::holding(puzzle.given(cell));
        Self {
            puzzle,
            cells: Grid::from_fn(puzzle.size(), look),
            clues: vec![ClueAppearance::default(); 4 * usize::from(puzzle.size())],
            flags: Vec::new(),
            regions: puzzle.ruleset().regions(),
            names_regions: false,
            lit_houses: Houses::NONE,
            broken_houses: Houses::NONE,
            second_houses: Houses::NONE,
            labels: Vec::new(),
            arrows: Vec::new(),
            failing_count: None,
            is_edited: false,
            numbered: false,
        }
    }

    /// The picture of a position: its digits, parks and + marks, with no candidate listed yet.
    pub(crate) fn of_position(puzzle: &'a Skyscrapers, position: &Position) -> Self {
        let mut picture = Self { numbered: true, ..Self::new(puzzle) };
        for cell in puzzle.cells() {
            let (look, left) = (&mut picture.cells[cell], position.candidates(cell));
            look.value = position.placed(cell);
            look.building = puzzle.parks() > 0 && !left.contains(PARK) && !left.is_empty();
        }
        picture.follow(position);
        for (clue, _) in puzzle.clues() {
            picture.clue(clue).ticked = position.is_ticked(clue);
        }
        picture
    }

    /// Takes the candidates that cells list from this position.
    pub(crate) fn follow(&mut self, position: &Position) {
        for cell in self.puzzle.cells() {
            let (look, left) = (&mut self.cells[cell], position.candidates(cell));
            look.candidates = if position.placed(cell).is_none() { left } else { Values::NONE };
            look.marks &= left;
        }
    }

    /// A player's entries, marks and ticks.
    pub(crate) fn of_player(player: PlayerGrid<'a>) -> Self {
        let mut picture = Self::new(player.puzzle);
        for cell in player.puzzle.cells() {
            let (look, written) = (&mut picture.cells[cell], player.written(cell));
            (look.value, look.marks, look.building) =
                (player.value(cell), written.marks, written.building);
            look.spots = player.spots(cell);
        }
        player
            .puzzle
            .clues()
            .for_each(|(clue, _)| picture.clue(clue).ticked = player.is_ticked(clue));
        picture
    }

    pub(crate) fn shows(&self, site: Site) -> bool {
        self.is_edited || matches!(site, Site::Cell(_)) || self.puzzle.value_of(site).is_some()
    }

    pub(crate) fn clue_appearance(&self, clue: Clue) -> ClueAppearance {
        self.clues[clue.number(self.puzzle.size())]
    }

    /// Has the cell list the candidates that it has in the picture's position.
    pub(crate) fn list_candidates(&mut self, cell: Cell) {
        let look = &mut self.cells[cell];
        look.marks |= look.candidates - look.struck;
    }

    pub(crate) fn list_all_candidates(&mut self) {
        self.puzzle.cells().for_each(|cell| self.list_candidates(cell));
    }

    /// Writes in a value that only holds under a supposition, below the cell's listed candidates.
    pub(crate) fn suppose(&mut self, (cell, value): Candidate) {
        let look = &mut self.cells[cell];
        (look.value, look.supposed, look.lists_marks) = (Some(value), true, true);
    }

    /// Shows a candidate as ruled out by a supposition.
    pub(crate) fn deny(&mut self, (cell, value): Candidate) {
        self.cells[cell].marks |= Values::only(value);
        self.cells[cell].denied |= Values::only(value);
    }

    /// Puts the badge of a statement on the cell.
    pub(crate) fn label(&mut self, cell: Cell, kind: StatementKind) {
        if !self.labels.contains(&(cell, kind)) {
            self.labels.push((cell, kind));
        }
    }

    /// Has the clue's line of sight count these buildings, which do not meet it.
    pub(crate) fn count_along(&mut self, clue: Clue, seen: Vec<Candidate>) {
        self.failing_count = (!seen.is_empty()).then_some(Sight { clue, seen, fails: true });
    }

    pub(crate) fn clue(&mut self, clue: Clue) -> &mut ClueAppearance {
        &mut self.clues[clue.number(self.puzzle.size())]
    }

    /// Shows any constraint as used, broken or spare.
    pub(crate) fn flag(&mut self, constraint: Constraint, state: ClueState) {
        match constraint {
            Constraint::Clue(clue) => self.clue(clue).state = state,
            Constraint::Given(cell) => {
                let look = &mut self.cells[cell];
                (look.broken, look.spare) = (state == ClueState::Broken, state == ClueState::Spare);
            }
            _ => self.flags.push((constraint, state)),
        }
    }

    /// The state in which a mark or a sign is shown.
    pub(crate) fn state_of(&self, constraint: Constraint) -> ClueState {
        let flag = self.flags.iter().rfind(|&&(flagged, _)| flagged == constraint);
        flag.map_or(ClueState::Plain, |&(_, state)| state)
    }

    pub(crate) fn cursor_frame(&self, site: Site, layout: &BoardLayout) -> CursorFrame {
        // On the border of a region or of the board, its corners would be lost.
        if self.regions.is_none() && site.cell().is_some() {
            return layout.site(site).shrink(2.0).into();
        }
        let is_corner_taken = match site {
            Site::Clue(clue) => self.clue_appearance(clue).state == ClueState::Spare,
            Site::Cell(cell) => self.has_corner_sign(cell) || self.named_region(cell).is_some(),
        };
        CursorFrame { rect: layout.site(site).shrink(layout.pitch * 0.08), is_corner_taken }
    }

    fn has_corner_sign(&self, cell: Cell) -> bool {
        self.cells[cell].spare || self.cells[cell].colour.is_some()
    }

    fn is_second(&self, cell: Cell) -> bool {
        self.cells[cell].is_second
            || self.puzzle.ruleset().houses_through(cell).meets(self.second_houses)
    }

    fn is_lit(&self, cell: Cell) -> bool {
        self.cells[cell].lit || self.puzzle.ruleset().houses_through(cell).meets(self.lit_houses)
    }
}
