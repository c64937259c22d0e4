//! What a learner's program cannot reach, and that it ends.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use super::*;

/// Whether a judged Python program can run `act` without an error. The judge has the user's file
/// open, and a variable set.
fn succeeds(act: &str, folder: &TempDir, flags: &[&str]) -> bool {
    let program = format!(
        "import os, resource, socket, threading, time\nos.chdir({:?})\n\
        def asteroidCollision(row):\n    try:\n        {act}\n    except Exception:\n        return [0]\n    return [7]",
        folder.path()
    );
    fs::write(folder.path().join("a.py"), program).unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", r#"exec "$@" 9< marks"#, "sh", env!("CARGO_BIN_EXE_gridfall-cli")]);
    command.args(["judge", "--json", "--kind", "asteroids", "--source", "a.py"]).args(flags);
    reply(command.current_dir(folder).env("TEACHERS_NOTE", "1"))["got"] == "7"
}

#[test]
fn a_program_has_its_own_folder_and_nothing_of_the_users() {
    let folder = TempDir::new().unwrap();
    let marks = folder.path().join("marks");
    fs::write(&marks, "kept").unwrap();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = UnixListener::bind(folder.path().join("socket")).unwrap();
    let [tcp, udp] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    for act in [
        "open('marks').read()",
        "open('marks', 'a')",
        "os.remove('marks')",
        "os.truncate('marks', 0)",
        "os.chmod('marks', 0)",
        "os.utime('marks', (0, 0))",
        "os.listdir()",
        "os.read(9, 1)",
        "os.symlink(os.path.abspath('marks'), os.environ['HOME'] + '/output.txt')",
        "os.link('marks', os.environ['HOME'] + '/output.txt')",
        "os.environ['TEACHERS_NOTE']",
        "open(f'/proc/{os.getppid()}/environ')",
        "os.kill(os.getppid(), 0)",
        &format!("socket.create_connection(('127.0.0.1', {tcp}))"),
        &format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'a', ('127.0.0.1', {udp}))"),
        "socket.socket(socket.AF_UNIX).connect('socket')",
        "os.fork() or os._exit(0)",
        "bytes(2 << 30)",
        "resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))",
        "threading.stack_size(1 << 16); [threading.Thread(target=time.sleep, args=[9], daemon=True).start() for _ in range(200)]; time.sleep(1)",
        "shared = __import__('mmap').mmap(-1, 2 << 30); [shared.write(bytes(1 << 20)) for _ in range(2048)]",
    ] {
        assert!(!succeeds(act, &folder, &[]), "{act}");
    }
    assert_eq!(fs::read_to_string(marks).unwrap(), "kept");
    assert!(succeeds("open(os.environ['HOME'] + '/notes', 'w').write('a')", &folder, &[]));
    assert!(succeeds("open('marks').read()", &folder, &["--unconfined"]));
}

#[test]
fn nor_has_its_compiler() {
    let folder = TempDir::new().unwrap();
    let marks = folder.path().join("marks");
    fs::write(&marks, "the secret marks").unwrap();
    for (name, text) in [
        ("a.c", format!("#include {marks:?}\nint main() {{ getchar(); }}")),
        (
            "a.rs",
            format!("compile_error!(include_str!({marks:?}));\nfn main() {{ std::io::stdin(); }}"),
        ),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
        let reply = reply(command("asteroids", &folder).args(["--json", "--source", name]));
        assert!(!reply.to_string().contains("secret"), "{reply}");
        assert_has(reply, json!({ "verdict": "does-not-compile", "message": "Permission denied" }));
    }
}

/// The arguments for a command that starts a child, notes both their ids, and never ends.
const ENDLESS: [&str; 4] = ["--", "sh", "-c", "sleep 600 & echo $$ $! >> ids; wait"];

fn soon(is_so: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        is_so()
    })
}

fn is_alive(process: &Path) -> bool {
    fs::read_to_string(process.join("stat")).is_ok_and(|it| !it.contains(") Z"))
}

fn assert_all_end(folder: &TempDir) {
    let ids = fs::read_to_string(folder.path().join("ids")).unwrap();
    assert!(
        soon(|| !ids.split_whitespace().any(|id| is_alive(&Path::new("/proc").join(id)))),
        "{ids}"
    );
}

#[test]
fn an_endless_program_is_stopped_with_its_children() {
    let folder = TempDir::new().unwrap();
    let reply = reply(command("asteroids", &folder).arg("--json").args(ENDLESS));
    assert_has(reply, json!({ "verdict": "too-slow", "input": [1, 1] }));
    assert_all_end(&folder);
}

#[test]
fn so_it_is_when_the_judge_is_interrupted_or_killed() {
    for (signal, status) in [("INT", Some(2)), ("KILL", None)] {
        let folder = TempDir::new().unwrap();
        let mut judge =
            command("asteroids", &folder).args(ENDLESS).stderr(Stdio::null()).spawn().unwrap();
        assert!(soon(
            || fs::read_to_string(folder.path().join("ids")).is_ok_and(|it| it.ends_with('\n'))
        ));
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", judge.id())])
            .status()
            .unwrap();
        assert_eq!(judge.wait().unwrap().code(), status);
        assert_all_end(&folder);
    }
}

#[test]
fn a_program_cannot_slip_away_from_a_judge_that_is_killed() {
    let (folder, name) = (TempDir::new().unwrap(), format!("spin{}", std::process::id()));
    let program = format!(
        "import ctypes\ndef asteroidCollision(row):\n    c = ctypes.CDLL(None)\n    c.setsid(); c.setpgid(0, 0); c.prctl(15, b'{name}')\n    while True: pass"
    );
    fs::write(folder.path().join("a.py"), program).unwrap();
    let mut command = command("asteroids", &folder);
    let mut judge =
        command.args(["--source", "a.py"]).env("TMPDIR", folder.path()).spawn().unwrap();
    let is_running = || {
        let mut all = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path());
        all.any(|it| {
            fs::read_to_string(it.join("comm")).is_ok_and(|it| it.trim() == name) && is_alive(&it)
        })
    };
    assert!(soon(is_running));
    judge.kill().and_then(|()| judge.wait()).unwrap();
    assert!(soon(|| !is_running()));
}
