//! The real program under a screen reader, and under Wayland with the desktop portal.

use std::fs;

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
    // Not `--use-pixman`: in Weston 10 it can crash when a window's frame grows its shared memory.
    weston.args(["--backend=x11-backend.so", "--socket=wayland", "--width=1380", "--height=870"]);
    screen.serve(&mut weston, "weston");
    screen.wait_while_serving("its socket", |screen| screen.file("wayland").exists());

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
    let wait_for_log = |screen: &mut Screen, log: &str, parts: &[&str]| {
        let what = format!("{parts:?} in the log of {log}");
        screen.wait_while_serving(&what, |screen| screen.has_logged(log, parts));
        screen.settle();
    };
    wait_for_log(&mut screen, "gridfall", &["set_title(\"row.ron — "]);
    wait_for_log(&mut screen, "gridfall", &["wl_keyboard", ".enter("]);
    screen.wait_while_serving("the dark theme", |screen| screen.is_dark_at(1150, 700));
    set_scheme(&screen, "default");
    screen.wait_while_serving("the light theme", |screen| !screen.is_dark_at(1150, 700));

    screen.keys("F4 a ctrl+shift+s");
    wait_for_log(&mut screen, "gtk", &["wl_keyboard", ".enter("]);
    screen.type_path("ctrl+a", &screen.file("second.ron"));
    wait_for_log(&mut screen, "gridfall", &["set_title(\"second.ron — "]);
    assert_eq!(asteroids_in(&screen.file("second.ron")), 3);

    screen.keys("a");
    wait_for_log(&mut screen, "gridfall", &["set_title(\"second.ron • "]);
    screen.stop_serving("weston");
    wait_for("the complaint", || {
        screen.has_logged("gridfall", &["lost its display"]).then_some(())
    });
    assert!(screen.recovery_copies().contains("[-7, -7, 1, 1]"));
}
