//! The words of a list of numbers.

/// What people write for a place that has no number.
const BLANKS: [&str; 9] = [".", "-", "_", "*", "?", "null", "None", "nil", "undefined"];

/// The words of a list, between commas, semicolons, spaces, quotes and brackets.
pub(crate) fn list_words(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split(is_gap).filter(|word| !word.is_empty())
}

pub(super) fn is_gap(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t'..='\r' | ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'')
}

/// The word without a fraction of zeros, since spreadsheets may write 4 as 4.0 or 4,00.
pub(crate) fn whole(word: &str) -> &str {
    let unzeroed = word.strip_suffix("00").or_else(|| word.strip_suffix('0'));
    unzeroed.and_then(|it| it.strip_suffix(['.', ','])).unwrap_or(word)
}

pub(crate) fn is_integer(word: &str) -> bool {
    let digits = whole(word.strip_prefix(['-', '+']).unwrap_or(word));
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_thousands_group(word: &str) -> bool {
    word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The mark that sets the thousands of a whole number apart, as in 1,200 or -2 500. A lone full
/// stop is a decimal point.
pub(crate) fn thousands_mark(cell: &str) -> Option<char> {
    let digits = whole(cell.strip_prefix(['-', '+']).unwrap_or(cell));
    let (first, rest) = digits.split_at(digits.find(|it: char| !it.is_ascii_digit())?);
    let mark =
        rest.chars().next().filter(|&it| ", '".contains(it) || it == '.' && rest.len() > 4)?;
    let is_first = (1..=3).contains(&first.len()) && !first.starts_with('0');
    (is_first && rest.split(mark).skip(1).all(is_thousands_group)).then_some(mark)
}

/// Whether `cell` may be one number as a spreadsheet writes it, perhaps with thousands or a
/// fraction.
pub(crate) fn is_one_number(cell: &str) -> bool {
    let is_whole = |part: &str| is_integer(part) || thousands_mark(part).is_some();
    let is_fraction = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let has_fraction = |(units, fraction): (&str, &str)| {
        let mark = &cell[units.len()..=units.len()];
        is_whole(units) && !units.contains(mark) && is_fraction(fraction)
    };
    is_whole(cell) || cell.rsplit_once(['.', ',']).is_some_and(has_fraction)
}

pub(crate) fn is_blank(word: &str) -> bool {
    BLANKS.contains(&word)
}

/// Whether the word is meant as an item of a list, though perhaps mistyped.
pub(super) fn is_item(word: &str) -> bool {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    unsigned.starts_with(|first: char| first.is_ascii_digit()) || is_blank(word)
}

/// Whether the line is mostly numbers, and so is no title.
pub(crate) fn is_numeric(line: &str) -> bool {
    let words = list_words(line).take(64);
    let is_number = |word: &&str| {
        is_blank(word) || is_item(word) && !word.contains(|it: char| it.is_alphabetic())
    };
    2 * words.clone().filter(is_number).count() > words.count()
}

/// The line without a leading "1." or "1)", as statements and lists number their items.
pub(crate) fn without_item_number(line: &str) -> &str {
    let start = line.trim_start_matches(' ');
    let after_digits = start.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = after_digits.strip_prefix(['.', ')']).filter(|_| after_digits.len() < start.len());
    rest.filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t'])).unwrap_or(line)
}
