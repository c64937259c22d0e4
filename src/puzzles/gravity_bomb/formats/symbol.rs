//! The symbol that a board has for its blocks: X, or whatever else stands among its dots.

use std::collections::BTreeMap;

use super::rows::GAPS;

/// The bullet sign. Cleaning turns it into a dot, which is what it means beside X; but among real
/// dots it is a block.
pub(super) const BULLET: char = '•';

pub(super) fn is_dot(symbol: char) -> bool {
    matches!(symbol, '.' | '…')
}

/// The symbol in upper case, since capital and small letters count as one symbol.
pub(super) fn capital(symbol: char) -> char {
    if symbol.is_ascii() {
        symbol.to_ascii_uppercase()
    } else {
        symbol.to_uppercase().next().unwrap_or(symbol)
    }
}

/// The one symbol that is no dot, if there is just one. A digit is rather a clue or a given.
pub(super) fn only_other(symbols: impl Iterator<Item = char>) -> Option<char> {
    let mut others = symbols.filter(|&it| !is_dot(it) && !GAPS.contains(&it)).map(capital);
    let first = others.next().filter(|it| !it.is_numeric() && !"()[]{}'".contains(*it))?;
    others.all(|other| other == first).then_some(first)
}

/// The symbol that the text uses for blocks: X, unless no line or string is a row of those; then
/// the symbol that most rows have among their dots.
pub(super) fn of_blocks(text: &str) -> char {
    let is_empty_row = |row: &str| row.contains("..") && row.trim().chars().all(is_dot);
    let has_empty_row = text.lines().any(is_empty_row);
    let mut rows = BTreeMap::<char, usize>::new();
    let quoted = text.lines().flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
    for row in text.lines().chain(quoted) {
        match only_other(row.chars()) {
            Some('X') => return 'X',
            Some(symbol) if row.contains(is_dot) => *rows.entry(symbol).or_default() += 1,
            // Every row may be either full or empty.
            Some(symbol) if has_empty_row && row.trim().chars().nth(1).is_some() => {
                rows.entry(symbol).or_default();
            }
            _ => {}
        }
    }
    rows.into_iter().max_by_key(|&(_, count)| count).map_or('X', |(symbol, _)| symbol)
}

/// The row with X for each block. An East Asian character stays, and is refused: a code page of two
/// bytes a character may have made it of two blocks.
pub(super) fn with_crosses(row: &str, block: char) -> String {
    let is_block = |symbol| capital(symbol) == block && !('\u{2e80}'..='\u{faff}').contains(&block);
    row.chars().map(|symbol| if is_block(symbol) { 'X' } else { symbol }).collect()
}
