//! The real program under a screen reader, and under Wayland with the desktop portal.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use super::screen::{PROGRAM, Screen, wait_for};
use super::{GRID, asteroids_in, row_file};

#[test]
fn a_puzzle_is_read_and_played_through_at_spi() {
    let screen = Screen::new().with_bus();
    let enable = "call --session --dest org.a11y.Bus --object-path /org/a11y/bus \
        --method org.freedesktop.DBus.Properties.Set org.a11y.Status IsEnabled <true>";
    screen.output("gdbus", &Vec::from_iter(enable.split(' '))).unwrap();
    fs::write(screen.file("grid.ron"), GRID).unwrap();
    let _program = screen.start(Some(&screen.file("grid.ron")));
    screen.focus("grid.ron — ");
    // Debian's own Python, which has its pyatspi.
    let mut reader = screen.command("/usr/bin/python3");
    let output = reader.args(["-c", include_str!("screen_reader.py")]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn under_wayland_the_portal_gives_the_theme_and_saves_a_file() {
    let mut screen = Screen::new().with_bus();
    let set_scheme = |screen: &Screen, scheme| {
        screen
            .output("gsettings", &["set", "org.gnome.desktop.interface", "color-scheme", scheme])
            .unwrap();
    };
    set_scheme(&screen, "prefer-dark");
    let mut weston = screen.command("weston");
    weston.args(["--backend=x11-backend.so", "--use-pixman", "--socket=wayland"]);
    weston.args(["--width=1380", "--height=870"]);
    screen.serve(&mut weston, "weston.log");
    wait_for("Weston", || screen.file("wayland").exists().then_some(()));

    // No tool lists Wayland's windows, so each client logs what it says and hears.
    let path = row_file(&screen, 2);
    for (program, name, log) in [
        ("/usr/libexec/xdg-desktop-portal-gtk", "org.freedesktop.impl.portal.desktop.gtk", "gtk"),
        ("/usr/libexec/xdg-desktop-portal", "org.freedesktop.portal.Desktop", "portal"),
        (PROGRAM, "", "gridfall"),
    ] {
        let mut client = screen.command(program);
        client
            .env_remove("DISPLAY")
            .env("XDG_CURRENT_DESKTOP", "GNOME")
            .args(name.is_empty().then_some(&path));
        screen.serve(client.env("WAYLAND_DISPLAY", "wayland").env("WAYLAND_DEBUG", "1"), log);
        if !name.is_empty() {
            screen.output("gdbus", &["wait", "--session", "--timeout", "90", name]).unwrap();
        }
    }
    let wait_for_log = |log: &str, parts: &[&str]| {
        wait_for(&format!("{parts:?} in the log of {log}"), || {
            let text = fs::read_to_string(screen.file(log)).ok()?;
            text.lines().any(|line| parts.iter().all(|part| line.contains(part))).then_some(())
        });
        sleep(Duration::from_secs(2));
    };
    wait_for_log("gridfall", &["set_title(\"row.ron — "]);
    wait_for_log("gridfall", &["wl_keyboard", ".enter("]);
    wait_for("the dark theme", || screen.is_dark_at(1150, 700).then_some(()));
    set_scheme(&screen, "default");
    wait_for("the light theme", || (!screen.is_dark_at(1150, 700)).then_some(()));

    screen.keys("F4 a ctrl+shift+s");
    wait_for_log("gtk", &["wl_keyboard", ".enter("]);
    screen.type_path("ctrl+a", &screen.file("second.ron"));
    wait_for_log("gridfall", &["set_title(\"second.ron — "]);
    assert_eq!(asteroids_in(&screen.file("second.ron")), 3);
}
