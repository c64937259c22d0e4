//! A text that is pasted in Play, and could be an answer to the open puzzle or a new puzzle.

use egui::Context;

use crate::app::dialogs::DialogOutcome;
use crate::app::tab::Tab;
use crate::contract::Words;
use crate::puzzles::view::Mode;
use crate::ui::dialog::ask;
use crate::ui::tr;

pub(super) struct PastedAnswer {
    text: String,
    words: Words,
}

#[derive(Clone, Copy)]
enum Choice {
    Check,
    OpenAsPuzzle,
    Cancel,
}

impl PastedAnswer {
    /// The text as an answer, if the tab is in Play and the text has the form of one to its puzzle.
    pub(super) fn of(text: &str, tab: &Tab) -> Option<Self> {
        let task = tab.document().puzzle.coding_task().filter(|_| tab.mode == Mode::Play)?;
        Some(Self { words: task.answer_in(text)?, text: text.to_owned() })
    }

    /// Asks which is meant, and checks the answer if it is one.
    pub(super) fn show(&self, ctx: &Context, tab: &mut Tab) -> Option<DialogOutcome> {
        let choices = [
            ("pasted-check", Choice::Check),
            ("pasted-open", Choice::OpenAsPuzzle),
            ("cancel", Choice::Cancel),
        ];
        match ask(ctx, tr!("pasted-title"), tr!("pasted-words"), &choices)? {
            Choice::Check => tab.check_answer(self.words.clone(), ctx),
            Choice::OpenAsPuzzle => return Some(DialogOutcome::OpenText(self.text.clone())),
            Choice::Cancel => {}
        }
        Some(DialogOutcome::Dismissed)
    }
}
