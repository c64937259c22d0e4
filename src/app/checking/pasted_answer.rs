//! A text that is pasted in Play, and could be an answer to the open puzzle or a new puzzle.

use egui::Context;

use crate::app::dialogs::DialogOutcome;
use crate::contract::Words;
use crate::ui::dialog::ask;
use crate::ui::tr;

pub(crate) struct PastedAnswer {
    pub(crate) text: String,
    pub(crate) words: Words,
}

#[derive(Clone, Copy)]
enum Choice {
    Check,
    OpenAsPuzzle,
    Cancel,
}

impl PastedAnswer {
    /// Asks which is meant.
    pub(super) fn show(&self, ctx: &Context) -> Option<DialogOutcome> {
        let choices = [
            ("pasted-check", Choice::Check),
            ("pasted-open", Choice::OpenAsPuzzle),
            ("cancel", Choice::Cancel),
        ];
        Some(match ask(ctx, tr!("pasted-title"), tr!("pasted-words"), &choices)? {
            Choice::Check => DialogOutcome::CheckAnswer(self.words.clone()),
            Choice::OpenAsPuzzle => DialogOutcome::OpenText(self.text.clone()),
            Choice::Cancel => DialogOutcome::Dismissed,
        })
    }
}
