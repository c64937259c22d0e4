//! A system that gives no way to shut off files, such as Windows. The user is asked first.

use std::ffi::OsString;
use std::process::Command;

use super::Confinement;

pub(super) const CAN_SHUT_OFF_NETWORK: bool = false;

pub(crate) fn can_shut_off_files() -> bool {
    false
}

/// Does nothing on this system, where a program is started directly.
pub(crate) fn enter_if_asked() {}

pub(super) fn command(_: &Confinement, words: &[OsString]) -> Command {
    super::without_variables(words)
}
