//! The ways in which a whole program may expect its input to be written.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum InputLayout {
    /// The sizes, and then the items.
    Usual,
    /// The sizes and the items, with each number in a line of its own.
    ByLine,
    NoSizes,
    /// The number of rows without that of columns, and then the rows.
    RowCount,
    /// A list in one line, which is both Python and JSON.
    List,
    /// The sizes, and then the rows with a space between their cells.
    Spaced,
    /// The rows alone, in one line.
    OneLine,
}

impl InputLayout {
    /// The layouts to try when the usual one fails, the likeliest first.
    pub(super) fn others(has_numbers: bool) -> &'static [Self] {
        match has_numbers {
            true => &[Self::ByLine, Self::NoSizes, Self::List],
            false => &[
                Self::ByLine,
                Self::RowCount,
                Self::NoSizes,
                Self::List,
                Self::Spaced,
                Self::OneLine,
            ],
        }
    }

    /// Its name in the catalogue.
    pub(super) fn name(self) -> &'static str {
        ["usual", "by-line", "no-sizes", "row-count", "list", "spaced", "one-line"][self as usize]
    }

    pub(super) fn text(self, sizes: &str, items: &[String], has_numbers: bool) -> String {
        let body = items.join(if has_numbers { " " } else { "\n" });
        match self {
            Self::Usual => format!("{sizes}\n{body}\n"),
            Self::ByLine => format!("{sizes}\n{body}\n").replace(' ', "\n"),
            Self::NoSizes => body + "\n",
            Self::RowCount => format!("{}\n{body}\n", items.len()),
            Self::List if has_numbers => format!("[{}]\n", items.join(", ")),
            Self::List => format!("[\"{}\"]\n", items.join("\", \"")),
            Self::Spaced => {
                let spaced = body.replace('.', ". ").replace('X', "X ").replace(" \n", "\n");
                format!("{sizes}\n{}\n", spaced.trim_end())
            }
            Self::OneLine => items.join(" ") + "\n",
        }
    }
}
