//! The question before a program runs on a system that cannot shut off the user's files.

use egui::Context;

use crate::judge::{Files, can_shut_off_files, unprotected};
use crate::ui::dialog::form;
use crate::ui::{say, tr};

/// The most that this system can keep from a program.
pub(super) fn best_protection() -> Files {
    if can_shut_off_files() { Files::ShutOff } else { Files::Open }
}

/// Asks, and gives whether the user agrees once they have answered. Cancel comes first, so that a
/// second Enter agrees to nothing.
pub(super) fn ask(ctx: &Context) -> Option<bool> {
    let buttons = [tr!("cancel"), tr!("checker-consent")];
    let answer =
        form(ctx, &tr!("checker-consent-title"), &buttons, |ui| _ = ui.label(say(&unprotected())));
    answer.map(|it| it == 1)
}
