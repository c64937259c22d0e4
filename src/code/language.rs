//! The programming languages of the listings and of learners' source files.

use std::path::Path;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CodeLanguage {
    Python,
    Cpp,
    Java,
}

impl CodeLanguage {
    pub(crate) const ALL: [Self; 3] = [Self::Python, Self::Cpp, Self::Java];

    pub(crate) fn name(self) -> &'static str {
        ["Python", "C++", "Java"][self as usize]
    }

    /// The usual one first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        [&["py"][..], &["cpp", "cc", "cxx"], &["java"]][self as usize]
    }

    pub(crate) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL
            .into_iter()
            .find(|it| it.extensions().iter().any(|it| extension.eq_ignore_ascii_case(it)))
    }
}
