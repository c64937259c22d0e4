//! The programming languages of the listings.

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

    /// The usual extension of its files.
    pub(crate) fn extension(self) -> &'static str {
        ["py", "cpp", "java"][self as usize]
    }
}
