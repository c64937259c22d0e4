//! The files that a confined program can reach, kept by Landlock.

use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::judge::toolchain::installed_under;

/// The Landlock version to ask for. A kernel with an earlier one enforces what it knows, and the
/// system call filter does the rest.
const VERSION: ABI = ABI::V6;
const SYSTEM_PREFIXES: [&str; 4] = ["/", "/usr", "/usr/local", "/home/linuxbrew/.linuxbrew"];
const SYSTEM_FILES: [&str; 11] = [
    "/usr/share",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/urandom",
    "/dev/random",
    "/dev/zero",
    "/proc/self",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];

pub(crate) fn can_shut_off_files() -> bool {
    least_ruleset().and_then(Ruleset::create).is_ok()
}

fn least_ruleset() -> Result<Ruleset, RulesetError> {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_all(ABI::V1))
}

/// The rules that shut off all files but these and the system's. They hold once they are applied.
pub(super) fn all_but(readable: &[PathBuf], own: &[&Path]) -> Result<RulesetCreated, RulesetError> {
    let system = SYSTEM_PREFIXES.iter().flat_map(|it| installed_under(it.as_ref()));
    let readable = system.chain(SYSTEM_FILES.map(PathBuf::from)).chain(readable.iter().cloned());
    // With a link or a pipe as its answer file, a program could make Gridfall hang, or read a file
    // on its behalf.
    let special = AccessFs::MakeSym
        | AccessFs::MakeFifo
        | AccessFs::MakeSock
        | AccessFs::MakeChar
        | AccessFs::MakeBlock;
    let ruleset = least_ruleset()?.set_compatibility(CompatLevel::BestEffort);
    ruleset
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(
            own.iter().copied().chain(["/dev/null".as_ref()]),
            AccessFs::from_all(VERSION) & !special,
        ))
}
