//! The recovery file: an ordinary puzzle file whose first line, a comment, says where it belongs.

use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::document::{Document, Fingerprint, stored};

const MARK: &str = "// Gridfall recovery copy ";
const VERSION: u32 = 1;

/// The unsaved work of one tab.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RecoveryCopy {
    pub(crate) document: Document,
    /// The file that it came from.
    pub(crate) path: Option<PathBuf>,
    /// That file's content when it was last read or saved.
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
}

#[derive(Serialize, Deserialize)]
enum StoredPath {
    Text(String),
    /// A name that is not Unicode.
    Native(OsString),
}

impl RecoveryCopy {
    pub(super) fn to_text(&self) -> String {
        let path = self.path.clone().map(|path| path.into_os_string().into_string());
        let path = path.map(|path| path.map_or_else(StoredPath::Native, StoredPath::Text));
        let header = Header { version: VERSION, path, fingerprint: self.fingerprint };
        let header = ron::to_string(&header).expect("a header holds only numbers and strings");
        format!("{MARK}{header}\n{}", self.document.to_ron())
    }

    pub(super) fn from_text(text: &str) -> Result<Self, Unreadable> {
        let parts = text.strip_prefix(MARK).and_then(|rest| rest.split_once('\n'));
        let (header, body) = parts.ok_or(Unreadable::Damaged)?;
        if stored::parse(header).is_some_and(|Versioned { version }| version > VERSION) {
            return Err(Unreadable::Newer);
        }
        let Header { path, fingerprint, .. } = stored::parse(header).ok_or(Unreadable::Damaged)?;
        let path = path.map(|path| match path {
            StoredPath::Text(text) => PathBuf::from(text),
            StoredPath::Native(name) => PathBuf::from(name),
        });
        let document = Document::from_ron(body).map_err(|_| Unreadable::Damaged)?;
        Ok(Self { document, path, fingerprint })
    }
}
