//! Where a screen reader's focus rests while no control has the keyboard.
//!
//! Keys then go to the open dialog or to the board's cursor, though egui's focus is on neither.

use egui::{Context, FullOutput, Id, Plugin, Response, accesskit};

use super::keys;

#[derive(Default)]
struct RestingFocus(Option<Id>);

impl Plugin for RestingFocus {
    fn debug_name(&self) -> &'static str {
        "resting focus"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if let (Some(id), Some(tree)) =
            (self.0.take(), &mut output.platform_output.accesskit_update)
            && tree.nodes.iter().any(|(node, _)| *node == id.accesskit_id())
        {
            tree.focus = id.accesskit_id();
        }
    }
}

pub(crate) fn is_listening(ctx: &Context) -> bool {
    ctx.has_accesskit_node(egui::accesskit_root_id())
}

/// Rests a screen reader's focus on `id`, unless a control has the keyboard. The last call of a
/// frame wins, and a dialog comes after the board.
pub(crate) fn rest_on(ctx: &Context, id: Id) {
    if keys::is_no_control_focused(ctx) {
        ctx.plugin_or_default::<RestingFocus>().lock().0 = Some(id);
    }
}

pub(crate) fn name_window(ctx: &Context, title: &str) {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(title));
}

pub(crate) fn announce_changes(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(accesskit::Live::Polite));
}
