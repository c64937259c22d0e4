//! The folder of one run of the program, held by a lock that the system frees when the run ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::Holder;
use crate::document::safe_write::{UNFINISHED, sync_folder};

const PREFIX: &str = "run-";
const LOCK: &str = "lock";

/// The folder `run-X`, and the lock on `run-X.lock` beside it.
pub(super) struct RunFolder {
    folder: PathBuf,
    _lock: File,
}

impl RunFolder {
    /// Makes and locks a new folder under `root`. The lock is taken first, so that no other run can
    /// mistake the folder for an abandoned one.
    pub(super) fn create(root: &Path) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        let suffix = format!(".{LOCK}");
        let mut names = tempfile::Builder::new();
        let lock = names.prefix(PREFIX).suffix(&suffix).rand_bytes(12).tempfile_in(root)?;
        // On a disk with no locks, an unguarded copy is better than none.
        lock.as_file().try_lock().ok();
        let folder = lock.path().with_extension("");
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(false).create(&folder)?;
        sync_folder(root);
        Ok(Self { folder, _lock: lock.keep()?.0 })
    }

    /// Takes over every folder under `root` that nobody holds.
    pub(super) fn abandoned(root: &Path) -> impl Iterator<Item = Self> {
        let folders = named(root, PREFIX).filter(|path| path.is_dir());
        folders.filter_map(|folder| {
            let lock = folder.with_extension(LOCK);
            let lock = File::options().write(true).create(true).truncate(false).open(lock).ok()?;
            let held = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            (!held).then(|| Self { folder, _lock: lock })
        })
    }

    pub(super) fn exists(&self) -> bool {
        self.folder.is_dir()
    }

    pub(super) fn file(&self, holder: Holder) -> PathBuf {
        self.folder.join(match holder {
            Holder::Tab(kind) => format!("{}.ron", kind.name()),
            Holder::Copying(number) => format!("copying-{number}.ron"),
        })
    }

    pub(super) fn files(&self) -> impl Iterator<Item = PathBuf> {
        named(&self.folder, "").filter(|path| path.extension().is_some_and(|it| it == "ron"))
    }
}

/// Clears away the folder unless a copy is still in it.
impl Drop for RunFolder {
    fn drop(&mut self) {
        for unfinished in named(&self.folder, UNFINISHED) {
            fs::remove_file(unfinished).ok();
        }
        fs::remove_dir(&self.folder).ok();
        if !self.exists() {
            fs::remove_file(self.folder.with_extension(LOCK)).ok();
        }
    }
}

fn named(folder: &Path, prefix: &'static str) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let matching = entries.filter(move |it| it.file_name().to_string_lossy().starts_with(prefix));
    matching.map(|entry| entry.path())
}
