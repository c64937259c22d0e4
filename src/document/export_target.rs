//! What an export may replace: an earlier picture or PDF, and never a puzzle.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{read, read_bytes, write_problem, write_safely};
use crate::engine::{Problem, problem};
use crate::text::{code_start, decode};

const EXTENSIONS: [&str; 4] = ["pdf", "png", "gif", "svg"];
const SIGNATURES: [&[u8]; 4] = [b"%PDF-", b"\x89PNG", b"GIF8", b"<svg"];
const HEAD_BYTES: u64 = 1024;

/// Writes an export that lacks `missing` of the puzzles asked for, if it may replace what is there.
pub(crate) fn write_export(path: &Path, bytes: &[u8], missing: usize) -> Result<(), Problem> {
    check_export_target(path, missing)?;
    write_safely(path, bytes)
}

/// Refuses to replace what may be a puzzle, and to replace anything while puzzles are `missing`.
pub(crate) fn check_export_target(path: &Path, missing: usize) -> Result<(), Problem> {
    // Nothing is there to lose, or it is a folder or a device, which the write will refuse.
    if !path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
        return Ok(());
    }
    let mut head = Vec::new();
    (File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)))
        .map_err(|error| write_problem(path, &error))?;
    let name = path.display().to_string();
    if !is_export(&head) && may_be_puzzle(path) {
        return Err(problem!(Io, "export-over-puzzle", path = name));
    }
    match missing {
        0 => Ok(()),
        _ => Err(problem!(Io, "export-partial", path = name)),
    }
}

fn is_export(head: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| head.starts_with(signature))
        || head.starts_with(b"<?xml") && head.windows(4).any(|part| part == b"<svg")
}

/// A puzzle with a typo can look like any text, so only a file named as a picture is judged by
/// its content.
fn may_be_puzzle(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    if !EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it)) {
        return true;
    }
    read_bytes(path).is_ok_and(|bytes| {
        let opens_fields = |text: &str| code_start(text).starts_with(['(', '{']);
        decode(&bytes).is_ok_and(|text| opens_fields(&text)) || read(&bytes, None).is_ok()
    })
}
