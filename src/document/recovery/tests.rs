use std::fs::{self, File};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::*;
use crate::document::{Collection, Document, Fingerprint, MAX_FILE_BYTES, Work};
use crate::puzzles::Kind;

const FIXTURE: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/recovery-v1.ron"));

fn copy_of(puzzle: &str) -> RecoveryCopy {
    let document = Document::from_ron(&format!("(puzzle: {puzzle})")).unwrap();
    let holder = Holder::Tab(document.puzzle.kind());
    RecoveryCopy { holder, work: document.into(), path: None, fingerprint: None }
}

fn asteroid(size: i32) -> RecoveryCopy {
    copy_of(&format!("Asteroids(asteroids: [{size}])"))
}

fn offered(recovery: &Recovery) -> Vec<RecoveryCopy> {
    recovery.abandoned_copies().copies.into_iter().map(|abandoned| abandoned.copy).collect()
}

/// The copy files of every folder.
fn files(root: &Path) -> Vec<PathBuf> {
    let list = |folder: &Path| folder.read_dir().into_iter().flatten().flatten();
    let paths = list(root).flat_map(|run| list(&run.path())).map(|file| file.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "ron")).collect()
}

/// Leaves `text` as a run of the program that was killed would.
fn leave(root: &Path, run: &str, text: &[u8]) -> PathBuf {
    let file = root.join(run).join("asteroids.ron");
    fs::create_dir_all(root.join(run)).unwrap();
    fs::write(&file, text).unwrap();
    file
}

fn wait_until(done: impl Fn() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < Duration::from_secs(60), "the background write never came");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn the_latest_copy_of_each_kind_is_offered_back() {
    let root = tempfile::tempdir().unwrap();
    let (recovery, board) = (Recovery::start(root.path()), copy_of("GravityBomb(board: [\"X\"])"));
    (1..=100).for_each(|size| recovery.keep(asteroid(size)));
    recovery.keep(board.clone());
    recovery.keep(copy_of("Skyscrapers(size: 4)"));
    recovery.flush();
    recovery.forget(Holder::Tab(Kind::Skyscrapers));
    drop(recovery);
    // A start that restores nothing loses nothing.
    for _ in 0..2 {
        let copies = offered(&Recovery::start(root.path()));
        assert!(copies.len() == 2 && copies.contains(&board) && copies.contains(&asteroid(100)));
    }
}

#[test]
fn running_programs_keep_out_of_each_others_way() {
    let root = tempfile::tempdir().unwrap();
    let [first, second, third] = [(); 3].map(|()| Recovery::start(root.path()));
    first.keep(asteroid(1));
    second.keep(asteroid(2));
    wait_until(|| files(root.path()).len() == 2);
    assert_eq!([&first, &second, &third].map(offered), [[], [], []]);
    second.forget(Holder::Tab(Kind::Asteroids));
    drop(first);
    wait_until(|| offered(&second) == [asteroid(1)]);
    assert_eq!(offered(&third), []);
}

#[test]
fn restoring_moves_the_copy_and_a_clean_end_leaves_nothing() {
    let root = tempfile::tempdir().unwrap();
    let old = leave(root.path(), "run-dead", asteroid(1).to_text().unwrap().as_bytes());
    fs::write(old.with_file_name(".gridfall-unfinished-abc"), "(puz").unwrap();
    let recovery = Recovery::start(root.path());
    let abandoned = recovery.abandoned_copies().copies.remove(0);
    recovery.keep(abandoned.copy.clone());
    recovery.discard(abandoned);
    assert_eq!(offered(&recovery), []);
    assert!(!old.exists() && files(root.path()).len() == 1);
    recovery.forget(Holder::Tab(Kind::Asteroids));
    drop(recovery);
    assert_eq!(root.path().read_dir().unwrap().count(), 0);
}

#[test]
fn an_abandoned_copy_outlives_a_failed_write_of_its_replacement() {
    let root = tempfile::tempdir().unwrap();
    let recovery = Recovery::start(root.path());
    recovery.keep(asteroid(2));
    recovery.flush();
    let own = files(root.path()).remove(0);
    fs::remove_file(&own).unwrap();
    fs::create_dir(&own).unwrap();

    let old = leave(root.path(), "run-dead", asteroid(1).to_text().unwrap().as_bytes());
    let abandoned = recovery.abandoned_copies().copies.remove(0);
    recovery.keep(abandoned.copy.clone());
    recovery.discard(abandoned);
    recovery.flush();
    assert!(old.exists() && recovery.take_problem().is_some());
    recovery.flush();
    assert_eq!(recovery.take_problem(), None);

    fs::remove_dir(&own).unwrap();
    wait_until(|| !old.exists());
    assert_eq!(RecoveryCopy::from_text(&fs::read_to_string(own).unwrap()), Ok(asteroid(1)));
}

#[test]
fn a_folder_that_is_blocked_or_removed_is_made_when_it_can_be() {
    let parent = tempfile::tempdir().unwrap();
    let root = parent.path().join("recovery");
    fs::write(&root, "in the way").unwrap();
    let recovery = Recovery::start(&root);
    recovery.keep(asteroid(1));
    assert_eq!(offered(&recovery), []);
    assert!(recovery.take_problem().is_some());
    fs::remove_file(&root).unwrap();
    recovery.flush();
    // Windows may refuse to remove a folder while a lock in it is held.
    #[cfg(unix)]
    fs::remove_dir_all(&root).unwrap();
    recovery.keep(asteroid(2));
    drop(recovery);
    wait_until(|| offered(&Recovery::start(&root)) == [asteroid(2)]);
}

#[test]
fn damaged_files_are_set_aside_and_the_rest_come_newest_first() {
    let root = tempfile::tempdir().unwrap();
    let cut = &FIXTURE.as_bytes()[..FIXTURE.len() - 9];
    leave(root.path(), "run-cut", cut);
    leave(root.path(), "run-zeros", &[0; 64]);
    let newer = leave(root.path(), "run-newer", b"// Gridfall recovery copy (version: 99, a: B)\n");
    for size in [2, 3, 1] {
        let file = leave(
            root.path(),
            &format!("run-{size}"),
            asteroid(size).to_text().unwrap().as_bytes(),
        );
        let time = SystemTime::UNIX_EPOCH + Duration::from_hours(size as u64);
        File::options().write(true).open(file).unwrap().set_modified(time).unwrap();
    }
    let recovery = Recovery::start(root.path());
    let mut kept: Vec<_> =
        recovery.abandoned_copies().set_aside.iter().flat_map(fs::read).collect();
    kept.sort();
    assert_eq!(kept, [&[0; 64], cut]);
    assert_eq!(offered(&recovery), [3, 2, 1].map(asteroid));
    drop(recovery);
    assert!(newer.exists());
}

#[test]
fn the_first_version_of_the_file_is_still_read_and_opens_as_a_puzzle() {
    let copy = RecoveryCopy::from_text(FIXTURE).unwrap();
    assert_eq!(copy.path, Some("/home/user/Головоломки/rocks.ron".into()));
    assert_eq!(copy.fingerprint, Some(Fingerprint::of(b"foobar")));
    assert_eq!(
        copy.work.document.puzzle,
        copy_of("Asteroids(asteroids: [5, 10, -5])").work.document.puzzle
    );
    assert_eq!(Document::from_ron(FIXTURE), Ok(copy.work.document));
}

#[test]
fn the_second_version_holds_a_collection() {
    let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/recovery-v2.ron"));
    let copy = RecoveryCopy::from_text(text).unwrap();
    assert_eq!(copy.work.document.puzzle.kind(), Kind::Asteroids);
    assert_eq!(copy.work.documents().count(), text.matches("puzzle:").count());
    assert_eq!(RecoveryCopy::from_text(&copy.to_text().unwrap()), Ok(copy));
}

#[test]
fn the_third_version_holds_a_puzzle_that_was_being_copied_in() {
    let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/recovery-v3.ron"));
    let typed = copy_of("Skyscrapers(size: 3, top: [3, 1, 0])");
    let typed = RecoveryCopy { holder: Holder::Copying(2), ..typed };
    assert_eq!(RecoveryCopy::from_text(&typed.to_text().unwrap()).as_ref(), Ok(&typed));
    assert_eq!(RecoveryCopy::from_text(text), Ok(typed));
}

#[test]
fn of_a_collection_too_large_for_a_file_the_changed_puzzles_are_kept_with_no_path() {
    let [first, second, edited] = [1, 2, 3].map(|size| asteroid(size).work.document);
    let huge = Document { notes: "n".repeat(MAX_FILE_BYTES), ..first.clone() };
    let mut work = Work::at(0, Collection::from_iter([first, huge, second.clone()])).unwrap();
    work.document = edited.clone();
    let work = work.turned_to(2).unwrap();
    let copy = RecoveryCopy { work, path: Some("book.ron".into()), ..asteroid(1) };
    let back = RecoveryCopy::from_text(&copy.to_text().unwrap()).unwrap();
    assert!(back.path.is_none() && back.work.documents().eq([&second, &edited]));
}

#[cfg(unix)]
#[test]
fn any_path_survives() {
    use std::os::unix::ffi::OsStrExt;
    for name in [&b"/tmp/\xcf\xe0\xf0\xea.ron"[..], b"two\nlines \"and\" \\ */.ron"] {
        let path = Some(std::ffi::OsStr::from_bytes(name).into());
        let copy = RecoveryCopy { path, fingerprint: Some(Fingerprint::of(name)), ..asteroid(1) };
        assert_eq!(RecoveryCopy::from_text(&copy.to_text().unwrap()), Ok(copy));
    }
}
