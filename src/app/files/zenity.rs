//! The file dialog of a Linux desktop with no portal.
//!
//! rfd can run zenity too, but gives it no title or parent, cannot close it, and reports its
//! failure as Cancel.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use raw_window_handle::HasWindowHandle;

use super::path_request::PathRequest;
use super::x11_parent;
use crate::engine::Control;

/// Left to itself, zenity exits with 1 both on Cancel and when it cannot start.
const CANCELLED: i32 = 42;

pub(super) struct Zenity {
    x11_parent: Option<u32>,
    running: Mutex<Option<Child>>,
}

impl Zenity {
    pub(super) fn over(window: &impl HasWindowHandle) -> Self {
        Self { x11_parent: x11_parent::window_id(window), running: Mutex::new(None) }
    }

    /// No paths for Cancel, and `None` if it failed.
    pub(super) fn ask(&self, request: &PathRequest, control: &Control) -> Option<Vec<PathBuf>> {
        let mut running = self.running();
        control.check().ok()?;
        let child = running.insert(Self::command(request).spawn().ok()?);
        let (process, mut output) = (child.id(), child.stdout.take()?);
        drop(running);
        if let Some(parent) = self.x11_parent {
            x11_parent::adopt(parent, process, || self.is_running(process));
        }
        let mut lines = String::new();
        let read = output.read_to_string(&mut lines);
        // Once this one is cancelled, what is running may be the next.
        let mut child = self.running().take_if(|_| control.check().is_ok())?;
        match child.wait().ok()?.code()? {
            0 => read.ok().map(|_| lines.lines().map(PathBuf::from).collect()),
            CANCELLED => Some(Vec::new()),
            _ => None,
        }
    }

    pub(super) fn close(&self) {
        if let Some(mut child) = self.running().take() {
            child.kill().and_then(|()| child.wait()).ok();
        }
    }

    fn is_running(&self, process: u32) -> bool {
        let mut running = self.running();
        running.as_mut().is_some_and(|it| it.id() == process && matches!(it.try_wait(), Ok(None)))
    }

    fn running(&self) -> MutexGuard<'_, Option<Child>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn command(request: &PathRequest) -> Command {
        let mut command = Command::new("zenity");
        command.args(["--file-selection", "--modal", &format!("--title={}", request.title)]);
        command.arg("--filename").arg(request.suggested_path());
        match request.save_as {
            Some(_) => command.args(["--save", "--confirm-overwrite"]),
            None if request.is_folder => command.arg("--directory"),
            None => command.args(["--multiple", "--separator=\n"]),
        };
        for (name, extensions) in request.patterns() {
            let pattern = |it: String| if it == "*" { it } else { format!("*.{it}") };
            let patterns: Vec<String> = extensions.into_iter().map(pattern).collect();
            command.arg(format!("--file-filter={name} | {}", patterns.join(" ")));
        }
        command.envs(["ZENITY_CANCEL", "ZENITY_ESC"].map(|name| (name, CANCELLED.to_string())));
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        command
    }
}
