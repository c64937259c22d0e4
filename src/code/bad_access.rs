//! The index or the empty stack that a line has crashed on. No language's message names both the
//! list and the index, so they are worked out from the line and its variables.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Datum, RecordedStep, pattern};
use crate::engine::{Message, Order, msg};

// A crash is worded several times a frame, so the patterns are compiled once.
static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:self\.|this\.|this->)?[A-Za-z_]\w*"));
static TAKING: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"^\.(?:{TAKERS})\(")));
const TAKERS: &str = "pop|popleft|pop_back|pop_front|top|back|front|peek|poll|remove|(?:get|peek|poll|remove)(?:Last|First)|lastElement";
const GETTERS: [&str; 4] = ["[", ".get(", ".at(", ".charAt("];

impl RecordedStep {
    /// Says which access in `code` cannot be made with this step's variables. `wraps` if a negative
    /// index counts from the end.
    pub(crate) fn bad_access(&self, code: &str, wraps: bool) -> Option<Message> {
        let mut names = Vec::from_iter(NAME.find_iter(code));
        // An index is worked out before the access that it stands in.
        names.order_by_key(|it| std::cmp::Reverse(depth(&code[..it.start()])));
        names.into_iter().find_map(|name| {
            let (mut value, mut rest) = (self.named(name.as_str())?, &code[name.end()..]);
            loop {
                let (name, length) = (&code[name.start()..code.len() - rest.len()], length(value)?);
                let access = indexed(rest);
                if length == 0 && (access.is_some() || TAKING.is_match(rest)) {
                    return Some(msg!("own-empty", name = name));
                }
                let (index, after) = access?;
                let index = self.evaluated(index)?;
                let place = if wraps && index < 0 { index + length } else { index };
                if !(0..length).contains(&place) {
                    let index = index.to_string().replace('-', "−");
                    return Some(msg!(
                        "own-bad-index",
                        name = name,
                        index = index,
                        last = length - 1
                    ));
                }
                (value, rest) = (value.list()?.items.get(place as usize)?, after);
            }
        })
    }

    fn named(&self, name: &str) -> Option<&Datum> {
        self.get(name.trim_start_matches("this.").trim_start_matches("this->"))
    }

    /// The value of a sum of numbers, variables, lengths and items.
    fn evaluated(&self, text: &str) -> Option<i64> {
        let text = text.trim().trim_start_matches("(int)");
        // The tracer has seen the variables after the crash, and so after such a change.
        for (sign, undone) in [("++", -1), ("--", 1)] {
            if let Some(name) = text.strip_suffix(sign) {
                return self.number(name)?.checked_add(undone);
            } else if let Some(name) = text.strip_prefix(sign) {
                return self.number(name);
            }
        }
        if let Some((at, sign)) =
            text.rmatch_indices(['+', '-']).find(|it| depth(&text[..it.0]) == 0)
        {
            let left = if at == 0 { 0 } else { self.evaluated(&text[..at])? };
            let right = self.evaluated(&text[at + 1..])?;
            return if sign == "+" { left.checked_add(right) } else { left.checked_sub(right) };
        }
        let measured =
            [".size()", ".length()", ".length"].iter().find_map(|it| text.strip_suffix(it));
        if let Some(name) = measured.or_else(|| text.strip_prefix("len(")?.strip_suffix(')')) {
            return length(self.named(name)?);
        }
        let item = || {
            let (name, index) = text.strip_suffix(']')?.split_once('[')?;
            let place = usize::try_from(self.evaluated(index)?).ok()?;
            self.named(name)?.list()?.items.get(place)?.number()
        };
        text.parse().ok().or_else(|| self.named(text)?.number()).or_else(item)
    }
}

/// How many brackets are open after this text.
fn depth(text: &str) -> isize {
    text.matches(['[', '(']).count() as isize - text.matches([']', ')']).count() as isize
}

/// The index with which the text begins, and what follows it.
fn indexed(text: &str) -> Option<(&str, &str)> {
    let inside = GETTERS.iter().find_map(|it| text.strip_prefix(it))?;
    let (end, _) = inside.match_indices([']', ')']).find(|it| depth(&inside[..it.0]) == 0)?;
    Some((&inside[..end], &inside[end + 1..])).filter(|it| !it.0.contains(':'))
}

fn length(value: &Datum) -> Option<i64> {
    match value {
        Datum::Text(text) => Some(text.chars().count() as i64),
        Datum::List(list) if !list.is_cut => Some(list.items.len() as i64),
        _ => None,
    }
}

#[test]
fn the_access_that_fails_is_named() {
    let event = r#"{"line":1,"variables":{"s":[],"a":[4,0],"b":["X.",".."],"i":2,"r":1}}"#;
    let record = super::Record::of_events("\n", event);
    for (code, wraps, words) in [
        ("while 0 < s[-1] < a[r]:", true, Some("s is empty")),
        ("int t = s.top();", false, Some("s is empty")),
        ("if a[-1] and a[i]:", true, Some("a has no index 2")),
        ("x = a[r - i];", false, Some("a has no index −1")),
        ("b[r].charAt(a.length)", false, Some("b[r] has no index 2")),
        ("y = b[a[0] + 1]", true, Some("b has no index 5")),
        ("x = a[len(a) - 1] // a[r] + s[1:]", true, None),
    ] {
        let found = record.steps[0].bad_access(code, wraps).map(|it| it.to_string());
        assert_eq!(found.as_deref().and_then(|it| it.split([':', '.']).next()), words, "{code}");
    }
}
