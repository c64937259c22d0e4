//! Confinement by the system's sandbox, through `sandbox-exec`.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::{Confinement, Role};

pub(super) const CAN_SHUT_OFF_NETWORK: bool = false;
const SANDBOX: &str = "/usr/bin/sandbox-exec";
/// The sandbox profile. Of the rules that match, the last decides. Paths are parameters, so that
/// none is read as a rule.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network* mach-lookup appleevent-send lsopen signal file-write* file-read-data)
(allow signal (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read-data (literal "/") (literal "/dev/urandom") (literal "/dev/random")
    (subpath "/System/Library") (subpath "/System/Volumes/Preboot") (subpath "/usr") (subpath "/bin")
    (subpath "/Library/Apple") (subpath "/Library/Developer") (subpath "/Library/Frameworks")
    (subpath "/Applications/Xcode.app") (subpath "/opt/homebrew") (subpath "/private/var/select")
    (subpath "/private/var/db/dyld") (subpath "/private/var/db/timezone")
    (literal "/private/etc/fpc.cfg"))
(allow file-read-data file-write* (literal "/dev/null") (subpath "/dev/fd") (subpath (param "OWN")))
"#;

pub(crate) fn can_shut_off_files() -> bool {
    Path::new(SANDBOX).exists()
}

/// Does nothing on macOS, where `sandbox-exec` confines the program instead of a copy of Gridfall.
pub(crate) fn enter_if_asked() {}

pub(super) fn command(confinement: &Confinement, words: &[OsString]) -> Command {
    let Some(readable) = &confinement.readable else { return super::without_variables(words) };
    let (mut command, mut profile) =
        (super::without_variables(&[SANDBOX.into()]), PROFILE.to_owned());
    let mut define = |name: &str, path: &Path| {
        let mut definition = OsString::from(format!("{name}="));
        definition.push(path.canonicalize().as_deref().unwrap_or(path));
        command.arg("-D").arg(definition);
    };
    define("OWN", &confinement.folder);
    for (number, path) in readable.iter().enumerate() {
        define(&format!("READ{number}"), path);
        profile += &format!("(allow file-read-data (subpath (param \"READ{number}\")))\n");
    }
    if confinement.role == Role::Learner {
        profile += "(deny process-fork)";
    }
    command.args(["-p", &profile]).args(words);
    command
}
