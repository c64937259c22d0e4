//! The regular expressions by which a learner's source and its errors are read.

use regex_lite::Regex;

pub(crate) fn pattern(expression: &str) -> Regex {
    Regex::new(expression).expect("the patterns are our own")
}
