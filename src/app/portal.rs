//! What a Linux desktop's portal says: whether it chooses files, and which theme is on.

use egui::{Context, Theme};
use zbus::export::ordered_stream::OrderedStreamExt;
use zbus::zvariant::OwnedValue;
use zbus::{Connection, Proxy};

const COLOR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

async fn interface(name: &'static str) -> zbus::Result<Proxy<'static>> {
    let bus = Connection::session().await?;
    Proxy::new(&bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", name)
        .await
}

pub(super) fn chooses_files() -> bool {
    let version = async {
        interface("org.freedesktop.portal.FileChooser").await?.get_property::<u32>("version").await
    };
    pollster::block_on(version).is_ok()
}

/// Keeps egui's fallback theme the same as the desktop's. With no portal, it stays as it is.
pub(super) fn follow_theme(ctx: Context) {
    let apply = move |scheme: OwnedValue| {
        let is_dark = scheme.downcast_ref() == Ok(PREFERS_DARK);
        ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(is_dark));
        ctx.request_repaint();
    };
    let follow = async move {
        let settings = interface("org.freedesktop.portal.Settings").await?;
        let which = [(0, COLOR_SCHEME.0), (1, COLOR_SCHEME.1)];
        let mut changes = settings.receive_signal_with_args("SettingChanged", &which).await?;
        apply(settings.call("Read", &COLOR_SCHEME).await?);
        while let Some(change) = changes.next().await {
            let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
            apply(scheme);
        }
        zbus::Result::Ok(())
    };
    std::thread::spawn(|| pollster::block_on(follow));
}
