//! The top of Edit's panel for a kind that always has one answer: how the puzzle ends, and the
//! buttons that fill it anew.

use egui::{Label, RichText, Ui};

use crate::contract::view::ViewContext;
use crate::engine::Outcome;
use crate::ui::tokens::{GAP, REASON, TITLE};
use crate::ui::{Room, palette, say, screen_reader, text, tr, widgets};

#[derive(Clone, Copy)]
pub(super) enum Refill {
    Random,
    Clear,
}

/// How the puzzle ends, and the revision of the puzzle that this was worked out for.
#[derive(Default)]
pub(super) struct EditVerdict(Option<(Outcome, u64)>);

impl EditVerdict {
    /// Draws the verdict, whose height never changes. `solve` is called once for each edit.
    pub(super) fn show<P>(
        &mut self,
        ui: &mut Ui,
        tab: &ViewContext<P>,
        solve: impl FnOnce(&P) -> Outcome,
    ) -> Option<Refill> {
        self.0.take_if(|(_, revision)| *revision != tab.puzzle_revision);
        let (outcome, _) = self.0.get_or_insert_with(|| (solve(tab.puzzle), tab.puzzle_revision));
        let size = if Room::of(ui.ctx()).is_low() { REASON } else { TITLE };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            text::note(ui, tr!("assistant-verdict"));
            let headline =
                ui.add(Label::new(text::bold(say(&outcome.verdict)).size(size)).truncate());
            screen_reader::announce_changes(&headline);
            ui.add(
                Label::new(RichText::new(say(&outcome.closing)).color(palette().muted)).truncate(),
            );
        });
        ui.add_space(GAP / 2.0);
        let row = [widgets::primary(tr!("random-fill")), widgets::button(tr!("clear-all"))];
        widgets::buttons(ui, row).map(|index| [Refill::Random, Refill::Clear][index])
    }
}
