//! A process and all that it starts. They end when this is dropped, and when Gridfall ends in any
//! way.

use std::io;
use std::process::{ChildStdin, Command, ExitStatus};

#[cfg(unix)]
pub(super) struct ProcessGroup {
    child: std::process::Child,
    /// A shell that leads the process group, and kills the group once its input, which only
    /// Gridfall holds, is closed.
    watchdog: std::process::Child,
}

#[cfg(unix)]
impl ProcessGroup {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        let mut watchdog = Command::new("/bin/sh");
        watchdog.args(["-c", "read line; kill -s KILL 0"]).env_clear().process_group(0);
        watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut watchdog = watchdog.spawn()?;
        let child = command.process_group(watchdog.id() as i32).spawn();
        Ok(Self { child: child.inspect_err(|_| _ = watchdog.wait())?, watchdog })
    }

    pub(super) fn input(&mut self) -> Option<&mut ChildStdin> {
        self.child.stdin.as_mut()
    }
}

#[cfg(unix)]
impl Drop for ProcessGroup {
    fn drop(&mut self) {
        use nix::sys::signal::{SIGKILL, killpg};
        let _ = killpg(nix::unistd::Pid::from_raw(self.watchdog.id() as i32), SIGKILL);
        // A command that is not confined may have left the group.
        let _ = (self.child.kill(), self.child.wait(), self.watchdog.wait());
    }
}

/// A process and all that it starts, as a job that Windows ends when its last handle is closed.
#[cfg(windows)]
pub(super) struct ProcessGroup {
    child: Box<dyn process_wrap::std::ChildWrapper>,
}

#[cfg(windows)]
impl ProcessGroup {
    pub(super) fn start(command: Command) -> io::Result<Self> {
        use process_wrap::std::{CommandWrap, CreationFlags, JobObject, KillOnDrop};
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(JobObject).wrap(KillOnDrop);
        Ok(Self { child: command.spawn()? })
    }

    pub(super) fn input(&mut self) -> Option<&mut ChildStdin> {
        self.child.stdin().as_mut()
    }
}

impl ProcessGroup {
    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}
