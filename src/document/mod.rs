//! A puzzle as it is stored: the RON file, other programs' formats, safe writes and recovery.

mod collection;
mod detect;
mod document_export;
mod export_target;
mod fingerprint;
mod format;
mod format_row;
mod front_matter;
mod gather;
mod json;
mod left_out;
mod load;
mod open_collection;
mod picture;
mod print;
mod read;
mod reading;
mod recovery;
mod render;
mod rendering;
mod review;
mod rivals;
mod ron;
mod safe_write;
mod sections;
mod set_aside;
mod stored;
mod write;

use crate::engine::Progress;
pub(crate) use crate::export::Paper;
use crate::puzzles::AnyPuzzle;
pub use collection::Collection;
pub(crate) use export_target::{
    check_collection_target, check_export_target, check_extension, write_export,
};
pub(crate) use fingerprint::{FileStamp, Fingerprint};
pub use format::Format;
pub(crate) use front_matter::FrontMatter;
use load::{MAX_FILE_BYTES, check_size};
pub(crate) use load::{read_bytes, read_stream};
pub(crate) use open_collection::{Bookmark, OpenCollection, Work};
pub(crate) use picture::PICTURED_KIND;
pub(crate) use print::{MOST_VARIANTS, PER_PAGE, feedback_pages};
pub(crate) use read::read;
pub use reading::Reading;
pub(crate) use recovery::{AbandonedCopies, AbandonedCopy, Holder, Recovery, RecoveryCopy};
pub(crate) use render::{ExportContents, MOST_PRINTED, Preview};
pub(crate) use rendering::{ExportFormat, Rendering};
pub(crate) use review::{Appraisal, objections, review};
pub(crate) use ron::has_comments;
pub(crate) use safe_write::{write_problem, write_safely};
pub(crate) use sections::graded_order;
pub(crate) use set_aside::SetAside;
pub(crate) use stored::{Stored, read_or_set_aside};

/// A puzzle with its title and credits, and a player's progress on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The puzzle's title, which may be empty.
    pub title: String,
    /// Who set the puzzle; it may be empty.
    pub author: String,
    /// Any free text about the puzzle.
    pub notes: String,
    /// The puzzle itself.
    pub puzzle: AnyPuzzle,
    /// The heading of the section of its collection that begins with this puzzle; empty if none does.
    pub(crate) section: String,
    /// The index of the method by which a lesson shows the puzzle, if the teacher has chosen one.
    pub(crate) method: Option<usize>,
    pub(crate) progress: Progress,
    pub(crate) set_aside: SetAside,
}

impl Document {
    /// A document with no title and no progress.
    pub fn new(puzzle: impl Into<AnyPuzzle>) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            notes: String::new(),
            puzzle: puzzle.into(),
            section: String::new(),
            method: None,
            progress: Progress::default(),
            set_aside: SetAside::default(),
        }
    }
}
