//! Confinement by Landlock, seccomp and resource limits.
//!
//! Gridfall starts a copy of itself with its orders in a variable. The copy restricts itself and
//! then becomes the program, so nothing has to run between `fork` and `exec`.

mod files;
mod system_calls;

use std::convert::Infallible;
use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use nix::sys::resource::{Resource, getrlimit, setrlimit};

use super::{Confinement, FAILURE_MARK, Role};
use crate::judge::process::{MOST_COMPILER_MEMORY_MIB, MOST_MEMORY_MIB};
pub(crate) use files::can_shut_off_files;

pub(super) const CAN_SHUT_OFF_NETWORK: bool = true;
const ORDERS: &str = "GRIDFALL_CONFINE";
const MIB: u64 = 1 << 20;

pub(super) fn command(confinement: &Confinement, words: &[OsString]) -> Command {
    // This name still holds after an upgrade has replaced the program's file.
    let mut command = super::without_variables(&["/proc/self/exe".into()]);
    #[cfg(test)]
    command.args(["--quiet", "--nocapture", "a_copy_of_the_tests_enters_confinement"]);
    command.env(ORDERS, serde_json::to_string(&(confinement, words)).unwrap_or_default());
    command
}

/// If this process is a copy that was started to confine a program, restricts it and becomes that
/// program, never returning. Both of Gridfall's executables call this first.
pub(crate) fn enter_if_asked() {
    if let Some(orders) = std::env::var_os(ORDERS) {
        let Err(error) = enter(orders.as_encoded_bytes());
        eprintln!("{FAILURE_MARK}{error}");
        std::process::exit(1);
    }
}

fn enter(orders: &[u8]) -> Result<Infallible, Box<dyn Error>> {
    let (confinement, words): (Confinement, Vec<OsString>) = serde_json::from_slice(orders)?;
    close_inherited_files()?;
    limit_resources(confinement.role)?;
    // The rules are made first, since that lists folders which the debugger's rules shut off.
    let rules = confinement.readable.as_ref().map(|it| files::all_but(it, &[&confinement.folder]));
    if let Some(debugger) = &confinement.debugger {
        start_debugger(debugger, &confinement)?;
    }
    if let Some(rules) = rules {
        rules?.restrict_self()?;
    }
    system_calls::allow_only_those_of(confinement.role)?;
    Err(Command::new(&words[0]).args(&words[1..]).env_remove(ORDERS).exec().into())
}

/// Starts a debugger that can reach what the program can, and the program's memory. Restrictions
/// add up, so this process can then take those rights from itself, and runs just as in a check.
fn start_debugger(words: &[OsString], confinement: &Confinement) -> Result<(), Box<dyn Error>> {
    if let Some(readable) = &confinement.readable {
        files::all_but(readable, &[&confinement.folder, "/proc/self".as_ref()])?.restrict_self()?;
    }
    // Unable to list its open files, gdb tries every number that one could have.
    let most_files = getrlimit(Resource::RLIMIT_NOFILE)?.1;
    setrlimit(Resource::RLIMIT_NOFILE, most_files.min(256), most_files)?;
    system_calls::allow_only_those_of(Role::Debugger)?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env_remove(ORDERS).env("PYTHONNOUSERSITE", "1");
    // It keeps standard error, so that the run is not over until its last event is written.
    command.stdin(Stdio::null()).stdout(Stdio::null()).spawn()?;
    Ok(())
}

/// Closes every file descriptor but the standard three. Whatever started Gridfall, or a graphics
/// driver, may have left a file or a socket open.
fn close_inherited_files() -> std::io::Result<()> {
    let names = std::fs::read_dir("/proc/self/fd")?.flatten().map(|it| it.file_name());
    let open = Vec::from_iter(names.filter_map(|name| name.to_str()?.parse::<i32>().ok()));
    open.into_iter().filter(|&number| number > 2).for_each(|it| _ = nix::unistd::close(it));
    Ok(())
}

fn limit_resources(role: Role) -> nix::Result<()> {
    let memory =
        MIB * if role == Role::Compiler { MOST_COMPILER_MEMORY_MIB } else { MOST_MEMORY_MIB };
    for (resource, wanted) in [
        // Unlike a limit on addresses, this leaves Java and Node.js the room that they only
        // reserve.
        (Resource::RLIMIT_DATA, memory),
        (Resource::RLIMIT_STACK, 64 * MIB),
        (Resource::RLIMIT_FSIZE, 64 * MIB),
        // Ends a loop even while Gridfall is suspended, and cannot watch the time.
        (Resource::RLIMIT_CPU, 900),
        // At 1, rather than 0, the kernel does not call a crash reporter either.
        (Resource::RLIMIT_CORE, 1),
    ] {
        let limit = wanted.min(getrlimit(resource)?.1);
        setrlimit(resource, limit, limit)?;
    }
    Ok(())
}

/// The entry point of a confined copy of the test harness, which has its own `main`.
#[cfg(test)]
#[test]
fn a_copy_of_the_tests_enters_confinement() {
    enter_if_asked();
    assert!(can_shut_off_files(), "the tests of learners' programs need Landlock");
}
