//! Where an export may go: to a name that suits its format, and over nothing but an earlier export.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::safe_write::folder_of;
use super::{Collection, Format, read_bytes, write_problem, write_safely};
use crate::engine::{Problem, problem};
use crate::export::own_export_extension;

/// Extensions that name a format. Any other, as in `booklet.v2` or `tmp.X4f9`, contradicts none.
const FORMAT_EXTENSIONS: [&str; 24] = [
    "pdf", "png", "gif", "svg", "ron", "json", "txt", "jpg", "jpeg", "webp", "bmp", "tif", "tiff",
    "heic", "avif", "eps", "ps", "html", "doc", "docx", "odt", "pptx", "mp4", "zip",
];
/// The most bytes of an old file that are searched for Gridfall's mark. No export is nearly as
/// large.
const MOST_EXPORT_BYTES: u64 = 256 << 20;

/// Writes an export that lacks `missing` of the puzzles asked for, if it may replace what is there.
pub(crate) fn write_export(path: &Path, bytes: &[u8], missing: usize) -> Result<(), Problem> {
    own_export_extension(bytes).map_or(Ok(()), |it| check_extension(path, it))?;
    check_export_target(path, missing)?;
    write_safely(path, bytes)
}

/// Refuses a name whose extension promises another format than the one with this `extension`.
pub(crate) fn check_extension(path: &Path, extension: &str) -> Result<(), Problem> {
    let named = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_text = named == "txt" && extension == Format::Ron.extension();
    if named == extension || is_text || !FORMAT_EXTENSIONS.contains(&&*named) {
        return Ok(());
    }
    let path = path.display().to_string();
    Err(problem!(ImpossibleRequest, "export-other-extension", path = path, extension = extension))
}

/// Refuses to replace what Gridfall did not export, and anything while puzzles are `missing`.
pub(crate) fn check_export_target(path: &Path, missing: usize) -> Result<(), Problem> {
    if !has_content(path)? {
        return Ok(());
    }
    let mut old = Vec::new();
    (File::open(path).and_then(|file| file.take(MOST_EXPORT_BYTES).read_to_end(&mut old)))
        .map_err(|error| write_problem(path, &error))?;
    let path = path.display().to_string();
    match (own_export_extension(&old), missing) {
        (None, _) => Err(problem!(Io, "export-over-other-file", path = path)),
        (Some(_), 0) => Ok(()),
        (Some(_), _) => Err(problem!(Io, "export-partial", path = path)),
    }
}

/// Refuses to replace anything but a collection as Gridfall writes it, with no player's work in it,
/// all of which `is_kept`.
pub(crate) fn check_collection_target(
    path: &Path,
    is_kept: impl Fn(&Collection) -> bool,
) -> Result<(), Problem> {
    if !has_content(path)? {
        return Ok(());
    }
    let text = read_bytes(path).ok().and_then(|it| String::from_utf8(it).ok()).unwrap_or_default();
    let old = Collection::from_ron(&text).ok().filter(|old| {
        old.to_ron().is_ok_and(|it| it == text)
            && !old.documents().any(|it| it.progress.has_moves() || !it.set_aside.is_empty())
    });
    let path = path.display().to_string();
    match old {
        None => Err(problem!(Io, "export-over-other-file", path = path)),
        Some(old) if is_kept(&old) => Ok(()),
        Some(_) => Err(problem!(Io, "export-over-puzzle", path = path)),
    }
}

/// Whether there is anything to lose at `path`. Refuses a place where no file can be written.
fn has_content(path: &Path) -> Result<bool, Problem> {
    folder_of(path).metadata().map_err(|error| write_problem(path, &error))?;
    match path.metadata() {
        Ok(old) if old.is_file() => Ok(old.len() > 0),
        Ok(_) => Err(problem!(Io, "write-not-a-file", path = path.display().to_string())),
        Err(_) => Ok(false),
    }
}
