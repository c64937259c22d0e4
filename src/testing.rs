//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// So many cases of a property, the same on every run. A failing one is shrunk and printed.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// From now on this thread, and whatever it starts, sees a kernel that has no Landlock.
#[cfg(all(target_os = "linux", feature = "gui"))]
pub(crate) fn take_landlock_from_this_thread() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let calls = [(nix::libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let (refusal, machine) =
        (SeccompAction::Errno(nix::libc::ENOSYS as u32), std::env::consts::ARCH);
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, refusal, machine.try_into().unwrap());
    seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
}
