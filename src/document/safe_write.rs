//! Writing a file so that a failure or a power cut leaves either the old one or the new one.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::engine::{Problem, ProblemKind, msg, problem};

/// How the name of a file that is still being written begins.
pub(super) const UNFINISHED: &str = ".gridfall-unfinished-";

/// The most symbolic links that are followed in a row, which is as many as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces the file at `path`, or the one that a link there points to, keeping its permissions.
pub(crate) fn write_safely(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let target = follow_links(path);
    let old = match fs::metadata(path) {
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(write_problem(path, &error)),
    };
    let name = || path.display().to_string();
    match &old {
        Some(old) if !old.is_file() => Err(problem!(Io, "write-not-a-file", path = name())),
        Some(old) if old.permissions().readonly() => {
            Err(problem!(Io, "write-read-only", path = name()))
        }
        _ => replace(&target, old.as_ref(), bytes).map_err(|error| write_problem(path, &error)),
    }
}

/// Why `path` could not be written, in words that say what to do about it.
pub(crate) fn write_problem(path: &Path, error: &io::Error) -> Problem {
    let path = path.display().to_string();
    let cause = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("write-disk-full", path = path),
        ErrorKind::FileTooLarge => msg!("write-too-large", path = path),
        ErrorKind::PermissionDenied => msg!("write-no-permission", path = path),
        ErrorKind::ReadOnlyFilesystem => msg!("write-read-only-disk", path = path),
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("write-no-folder", path = path),
        ErrorKind::InvalidFilename => msg!("write-bad-name", path = path),
        _ => msg!("write-failed", path = path, cause = error.to_string()),
    };
    Problem::new(ProblemKind::Io, cause)
}

/// The path that the symbolic links at `path` lead to. Unlike `canonicalize`, this also follows a
/// link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(next);
    }
    path
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn replace(target: &Path, old: Option<&Metadata>, bytes: &[u8]) -> io::Result<()> {
    if old.is_some() {
        // A rename asks only for the folder's permission, and the file may be someone else's.
        File::options().write(true).open(target)?;
    }
    let folder = folder_of(target);
    let mut new = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        inherit(new.as_file(), old);
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(target)?;
    sync_folder(folder);
    Ok(())
}

/// Gives `new` the owner and permissions of `old`. Failures are ignored, since FAT and some network
/// disks have neither.
fn inherit(new: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but anyone may keep a group that they are in.
        fchown(new, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(new, None, Some(old.gid())))
            .ok();
    }
    new.set_permissions(old.permissions()).ok();
}

/// Makes the folder's list of names outlast a power cut, on the systems that can.
pub(super) fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(path: &Path) -> &'static str {
        write_safely(path, b"new").unwrap_err().message().id()
    }

    #[test]
    fn a_write_replaces_the_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        for content in ["the first, which is longer", "the second"] {
            write_safely(&path, content.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), content);
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn each_refusal_says_why_and_leaves_the_old_file_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        assert_eq!(refusal(&path), "write-read-only");
        assert_eq!(refusal(folder.path()), "write-not-a-file");
        assert_eq!(refusal(&folder.path().join("gone/a.ron")), "write-no-folder");
        assert_eq!(refusal(&path.join("a.ron")), "write-no-folder");
        let bad_name = if cfg!(windows) { "a?.ron".into() } else { "a".repeat(300) };
        assert_eq!(refusal(&folder.path().join(bad_name)), "write-bad-name");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn permissions_are_kept_and_a_new_file_gets_the_usual_ones() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [path, plain] = ["a.ron", "plain"].map(|name| folder.path().join(name));
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        write_safely(&path, b"old").unwrap();
        assert_eq!(mode(&path), mode(&plain));
        for kept in [0o600, 0o666, 0o750] {
            fs::set_permissions(&path, fs::Permissions::from_mode(kept)).unwrap();
            write_safely(&path, b"new").unwrap();
            assert_eq!(mode(&path), kept);
        }
    }

    #[cfg(unix)]
    #[test]
    fn links_are_followed_and_stay_links() {
        use std::os::unix::fs::symlink;
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::create_dir(at("inner")).unwrap();
        symlink("inner/second", at("first")).unwrap();
        symlink("../real.ron", at("inner/second")).unwrap();
        for content in ["through a dangling link", "through a sound one"] {
            write_safely(&at("first"), content.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(at("real.ron")).unwrap(), content);
            assert!(at("first").is_symlink() && at("inner/second").is_symlink());
        }
        symlink("loop", at("loop")).unwrap();
        assert_eq!(refusal(&at("loop")), "write-failed");
    }

    #[cfg(unix)]
    #[test]
    fn a_special_file_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        assert_eq!(refusal(&pipe), "write-not-a-file");
    }
}
