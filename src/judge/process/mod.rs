//! A running program, watched for its time, its memory and its output.

mod group;
mod usage;

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use crate::engine::Control;
use group::ProcessGroup;

pub(super) const MOST_MEMORY_MIB: u64 = 1024;
pub(super) const MOST_COMPILER_MEMORY_MIB: u64 = 2048;
/// The most threads that a program may have on Linux, or processes on other systems.
pub(super) const MOST_TASKS: usize = 64;
/// A driver prints this when it has answered one input and waits for the next.
const DONE_MARK: &[u8] = b"\n#done#\n";
/// How many bytes, at least, are kept from the end of each output stream. An answer comes last.
const KEPT_BYTES: usize = 1 << 20;
const TIME_PER_PRINTED_MIB: Duration = Duration::from_secs(2);
/// A line is often flushed by itself, which is slow on a busy machine however short the line is.
const TIME_PER_PRINTED_LINE: Duration = Duration::from_micros(100);
/// Time spent waiting for a core does not count against a program, up to this many times its limit.
const MOST_LIMITS_WITHOUT_CORE: u32 = 4;
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// How long the pipes are read after the program has ended.
const LAST_OUTPUT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    /// How much longer than `time` the program may take while it keeps printing.
    pub(super) printing_time: Duration,
    /// The cap on the program's memory. `None` caps neither its memory nor its tasks.
    pub(super) memory_mib: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    /// The driver has answered, and waits for another input.
    Waiting,
    TooSlow,
    TooMuchMemory,
    TooManyTasks,
}

impl Ending {
    pub(super) fn is_success(self) -> bool {
        self == Self::Waiting || matches!(self, Self::Exited(status) if status.success())
    }
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) out: String,
    pub(super) err: String,
}

/// What was printed on standard output (0) or on standard error (1).
type Chunk = (usize, Vec<u8>);

/// A running program and its output. It ends, with all that it has started, when this is dropped.
pub(super) struct Process {
    group: ProcessGroup,
    chunks: Receiver<Chunk>,
}

impl Process {
    pub(super) fn start(mut command: Command, input: Stdio) -> io::Result<Self> {
        let ((out, out_end), (err, err_end)) = (io::pipe()?, io::pipe()?);
        command.stdin(input).stdout(out_end).stderr(err_end);
        let group = ProcessGroup::start(command)?;
        let (sender, chunks) = sync_channel(16);
        for (stream, pipe) in [out, err].into_iter().enumerate() {
            let sender = sender.clone();
            std::thread::Builder::new().spawn(move || forward(stream, pipe, &sender))?;
        }
        Ok(Self { group, chunks })
    }

    /// Tells a driver that waits to take its next input.
    pub(super) fn resume(&mut self) {
        let _has_ended = self.group.input().map(|pipe| pipe.write_all(b"\n"));
    }

    /// Collects output until the program ends, waits for its next input, or exceeds `limits`. A
    /// cancelled wait ends as `TooSlow`.
    pub(super) fn wait(&mut self, limits: Limits, control: &Control) -> io::Result<Run> {
        let (start, mut looked) = (Instant::now(), Instant::now());
        let (mut streams, mut extra) = ([Vec::new(), Vec::new()], Duration::ZERO);
        let earlier_wait = usage::time_without_core(self.group.id());
        let mut exit: Option<(ExitStatus, Instant)> = None;
        let ending = loop {
            match self.chunks.recv_timeout(LOOK_EVERY) {
                Ok((stream, chunk)) => {
                    extra += time_to_print(&chunk);
                    keep_end(&mut streams[stream], &chunk);
                }
                Err(RecvTimeoutError::Disconnected) => match self.group.try_wait()? {
                    Some(status) => break Ending::Exited(status),
                    None => std::thread::sleep(Duration::from_micros(200)),
                },
                Err(RecvTimeoutError::Timeout) => {}
            }
            if streams[0].ends_with(DONE_MARK) {
                streams[0].truncate(streams[0].len() - DONE_MARK.len());
                break Ending::Waiting;
            } else if looked.elapsed() < LOOK_EVERY {
                continue;
            }
            looked = Instant::now();
            exit = exit.or(self.group.try_wait()?.map(|status| (status, looked)));
            let wait = usage::time_without_core(self.group.id()).saturating_sub(earlier_wait);
            let excused =
                extra.min(limits.printing_time) + wait.min(MOST_LIMITS_WITHOUT_CORE * limits.time);
            let is_late = start.elapsed() > limits.time + excused;
            let ending = match exit {
                // A child that the program has left behind holds the pipes open.
                Some((status, at)) => {
                    (at.elapsed() > LAST_OUTPUT).then_some(Ending::Exited(status))
                }
                None if is_late || control.check().is_err() => Some(Ending::TooSlow),
                None => limits.memory_mib.and_then(|most| self.excess(most)),
            };
            if let Some(ending) = ending {
                break ending;
            }
        };
        let [out, err] = streams.map(|it| String::from_utf8_lossy(&it).replace("\r\n", "\n"));
        Ok(Run { ending, out, err })
    }

    fn excess(&self, most_memory_mib: u64) -> Option<Ending> {
        let usage = usage::of(self.group.id());
        let memory = (usage.bytes > most_memory_mib << 20).then_some(Ending::TooMuchMemory);
        memory.or((usage.tasks > MOST_TASKS).then_some(Ending::TooManyTasks))
    }
}

fn time_to_print(output: &[u8]) -> Duration {
    let lines = output.iter().filter(|&&byte| byte == b'\n').count();
    TIME_PER_PRINTED_MIB * output.len() as u32 / (1 << 20) + TIME_PER_PRINTED_LINE * lines as u32
}

fn forward(stream: usize, mut pipe: impl Read, sender: &SyncSender<Chunk>) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        if sender.send((stream, buffer[..count].to_vec())).is_err() {
            return;
        }
    }
}

fn keep_end(kept: &mut Vec<u8>, chunk: &[u8]) {
    if kept.len() > 2 * KEPT_BYTES {
        kept.drain(..kept.len() - KEPT_BYTES);
    }
    kept.extend(chunk);
}

#[test]
#[cfg(unix)]
fn many_short_lines_earn_the_time_that_flushing_them_takes() {
    let ending_with = |printing_time| {
        let mut command = Command::new("sh");
        command.args(["-c", "yes '' | head -n 100000; sleep 2"]);
        let limits = Limits { time: Duration::from_secs(1), printing_time, memory_mib: None };
        let mut process = Process::start(command, Stdio::null()).unwrap();
        process.wait(limits, &Control::default()).unwrap().ending
    };
    assert!(ending_with(Duration::from_secs(60)).is_success());
    assert!(ending_with(Duration::ZERO) == Ending::TooSlow);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_shares_its_core_is_not_late_for_that() {
    // Three processes on one core each work for 0.6 s, which takes 1.8 s or more.
    let program = "import os, time\n\
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\n\
        os.fork() and os.fork()\n\
        while time.thread_time() < 0.6: pass";
    let mut command = Command::new("/usr/bin/python3");
    command.args(["-c", program]);
    let time = Duration::from_millis(1500);
    let limits = Limits { time, printing_time: Duration::ZERO, memory_mib: None };
    let mut process = Process::start(command, Stdio::null()).unwrap();
    assert!(process.wait(limits, &Control::default()).unwrap().ending.is_success());
}
