//! The programs in a folder, such as those that a class has handed in.

use std::io;
use std::path::{Path, PathBuf};

use crate::code::CodeLanguage;
use crate::engine::{Control, Problem, problem};

const MOST_PROGRAMS: usize = 500;
/// Enough for `pupil/src/Solution.java`.
const DEEPEST: usize = 3;

/// In the order of their paths. Hidden files and folders are left out.
pub(crate) fn sources_in(folder: &Path, control: &Control) -> Result<Vec<PathBuf>, Problem> {
    let (mut sources, mut waiting) = (Vec::new(), vec![(folder.to_owned(), 1)]);
    while let Some((folder, depth)) = waiting.pop() {
        control.check()?;
        let unreadable = |error: io::Error| super::program::unreadable(&folder, &error);
        for entry in folder.read_dir().map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let path = entry.path();
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if path.is_dir() {
                waiting.extend((depth < DEEPEST).then_some((path, depth + 1)));
            } else if CodeLanguage::of(&path).is_some() {
                sources.push(path);
            }
        }
        if sources.len() > MOST_PROGRAMS {
            return Err(problem!(TooLarge, "judge-too-many", most = MOST_PROGRAMS));
        }
    }
    sources.sort();
    if sources.is_empty() {
        Err(problem!(UnknownFormat, "judge-none-in-folder"))
    } else {
        Ok(sources)
    }
}
