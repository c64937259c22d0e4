//! Taking bytes from the disk, within the size limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::engine::{Problem, ProblemKind, msg, problem};

const MAX_FILE_MIB: usize = 32;
pub(super) const MAX_FILE_BYTES: usize = MAX_FILE_MIB << 20;

pub(super) fn check_size(bytes: usize) -> Result<(), Problem> {
    match bytes {
        ..=MAX_FILE_BYTES => Ok(()),
        _ => Err(problem!(TooLarge, "load-too-large", most = MAX_FILE_MIB)),
    }
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let metadata = path.metadata().map_err(explain)?;
    if metadata.is_dir() {
        return Err(problem!(Io, "load-folder"));
    }
    check_size(metadata.len().try_into().unwrap_or(usize::MAX))?;
    read_stream(File::open(path).map_err(explain)?)
}

/// Stops at the limit, since a pipe or a device does not tell its length.
pub(crate) fn read_stream(stream: impl Read) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(explain)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

fn explain(error: io::Error) -> Problem {
    let cause = match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("load-missing"),
        ErrorKind::PermissionDenied => msg!("load-denied"),
        _ => msg!("load-failed", reason = error.to_string()),
    };
    Problem::new(ProblemKind::Io, cause)
}
