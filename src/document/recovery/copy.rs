//! The recovery file: an ordinary puzzle file whose first line, a comment, says where it belongs.

use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::document::{Bookmark, Collection, Fingerprint, Work, stored};
use crate::engine::Problem;
use crate::puzzles::Kind;

const MARK: &str = "// Gridfall recovery copy ";
const VERSION: u32 = 3;

/// Who holds unsaved work. Each has one recovery copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holder {
    Tab(Kind),
    /// A puzzle that is being typed in or read from a picture, by its number within the run.
    Copying(u32),
}

/// The unsaved work of one holder.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RecoveryCopy {
    pub(crate) holder: Holder,
    pub(crate) work: Work,
    /// The file that it came from.
    pub(crate) path: Option<PathBuf>,
    /// The fingerprint of the file that it came from, when that was last read or saved.
    pub(crate) fingerprint: Option<Fingerprint>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Unreadable {
    Damaged,
    /// A later release wrote it, and can still offer it back.
    Newer,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    path: Option<StoredPath>,
    fingerprint: Option<Fingerprint>,
    /// Which puzzle of a collection was open.
    #[serde(default)]
    index: Option<usize>,
    /// The number of a puzzle that was being copied in, and was in no tab.
    #[serde(default)]
    copying: Option<u32>,
}

#[derive(Serialize, Deserialize)]
enum StoredPath {
    Text(String),
    /// A name that is not Unicode.
    Native(OsString),
}

impl RecoveryCopy {
    /// The recovery file's text. Of a collection that no file can hold, it has only the changed
    /// puzzles, and names no file.
    pub(super) fn to_text(&self) -> Result<String, Problem> {
        self.whole_text().or_else(|problem| {
            let work = self.work.changed_part().ok_or(problem)?;
            Self { work, path: None, fingerprint: None, ..*self }.whole_text()
        })
    }

    fn whole_text(&self) -> Result<String, Problem> {
        let body = match self.work.bookmark {
            Some(_) => self.work.to_ron()?,
            None => self.work.document.to_ron(),
        };
        let copying = if let Holder::Copying(number) = self.holder { Some(number) } else { None };
        let path = self.path.clone().map(|path| path.into_os_string().into_string());
        let path = path.map(|path| path.map_or_else(StoredPath::Native, StoredPath::Text));
        let index = self.work.bookmark.as_ref().map(Bookmark::written_index);
        let header =
            Header { version: VERSION, path, fingerprint: self.fingerprint, index, copying };
        let header = ron::to_string(&header).expect("a header holds only numbers and strings");
        Ok(format!("{MARK}{header}\n{body}"))
    }

    pub(super) fn from_text(text: &str) -> Result<Self, Unreadable> {
        let parts = text.strip_prefix(MARK).and_then(|rest| rest.split_once('\n'));
        let (header, body) = parts.ok_or(Unreadable::Damaged)?;
        if stored::parse(header).is_some_and(|Versioned { version }| version > VERSION) {
            return Err(Unreadable::Newer);
        }
        let Header { path, fingerprint, index, copying, .. } =
            stored::parse(header).ok_or(Unreadable::Damaged)?;
        let path = path.map(|path| match path {
            StoredPath::Text(text) => PathBuf::from(text),
            StoredPath::Native(name) => PathBuf::from(name),
        });
        let collection = Collection::from_ron(body).ok();
        let whole = collection.filter(|it| it.entries.iter().all(Result::is_ok));
        let work = whole.and_then(|it| Work::at(index.unwrap_or(0), it));
        let work = work.ok_or(Unreadable::Damaged)?;
        let holder = copying.map_or(Holder::Tab(work.document.puzzle.kind()), Holder::Copying);
        Ok(Self { holder, work, path, fingerprint })
    }
}
