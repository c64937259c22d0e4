//! What a file dialog is to ask for, whichever program shows it.

use std::path::PathBuf;

pub(super) struct PathRequest {
    pub(super) title: String,
    pub(super) folder: PathBuf,
    /// The name to offer, for a dialog that saves.
    pub(super) save_as: Option<String>,
    pub(super) is_folder: bool,
    /// Each filter's name and its extensions; `*` is any extension.
    pub(super) filters: Vec<(String, Vec<&'static str>)>,
}

impl PathRequest {
    /// Each filter's name, and what stands after the dot in its patterns.
    pub(super) fn patterns(&self) -> impl Iterator<Item = (&str, Vec<String>)> {
        // On Linux a pattern minds case, and cameras write `IMG_0001.JPG`.
        let minds_case = cfg!(target_os = "linux") && self.save_as.is_none();
        let either_case = move |letter: char| match letter.to_ascii_uppercase() {
            upper if minds_case && upper != letter => format!("[{letter}{upper}]"),
            _ => letter.into(),
        };
        let pattern = move |extension: &&str| extension.chars().map(either_case).collect();
        self.filters.iter().map(move |(name, all)| (&**name, all.iter().map(pattern).collect()))
    }

    /// The folder, with the name if there is one.
    pub(super) fn suggested_path(&self) -> PathBuf {
        self.folder.join(self.save_as.as_deref().unwrap_or_default())
    }
}
