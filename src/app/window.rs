//! The window as the desktop sees it: its title, size and theme, dropped files and the close button.

use std::path::PathBuf;

use egui::{Context, Theme, ThemePreference, ViewportCommand};

use super::store::{Settings, WindowGeometry};
use super::tab::Tab;
use crate::engine::{Language, Message};
use crate::scene::Palette;
use crate::ui::{Presentation, TypeAhead, say, screen_reader, theme, tr};

pub(super) struct MainWindow {
    system_language: Language,
    /// The title that the desktop was last sent.
    title: String,
    is_presenting: bool,
}

impl MainWindow {
    pub(super) fn new(system_language: Language) -> Self {
        Self { system_language, title: String::new(), is_presenting: false }
    }

    pub(super) fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    /// Enters or leaves the presenter view, which takes the whole screen.
    pub(super) fn toggle_presenting(&mut self, ctx: &Context) {
        self.is_presenting ^= true;
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_presenting));
    }

    /// Sets the colours, language and motion of the coming frame.
    pub(super) fn apply_look(&self, ctx: &Context, settings: &Settings) {
        ctx.set_theme(match settings.theme.preference() {
            // There winit knows no theme of the system's, so the frame must be told the portal's.
            ThemePreference::System if cfg!(target_os = "linux") => {
                ctx.options(|options| options.fallback_theme).into()
            }
            preference => preference,
        });
        let palette = if ctx.theme() == Theme::Dark { &Palette::DARK } else { &Palette::LIGHT };
        let language = settings.language.unwrap_or(self.system_language);
        Presentation {
            palette,
            language,
            is_plain: settings.aids.plain_look,
            is_presenting: self.is_presenting,
            // A teacher's audience is new each time.
            reminds: settings.aids.reminds() || self.is_presenting,
            motion: settings.motion,
            code: settings.code,
        }
        .make_current();
    }

    /// Names the window after the tab, or after the lesson that fills it. `is_copying` adds that a
    /// puzzle that is being copied in has unsaved work.
    pub(super) fn name_after(
        &mut self,
        ctx: &Context,
        tab: &Tab,
        is_copying: bool,
        lesson: Option<Message>,
    ) {
        let mark = if tab.is_unsaved() { " •" } else { "" };
        let name = lesson.map_or_else(|| tab.name_and_place() + mark, |lesson| say(&lesson));
        let copying = is_copying.then(|| format!(" — {} •", tr!("copied-title")));
        let title = format!("{name}{} — Gridfall", copying.unwrap_or_default());
        screen_reader::name_window(ctx, &title);
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    #[cfg(test)]
    pub(super) fn title(&self) -> &str {
        &self.title
    }
}

/// Installs the look, the zoom and the handling of keys. Call it once, before the first frame.
pub(super) fn prepare(ctx: &Context, settings: &Settings) {
    theme::install(ctx);
    ctx.add_plugin(TypeAhead::default());
    ctx.options_mut(|options| {
        // These are commands here, so that they work on every layout and ask about unsaved work.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
    ctx.set_zoom_factor(settings.zoom);
}

pub(super) fn take_dropped_files(ctx: &Context) -> Vec<PathBuf> {
    let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
    dropped.iter().map(|file| file.path().to_owned()).collect()
}

/// Whether the user has asked to close the window. It stays open and in sight, for any question.
pub(super) fn hold_close_request(ctx: &Context) -> bool {
    let is_requested = ctx.input(|input| input.viewport().close_requested());
    if is_requested {
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
    }
    is_requested
}

/// A window that opens as high as the screen would lose its foot to the frame and the panels.
pub(super) fn maximize_on_low_screen(ctx: &Context) {
    let screen = ctx.input(|input| input.viewport().monitor_size);
    let is_low = screen.is_some_and(|screen| screen.y <= ctx.content_rect().height() + 1.0);
    if is_low && ctx.cumulative_frame_nr() == 0 {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

pub(super) fn note_geometry(ctx: &Context, geometry: &mut WindowGeometry) {
    let viewport = ctx.input(|input| input.viewport().clone());
    let zoom = ctx.zoom_factor();
    geometry.maximized = viewport.maximized.unwrap_or(false);
    if !geometry.maximized && viewport.minimized != Some(true) && viewport.fullscreen != Some(true)
    {
        geometry.size = (ctx.content_rect().size() * zoom).round().into();
        geometry.position = viewport.outer_rect.map(|rect| (rect.min * zoom).round().into());
    }
}
