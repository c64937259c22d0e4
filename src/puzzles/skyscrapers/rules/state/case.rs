//! One case of an argument in a line: what is supposed, and why that fails at a glance.
//!
//! A glance makes every single before it counts, but a reader should be told only those that
//! matter. So the singles are made one at a time until the failure shows, and then each that the
//! failure can do without is left out.

use super::glance::{Culprit, Supposed};
use super::{DirectedLine, LineCells, Passage, Position, Sketch};
use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::model::{
    Cell, Clue, House, MAX_SIZE, Measure, PARK, Places, Values, words,
};

/// One of these cells holds one of these values: either one cell, or one value that a line has once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Supposition {
    pub(crate) places: Places,
    pub(crate) values: Values,
}

/// Places count from the start of the house, so its near clue is the left or the top one.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) house: House,
    pub(crate) suppositions: Vec<Supposition>,
    pub(crate) culprit: Culprit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Single {
    place: usize,
    value: u8,
    /// The value has no other place; else the cell has no other candidate.
    is_last_place: bool,
}

/// What the reader is asked to see. Places count from the end that it is seen from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Failure {
    NoCandidate(usize),
    TooFewPlaces(u8),
    TooMany(u8),
    /// Every building in sight has one of these heights or stands in one of these cells.
    OnlySeen {
        heights: Values,
        cells: Places,
        most: usize,
    },
    /// No rising run reads more than this one, which has a height for some of the cells.
    BestRun {
        run: LineCells,
        most: usize,
    },
    AllSeen {
        heights: Values,
        cells: Places,
        least: usize,
    },
}

impl Supposition {
    pub(crate) fn of(place: usize, value: u8) -> Self {
        Self { places: Places::only(place), values: Values::only(value) }
    }

    /// Either of the two, which must be in one cell or of one value.
    pub(crate) fn or(self, other: Self) -> Self {
        Self { places: self.places | other.places, values: self.values | other.values }
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        other.places.is_within(self.places) && other.values.is_within(self.values)
    }

    /// How many candidates it speaks of.
    pub(crate) fn len(self) -> usize {
        self.places.len() * self.values.len()
    }

    /// The earlier suppositions and this one, less any that this one only narrows.
    pub(crate) fn after(self, earlier: &[Self]) -> Vec<Self> {
        earlier.iter().copied().filter(|it| !it.includes(self)).chain([self]).collect()
    }

    pub(crate) fn apply<'a>(&self, mut to: Supposed<'a>) -> Supposed<'a> {
        match self.places.single() {
            Some(place) => to.cells[place] &= self.values,
            None if self.places.is_empty() => {}
            None => (to.line.all() - self.places).iter().for_each(|it| to.cells[it] -= self.values),
        }
        to
    }

    pub(crate) fn words(&self, house: House, position: &Position) -> Message {
        let cells = self.places.iter().map(|place| position.cell_at(place, house).to_string());
        let values = Argument::one_of(words::values(self.values));
        msg!("case-supposed", values = values, cells = Argument::one_of(cells))
    }
}

impl Case {
    /// The clue that it breaks, unless it breaks the line itself.
    pub(crate) fn clue(&self) -> Option<Clue> {
        self.seen_from().clue().filter(|_| self.culprit != Culprit::Line)
    }

    fn seen_from(&self) -> DirectedLine {
        DirectedLine { house: self.house, from_end: self.culprit == Culprit::FarClue }
    }

    fn apply<'a>(&self, to: Supposed<'a>) -> Supposed<'a> {
        self.suppositions.iter().fold(to, |to, supposition| supposition.apply(to))
    }

    /// The cells whose candidates it narrows, each with what it leaves.
    pub(crate) fn assumed(&self, position: &Position) -> Vec<(Cell, Values)> {
        let line = position.read_along(self.house);
        let supposed = self.apply(Supposed::new(&line));
        let narrowed = (0..line.size).filter(|&place| supposed.cells[place] != line.cells[place]);
        narrowed.map(|place| (position.cell_at(place, self.house), supposed.cells[place])).collect()
    }

    /// The singles that matter, the line after them, and the failure; all from the culprit's end.
    fn worked_out(&self, position: &Position) -> (Vec<Single>, LineCells, Option<Failure>) {
        let along = position.read_along(self.house);
        let line = position.read(self.seen_from());
        let mut supposed = self.apply(Supposed::new(&along));
        if self.culprit == Culprit::FarClue {
            supposed = supposed.reversed();
        }
        let start = Filling::new(Supposed { line: &line, cells: supposed.cells });
        let counts = self.culprit != Culprit::Line;
        let (mut singles, mut filling) = (Vec::new(), start);
        while filling.failure(counts).is_none() {
            let Some(single) = filling.singles().next() else { break };
            singles.push(single);
            filling = filling.with(single);
        }
        for index in (0..singles.len()).rev() {
            let mut fewer = singles.clone();
            fewer.remove(index);
            if let Some(shorter) = start.with_all(&fewer).filter(|it| it.failure(counts).is_some())
            {
                (singles, filling) = (fewer, shorter);
            }
        }
        (singles, filling.supposed.cells, filling.failure(counts))
    }

    #[cfg(test)]
    pub(crate) fn failure(&self, position: &Position) -> Option<Failure> {
        self.worked_out(position).2
    }

    /// Its sentence, and its line from the side.
    pub(crate) fn passage(&self, position: &Position) -> Passage {
        let (singles, cells, failure) = self.worked_out(position);
        let (line, house) = (self.seen_from(), self.house);
        let supposed = self.suppositions.iter().filter(|it| !it.places.is_empty());
        let supposed: Vec<Message> = supposed.map(|it| it.words(house, position)).collect();
        let forced = singles.iter().map(|single| {
            let id = if single.is_last_place { "case-last-place" } else { "case-last-candidate" };
            let cell = position.cell_at(single.place, line).to_string();
            msg!(id, cell = cell, value = words::value(single.value))
        });
        let (ending, caption) = failure.map_or_else(
            || {
                (
                    msg!("case-no-order", line = words::in_house(house)),
                    msg!("case-caption-unfillable"),
                )
            },
            |failure| failure.words(line, position),
        );
        let words = msg!(
            if singles.is_empty() { "case-at-once" } else { "case-after-singles" },
            supposes = !supposed.is_empty(),
            supposed = Argument::all_of(supposed),
            within = words::in_house(house),
            forced = Argument::all_of(forced),
            ending = ending,
        );
        let state = position.read(line);
        let stressed = failure.map(|it| it.stressed(Supposed { line: &state, cells }));
        let from_start = |cells: LineCells| {
            let mut cells = cells[..state.size].to_vec();
            if line.from_end {
                cells.reverse();
            }
            cells
        };
        let sketch = Sketch::Case {
            house,
            cells: from_start(cells),
            stressed: from_start(stressed.unwrap_or_default()),
            clue: self.clue(),
            caption,
        };
        Passage { words, sketches: vec![sketch] }
    }
}

/// A supposed line, and the cells that the reader has been told are known.
#[derive(Clone, Copy)]
struct Filling<'a> {
    supposed: Supposed<'a>,
    known: Places,
}

impl<'a> Filling<'a> {
    fn new(supposed: Supposed<'a>) -> Self {
        Self { known: supposed.known(), supposed: supposed.with_known_struck() }
    }

    fn singles(&self) -> impl Iterator<Item = Single> {
        let unknown = self.supposed.line.all() - self.known;
        let last_candidates = unknown.iter().filter_map(|place| {
            let value = self.supposed.cells[place].single()?;
            Some(Single { place, value, is_last_place: false })
        });
        let values = (PARK..=self.supposed.line.heights as u8).rev();
        let last_places = values.flat_map(move |value| {
            let places = self.supposed.places(value);
            let is_tight = places.len() == self.supposed.line.quota(value);
            let places = (places & unknown).iter().filter(move |_| is_tight);
            places.map(move |place| Single { place, value, is_last_place: true })
        });
        last_candidates.chain(last_places)
    }

    fn with(mut self, single: Single) -> Self {
        self.supposed.cells[single.place] = Values::only(single.value);
        self.known |= Places::only(single.place);
        self.supposed.strike_known(self.known);
        self
    }

    /// `None` unless each of them can be made in its turn.
    fn with_all(self, singles: &[Single]) -> Option<Self> {
        singles.iter().try_fold(self, |filling, &single| {
            filling.singles().any(|it| it == single).then(|| filling.with(single))
        })
    }

    fn failure(&self, counts: bool) -> Option<Failure> {
        let (supposed, line) = (self.supposed, self.supposed.line);
        if let Some(place) = supposed.cells().iter().position(|values| values.is_empty()) {
            return Some(Failure::NoCandidate(place));
        }
        for value in PARK..=line.heights as u8 {
            let places = supposed.places(value);
            if places.len() < line.quota(value) {
                return Some(Failure::TooFewPlaces(value));
            }
            if (places & self.known).len() > line.quota(value) {
                return Some(Failure::TooMany(value));
            }
        }
        if !counts {
            return None;
        }
        let sure = supposed.least();
        if sure.reading > line.clue {
            // A known building is named by its height.
            let known = sure.cells & supposed.known();
            let heights = sure.heights | known.iter().map(|place| supposed.cells[place]).collect();
            return Some(Failure::AllSeen {
                heights,
                cells: sure.cells - known,
                least: sure.reading,
            });
        }
        (supposed.most() < line.clue).then(|| too_few(supposed))
    }
}

/// The plainest way to show that the clue sees too little: a list of the heights that could be
/// seen, a list of the cells, one kind of list up to some cell and the other behind it, or else
/// the best rising run.
fn too_few(supposed: Supposed) -> Failure {
    let (line, seeable) = (supposed.line, supposed.seeable());
    let open: Places = (0..line.size).filter(|&place| !seeable[place].is_empty()).collect();
    let fronts = (0..=line.size).map(|length| open & Places::before(length));
    let listed_cells = fronts.clone().chain(fronts.map(|front| open - front));
    let lists = listed_cells.filter_map(|cells| {
        let cells: Places = cells.iter().filter(|&place| seeable[place].has_several()).collect();
        let heights: Values = (open - cells).iter().map(|place| seeable[place]).collect();
        let tallest = cells.iter().map(|place| seeable[place].tallest_height());
        let all = heights.iter().map(usize::from).chain(tallest);
        let most = all.map(|height| line.measure.worth(height)).sum();
        // The reader of a sum would have to find each cell's tallest height unaided.
        let is_plain = cells.is_empty() || line.measure == Measure::Count;
        (most < line.clue && is_plain)
            .then_some((cells.len(), Failure::OnlySeen { heights, cells, most }))
    });
    let plainest = lists.min_by_key(|&(cells, _)| cells).map(|(_, failure)| failure);
    plainest.unwrap_or_else(|| {
        let (most, run) = best_run(supposed, &seeable);
        Failure::BestRun { run, most }
    })
}

fn best_run(supposed: Supposed, seeable: &LineCells) -> (usize, LineCells) {
    // For each height, the best run so far that ends with it.
    let mut runs = [(0, [Values::NONE; MAX_SIZE]); MAX_SIZE + 1];
    let best = |runs: &[(usize, LineCells)]| {
        runs.iter().copied().max_by_key(|&(reading, _)| reading).unwrap_or_default()
    };
    for (place, values) in seeable.iter().enumerate() {
        for height in (1..=supposed.line.heights).rev().filter(|&it| values.contains(it as u8)) {
            let (lower, mut run) = best(&runs[..height]);
            let reading = lower + supposed.line.measure.worth(height);
            run[place] = Values::only(height as u8);
            if reading > runs[height].0 {
                runs[height] = (reading, run);
            }
        }
    }
    best(&runs)
}

impl Failure {
    /// The end of the case's sentence, and the caption of its sketch.
    fn words(self, line: DirectedLine, position: &Position) -> (Message, Message) {
        let within = words::in_house(line.house);
        let unfillable = |ending| (ending, msg!("case-caption-unfillable"));
        let (id, caption, heights, cells, reading) = match self {
            Self::NoCandidate(place) => {
                let cell = position.cell_at(place, line).to_string();
                return unfillable(msg!("case-no-candidate", cell = cell));
            }
            Self::TooFewPlaces(value) => {
                return unfillable(msg!("case-too-few", value = value, within = within));
            }
            Self::TooMany(value) => {
                return unfillable(msg!("case-too-many", value = value, within = within));
            }
            Self::OnlySeen { heights, cells, most } => {
                ("case-only-seen", "case-caption-most", heights, cells, most)
            }
            Self::BestRun { run, most } => (
                "case-best-run",
                "case-caption-most",
                run.into_iter().collect(),
                Places::NONE,
                most,
            ),
            Self::AllSeen { heights, cells, least } => {
                ("case-all-seen", "case-caption-least", heights, cells, least)
            }
        };
        let in_cells = (!cells.is_empty()).then(|| {
            let names = words::cells(cells.iter().map(|place| position.cell_at(place, line)));
            msg!("case-buildings-in", cells = names, count = cells.len()).into()
        });
        let clue = line.clue();
        let needs = clue.map_or(0, |clue| position.clue(clue));
        let ending = msg!(
            id,
            seen = Argument::all_of(words::values(heights).chain(in_cells)),
            count = heights.len() + cells.len(),
            side = clue.map_or("", |clue| clue.side.name()),
            sums = position.ruleset().measure() == Measure::Sum,
            reading = reading,
            clue = needs,
        );
        (ending, msg!(caption, reading = reading, clue = needs))
    }

    /// The candidates that the sketch stresses.
    fn stressed(self, supposed: Supposed) -> LineCells {
        match self {
            Self::NoCandidate(_) => LineCells::default(),
            Self::TooFewPlaces(value) | Self::TooMany(value) => {
                supposed.cells.map(|values| values & Values::only(value))
            }
            Self::OnlySeen { .. } => supposed.seeable(),
            Self::BestRun { run, .. } => run,
            Self::AllSeen { heights, cells, .. } => std::array::from_fn(|place| {
                supposed.cells[place] & if cells.contains(place) { Values::ANY } else { heights }
            }),
        }
    }
}
