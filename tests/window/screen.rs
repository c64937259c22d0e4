//! A screen of the test's own, with a window manager, and the real program on it.

use std::fs::{File, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::idle::wait_until_idle;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_gridfall");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
/// How long a screen must be idle before its programs count as done with a key.
const QUIET: Duration = Duration::from_millis(80);
/// The time for GTK's file dialog, which acts on a typed path only after a pause.
const GTK_QUIET: Duration = Duration::from_millis(300);

/// Ended when dropped, with no chance to tidy up.
pub struct Process(pub Child);

impl Process {
    pub fn lines(&mut self) -> impl Iterator<Item = String> + use<> {
        BufReader::new(self.0.stdout.take().unwrap()).lines().map_while(Result::ok)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

pub struct Screen {
    display: String,
    /// By the names of their logs. They go before the servers that they talk to.
    served: Vec<(&'static str, Process)>,
    servers: Vec<Process>,
    home: TempDir,
    /// With no session bus, the file dialogs are zenity's.
    bus: String,
    /// Software rendering takes every core, so the tests take turns.
    _turn: MutexGuard<'static, ()>,
}

impl Screen {
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let home = tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir();
        let home = home.unwrap();
        let mut server = Command::new("Xvfb");
        server.env("HOME", home.path());
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x900x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number = server.lines().next().unwrap();
        let mut screen = Self {
            display: format!(":{number}"),
            served: Vec::new(),
            servers: vec![server],
            home,
            bus: "disabled:".into(),
            _turn: turn,
        };
        screen
            .servers
            .insert(0, Process(screen.command("openbox").stderr(Stdio::null()).spawn().unwrap()));
        wait_for("the window manager", || screen.output("wmctrl", &["-m"]));
        screen
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Starts a session bus of its own.
    pub fn with_bus(mut self) -> Self {
        let mut bus = self.command("dbus-daemon");
        bus.args(["--session", "--nofork", "--print-address"]);
        let mut bus = Process(bus.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        self.bus = bus.lines().next().unwrap();
        self.servers.insert(0, bus);
        self
    }

    /// Runs a program until the screen goes, with what it complains of in this file.
    pub fn serve(&mut self, command: &mut Command, log: &'static str) {
        let file = File::create(self.file(log)).unwrap();
        let program = command.stdout(Stdio::null()).stderr(file).spawn();
        self.served.insert(0, (log, Process(program.expect("scripts/test installs it"))));
    }

    pub fn stop_serving(&mut self, log: &str) {
        self.served.retain(|(its_log, _)| *its_log != log);
    }

    /// Fails at once if a served program ends: the empty screen that it leaves proves nothing.
    #[track_caller]
    pub fn wait_while_serving(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        wait_for(what, || {
            let is_so = is_so(self);
            for (log, program) in self.served.iter_mut().rev() {
                assert_eq!(program.0.try_wait().unwrap(), None, "{log} ended before {what}");
            }
            is_so.then_some(())
        });
    }

    /// Whether one line of the log has all these parts.
    pub fn has_logged(&self, log: &str, parts: &[&str]) -> bool {
        let text = std::fs::read_to_string(self.file(log)).unwrap_or_default();
        text.lines().any(|line| parts.iter().all(|part| line.contains(part)))
    }

    /// Whether the pixel at this place is nearer to black than to white.
    pub fn is_dark_at(&self, x: i16, y: i16) -> bool {
        let (server, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let root = server.setup().roots[screen].root;
        let pixel = server.get_image(ImageFormat::Z_PIXMAP, root, x, y, 1, 1, !0).unwrap();
        pixel.reply().unwrap().data[1] < 128
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("DISPLAY", &self.display);
        command.env("HOME", self.home.path()).env("LANG", "C.UTF-8").env("NO_AT_BRIDGE", "1");
        command.env("GSETTINGS_BACKEND", "keyfile");
        command.env("DBUS_SESSION_BUS_ADDRESS", &self.bus).env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    pub fn output(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(program).args(arguments).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn start(&self, file: Option<&Path>) -> Process {
        Process(self.command(PROGRAM).args(file).spawn().unwrap())
    }

    /// Waits for a window whose title starts so, gives it the keyboard, and returns its id.
    #[track_caller]
    pub fn focus(&self, title: &str) -> String {
        self.focus_where(title, |_, its_title| its_title.starts_with(title))
    }

    #[track_caller]
    fn focus_where(&self, what: &str, fits: impl Fn(&str, &str) -> bool) -> String {
        let id = wait_for(what, || {
            self.output("wmctrl", &["-lx"])?.lines().find_map(|line| {
                let words: Vec<&str> = line.split_whitespace().collect();
                fits(words.get(2)?, &words.get(4..)?.join(" ")).then(|| words[0].to_owned())
            })
        });
        self.output("xdotool", &["windowactivate", "--sync", &id]);
        self.settle();
        id
    }

    /// Waits until every program on the screen has dealt with what it was given.
    pub fn settle(&self) {
        wait_until_idle(self.home.path(), QUIET);
    }

    pub fn has_dialog(&self) -> bool {
        self.output("wmctrl", &["-lx"]).is_none_or(|windows| windows.contains("zenity"))
    }

    pub fn keys(&self, keys: &str) {
        for key in keys.split(' ') {
            self.output("xdotool", &["key", key]).unwrap();
            self.settle();
        }
    }

    /// Types the path into the native dialog, after the key that selects its field.
    pub fn choose_in_dialog(&self, key: &str, path: &Path) {
        self.focus_where("the native dialog", |class, _| class.starts_with("zenity"));
        self.type_path(key, path);
    }

    pub fn type_path(&self, key: &str, path: &Path) {
        wait_until_idle(self.home.path(), GTK_QUIET);
        self.keys(key);
        self.output("xdotool", &["type", "--delay", "40", path.to_str().unwrap()]).unwrap();
        wait_until_idle(self.home.path(), GTK_QUIET);
        self.keys("Return");
    }

    /// The text of every recovery copy.
    pub fn recovery_copies(&self) -> String {
        fn texts(folder: &Path) -> String {
            let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
            let text = |path: &Path| {
                std::fs::read_to_string(path)
                    .ok()
                    .filter(|_| path.extension().is_some_and(|it| it == "ron"))
            };
            paths
                .map(
                    |path| {
                        if path.is_dir() { texts(&path) } else { text(&path).unwrap_or_default() }
                    },
                )
                .collect()
        }
        texts(&self.file(".local/share/gridfall/recovery"))
    }
}
