//! Waiting until the programs on a screen have nothing left to do, in place of a fixed sleep.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// An animation keeps a program at work, so no wait is longer than this.
const LONGEST: Duration = Duration::from_millis(1500);

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The folders in `/proc` of the processes that have this home folder.
fn processes_at(home: &Path) -> Vec<PathBuf> {
    let variable = format!("HOME={}", home.display());
    let is_at_home = |process: &PathBuf| {
        let environment = fs::read(process.join("environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|it| it == variable.as_bytes())
    };
    entries("/proc".as_ref()).filter(is_at_home).collect()
}

/// Whether any of its threads runs, waits for a core, or waits for the disk.
fn is_at_work(process: &Path) -> bool {
    entries(&process.join("task")).any(|thread| {
        let status = fs::read_to_string(thread.join("stat")).unwrap_or_default();
        status.rsplit_once(") ").is_some_and(|(_, fields)| fields.starts_with(['R', 'D']))
    })
}

/// Returns once every process with this home folder has been asleep for as long as `quiet`.
pub fn wait_until_idle(home: &Path, quiet: Duration) {
    let (processes, start) = (processes_at(home), Instant::now());
    let mut last_at_work = start;
    while last_at_work.elapsed() < quiet && start.elapsed() < LONGEST {
        sleep(Duration::from_millis(3));
        if processes.iter().any(|process| is_at_work(process)) {
            last_at_work = Instant::now();
        }
    }
}
