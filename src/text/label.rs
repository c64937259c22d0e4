//! What a statement, a program or a table calls the value that follows.

use super::words::list_words;

/// How many bytes before a value are searched for its label, so that a huge line costs no more than
/// a short one.
pub(super) const LONGEST_LEAD: usize = 200;

pub(super) const COMMENTS: [&str; 4] = ["//", "#", "%", "/*"];
/// Words of programming languages that stand between a name and its value.
const FILLERS: [&str; 15] = [
    "new", "int", "integer", "string", "char", "vec", "vector", "std", "list", "array", "arrays",
    "of", "as", "np", "tuple",
];

/// The name before a value, such as "Top clues" or `CLUES_TOP`. It is empty if there is none.
#[derive(Clone, Copy)]
pub(crate) struct Label<'a>(pub(crate) &'a str);

impl<'a> Label<'a> {
    /// The last name in the last line of `lead`.
    pub(super) fn in_line(lead: &'a str) -> Self {
        let near = &lead[lead.ceil_char_boundary(lead.len().saturating_sub(LONGEST_LEAD))..];
        let line = without_remark(near.rsplit('\n').next().unwrap_or(near));
        let phrases = line.rsplit(|it: char| !it.is_alphanumeric() && !"_- ".contains(it));
        let mut labels = phrases.map(|phrase| Self(phrase.trim()));
        let is_name = |label: &Self| label.words().any(|word| !FILLERS.contains(&&*word));
        labels.find(is_name).unwrap_or(Self(&lead[lead.len()..]))
    }

    /// The last name in the last line of `lead`, or else the last name in the line above.
    pub(crate) fn before(lead: &'a str) -> Self {
        match (Self::in_line(lead), lead.rsplit_once('\n')) {
            (Self(""), Some((above, _))) => Self::in_line(above.trim_end()),
            (label, _) => label,
        }
    }

    /// The name in a comment that is all there is in the rest of a line, as in `, // top`.
    pub(super) fn in_comment(rest: &'a str) -> Option<Self> {
        let near = &rest[..rest.floor_char_boundary(LONGEST_LEAD)];
        let line =
            near.split('\n').next()?.trim_start_matches([' ', '\t', ',', ';', '.', ']', ')', '}']);
        let comment = COMMENTS.iter().find_map(|mark| line.strip_prefix(mark))?.trim();
        (!comment.is_empty() && !comment.contains(char::is_numeric)).then_some(Self(comment))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The label's words in lower case. A capital after a small letter begins a new word.
    pub(crate) fn words(self) -> impl Iterator<Item = String> {
        let runs = self.0.split(|it: char| !it.is_alphabetic()).filter(|run| !run.is_empty());
        runs.flat_map(|mut run| {
            std::iter::from_fn(move || {
                let pairs = run.chars().zip(run.char_indices().skip(1));
                let mut humps = pairs.filter(|(a, (_, b))| a.is_lowercase() && b.is_uppercase());
                let word;
                (word, run) = run.split_at(humps.next().map_or(run.len(), |(_, (at, _))| at));
                (!word.is_empty()).then(|| word.to_lowercase())
            })
        })
    }

    pub(crate) fn has_any(self, names: &[&str]) -> bool {
        self.words().any(|word| names.iter().any(|name| is_spelt(name, &word)))
    }
}

/// Whether `cleaned` is `name` after cleaning, which makes the Cyrillic letters that look like x
/// and p Latin.
pub(crate) fn is_spelt(name: &str, cleaned: &str) -> bool {
    name.chars().filter_map(super::clean::plain).eq(cleaned.chars())
}

/// The line without a closing remark in brackets, so that "Top (from the left):" is named by "Top".
fn without_remark(line: &str) -> &str {
    let closed = line.trim_end_matches([' ', ':', '=']).strip_suffix(')');
    match closed.and_then(|it| it.rsplit_once(" (")) {
        Some((name, remark)) if list_words(remark).next().is_some() => name,
        _ => line,
    }
}
