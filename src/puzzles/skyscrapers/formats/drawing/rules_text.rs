//! The rules of a link in words: Gridfall's own, and what another setter's may mean.

use super::Digits;
use crate::contract::Puzzle;
use crate::engine::{Language, msg};
use crate::skyscrapers::model::{PARK, Skyscrapers};

/// How words begin that speak of a rule, in English, Russian and German.
const PARK_WORDS: &[&str] = &["park", "blank", "gap", "парк", "пропус", "пуст", "leer", "lücke"];
const SUM_WORDS: &[&str] = &["sum", "total", "сумм"];
const DIAGONAL_WORDS: &[&str] = &["diagonal", "диагонал"];
const PARITY_WORDS: &[&str] =
    &["odd", "even", "чёт", "чет", "нечёт", "нечет", "gerade", "ungerade"];
const GENRE_WORDS: &[&str] = &["skyscraper", "небоскр", "hochh", "wolkenkratzer"];
/// What joins the two ends of a range of heights.
const RANGE_WORDS: [&str; 10] = ["-", "–", "—", "~", "〜", "..", "to", "through", "до", "bis"];

/// The first paragraph of the rules in Gridfall's own link.
pub(super) fn own(puzzle: &Skyscrapers, digits: Digits, language: Language) -> String {
    let regions = puzzle.ruleset().regions();
    let is_in_pieces = regions.is_some_and(|regions| regions.in_pieces().next().is_some());
    language.say(&msg!(
        "link-rules",
        rules = puzzle.rules(),
        has_parks = puzzle.parks() > 0,
        gives_parks = puzzle.givens().any(|(_, value)| value == PARK),
        has_letters = digits == Digits::Letters && puzzle.heights() > 9,
        has_tints = is_in_pieces,
    ))
}

/// The setter's notes, if these are the rules that Gridfall writes for this very puzzle.
pub(super) fn notes_after_own<'a>(rules: &'a str, puzzle: &Skyscrapers) -> Option<&'a str> {
    let (first, notes) = rules.split_once("\n\n").unwrap_or((rules, ""));
    let is_own = |language| {
        [Digits::Several, Digits::Letters].iter().any(|&it| own(puzzle, it, language) == first)
    };
    Language::ALL.into_iter().any(is_own).then_some(notes)
}

/// The top of the first range such as "1–4" or "1 to 4" that a grid of this size can hold.
pub(super) fn range_top(text: &str, size: u8) -> Option<u8> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let starts = text.match_indices(['0', '1']).filter(|&(at, _)| !text[..at].ends_with(is_digit));
    let mut tops = starts.filter_map(|(at, _)| {
        let rest = text[at + 1..].trim_start();
        let top = RANGE_WORDS.iter().find_map(|word| rest.strip_prefix(word))?.trim_start();
        top.split(|it| !is_digit(it)).next()?.parse().ok()
    });
    tops.find(|top| (1..=size).contains(top))
}

/// What a setter's title and rules speak of. They may only be saying that a rule does not hold.
pub(super) struct Mentions {
    /// Whether the title is the name of the genre and nothing more.
    pub(super) only_genre: bool,
    pub(super) parity: bool,
    pub(super) parks: bool,
    pub(super) sums: bool,
    pub(super) diagonals: bool,
    pub(super) tallest: Option<u8>,
}

impl Mentions {
    pub(super) fn of(title: &str, rules: &str, size: u8) -> Self {
        let text = format!("{rules} {title}").to_lowercase();
        let has = |stems: &[&str]| {
            text.split(|it: char| !it.is_alphabetic())
                .any(|word| stems.iter().any(|it| word.starts_with(it)))
        };
        // "Each empty cell" only says where to write.
        let leaves_empty =
            ["remain empty", "stay empty", "left empty", "are empty", "is empty", "empty cells"];
        Self {
            only_genre: has(GENRE_WORDS) && title.chars().all(char::is_alphabetic),
            parity: has(PARITY_WORDS),
            parks: has(PARK_WORDS) || leaves_empty.iter().any(|words| text.contains(words)),
            sums: has(SUM_WORDS),
            diagonals: has(DIAGONAL_WORDS),
            tallest: range_top(&text, size),
        }
    }
}
