//! Keys that are typed before the field that they are meant for is there.
//!
//! A slow frame can bring a shortcut together with the letters after it, and a dialog takes two more
//! frames to give its field the focus. Until then those keys would be lost, or act as shortcuts.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Plugin, RawInput};

/// With Ctrl, these open something to type in.
const OPENERS: [Key; 8] = [Key::K, Key::F, Key::G, Key::T, Key::J, Key::E, Key::O, Key::S];
/// A dialog is measured in its first pass, and asks for the focus in its second.
const PASSES_TO_OPEN: u8 = 2;

#[derive(Default)]
pub(crate) struct TypeAhead {
    held: VecDeque<Event>,
    passes_to_wait: u8,
}

fn is_opener(event: &Event) -> bool {
    matches!(event, Event::Key { key, pressed: true, modifiers, .. }
        if modifiers.command && OPENERS.contains(key))
}

fn is_typed(event: &Event) -> bool {
    use Event::*;
    matches!(event, Key { .. } | Text(_) | Ime(_) | Paste(_) | Copy | Cut)
}

impl Plugin for TypeAhead {
    fn debug_name(&self) -> &'static str {
        "type-ahead"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let mut holds = self.passes_to_wait > 0 || !self.held.is_empty();
        let mut events = Vec::new();
        if self.passes_to_wait > 0 {
            self.passes_to_wait -= 1;
        } else {
            // One press a pass, with its text, so that Enter sees what the letters have done.
            while let Some(event) = self.held.pop_front() {
                let is_press = matches!(event, Event::Key { pressed: true, .. });
                events.push(event);
                if is_press {
                    events.extend(self.held.pop_front_if(|it| matches!(it, Event::Text(_))));
                    break;
                }
            }
        }
        for event in std::mem::take(&mut input.events) {
            if holds && is_typed(&event) {
                self.held.push_back(event);
            } else {
                holds |= is_opener(&event);
                events.push(event);
            }
        }
        if events.iter().any(is_opener) {
            self.passes_to_wait = PASSES_TO_OPEN;
        }
        input.events = events;
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        if self.passes_to_wait > 0 || !self.held.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
