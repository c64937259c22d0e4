//! The real program on X11: its size, the time to its first frame, and its use of the CPU when
//! idle. `GRIDFALL_BASELINE` may name another build of it, whose first frame is timed by turns.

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

/// A running program, and the folder of its own files.
struct Started(
    Child,
    #[expect(dead_code, reason = "it is removed when dropped")] tempfile::TempDir,
);

impl Started {
    fn stop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// Starts the program as for the first time, and gives the time to its first frame.
fn start(program: &str) -> (Started, Duration) {
    let home = tempfile::tempdir().unwrap();
    timed(|| {
        let mut child = Command::new(program).env("GRIDFALL_HOME", home.path()).spawn().unwrap();
        while !is_shown(&mut child) {
            thread::sleep(Duration::from_millis(5));
        }
        Started(child, home)
    })
}

pub fn run() {
    println!("size {:.1} MB", fs::metadata(PROGRAM).unwrap().len() as f64 / 1e6);
    if env::var_os("DISPLAY").is_none() {
        return println!("The rest needs a display: xvfb-run -a cargo bench -- startup");
    }
    let mut child = start(PROGRAM).0;
    thread::sleep(Duration::from_secs(3));
    let before = cpu_time(&child.0);
    thread::sleep(Duration::from_secs(10));
    println!("idle for 10 s: {} ms of CPU", 10 * (cpu_time(&child.0) - before));

    let programs =
        Vec::from_iter([PROGRAM.to_owned()].into_iter().chain(env::var("GRIDFALL_BASELINE")));
    let mut times = vec![Vec::new(); programs.len()];
    for (index, program) in (0..25).flat_map(|_| programs.iter().enumerate()) {
        let (mut child, time) = start(program);
        times[index].push(time);
        child.stop();
    }
    // It has kept Xvfb from resetting itself between two starts.
    child.stop();
    times.iter_mut().for_each(|times| times.sort());
    let median = |times: &[Duration]| times[times.len() / 2].as_secs_f64();
    for (name, its_times) in ["first frame", "baseline   "].into_iter().zip(&times) {
        println!("{name} {}", spread(its_times.clone()));
    }
    times
        .get(1)
        .into_iter()
        .for_each(|baseline| println!("ratio {:.2}", median(&times[0]) / median(baseline)));
}
