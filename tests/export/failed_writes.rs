//! Writes that the system stops. The window saves through the same function.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::libc::{ENOSPC, SYS_write};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp};
use seccompiler::{SeccompCondition, SeccompFilter, SeccompRule};

use super::{Desk, PROGRAM, complaint};

const NOBODY: u32 = 65534;

/// An earlier export, which a new one may replace.
const OLD: &str = "<svg>\n<!-- Created with Gridfall -->\n";

/// Exports over `out/a`, in a shell that has run `setup` and was started after `restrict`.
fn assert_old_file_is_whole(setup: &str, restrict: fn(), reason: &str) {
    let desk = Desk::new();
    fs::create_dir(desk.path("out")).unwrap();
    fs::write(desk.path("out/a"), OLD).unwrap();
    let script = format!("{setup} && exec \"$0\" export --to pdf --out out/a city.ron");
    let export = || {
        restrict();
        desk.run(Command::new("sh").args(["-c", &script, PROGRAM]), "")
    };
    let said = complaint(std::thread::scope(|scope| scope.spawn(export).join().unwrap()));
    assert!(said.contains(reason), "{said}");
    assert_eq!(fs::read_to_string(desk.path("out/a")).unwrap(), OLD);
    assert_eq!(desk.path("out").read_dir().unwrap().count(), 1);
}

/// Makes every write fail as on a full disk, in this thread and in the programs that it starts.
/// Standard output and standard error still work. Unlike mounting a small disk, this needs no rights.
fn fill_the_disk() -> Result<(), seccompiler::Error> {
    let to_a_file = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Gt, 2)?;
    let writes = [(SYS_write, vec![SeccompRule::new(vec![to_a_file])?])].into();
    let (refusal, machine) = (SeccompAction::Errno(ENOSPC as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(writes, SeccompAction::Allow, refusal, machine.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    assert_old_file_is_whole(":", || fill_the_disk().unwrap(), "the disk is full");
}

#[test]
fn a_write_that_is_cut_off_half_way_leaves_the_old_file_whole() {
    assert_old_file_is_whole("trap '' XFSZ && ulimit -f 1", || (), "a file so large");
}

#[test]
fn a_folder_without_permission_keeps_the_old_file_whole() {
    let desk = Desk::new();
    let allow = |name, mode| fs::set_permissions(desk.path(name), Permissions::from_mode(mode));
    fs::write(desk.path("a.pdf"), OLD).unwrap();
    let mut command = Command::new(PROGRAM);
    // Root may write anywhere, and nobody else may be able to reach the program where it is.
    if desk.path("").metadata().unwrap().uid() == 0 {
        assert!(desk.run(Command::new("install").arg(PROGRAM), "program").status.success());
        command = Command::new(desk.path("program"));
        command.uid(NOBODY).gid(NOBODY);
    }
    allow("a.pdf", 0o666).and(allow("city.ron", 0o644)).and(allow("", 0o555)).unwrap();
    let output = desk.run(&mut command, "export --out a.pdf city.ron");
    allow("", 0o700).unwrap();

    let said = complaint(output);
    assert!(said.contains("no permission"), "{said}");
    assert_eq!(fs::read_to_string(desk.path("a.pdf")).unwrap(), OLD);
}
