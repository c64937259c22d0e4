//! How a supposed line fails: the plainest thing to point at, and its words.

use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::model::{Clue, MAX_SIZE, Measure, PARK, Places, Values, words};
use crate::skyscrapers::rules::state::{AssumedLine, DirectedLine, LineCells, Position};

/// The visible reason why a supposed line fails. Places count from the end that the line is seen
/// from.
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
    /// Even the best rising run reads only `most`. `run` has a height for each cell in that run.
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

/// The plainest way to show that the clue sees too little: a list of the heights that could be
/// seen, a list of the cells, one kind of list up to some cell and the other behind it, or else
/// the best rising run.
fn too_few(supposed: AssumedLine) -> Failure {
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
        // Listing more buildings than there are cells would describe no line at all.
        let fits = heights.len() + cells.len() <= open.len();
        (most < line.clue && is_plain && fits)
            .then_some((cells.len(), Failure::OnlySeen { heights, cells, most }))
    });
    let plainest = lists.min_by_key(|&(cells, _)| cells).map(|(_, failure)| failure);
    plainest.unwrap_or_else(|| {
        let (most, run) = best_run(supposed, &seeable);
        Failure::BestRun { run, most }
    })
}

fn best_run(supposed: AssumedLine, seeable: &LineCells) -> (usize, LineCells) {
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
    /// The plainest failure of the supposed line, if it has one. `known` are the cells that the
    /// reader takes as filled. The clue is checked only if `counts` is true.
    pub(super) fn of(supposed: AssumedLine, known: Places, counts: bool) -> Option<Self> {
        let line = supposed.line;
        if let Some(place) = supposed.cells().iter().position(|values| values.is_empty()) {
            return Some(Self::NoCandidate(place));
        }
        for value in PARK..=line.heights as u8 {
            let places = supposed.places(value);
            if places.len() < line.quota(value) {
                return Some(Self::TooFewPlaces(value));
            }
            if (places & known).len() > line.quota(value) {
                return Some(Self::TooMany(value));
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
            return Some(Self::AllSeen { heights, cells: sure.cells - known, least: sure.reading });
        }
        (supposed.most() < line.clue).then(|| too_few(supposed))
    }

    /// The end of the case's sentence, and the caption of its sketch. If a cell of the line has
    /// been named, so that `is_line_known`, the clue's side is enough to name the clue.
    pub(super) fn words(
        self,
        supposed: AssumedLine,
        line: DirectedLine,
        is_line_known: bool,
        position: &Position,
    ) -> (Message, Message) {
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
        let in_cells = cells.iter().map(|place| position.cell_at(place, line).to_string().into());
        let lowest = cells.iter().map(|place| supposed.cells[place].lowest_height() as u8);
        let clue = line.clue();
        let needs = clue.map_or(0, |clue| position.clue(clue));
        let name = |clue: Clue| match is_line_known {
            true => msg!("case-clue", value = needs, side = clue.side.name()),
            false => words::clue_within(clue, needs),
        };
        let ending = msg!(
            id,
            seen = Argument::all_of(in_cells.chain(words::values(heights))),
            sums = position.ruleset().measure() == Measure::Sum,
            total = words::addition(heights.iter().chain(lowest)),
            clue = Argument::all_of(clue.map(name)),
        );
        (ending, msg!(caption, reading = reading, clue = needs))
    }

    /// Whether each building that is said to be in sight has a cell of its own.
    pub(super) fn can_stand(self, supposed: AssumedLine) -> bool {
        let Self::AllSeen { heights, cells, .. } = self else { return true };
        self.counted(supposed).len() == heights.len() + cells.len()
    }

    /// The places and heights of the buildings that the count is made of, the nearest first.
    pub(super) fn counted(self, supposed: AssumedLine) -> Vec<(usize, u8)> {
        let mut run = LineCells::default();
        match self {
            Self::NoCandidate(_) | Self::TooFewPlaces(_) | Self::TooMany(_) => {}
            Self::OnlySeen { most, .. } | Self::BestRun { most, .. } => {
                // A list may allow more than any one run, whose count would then disagree with it.
                let (reading, best) = best_run(supposed, &supposed.seeable());
                run = if reading == most { best } else { run };
            }
            Self::AllSeen { heights, cells, .. } => {
                for place in cells.iter() {
                    run[place] = Values::only(supposed.cells[place].lowest_height() as u8);
                }
                let mut free = supposed.line.all() - cells;
                for height in Vec::from_iter(heights).into_iter().rev() {
                    let Some(place) = (supposed.places(height) & free).last() else { continue };
                    run[place] = Values::only(height);
                    free &= Places::before(place);
                }
            }
        }
        run.iter().enumerate().filter_map(|(place, it)| Some((place, it.single()?))).collect()
    }

    /// The candidates that the sketch stresses.
    pub(super) fn stressed(self, supposed: AssumedLine) -> LineCells {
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
