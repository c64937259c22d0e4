//! The system calls that a confined program may make. Any other fails as if the kernel lacked it.
//!
//! Landlock alone would leave it most sockets, new processes, the user's keys, and the modes and
//! dates of the user's files.

use std::collections::BTreeMap;
use std::error::Error;

use nix::libc::{self, *};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Role;

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files, as far as Landlock lets the program reach them.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_openat, SYS_close, SYS_close_range, SYS_lseek, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat2, SYS_flock, SYS_umask, SYS_dup, SYS_dup3, SYS_pipe2, SYS_socketpair, SYS_recvfrom,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Waiting, and the time.
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_clock_gettime,
    SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getitimer, SYS_setitimer, SYS_wait4, SYS_waitid,
    // The program's own process: its life, signals and identity.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_prctl, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getgroups, SYS_getrusage, SYS_getrandom, SYS_getcpu, SYS_getpriority,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_uname, SYS_sysinfo, SYS_capget,
];
const OF_COMPILERS: &[c_long] = &[SYS_clone, SYS_fchmod, SYS_fchmodat, SYS_linkat];
/// What a debugger needs beyond a compiler's calls, and what its parent needs to confine itself further.
#[rustfmt::skip]
const OF_DEBUGGERS: &[c_long] = &[
    SYS_ptrace, SYS_kill, SYS_tkill, SYS_tgkill,
    SYS_seccomp, SYS_landlock_create_ruleset, SYS_landlock_add_rule, SYS_landlock_restrict_self,
];

/// Older forms of the harmless calls, and of the compilers' calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: [&[c_long]; 2] = [
    &[
        SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
        SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
        SYS_epoll_create, SYS_epoll_wait, SYS_time, SYS_alarm, SYS_pause, SYS_getpgrp, SYS_getrlimit,
        SYS_arch_prctl,
    ],
    &[SYS_fork, SYS_vfork, SYS_chmod],
];
#[cfg(target_arch = "aarch64")]
const OLDER: [&[c_long]; 2] = [&[SYS_renameat], &[]];

/// The index of an argument, how it is compared, and with what.
type Condition = (u8, SeccompCmpOp, u64);

pub(super) fn allow_only_those_of(role: Role) -> Result<(), Box<dyn Error>> {
    let mut rules = BTreeMap::<c_long, Vec<SeccompRule>>::new();
    for (call, conditions) in conditional_calls() {
        let condition = |(index, comparison, value)| {
            let is_pointer =
                matches!((call, index), (libc::SYS_prlimit64, 2) | (libc::SYS_sendto, 4));
            let length = if is_pointer { SeccompCmpArgLen::Qword } else { SeccompCmpArgLen::Dword };
            SeccompCondition::new(index, length, comparison, value)
        };
        let conditions = conditions.into_iter().map(condition).collect::<Result<_, _>>()?;
        rules.entry(call).or_default().push(SeccompRule::new(conditions)?);
    }
    let further = match role {
        Role::Learner => Vec::new(),
        Role::Compiler => [OF_COMPILERS, OLDER[1]].concat(),
        Role::Debugger => [OF_DEBUGGERS, OF_COMPILERS, OLDER[1]].concat(),
    };
    rules.extend([HARMLESS, OLDER[0], &further].concat().into_iter().map(|it| (it, Vec::new())));
    let (refusal, machine) = (SeccompAction::Errno(ENOSYS as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(rules, refusal, SeccompAction::Allow, machine.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// The system calls that are allowed only with certain arguments. A call is allowed if all the
/// conditions of one of its rows hold.
fn conditional_calls() -> Vec<(c_long, Vec<Condition>)> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    const F_SETOWN_EX: u64 = 15;
    let (itself, thread) = (u64::from(std::process::id()), CLONE_THREAD as u64);
    let own_limit = |resource| (SYS_prlimit64, vec![(0, Eq, 0), (1, Eq, resource as _)]);
    let request = |request: Ioctl| (SYS_ioctl, vec![(1, Eq, request as _)]);
    vec![
        (SYS_clone, vec![(0, MaskedEq(thread), thread)]),
        (SYS_kill, vec![(0, Eq, itself)]),
        (SYS_tgkill, vec![(0, Eq, itself)]),
        // These two commands would aim a signal at another process.
        (SYS_fcntl, vec![(1, Ne, F_SETOWN as u64), (1, Ne, F_SETOWN_EX)]),
        // With no address, the program can write only to its own pair of sockets.
        (SYS_sendto, vec![(4, Eq, 0)]),
        // The program may read every limit. Root could raise any, so only these two may be set.
        (SYS_prlimit64, vec![(0, Eq, 0), (2, Eq, 0)]),
        own_limit(RLIMIT_STACK),
        own_limit(RLIMIT_NOFILE),
        request(TCGETS),
        request(FIONREAD),
        request(FIONBIO),
        request(FIOCLEX),
        request(FIONCLEX),
    ]
}
