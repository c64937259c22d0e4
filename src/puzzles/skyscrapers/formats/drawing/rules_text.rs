//! The rules of a link in words: Gridfall's own, and what another setter's may mean.

use super::Digits;
use crate::contract::Puzzle;
use crate::engine::{Language, msg};
use crate::skyscrapers::model::{PARK, Skyscrapers};

/// How words begin that speak of a rule, in English, Russian and German.
const PARK_WORDS: &[&str] = &["park", "blank", "gap", "парк", "пропус", "пуст", "leer", "lücke"];
const SUM_WORDS: &[&str] = &["sum", "total", "сумм"];
const DIAGONAL_WORDS: &[&str] = &["diagonal", "диагонал"];
const ODD_WORDS: &[&str] = &["odd", "нечёт", "нечет", "ungerade"];
const EVEN_WORDS: &[&str] = &["even", "чёт", "четн", "gerade"];
const CIRCLE_WORDS: &[&str] = &["circle", "круг", "круж", "kreis"];
const SQUARE_WORDS: &[&str] = &["square", "квадрат", "quadrat"];
/// Whole words that deny. The `t` is what is left of "can't" or "don't".
const DENIALS: [&str; 9] = ["no", "not", "t", "cannot", "never", "не", "нет", "nicht", "keine"];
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
    /// Whether they say that circles are even, or squares odd.
    pub(super) swaps_marks: bool,
    pub(super) parks: bool,
    pub(super) sums: bool,
    pub(super) diagonals: bool,
    pub(super) tallest: Option<u8>,
}

impl Mentions {
    pub(super) fn of(title: &str, rules: &str, size: u8) -> Self {
        let text = format!("{rules} {title}").to_lowercase();
        let has = |stems| words(&text).any(|word| begins_with(word, stems));
        let rules = rules.to_lowercase();
        let said_of = |shape| rules.split(['.', ';', '\n']).find_map(|it| is_said_even(it, shape));
        // Circles come first, since a square may be just a cell.
        let swaps_marks = said_of(CIRCLE_WORDS).or(said_of(SQUARE_WORDS).map(|is_even| !is_even));
        // "Each empty cell" only says where to write.
        let leaves_empty =
            ["remain empty", "stay empty", "left empty", "are empty", "is empty", "empty cells"];
        Self {
            only_genre: has(GENRE_WORDS) && title.chars().all(char::is_alphabetic),
            parity: has(ODD_WORDS) || has(EVEN_WORDS),
            swaps_marks: swaps_marks == Some(true),
            parks: has(PARK_WORDS) || leaves_empty.iter().any(|words| text.contains(words)),
            sums: has(SUM_WORDS),
            diagonals: has(DIAGONAL_WORDS),
            tallest: range_top(&text, size),
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphabetic())
}

fn begins_with(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| word.starts_with(stem))
}

/// Whether a sentence calls this shape even or odd. Where it names both parities, the shapes take
/// them in order.
fn is_said_even(sentence: &str, shape: &[&str]) -> Option<bool> {
    let (mut shapes, mut evens, mut named_before) = (Vec::new(), Vec::new(), 0);
    let (mut has_denial, mut is_denied) = (false, false);
    for word in words(sentence) {
        let is_open = shapes.len() != evens.len();
        if begins_with(word, CIRCLE_WORDS) || begins_with(word, SQUARE_WORDS) {
            shapes.push(begins_with(word, shape));
        } else if begins_with(word, ODD_WORDS) || begins_with(word, EVEN_WORDS) {
            evens.push(begins_with(word, EVEN_WORDS));
            named_before = shapes.len();
        } else {
            has_denial |= DENIALS.contains(&word);
            continue;
        }
        // A denial counts only between a shape and its parity.
        is_denied = if is_open { has_denial } else { is_denied };
        has_denial = false;
    }
    // Shapes may be named again before or after the words that explain them.
    let end = named_before.max(evens.len());
    let place = match evens.len() {
        1 => {
            shapes[..if named_before > 0 { end } else { shapes.len() }].contains(&true).then_some(0)
        }
        count => shapes.get(end - count..end)?.iter().position(|&is_it| is_it),
    };
    Some(evens[place?] != is_denied)
}
