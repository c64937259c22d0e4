//! How a format says that a text is its own.

use crate::engine::Problem;
use crate::text::{list_words, number_list};

/// Every format shows itself within this many bytes of its start.
const HEAD_BYTES: usize = 1 << 16;

/// A file or a paste, once it is decoded.
#[derive(Clone, Copy)]
pub(crate) struct InputText<'a> {
    /// With plain quotes, minuses and spaces, in the same lines and columns.
    pub(crate) cleaned: &'a str,
    /// As it was typed, for titles and names.
    pub(crate) raw: &'a str,
}

impl<'a> InputText<'a> {
    /// Enough of the cleaned text to recognise it by, so that a huge one is refused quickly.
    pub(crate) fn head(self) -> &'a str {
        let text = self.cleaned.trim_start_matches(['\n', '\u{feff}']);
        &text[..text.floor_char_boundary(HEAD_BYTES)]
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Recogniser {
    /// The format shows itself. The first to find its sign takes the text, the surest sign first.
    BySign(Sign, fn(InputText) -> bool),
    /// It is a bare list of numbers. Such formats are asked only if no sign was found.
    ByNumbers(fn(&NumberList) -> Option<Confidence>),
}

/// What a format is told by. The surest comes first, since it may well contain the later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    /// The brackets and fields of Gridfall's own files, whose notes may hold any other sign.
    Fields,
    /// A header that names the format.
    Header,
    /// Lines in a fixed order, or under keywords.
    Sections,
    /// An address that names the site or the puzzle.
    Link,
    /// One word of a certain shape.
    Id,
    /// The symbols that its cells are drawn with.
    Symbols,
    /// Only the way in which its words are laid out.
    Layout,
}

/// How sure a format is of a list of numbers, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    /// No other format will do, whatever else the text says.
    Certain,
    /// The text names the format.
    Named,
    /// The list has something that the other formats lack.
    Distinctive,
    /// The numbers fit, and are written as is usual in this format.
    Usual,
    /// The numbers fit.
    Possible,
    /// The format takes any numbers.
    LastResort,
}

impl Confidence {
    /// Whether the formats that are less sure need not be tried.
    pub(crate) fn is_decisive(self) -> bool {
        self <= Self::Distinctive
    }
}

/// The start of a bare list of numbers, and what stands around it.
pub(crate) struct NumberList {
    /// How many words it has, or `None` if it is too long to be a list of clues.
    pub(crate) length: Option<usize>,
    /// The whole numbers among its first words.
    pub(crate) values: Vec<i64>,
    pub(crate) has_commas: bool,
    lowercase_head: String,
}

impl NumberList {
    const MOST_COUNTED: usize = 64;

    pub(crate) fn find(text: InputText) -> Result<Self, Problem> {
        let words = list_words(number_list(text.cleaned)?).take(Self::MOST_COUNTED + 1);
        let words: Vec<&str> = words.collect();
        Ok(Self {
            length: (words.len() <= Self::MOST_COUNTED).then_some(words.len()),
            values: words.iter().filter_map(|word| word.parse().ok()).collect(),
            has_commas: text.cleaned.contains(','),
            lowercase_head: text.head().to_lowercase(),
        })
    }

    /// Whether the text has this lowercase word, in any case.
    pub(crate) fn mentions(&self, word: &str) -> bool {
        self.lowercase_head.contains(word)
    }
}
