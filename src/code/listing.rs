//! The programs of `assets/listings`. A line that can be lit ends in a comment with its `@mark`.

use super::CodeLanguage;

/// One method's programs, in the order of [`CodeLanguage::ALL`].
#[derive(Clone, Copy)]
pub(crate) struct Listings(pub(crate) [&'static str; 3]);

/// Embeds the Python, C++ and Java files of this name from `assets/listings`, as `Listings`.
macro_rules! listings {
    ($name:literal) => {
        $crate::code::listings!($name, ".py", ".cpp", ".java")
    };
    ($name:literal, $($extension:literal),*) => {
        $crate::code::Listings([$(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/listings/", $name, $extension))
        ),*])
    };
}
pub(crate) use listings;

pub(crate) struct Listing<'a> {
    /// The language, if it is one of those that Gridfall has listings in.
    pub(crate) language: Option<CodeLanguage>,
    /// The program's lines, without their `@mark` comments.
    pub(crate) lines: Vec<&'a str>,
    marks: Vec<&'static str>,
}

impl Listings {
    pub(crate) fn get(self, language: CodeLanguage) -> Listing<'static> {
        let comment = if language == CodeLanguage::Python { "  # @" } else { "  // @" };
        let split = |line: &'static str| line.split_once(comment).unwrap_or((line, ""));
        let (lines, marks) = self.0[language as usize].lines().map(split).unzip();
        Listing { language: Some(language), lines, marks }
    }
}

impl<'a> Listing<'a> {
    /// The listing of a learner's program, which has no marks.
    pub(crate) fn of_source(source: &'a str, language: Option<CodeLanguage>) -> Self {
        Self { language, lines: source.lines().collect(), marks: Vec::new() }
    }

    /// The line that has this mark. The search begins at the line `near`, since a run mostly goes on
    /// to the next.
    pub(super) fn line_of(&self, mark: &str, near: usize) -> Option<usize> {
        (near..self.marks.len()).chain(0..near).find(|&line| self.marks[line] == mark)
    }

    #[cfg(all(test, target_os = "linux"))]
    pub(super) fn marked_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.marks.len()).filter(|&line| !self.marks[line].is_empty())
    }

    pub(crate) fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }
}
