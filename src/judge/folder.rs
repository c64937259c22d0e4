//! The files in a folder that a class has handed in. None is passed over in silence.

use std::path::{Path, PathBuf};

use super::{Obstacle, is_source};
use crate::engine::{Control, Order, Problem, problem};

const MOST_PROGRAMS: usize = 500;
const MOST_FILES: usize = 20_000;
/// Folders that tools fill with files of their own.
const OF_TOOLS: [&str; 6] =
    ["__MACOSX", "__pycache__", "node_modules", "site-packages", "CMakeFiles", "venv"];
const OTHER_SOURCES: [&str; 34] = [
    "asm", "bas", "clj", "cs", "d", "dart", "erl", "ex", "f90", "fs", "go", "groovy", "h", "hpp",
    "hs", "html", "ipynb", "jl", "kt", "kts", "kum", "lua", "m", "nim", "php", "pl", "r", "rb",
    "sb3", "scala", "swift", "ts", "vb", "zig",
];
const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "jar"];

#[derive(Default)]
pub(super) struct Listing {
    /// The programs in the order of their paths, each with what keeps it from being checked, if
    /// that is known already.
    pub(super) programs: Vec<(PathBuf, Option<Obstacle>)>,
    /// Files that are no programs, such as documents and pictures.
    pub(super) others: Vec<PathBuf>,
}

/// Lists the files under `root`, leaving out hidden files and folders and those that tools make.
pub(super) fn list(root: &Path, control: &Control) -> Result<Listing, Problem> {
    let unreadable = |_| problem!(Io, "judge-unreadable-folder", path = root.display().to_string());
    let real_root = root.read_dir().and_then(|_| root.canonicalize()).map_err(unreadable)?;
    let (mut listing, mut waiting, mut seen) = (Listing::default(), vec![root.to_owned()], 0);
    while let Some(path) = waiting.pop() {
        control.check()?;
        // A compiler's message would quote the file behind such a link to whoever made it.
        if path.canonicalize().is_ok_and(|it| !it.starts_with(&real_root)) {
            listing.programs.push((path, Some(Obstacle::LeadsOutside)));
        } else if !path.is_dir() {
            listing.add(path);
        } else if path.is_symlink() && path != root {
            // The folder that this link leads to is listed at its own place.
        } else if let Ok(entries) = path.read_dir() {
            let is_shown = |name: &str| !name.starts_with('.') && !OF_TOOLS.contains(&name);
            let entries =
                entries.flatten().filter(|it| is_shown(&it.file_name().to_string_lossy()));
            waiting.extend(entries.take(MOST_FILES).map(|it| it.path()));
        } else {
            listing.programs.push((path, Some(Obstacle::Unreadable)));
        }
        seen += 1;
        if listing.programs.len() > MOST_PROGRAMS || seen + waiting.len() > MOST_FILES {
            return Err(problem!(
                TooLarge,
                "judge-too-many",
                most = MOST_PROGRAMS,
                files = MOST_FILES
            ));
        }
    }
    if listing.programs.is_empty() {
        return Err(problem!(UnknownFormat, "judge-none-in-folder"));
    }
    // Sorted as in a class register. In Unicode, ё would come after я.
    listing.programs.order_by_key(|it| it.0.to_string_lossy().to_lowercase().replace('ё', "е"));
    listing.others.order_by(Ord::cmp);
    Ok(listing)
}

impl Listing {
    fn add(&mut self, path: PathBuf) {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        // Notepad saves `a.py` as `a.py.txt`.
        let is_other_source = OTHER_SOURCES.contains(&&*extension)
            || extension == "txt" && is_source(&path.with_extension(""));
        if is_source(&path) || is_other_source {
            self.programs.push((path, None));
        } else if ARCHIVES.contains(&&*extension) {
            self.programs.push((path, Some(Obstacle::Archive)));
        } else {
            self.others.push(path);
        }
    }
}
