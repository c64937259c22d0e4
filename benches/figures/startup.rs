//! The real program on X11: its size, the time to its first frame, and its use of the CPU when
//! idle.

use std::process::{Child, Command};
use std::time::Duration;
use std::{env, fs, thread};

use super::{spread, timed};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridfall");

/// Whether the child's window is visible. It stays hidden until its first frame is painted.
fn is_shown(child: &mut Child) -> bool {
    assert!(child.try_wait().unwrap().is_none(), "the program has ended");
    let search = Command::new("xdotool")
        .args(["search", "--onlyvisible", "--pid", &child.id().to_string()])
        .output();
    search.expect("this needs xdotool").status.success()
}

/// The CPU time that the child has used, in hundredths of a second.
fn cpu_time(child: &Child) -> u64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

pub fn run() {
    println!("size {:.1} MB", fs::metadata(PROGRAM).unwrap().len() as f64 / 1e6);
    if env::var_os("DISPLAY").is_none() {
        return println!("The rest needs a display: xvfb-run -a cargo bench -- startup");
    }
    let (home, mut times) = (tempfile::tempdir().unwrap(), Vec::new());
    for run in 0..15 {
        let (mut child, time) = timed(|| {
            let mut child =
                Command::new(PROGRAM).env("GRIDFALL_HOME", home.path()).spawn().unwrap();
            while !is_shown(&mut child) {
                thread::sleep(Duration::from_millis(5));
            }
            child
        });
        times.push(time);
        if run == 0 {
            thread::sleep(Duration::from_secs(2));
            let before = cpu_time(&child);
            thread::sleep(Duration::from_secs(10));
            println!("idle for 10 s: {} ms of CPU", 10 * (cpu_time(&child) - before));
        }
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    println!("first frame {}", spread(times));
}
