//! A line as it looks from the side: what stands on each plot, and what its clues see.

use super::side_view::Role;
use crate::engine::{Argument, Message, Tone, msg};
use crate::skyscrapers::model::{Cell, Clue, House, PARK, Skyscrapers, Values};
use crate::skyscrapers::rules::{CaseSketch, Position};

#[derive(Clone, Debug)]
pub(crate) struct Skyline {
    /// The line's cells, from the left or the top.
    pub(super) plots: Vec<Plot>,
    /// The clues that look at the line from its start, and from its end.
    pub(super) clues: [Option<u16>; 2],
    /// For each end, the places and heights that its clue has a line of sight to, the nearest
    /// first.
    pub(super) seen: [Vec<(usize, u8)>; 2],
    /// The house whose cells are named under the plots.
    pub(super) named: Option<House>,
    pub(super) caption: Option<(Tone, Message)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Plot {
    Built(u8, Role),
    Open(Candidates),
    /// An open cell whose candidates do not matter.
    Blank,
}

/// What an open cell can still be, which may be nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidates {
    pub(super) values: Values,
    /// The values that a count is made of.
    pub(super) stressed: Values,
    /// What a step has just ruled out.
    pub(super) struck: Values,
}

impl Candidates {
    pub(super) fn shown(self) -> Values {
        self.values | self.struck
    }
}

impl Plot {
    fn holding(values: Values, stressed: Values) -> Self {
        match values.single() {
            Some(value) if stressed.contains(value) => Self::Built(value, Role::Used),
            Some(value) => Self::Built(value, Role::Plain),
            None => Self::Open(Candidates { values, stressed, struck: Values::NONE }),
        }
    }

    /// The greatest height that it can have.
    pub(super) fn top(self) -> u8 {
        match self {
            Self::Built(height, _) => height,
            Self::Open(candidates) => candidates.values.last().unwrap_or(PARK),
            Self::Blank => PARK,
        }
    }
}

impl Skyline {
    fn new(puzzle: &Skyscrapers, clues: &[Clue], plots: Vec<Plot>) -> Self {
        let clue_at = |is_end| clues.iter().find(|clue| clue.side.is_end() == is_end);
        let clues = [false, true].map(|is_end| puzzle.clue(*clue_at(is_end)?));
        Self { plots, clues, seen: Default::default(), named: None, caption: None }
    }

    /// An order of a line, with what these clues see in it. `open` marks the cells it only
    /// supposes.
    pub(super) fn order(
        puzzle: &Skyscrapers,
        clues: &[Clue],
        values: &[u8],
        open: &[bool],
    ) -> Self {
        let plot = |(&value, &is_open)| {
            Plot::Built(value, if is_open { Role::Supposed } else { Role::Plain })
        };
        Self::new(puzzle, clues, values.iter().zip(open).map(plot).collect())
            .sighted()
            .judged(puzzle)
    }

    /// A line as a player has filled it, with the buildings that one clue sees so far.
    pub(crate) fn seen_from(puzzle: &Skyscrapers, clue: Clue, values: Vec<Option<u8>>) -> Self {
        let plot = |value: Option<u8>| value.map_or(Plot::Blank, |it| Plot::Built(it, Role::Plain));
        Self::new(puzzle, &[clue], values.into_iter().map(plot).collect()).sighted().judged(puzzle)
    }

    /// A case that fails, with all that each cell can still be, so that its count can be checked by
    /// eye. The example of a simple rule has only the buildings that are counted.
    pub(super) fn case(puzzle: &Skyscrapers, case: &CaseSketch, known: &Position) -> Self {
        let counted = |cell| case.counted.iter().find(|it| it.0 == cell).map(|it| it.1);
        let plot = |(place, (cell, forced)): (usize, (Cell, Option<u8>))| {
            let (values, stressed) = (case.cells[place], case.stressed[place]);
            match (known.placed(cell), case.example) {
                (Some(value), _) if counted(cell).is_some() => Plot::Built(value, Role::Used),
                (Some(_), _) => Plot::holding(values, stressed),
                (None, Some((supposed, value))) if supposed == cell => {
                    Plot::Built(value, Role::Supposed)
                }
                (None, Some(_)) => {
                    counted(cell).map_or(Plot::Blank, |it| Plot::Built(it, Role::Supposed))
                }
                (None, None) => match forced {
                    Some(value) => Plot::Built(value, Role::Supposed),
                    None => Plot::Open(Candidates { values, stressed, struck: Values::NONE }),
                },
            }
        };
        let plots = known
            .cells_of(case.house)
            .zip(case.forced.iter().copied())
            .enumerate()
            .map(plot)
            .collect();
        let mut skyline = Self::new(puzzle, case.clue.as_slice(), plots);
        if let Some(clue) = case.clue {
            let seen =
                case.counted.iter().map(|&(cell, it)| (known.place_of(cell, case.house), it));
            skyline.seen[usize::from(clue.side.is_end())] = seen.collect();
        }
        Self {
            named: Some(case.house),
            caption: Some((Tone::Bad, case.caption.clone())),
            ..skyline
        }
    }

    /// The skyline with candidates only in the cells that lose some.
    pub(crate) fn without_idle_candidates(mut self) -> Self {
        for plot in &mut self.plots {
            if matches!(plot, Plot::Open(candidates) if candidates.struck.is_empty()) {
                *plot = Plot::Blank;
            }
        }
        self
    }

    /// A line once a step is made in it, with what these clues are sure to see.
    pub(crate) fn after_step(
        puzzle: &Skyscrapers,
        line: House,
        clues: &[Clue],
        [before, after]: [&Position; 2],
    ) -> Self {
        let builds = after.placed_count() > before.placed_count();
        let plot = |cell| {
            let values = after.candidates(cell);
            let struck = before.candidates(cell) - values;
            match (before.placed(cell), after.placed(cell)) {
                (Some(value), _) => Plot::Built(value, Role::Plain),
                (None, Some(value)) => Plot::Built(value, Role::Concluded),
                (None, None) => {
                    // What a new building takes from its neighbours is no news.
                    let struck = if builds { Values::NONE } else { struck };
                    Plot::Open(Candidates { values, stressed: Values::NONE, struck })
                }
            }
        };
        let plots = puzzle.ruleset().cells(line).map(plot).collect();
        Self { named: Some(line), ..Self::new(puzzle, clues, plots) }.sighted()
    }

    pub(super) fn lists_candidates(&self) -> bool {
        self.plots.iter().any(|plot| matches!(plot, Plot::Open(_)))
    }

    pub(crate) fn caption(&self) -> Option<&Message> {
        self.caption.as_ref().map(|(_, words)| words)
    }

    /// The places of the line, the nearest to one of its ends first.
    fn places_from(&self, end: usize) -> impl Iterator<Item = usize> + use<> {
        let count = self.plots.len();
        (0..count).map(move |at| if end == 0 { at } else { count - 1 - at })
    }

    /// Finds the buildings that nothing in front of them can hide from a clue.
    fn sighted(mut self) -> Self {
        for end in (0..2).filter(|&end| self.clues[end].is_some()) {
            let mut tallest = PARK;
            for place in self.places_from(end) {
                if let Plot::Built(height, role) = &mut self.plots[place]
                    && *height > tallest
                {
                    self.seen[end].push((place, *height));
                    *role = if *role == Role::Plain { Role::Used } else { *role };
                }
                tallest = tallest.max(self.plots[place].top());
            }
        }
        self
    }

    /// Adds a caption that says what the clues see, and whether that is right.
    fn judged(mut self, puzzle: &Skyscrapers) -> Self {
        let reading = |end| puzzle.reading(self.places_from(end).map(|at| self.plots[at].top()));
        let ends = || (0..2).filter(|&end| self.clues[end].is_some());
        let tone = match ends().all(|end| self.clues[end] == Some(reading(end))) {
            _ if self.plots.iter().any(|plot| matches!(plot, Plot::Blank)) => Tone::Doubtful,
            true => Tone::Good,
            false => Tone::Bad,
        };
        let id = if tone == Tone::Doubtful { "sky-sees-so-far" } else { "sky-sees" };
        let readings = Argument::all_of(ends().map(reading));
        self.caption = ends().next().map(|_| (tone, msg!(id, readings = readings)));
        self
    }
}
