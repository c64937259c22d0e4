//! What evidence shows a person, as data: words, small sketches, and marks on the board.

use crate::engine::{Argument, Message, Statement, StatementKind, msg};
use crate::skyscrapers::model::{Candidate, Cell, Clue, House, Houses, Values};

/// A sentence or two, and the lines to draw from the side with them.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub(crate) statement: Statement,
    pub(crate) sketches: Vec<Sketch>,
    pub(crate) need: Need,
}

/// Where a passage is needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Need {
    Always,
    /// The step's own sentence leaves it out, if that would grow too long.
    Detail,
    /// It stands in the step's own sentence for the consequences that are listed elsewhere.
    InPlaceOfList,
}

/// A line from the side. Its cells come from the left or the top.
#[derive(Clone, Debug)]
pub(crate) enum Sketch {
    /// One way to fill the line, to be checked against `clues`. `open` marks the unfilled cells.
    Order {
        values: Vec<u8>,
        open: Vec<bool>,
        clues: Vec<Clue>,
    },
    Case(CaseSketch),
}

/// A line under a supposition that fails.
#[derive(Clone, Debug)]
pub(crate) struct CaseSketch {
    pub(crate) house: House,
    /// The candidates that the supposition leaves.
    pub(crate) cells: Vec<Values>,
    /// The value of each cell that is filled, or that the words of the case state.
    pub(crate) forced: Vec<Option<u8>>,
    /// The candidates that the count is made of.
    pub(crate) stressed: Vec<Values>,
    /// The clue that is not met, unless the line cannot be filled at all.
    pub(crate) clue: Option<Clue>,
    /// The buildings that the clue counts, the nearest first. Where a height has several places,
    /// it stands in the one that comes closest to meeting the clue.
    pub(crate) counted: Vec<Candidate>,
    pub(crate) caption: Message,
    /// The one candidate that is supposed, if the sketch only illustrates a simple rule.
    pub(crate) example: Option<Candidate>,
}

/// What the board shows of the evidence.
#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights {
    /// The cells that list their candidates, each with the candidates to ring.
    pub(crate) rings: Vec<(Cell, Values)>,
    /// The cells of a second group, each with the candidates to set in a square.
    pub(crate) squares: Vec<(Cell, Values)>,
    /// The candidates that are written in as supposed.
    pub(crate) supposed: Vec<Candidate>,
    /// The candidates that the supposition rules out.
    pub(crate) denied: Vec<Candidate>,
    /// The cells that carry the label of a statement.
    pub(crate) labels: Vec<(Cell, StatementKind)>,
    /// The houses to light, if they are not all that the step uses.
    pub(crate) lit: Option<Houses>,
    /// The houses that are lit as a second group.
    pub(crate) second_houses: Houses,
    pub(crate) broken_houses: Houses,
    pub(crate) broken_cell: Option<Cell>,
    /// The value for which a broken house has too few places.
    pub(crate) homeless: Option<u8>,
}

impl Passage {
    pub(crate) fn new(kind: StatementKind, words: Message) -> Self {
        Self { statement: Statement::new(kind, words), sketches: Vec::new(), need: Need::Always }
    }

    /// A step's passages, where it has just one and needs no sketch.
    pub(crate) fn only(words: Message) -> Vec<Self> {
        vec![words.into()]
    }

    /// The passage that supposes `claim`.
    pub(crate) fn supposing(claim: impl Into<Argument>) -> Self {
        Self::new(StatementKind::Supposition, msg!("why-assumption", claim = claim.into()))
    }

    pub(crate) fn needed(self, need: Need) -> Self {
        Self { need, ..self }
    }

    pub(crate) fn sketched(self, sketches: Vec<Sketch>) -> Self {
        Self { sketches, ..self }
    }

    pub(crate) fn kind(&self) -> StatementKind {
        self.statement.kind
    }

    /// The words of all the passages, one after another, as one message.
    pub(crate) fn joined(passages: impl IntoIterator<Item = Self>) -> Message {
        let words = passages.into_iter().map(|passage| passage.statement.words);
        msg!("verbatim", text = Argument::in_turn(words))
    }
}

impl From<Message> for Passage {
    fn from(words: Message) -> Self {
        Self::new(StatementKind::Plain, words)
    }
}

impl Highlights {
    /// Highlights that ring `values` in each of `cells`.
    pub(crate) fn ringing(cells: impl IntoIterator<Item = Cell>, values: Values) -> Self {
        Self { rings: cells.into_iter().map(|cell| (cell, values)).collect(), ..Self::default() }
    }
}
