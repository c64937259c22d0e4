//! A case in words, and as a sketch of its line from the side.

use super::narration::CaseNarration;
use super::{Case, Supposition};
use crate::engine::{Argument, Message, StatementKind, msg};
use crate::skyscrapers::model::{Candidate, Clue, Values, words};
use crate::skyscrapers::rules::state::glance::{AssumedLine, Culprit};
use crate::skyscrapers::rules::state::{CaseSketch, LineCells, Need, Passage, Position, Sketch};

struct Telling {
    /// The clauses that say what the suppositions force.
    forced: Vec<Message>,
    /// The clause that says what then fails.
    ending: Message,
    sketch: CaseSketch,
}

impl Case {
    /// The sketch of a candidate that fails by this clue at once, if it does.
    pub(crate) fn example(
        candidate: Candidate,
        clue: Clue,
        position: &Position,
    ) -> Option<CaseSketch> {
        let ((cell, value), house, culprit) = (candidate, clue.house(), Culprit::of(clue));
        let supposition = Supposition::of(position.place_of(cell, house), value);
        let line = position.read_along(house);
        if !supposition.apply(AssumedLine::new(&line)).with_known_struck().misses(culprit) {
            return None;
        }
        let sketch =
            Self { house, suppositions: vec![supposition], culprit }.telling(position).sketch;
        let caption = msg!(
            "case-caption-example",
            claim = words::claim(candidate, true),
            caption = sketch.caption
        );
        (!sketch.counted.is_empty()).then_some(CaseSketch {
            caption,
            example: Some(candidate),
            ..sketch
        })
    }

    /// The words for each of the case's suppositions, but for one that is `stated` already.
    pub(crate) fn supposed(
        &self,
        stated: Option<Supposition>,
        position: &Position,
    ) -> Vec<Message> {
        let new =
            self.suppositions.iter().filter(|&&it| !it.places.is_empty() && Some(it) != stated);
        new.map(|it| it.words(self.house, position)).collect()
    }

    /// The case as an argument of its own: suppose, then, but.
    pub(crate) fn passages(&self, position: &Position) -> Vec<Passage> {
        let Telling { forced, ending, sketch } = self.telling(position);
        let supposed = self.supposed(None, position);
        let (supposes, forces) = (!supposed.is_empty(), !forced.is_empty());
        let then = msg!("case-then", supposes = supposes, forced = Argument::all_of(forced));
        let but = msg!("case-but", ending = ending);
        let passages = [
            supposes.then(|| Passage::supposing(Argument::all_of(supposed))),
            forces.then(|| Passage::from(then).needed(Need::Detail)),
            Some(Passage::new(StatementKind::Breach, but).sketched(vec![Sketch::Case(sketch)])),
        ];
        passages.into_iter().flatten().collect()
    }

    /// The case as one of several, which all lie under the supposition `stated`.
    pub(crate) fn item(
        &self,
        number: usize,
        stated: Option<Supposition>,
        position: &Position,
    ) -> Passage {
        let Telling { forced, ending, sketch } = self.telling(position);
        let words = msg!(
            if forced.is_empty() { "case-at-once" } else { "case-after-singles" },
            supposed = Argument::all_of(self.supposed(stated, position)),
            forced = Argument::all_of(forced),
            ending = ending,
        );
        let passage = Passage::new(StatementKind::Case(number), words).needed(Need::Detail);
        passage.sketched(vec![Sketch::Case(sketch)])
    }

    fn telling(&self, position: &Position) -> Telling {
        let CaseNarration { remarks, cells, failure } = self.narration(position);
        let (line, house) = (self.seen_from(), self.house);
        let state = position.read(line);
        let left = AssumedLine { line: &state, cells };
        let forced = remarks.iter().map(|remark| {
            msg!(
                if remark.is_last_place { "case-last-place" } else { "case-last-candidate" },
                cell = position.cell_at(remark.place, line).to_string(),
                values = Argument::one_of(words::values(remark.values)),
                is_park = remark.values == Values::PARK,
            )
        });
        let unfillable = || {
            (msg!("case-no-order", line = words::in_house(house)), msg!("case-caption-unfillable"))
        };
        let is_line_known = self.suppositions.iter().any(|it| !it.places.is_empty());
        let (ending, caption) =
            failure.map_or_else(unfillable, |it| it.words(left, line, is_line_known, position));
        let from_start = |cells: LineCells| {
            let mut cells = cells[..state.size].to_vec();
            if line.from_end {
                cells.reverse();
            }
            cells
        };
        let counted = failure.into_iter().flat_map(|it| it.counted(left));
        let stated = |cell| {
            let is_supposed =
                |it: &Supposition| it.places.single() == Some(position.place_of(cell, house));
            let place = position.place_of(cell, line);
            let is_stated = position.placed(cell).is_some()
                || self.suppositions.iter().any(is_supposed)
                || remarks.iter().any(|remark| remark.place == place);
            cells[place].single().filter(|_| is_stated)
        };
        let sketch = CaseSketch {
            house,
            forced: position.cells_of(house).map(stated).collect(),
            cells: from_start(cells),
            stressed: from_start(failure.map(|it| it.stressed(left)).unwrap_or_default()),
            clue: self.clue(),
            counted: counted
                .map(|(place, height)| (position.cell_at(place, line), height))
                .collect(),
            caption,
            example: None,
        };
        Telling { forced: forced.collect(), ending, sketch }
    }
}
