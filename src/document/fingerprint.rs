//! Telling that a file has changed since it was read.

use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, Write};
use std::path::Path;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

/// The length and the 64-bit FNV-1a hash of a file's content. It is stored, so it must never
/// change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    length: u64,
    hash: u64,
}

impl Fingerprint {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self { length: 0, hash: FnvHasher::default().finish() }.followed_by(bytes)
    }

    /// The fingerprint of the file at `path`, or `None` if there is no ordinary file to read there.
    pub(crate) fn on_disk(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        let mut fingerprint = Self::of(&[]);
        io::copy(&mut File::open(path).ok()?, &mut fingerprint).ok()?;
        Some(fingerprint)
    }

    /// The hash as sixteen hexadecimal digits, for a file's name.
    pub(crate) fn name(self) -> String {
        format!("{:016x}", self.hash)
    }

    fn followed_by(self, bytes: &[u8]) -> Self {
        let mut hasher = FnvHasher::with_key(self.hash);
        hasher.write(bytes);
        Self { length: self.length + bytes.len() as u64, hash: hasher.finish() }
    }
}

/// When a file was last written, and its length. It shows a likely change without reading the file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FileStamp(std::time::SystemTime, u64);

impl FileStamp {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        path.metadata().and_then(|it| Ok(Self(it.modified()?, it.len()))).ok()
    }
}

impl Write for Fingerprint {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        *self = self.followed_by(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_the_published_one() {
        let expected = Fingerprint { length: 6, hash: 0x8594_4171_f739_67e8 };
        assert_eq!(Fingerprint::of(b"foobar"), expected);
    }

    #[test]
    fn a_file_has_the_fingerprint_of_its_bytes() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut bytes) = (folder.path().join("a.ron"), vec![7; 100_000]);
        assert_eq!(Fingerprint::on_disk(&path), None);
        assert_eq!(Fingerprint::on_disk(folder.path()), None);
        fs::write(&path, &bytes).unwrap();
        assert_eq!(Fingerprint::on_disk(&path), Some(Fingerprint::of(&bytes)));
        bytes[50_000] = 8;
        assert_ne!(Fingerprint::on_disk(&path), Some(Fingerprint::of(&bytes)));
    }
}
