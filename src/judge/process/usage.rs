//! What a running program takes of the machine.

use std::time::Duration;

#[derive(Default)]
pub(super) struct Usage {
    pub(super) bytes: u64,
    pub(super) tasks: usize,
}

/// The memory and threads of a process. On Linux a confined program has no children, so its tasks
/// are its threads.
#[cfg(target_os = "linux")]
pub(super) fn of(process: u32) -> Usage {
    let status = std::fs::read(format!("/proc/{process}/status")).unwrap_or_default();
    let status = String::from_utf8_lossy(&status);
    let number = |name| {
        let value = status.lines().find_map(|line| line.strip_prefix(name));
        value.and_then(|it| it.split_whitespace().next()?.parse::<u64>().ok()).unwrap_or(0)
    };
    Usage { bytes: number("VmRSS:") << 10, tasks: number("Threads:") as usize }
}

/// The memory and the number of processes of a process together with its descendants.
#[cfg(not(target_os = "linux"))]
pub(super) fn of(process: u32) -> Usage {
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
    let Ok(mut system) = System::new() else { return Usage::default() };
    let memory = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory);
    let mut others = system.processes().iter().collect::<Vec<_>>();
    let mut waiting = Vec::from_iter(others.extract_if(.., |it| *it.0 == Pid::from_u32(process)));
    let mut usage = Usage::default();
    while let Some((&id, member)) = waiting.pop() {
        usage = Usage { bytes: usage.bytes + member.memory(), tasks: usage.tasks + 1 };
        // An older process names a parent that has ended, and whose number is in use again.
        waiting.extend(others.extract_if(.., |(_, it)| {
            it.parent() == Some(id) && it.start_time() >= member.start_time()
        }));
    }
    usage
}

/// The longest that one of its threads has been ready to run and had no core. Only Linux tells.
pub(super) fn time_without_core(process: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten();
    let waits = threads.flatten().filter_map(|thread| {
        let times = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
        times.split(' ').nth(1)?.parse().ok()
    });
    Duration::from_nanos(waits.max().unwrap_or(0))
}
