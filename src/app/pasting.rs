//! Noticing a paste that brought nothing.
//!
//! eframe takes Ctrl+V for itself, and sends no event if the clipboard is empty or holds a picture
//! that it cannot read. Only the release of the key then shows that it was pressed.

use egui::{Context, Event, Key, ViewportCommand};

#[derive(Default)]
pub(super) struct Pasting {
    /// The V key's last press has come as a key or as a paste.
    is_press_known: bool,
    /// The frame that asked for the clipboard, until that has come.
    requested_in: Option<u64>,
}

impl Pasting {
    pub(super) fn request(&mut self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        self.requested_in = Some(ctx.cumulative_frame_nr());
    }

    /// Call in every frame, before any key is taken.
    pub(super) fn has_failed(&mut self, ctx: &Context) -> bool {
        let mut has_failed = false;
        ctx.input(|input| {
            for event in &input.events {
                match event {
                    Event::Paste(_) | Event::PasteImage(_) => {
                        self.is_press_known = self.requested_in.take().is_none()
                    }
                    Event::Key { key: Key::V, pressed, .. } => {
                        has_failed |= !pressed && !self.is_press_known;
                        self.is_press_known = *pressed;
                    }
                    _ => {}
                }
            }
        });
        let is_overdue = |frame: &mut u64| ctx.cumulative_frame_nr() > *frame;
        has_failed | self.requested_in.take_if(is_overdue).is_some()
    }
}
