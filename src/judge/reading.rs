//! Finding a program's answer among all that it prints.
//!
//! A function's answer stands between its driver's marks. A whole program's may follow prompts,
//! debug prints and a label, so there are several readings of its output. It passes only if one
//! and the same reading is right on every input, which no stray number can bring about.

use crate::contract::{CodingTask, Words};
use crate::text::list_words;

pub(super) const UNCALLABLE_MARK: &str = "\n#uncallable#\n";
/// The most lines after the answer that may be ignored, if they hold no answer.
const MOST_CLOSING_LINES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Every word counts, so that a wrong answer is shown as it was printed.
    Everything,
    /// What follows the last prompt or label.
    AfterLabel,
    /// What follows the last prompt or label within the last line.
    LastLine,
    /// The last lines that hold items alone.
    BareLines,
    /// What follows the last label of each line.
    LineEnds,
    /// Every item, wherever it stands among words.
    AllItems,
}

#[derive(Clone, Copy, PartialEq)]
struct Reading {
    part: Part,
    closing_lines: usize,
    /// Whether the answer begins with how many items it has, as school judges often ask.
    has_count: bool,
}

/// The ways of reading a program's output that have been right so far, the plainest first. There is
/// always at least one.
pub(super) struct Readings(Vec<Reading>);

/// How well an output fits its input, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    NoAnswer,
    TheInput,
    SomeAnswer,
    Right,
}

/// What a function's driver has printed.
pub(super) enum Returned<'a> {
    Answer(&'a str),
    /// The function returned nothing. Holds what it printed itself.
    Nothing(&'a str),
    Uncallable,
}

impl<'a> Returned<'a> {
    pub(super) fn of(out: &'a str) -> Self {
        match out.rsplit_once("\n#answer#\n").and_then(|(_, it)| it.split_once("#end#")) {
            Some((answer, _)) => Self::Answer(answer.trim()),
            None if out.contains(UNCALLABLE_MARK) => Self::Uncallable,
            None => Self::Nothing(out.rsplit_once("\n#nothing#\n").map_or(out, |it| it.0).trim()),
        }
    }
}

impl Readings {
    pub(super) fn plain() -> Self {
        Self(vec![Reading { part: Part::Everything, closing_lines: 0, has_count: false }])
    }

    pub(super) fn all() -> Self {
        let parts = [
            Part::Everything,
            Part::AfterLabel,
            Part::LastLine,
            Part::BareLines,
            Part::LineEnds,
            Part::AllItems,
        ];
        let with =
            |has_count, closing_lines| parts.map(|part| Reading { part, closing_lines, has_count });
        let closings =
            |has_count| (0..=MOST_CLOSING_LINES).flat_map(move |lines| with(has_count, lines));
        Self([false, true].into_iter().flat_map(closings).collect())
    }

    /// Keeps the readings that fit this output best, and says how well.
    pub(super) fn keep_best<E: CodingTask>(&mut self, input: &E, out: &str) -> Fit {
        let (answer, given) = (input.answer(), input.words());
        let fit = |reading: &Reading| match reading.read(input, out) {
            Some(words) if words == answer => Fit::Right,
            Some(words) if words == given => Fit::TheInput,
            Some(words) if !words.is_empty() && words.iter().all(|it| is_item::<E>(it)) => {
                Fit::SomeAnswer
            }
            _ => Fit::NoAnswer,
        };
        let fits = Vec::from_iter(self.0.iter().map(fit));
        let best = *fits.iter().max().expect("there is always a reading");
        let mut fits = fits.into_iter();
        self.0.retain(|_| fits.next() == Some(best));
        best
    }

    /// The wrong answer that `out` gives, or `None` if some readings make it right. In that case
    /// only those readings are kept.
    pub(super) fn wrong_answer<E: CodingTask>(&mut self, input: &E, out: &str) -> Option<Words> {
        let answer = Some(input.answer());
        let right =
            Vec::from_iter(self.0.iter().copied().filter(|it| it.read(input, out) == answer));
        if right.is_empty() {
            return Some(
                self.0
                    .iter()
                    .find_map(|it| it.read(input, out))
                    .unwrap_or_else(|| words_of(input, out)),
            );
        }
        self.0 = right;
        None
    }
}

impl Reading {
    fn read<E: CodingTask>(self, input: &E, out: &str) -> Option<Words> {
        let is_label = |symbol: char| !is_in_answer::<E>(symbol);
        let out = if self.part == Part::Everything { out.into() } else { plainer(out) };
        let whole = out.strip_suffix('\n').unwrap_or(&out);
        let mut text = whole;
        for _ in 0..self.closing_lines {
            text = text.rsplit_once('\n')?.0;
        }
        let mut words = match self.part {
            Part::Everything => words_of(input, text),
            Part::AfterLabel => words_of(input, after_label::<E>(text)),
            Part::LastLine => words_of(input, after_label::<E>(text.rsplit('\n').next()?)),
            Part::BareLines => {
                let bare = text
                    .rsplit('\n')
                    .take_while(|it| !it.trim().is_empty() && !it.contains(is_label));
                let length = bare.map(|line| line.len() + 1).sum::<usize>();
                words_of(input, &text[text.len().saturating_sub(length)..])
            }
            Part::LineEnds => {
                text.lines().flat_map(|line| words_of(input, after_label::<E>(line))).collect()
            }
            Part::AllItems => {
                let words = words_of(input, &text.replace([':', '='], " "));
                words.into_iter().filter(|it| is_item::<E>(it)).collect()
            }
        };
        if self.has_count {
            (words.first()?.parse() == Ok(words.len() - 1)).then(|| words.remove(0))?;
        }
        let ends_empty = self.part != Part::Everything && is_empty_answer(whole.trim_end());
        if ends_empty && !words.is_empty() {
            return None;
        }
        whole[text.len()..].lines().all(|line| is_closing::<E>(line, words.len())).then_some(words)
    }
}

/// Replaces bars and plus signs, which are only ornament, with spaces. Also puts a space between a
/// digit and a minus, where columns of a fixed width may have left none.
fn plainer(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol == '-' && plain.ends_with(|it: char| it.is_ascii_digit()) {
            plain.push(' ');
        }
        plain.push(if matches!(symbol, '|' | '+') { ' ' } else { symbol });
    }
    plain
}

/// Whether a line may follow an answer of `count` items. It must not be an answer itself, or a
/// debug print before a wrong answer would be taken for the right one.
fn is_closing<E: CodingTask>(line: &str, count: usize) -> bool {
    let line = line.trim();
    let runs = line.split(|it: char| !E::SYMBOLS.contains(it) && it != '.');
    let mut items =
        runs.map(|it| it.trim_end_matches('.')).filter(|it| !it.is_empty() && is_item::<E>(it));
    let has_words = line.contains(|it| !is_in_answer::<E>(it));
    line.is_empty()
        || has_words && !is_empty_answer(line) && items.all(|it| it.parse() == Ok(count))
}

/// Whether the text ends in a label with nothing after it, or in a language's word for nothing.
fn is_empty_answer(text: &str) -> bool {
    [":", "=", "[]", "None", "null", "undefined"].iter().any(|end| text.ends_with(end))
}

fn is_in_answer<E: CodingTask>(symbol: char) -> bool {
    E::SYMBOLS.contains(symbol) || list_words(symbol.encode_utf8(&mut [0; 4])).next().is_none()
}

fn is_item<E: CodingTask>(word: &str) -> bool {
    word.chars().all(|it| E::SYMBOLS.contains(it))
        && (!E::SIGNATURE.has_numbers || word.parse::<i64>().is_ok())
}

/// The text after its last prompt or label. A label that ends in a letter takes the rest of its
/// word with it, such as a full stop.
fn after_label<E: CodingTask>(text: &str) -> &str {
    let Some((at, label)) = text.char_indices().rfind(|it| !is_in_answer::<E>(it.1)) else {
        return text;
    };
    let rest = &text[at + label.len_utf8()..];
    let rest = if label.is_alphabetic() {
        rest.trim_start_matches(|it: char| !it.is_whitespace())
    } else {
        rest
    };
    // A dash may stand for a colon.
    rest.strip_prefix(" - ").unwrap_or(rest)
}

/// Splits printed text into an answer's items. Brackets, commas and quotes are ignored, and so are
/// gaps between the cells of a board's row.
pub(super) fn words_of<E: CodingTask>(input: &E, text: &str) -> Words {
    let has_cells = !E::SIGNATURE.has_numbers && input.size() > input.words().len();
    let row = |line| match list_words(line) {
        cells
            if has_cells && cells.clone().all(|it| it.len() == 1) && cells.clone().count() > 1 =>
        {
            vec![cells.collect()]
        }
        words => words.map(str::to_owned).collect(),
    };
    text.split(['\n', ']']).flat_map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::asteroids::Asteroids;
    use crate::puzzles::gravity_bomb::GravityBomb;

    /// What a program prints, given its input's items and its answer's.
    type Printer = fn(&[String], &[String]) -> String;

    fn passes<E: CodingTask>(print: impl Fn(&[String], &[String]) -> String) -> bool {
        let mut readings = Readings::all();
        let mut inputs = E::mixed().into_iter().chain((2..=3).flat_map(E::all_of_size));
        inputs.all(|it| readings.wrong_answer(&it, &print(&it.words(), &it.answer())).is_none())
    }

    #[test]
    fn prompts_labels_and_debug_prints_do_no_harm() {
        let styles: [Printer; 12] = [
            |_, answer| String::from_iter(answer.iter().map(|it| format!("{it:>2}"))),
            |_, answer| {
                String::from_iter((1..).zip(answer).map(|(at, it)| format!("b[{at}]={it}\n")))
            },
            |_, answer| {
                Vec::from_iter(answer.iter().map(|it| format!("+{it}").replace("+-", "-")))
                    .join(" | ")
            },
            |_, answer| format!("{}\nThat is {} in all.\n", answer.join(" "), answer.len()),
            |_, answer| format!("{answer:?}\n"),
            |given, answer| format!("Enter {} numbers: Ответ:{}", given.len(), answer.join(", ")),
            |given, answer| format!("{}\n{}\n", given.join("\n"), answer.join(" ")),
            |given, answer| {
                format!(
                    "now {given:?}\n{}",
                    String::from_iter(answer.iter().map(|it| format!("{it}\n")))
                )
            },
            |_, answer| format!("{}\n{}\n", answer.len(), answer.join(" ")),
            |_, answer| format!("Итог - {}\n\nTime: 0.01 s\nPress Enter...", answer.join(" ")),
            |_, answer| {
                String::from_iter(answer.iter().map(|it| format!("Asteroid {it} survives.\n")))
            },
            |_, answer| {
                if answer.is_empty() {
                    "All are gone.".into()
                } else {
                    format!("a[]={}", answer.join(" "))
                }
            },
        ];
        for (number, style) in styles.into_iter().enumerate() {
            assert!(passes::<Asteroids>(style), "style {number}");
        }
        let spaced = |row: &String| format!("{:?}\n", Vec::from_iter(row.chars()));
        assert!(passes::<GravityBomb>(|_, answer| answer.iter().map(spaced).collect()));
        assert!(passes::<GravityBomb>(|given, answer| format!(
            "Before.\n{}\n\n{}\nDone.\n",
            given.join("\n"),
            answer.join("\n")
        )));
    }

    #[test]
    fn no_reading_mends_a_wrong_answer() {
        let slips: [Printer; 8] = [
            |given, answer| format!("stack {answer:?}\nAnswer:{}\n", given[0]),
            |_, answer| format!("stack {answer:?}\nAnswer: []\n"),
            |_, answer| format!("{answer:?}\nNone\n"),
            |given, answer| format!("Ответ: {} {}\n", given[0], answer.join(" ")),
            |given, answer| format!("{} {}\n", answer.join(" "), given[0]),
            |given, answer| if answer.is_empty() { given[0].clone() } else { answer.join(" ") },
            |given, answer| format!("{}\n{}\n", answer.join(" "), given.join(" ")),
            |_, answer| answer.join(" ").replace('-', ""),
        ];
        for (number, slip) in slips.into_iter().enumerate() {
            assert!(!passes::<Asteroids>(slip), "slip {number}");
        }
        assert!(!passes::<GravityBomb>(|_, answer| format!(
            "{}\n{}\n",
            answer[0],
            answer.join("\n")
        )));
        assert!(!passes::<GravityBomb>(|_, answer| answer.concat()));
    }
}
