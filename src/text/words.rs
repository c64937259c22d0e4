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

/// Spreadsheets may write 4 as 4.0 or 4.00.
pub(crate) fn whole(word: &str) -> &str {
    word.strip_suffix(".0").or_else(|| word.strip_suffix(".00")).unwrap_or(word)
}

pub(crate) fn is_integer(word: &str) -> bool {
    let digits = whole(word.strip_prefix(['-', '+']).unwrap_or(word));
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn is_blank(word: &str) -> bool {
    BLANKS.contains(&word)
}

/// Whether it is meant as an item of a list, though perhaps mistyped.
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

/// The fields of a spreadsheet's row, if a delimiter shows that some of them are empty.
pub(crate) fn fields_with_gaps(row: &str) -> Option<impl Iterator<Item = &str>> {
    let delimiter = ['\t', ';', ','].into_iter().find(|&it| row.contains(it))?;
    let fields = row.split(delimiter).map(|field| field.trim_matches([' ', '"']));
    fields.clone().any(str::is_empty).then_some(fields)
}
