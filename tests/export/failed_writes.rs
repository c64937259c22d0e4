//! Writes that the system stops. The window saves through the same function.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::{Desk, PROGRAM, complaint};

const NOBODY: u32 = 65534;

/// An earlier export that fits in the least room.
const OLD: &str = "<svg>\n<!-- Created with Gridfall -->\n";

/// Exports over `out/a` after `setup`, then prints what is in that folder.
fn script(setup: &str) -> String {
    format!(
        "{setup} && printf '{OLD}' >out/a || exit 1
        \"$0\" export --to pdf --out out/a city.ron; status=$?
        ls -A out; cat out/a; exit $status"
    )
}

fn assert_old_file_is_whole(command: &mut Command, reason: &str) {
    let desk = Desk::new();
    fs::create_dir(desk.path("out")).unwrap();
    let output = desk.run(command.arg(PROGRAM), "");
    assert_eq!(String::from_utf8_lossy(&output.stdout), format!("a\n{OLD}"));
    let said = complaint(output);
    assert!(said.contains(reason), "{said}");
}

#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let in_own_mounts = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount"]);
        command
    };
    if !in_own_mounts().arg("true").output().is_ok_and(|it| it.status.success()) {
        return eprintln!("skipped: this system does not let a test make a disk of its own");
    }
    let script = script("mount -t tmpfs -o size=1 none out");
    assert_old_file_is_whole(in_own_mounts().args(["sh", "-c", &script]), "the disk is full");
}

#[test]
fn a_write_that_is_cut_off_half_way_leaves_the_old_file_whole() {
    let script = script("trap '' XFSZ && ulimit -f 1");
    assert_old_file_is_whole(Command::new("sh").args(["-c", &script]), "a file so large");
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
