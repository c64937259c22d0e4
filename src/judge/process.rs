//! One run of a program, with no shell, within limits of time and output.
//!
//! Its streams are files. A pipe would stay open for as long as any child that it left behind.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::engine::{Control, Problem, problem};

pub(super) const MOST_OUTPUT_MIB: u64 = 4;
const POLL: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TooSlow,
    Flood,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) out: String,
    pub(super) err: String,
}

/// A process and all that it has started, which end when this is dropped.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        let _none_was_left = self.0.kill();
    }
}

pub(super) fn run(
    command: Command,
    input: &str,
    limit: Duration,
    control: &Control,
) -> Result<Run, Problem> {
    let name = command.get_program().to_string_lossy().into_owned();
    let run = watch(command, input, limit, control).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => problem!(Io, "judge-not-found", program = name),
        _ => problem!(Io, "judge-cannot-start", program = name, reason = error.to_string()),
    });
    control.check()?;
    run
}

fn watch(mut command: Command, input: &str, limit: Duration, control: &Control) -> io::Result<Run> {
    let (mut stdin, out, err) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(out.try_clone()?).stderr(err.try_clone()?);
    let (mut family, start) = (spawn(command)?, Instant::now());
    let ending = loop {
        let status = family.0.try_wait()?;
        if out.metadata()?.len() + err.metadata()?.len() > MOST_OUTPUT_MIB << 20 {
            break Ending::Flood;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if start.elapsed() > limit || control.check().is_err() {
            break Ending::TooSlow;
        }
        std::thread::sleep(POLL);
    };
    drop(family);
    Ok(Run { ending, out: text_of(out)?, err: text_of(err)? })
}

fn spawn(command: Command) -> io::Result<Family> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        command
            .wrap(process_wrap::std::CreationFlags(CREATE_NO_WINDOW))
            .wrap(process_wrap::std::JobObject);
    }
    command.spawn().map(Family)
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT_MIB << 20).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
