//! The program's own files, which must never stop it from starting.

use std::fs;
use std::path::{Path, PathBuf};

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::safe_write::folder_of;
use super::{Collection, Document};
use crate::engine::{Message, msg};

/// Room for the largest puzzle file and a header.
const MOST_BYTES: u64 = super::MAX_FILE_BYTES as u64 + (1 << 16);

#[derive(Debug, PartialEq)]
pub(crate) enum Stored<T> {
    Missing,
    Read(T),
    /// The file was damaged, and now lies here.
    SetAside(PathBuf),
}

impl<T> Stored<T> {
    /// What was read, and what to tell the user if the file was damaged.
    pub(crate) fn with_notice(self) -> (Option<T>, Option<Message>) {
        match self {
            Self::Missing => (None, None),
            Self::Read(value) => (Some(value), None),
            Self::SetAside(path) => {
                (None, Some(msg!("set-aside", path = path.display().to_string())))
            }
        }
    }
}

/// Reads a RON file. A damaged one is renamed, so that the next write does not destroy it.
pub(crate) fn read_or_set_aside<T: DeserializeOwned>(path: &Path) -> Stored<T> {
    read_with(path, parse)
}

impl Document {
    /// Reads a puzzle file that the program wrote for itself. A damaged one is renamed, so that the
    /// next write does not destroy it.
    pub(crate) fn read_or_set_aside(path: &Path) -> Stored<Self> {
        read_with(path, |text| Self::from_ron(text).ok())
    }

    /// Reads a puzzle file that the program wrote for itself, and leaves a damaged one alone.
    pub(crate) fn read_if_sound(path: &Path) -> Option<Self> {
        Self::from_ron(&read_text(path)?).ok()
    }
}

impl Collection {
    /// Reads a collection that the program wrote for itself. If any of its puzzles is damaged, the
    /// file is renamed, so that the next write does not destroy it.
    pub(crate) fn read_or_set_aside(path: &Path) -> Stored<Self> {
        let is_whole = |collection: &Self| collection.entries.iter().all(Result::is_ok);
        read_with(path, |text| Self::from_draft_ron(text).filter(is_whole))
    }
}

fn read_with<T>(path: &Path, parse: impl FnOnce(&str) -> Option<T>) -> Stored<T> {
    if !path.exists() {
        return Stored::Missing;
    }
    match read_text(path).and_then(|text| parse(&text)) {
        Some(value) => Stored::Read(value),
        None => Stored::SetAside(set_aside(path, folder_of(path))),
    }
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text).ok()
}

pub(super) fn read_text(path: &Path) -> Option<String> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= MOST_BYTES)?;
    let text = fs::read_to_string(path).ok()?;
    Some(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

/// Moves the file to a free name in `folder`, and says where it is now.
pub(super) fn set_aside(path: &Path, folder: &Path) -> PathBuf {
    let numbered = |number: u64| {
        let mut name = path.file_name().unwrap_or_default().to_owned();
        name.push(format!(".damaged-{number}"));
        folder.join(name)
    };
    let free = (1..).map(numbered).find(|name| name.symlink_metadata().is_err());
    // Where it cannot be renamed, it cannot be replaced either.
    free.filter(|free| fs::rename(path, free).is_ok()).unwrap_or_else(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_file_is_read_even_after_notepad() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.ron");
        assert_eq!(read_or_set_aside::<Vec<u8>>(&path), Stored::Missing);
        fs::write(&path, "\u{feff}[1,\r\n2]").unwrap();
        assert_eq!(read_or_set_aside(&path), Stored::Read(vec![1, 2]));
    }

    #[test]
    fn every_damaged_file_is_kept_under_a_name_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.ron");
        let damaged: [&[u8]; 4] = [b"", b"[1, 2", b"\xff\0\0", &[b'['; 100_000]];
        let kept = damaged.map(|bytes| {
            fs::write(&path, bytes).unwrap();
            let Stored::<ron::Value>::SetAside(kept) = read_or_set_aside(&path) else {
                panic!("{bytes:?} was read");
            };
            assert!(!path.exists());
            kept
        });
        assert_eq!(kept.map(|path| fs::read(path).unwrap()), damaged);
    }
}
