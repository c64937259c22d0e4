//! What evidence shows a person, as data: words, small sketches, and marks on the board.

use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::model::{Candidate, Cell, Clue, House, PARK, Values};

/// A sentence or a few, and the lines to draw from the side under them.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub(crate) words: Message,
    pub(crate) sketches: Vec<Sketch>,
}

/// A line from the side. Its cells come from the left or the top.
#[derive(Clone, Debug)]
pub(crate) enum Sketch {
    /// One way to fill the line, to be checked against `clues`. `open` marks the unfilled cells.
    Order { values: Vec<u8>, open: Vec<bool>, clues: Vec<Clue> },
    /// The line's candidates in one case. `stressed` are the candidates that the count is made of.
    Case {
        house: House,
        cells: Vec<Values>,
        stressed: Vec<Values>,
        clue: Option<Clue>,
        caption: Message,
    },
}

/// What the board shows of the evidence.
#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights {
    /// The cells that list their candidates, each with the candidates to ring.
    pub(crate) rings: Vec<(Cell, Values)>,
    /// Candidates that would be false, as at one end of each link of a chain.
    pub(crate) denied: Vec<Candidate>,
    pub(crate) links: Vec<Link>,
    pub(crate) broken_cell: Option<Cell>,
}

/// A link of a chain. A strong one runs from a false candidate to a true one, a weak one back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    pub(crate) strong: bool,
}

impl Sketch {
    /// For a case, the value that each cell of the line must then hold, where there is just one.
    pub(crate) fn forced(&self) -> Vec<Option<u8>> {
        let Self::Case { cells, stressed, .. } = self else { return Vec::new() };
        let has_one_place = |&value: &u8| {
            value != PARK && cells.iter().filter(|it| it.contains(value)).count() == 1
        };
        let forced = |(cell, stressed): (&Values, &Values)| {
            cell.single().or((*stressed & *cell).single().filter(has_one_place))
        };
        cells.iter().zip(stressed).map(forced).collect()
    }
}

impl Passage {
    /// A step's passages, where it has just one and needs no sketch.
    pub(crate) fn only(words: Message) -> Vec<Self> {
        vec![words.into()]
    }

    /// The words of all the passages, one after another, as one message.
    pub(crate) fn joined(passages: Vec<Self>) -> Message {
        let words = passages.into_iter().map(|passage| passage.words);
        msg!("sky-sentences", sentences = Argument::in_turn(words))
    }
}

impl From<Message> for Passage {
    fn from(words: Message) -> Self {
        Self { words, sketches: Vec::new() }
    }
}

impl Highlights {
    /// Highlights that ring `values` in each of `cells`.
    pub(crate) fn ringing(cells: impl IntoIterator<Item = Cell>, values: Values) -> Self {
        Self { rings: cells.into_iter().map(|cell| (cell, values)).collect(), ..Self::default() }
    }
}
