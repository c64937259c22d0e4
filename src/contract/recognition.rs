//! What a reader is given, and what it makes of it.

use super::Import;
use crate::engine::{Message, Problem};
use crate::text::{List, offset_of, raw_length};

/// The most puzzles in one file.
pub(crate) const MAX_PUZZLES: usize = 100_000;

/// Every format shows itself within this many bytes of its start.
const HEAD_BYTES: usize = 1 << 16;

/// A file or a paste, once it is decoded.
#[derive(Clone, Copy)]
pub(crate) struct InputText<'a> {
    /// The text with plain quotes, minuses and spaces, in the same lines and columns.
    pub(crate) cleaned: &'a str,
    /// The text as it was typed, for titles and names.
    pub(crate) raw: &'a str,
    /// The text's lists of numbers, for the formats that are recognised by [`Sign::Shape`].
    pub(crate) lists: &'a [List<'a>],
    /// Whether the user has named the format, so that the text need not show it.
    pub(crate) is_named: bool,
}

impl<'a> InputText<'a> {
    /// Enough of the cleaned text to recognise it by, so that a huge one is refused quickly.
    pub(crate) fn head(self) -> &'a str {
        let text = self.cleaned.trim_start_matches(['\n', '\u{feff}']);
        &text[..text.floor_char_boundary(HEAD_BYTES)]
    }

    /// Whether the head of the text has one of these lowercase words, in any case.
    pub(crate) fn mentions(self, words: &[&str]) -> bool {
        let head = self.head().to_lowercase();
        words.iter().any(|word| head.contains(&*crate::text::clean(word)))
    }

    /// Returns `piece`, a slice of the cleaned text, as an input text of its own. Drops what stands
    /// before it from `self`, so that going through many pieces takes linear time.
    pub(crate) fn advance_to(&mut self, piece: &'a str) -> Self {
        let (skipped, cleaned) = self.cleaned.split_at(offset_of(self.cleaned, piece));
        *self = Self { cleaned, raw: &self.raw[raw_length(self.raw, skipped)..], ..*self };
        Self { cleaned: piece, raw: &self.raw[..raw_length(self.raw, piece)], ..*self }
    }

    /// The lists that are not given as answers.
    pub(crate) fn input_lists(self) -> impl Iterator<Item = List<'a>> + Clone {
        self.lists.iter().copied().filter(|list| !list.is_answer)
    }

    /// The parts of the text that give answers, which no reading has to name.
    pub(crate) fn answers(self) -> impl Iterator<Item = &'a str> {
        self.lists.iter().filter(|list| list.is_answer).map(move |list| list.source(self.cleaned))
    }
}

/// What a format is recognised by. The surest sign comes first, since a text that has it may well
/// contain the later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    /// A header that names the format.
    Header,
    /// Lines in a fixed order, or under keywords.
    Sections,
    /// An address that names the site or the puzzle.
    Link,
    /// One word of a certain shape.
    Id,
    /// Only the way in which its numbers or symbols are laid out. Such formats are asked if no
    /// other sign is found, and their parses compete.
    Shape,
}

/// How sure a format is of a parse, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    /// The text names its parts.
    Named,
    /// The text has something that other formats lack.
    Evident,
    /// The parse is taken unless another has a better claim to be a puzzle. The user is told of
    /// the other parses.
    Likely,
    /// The text fits the format, and is written as is usual in it.
    Usual,
    /// The text fits the format, and no more can be said.
    Possible,
    /// The parse is worth mentioning only if its puzzles have one solution each.
    IfSound,
    /// Nothing speaks for the parse except that the text can be read that way.
    LastResort,
}

impl Confidence {
    /// Whether the parses that are less sure need not be offered.
    pub(crate) fn is_decisive(self) -> bool {
        self <= Self::Evident
    }
}

/// One puzzle of a text, or why it cannot be read.
pub(crate) struct Entry<'a, P> {
    /// The slice of the text that the entry was read from. A problem's place counts from its start.
    pub(crate) source: &'a str,
    pub(crate) import: Result<Import<P>, Problem>,
}

/// One way in which a format takes a whole text.
pub(crate) struct Parse<'a, P> {
    pub(crate) confidence: Confidence,
    /// The puzzles, in the order of the text. They are read on demand, since most rival parses lose
    /// at once.
    pub(crate) entries: Box<dyn ExactSizeIterator<Item = Entry<'a, P>> + 'a>,
    /// The slices of the text that the parse accounts for. The user is told of the rest.
    pub(crate) taken: Vec<&'a str>,
    /// What sets this parse apart from the format's other parses, such as "as one list".
    pub(crate) manner: Option<Message>,
    /// What was guessed about the text as a whole.
    pub(crate) warning: Option<Message>,
}

impl<'a, P: 'a> Parse<'a, P> {
    /// A parse with an entry for each item, made by `read`. It accounts for each item's source
    /// slice.
    pub(crate) fn new<T: 'a>(
        confidence: Confidence,
        items: Vec<(&'a str, T)>,
        mut read: impl FnMut(&'a str, T) -> Result<Import<P>, Problem> + 'a,
    ) -> Self {
        let taken = items.iter().map(|&(source, _)| source).collect();
        let entries = items
            .into_iter()
            .map(move |(source, item)| Entry { source, import: read(source, item) });
        Self { confidence, entries: Box::new(entries), taken, manner: None, warning: None }
    }

    /// A parse whose only entry is `problem`, for a text that is meant to be in the format but is
    /// not valid.
    pub(crate) fn failed(confidence: Confidence, source: &'a str, problem: Problem) -> Self {
        Self::new(confidence, vec![(source, problem)], |_, problem| Err(problem))
    }

    /// The parse, if any, of a format whose puzzles are easy to spot: `find` gives the slices that
    /// hold one puzzle each, and `read` reads a slice.
    pub(crate) fn of_each(
        text: InputText<'a>,
        find: fn(&str) -> Vec<&str>,
        read: fn(InputText) -> Result<Import<P>, Problem>,
    ) -> Vec<Self> {
        let pieces: Vec<_> = find(text.cleaned).into_iter().map(|piece| (piece, ())).collect();
        if pieces.is_empty() {
            return Vec::new();
        }
        let mut rest = text;
        vec![Self::new(Confidence::Named, pieces, move |piece, ()| read(rest.advance_to(piece)))]
    }

    pub(crate) fn taking(mut self, more: impl IntoIterator<Item = &'a str>) -> Self {
        self.taken.extend(more);
        self
    }

    pub(crate) fn in_manner(self, manner: Message) -> Self {
        Self { manner: Some(manner), ..self }
    }

    pub(crate) fn warning(self, warning: Option<Message>) -> Self {
        Self { warning, ..self }
    }

    pub(crate) fn map<Q: 'a>(self, change: fn(P) -> Q) -> Parse<'a, Q> {
        let Self { confidence, entries, taken, manner, warning } = self;
        let entries = entries.map(move |Entry { source, import }| Entry {
            source,
            import: import.map(|import| import.map(change)),
        });
        Parse { confidence, entries: Box::new(entries), taken, manner, warning }
    }
}
