//! Makes another program's dialog belong to the main window, so that it cannot hide behind it.
//!
//! zenity's own `--attach` does nothing for a file dialog.

use raw_window_handle::{HasWindowHandle, RawWindowHandle};

/// The window's id on the X server, if it is on one.
pub(super) fn window_id(window: &impl HasWindowHandle) -> Option<u32> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => u32::try_from(handle.window).ok(),
        _ => None,
    }
}

/// Gives the process's window this parent. Waits for that window while the process `is_running`.
#[cfg(target_os = "linux")]
pub(super) fn adopt(parent: u32, process: u32, is_running: impl Fn() -> bool) -> Option<()> {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
    use x11rb::wrapper::ConnectionExt as _;

    let (server, screen) = x11rb::connect(None).ok()?;
    let property = |window: u32, name: &[u8]| -> Option<Vec<u32>> {
        let name = server.intern_atom(false, name).ok()?.reply().ok()?.atom;
        let value = server.get_property(false, window, name, AtomEnum::ANY, 0, 4096).ok()?;
        Some(value.reply().ok()?.value32()?.collect())
    };
    let root = server.setup().roots.get(screen)?.root;
    while is_running() {
        let mut windows = property(root, b"_NET_CLIENT_LIST")?.into_iter();
        if let Some(dialog) =
            windows.find(|&it| property(it, b"_NET_WM_PID") == Some(vec![process]))
        {
            let (name, kind) = (AtomEnum::WM_TRANSIENT_FOR, AtomEnum::WINDOW);
            let change = server.change_property32(PropMode::REPLACE, dialog, name, kind, &[parent]);
            return change.ok()?.check().ok();
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    None
}

#[cfg(not(target_os = "linux"))]
pub(super) fn adopt(_: u32, _: u32, _: impl Fn() -> bool) -> Option<()> {
    None
}
