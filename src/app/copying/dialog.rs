//! The frame round a puzzle that is being copied in, and the question before its mends are lost.

use egui::Context;

use super::CopyingAnswer;
use crate::puzzles::skyscrapers::{Copying, CopyingAction};
use crate::puzzles::view::Ask;
use crate::ui::dialog::{ask, form_of_width};
use crate::ui::{say, tr};

pub(super) fn show(ctx: &Context, copying: &mut Copying) -> Option<CopyingAnswer> {
    let (actions, mut asked) = (copying.actions(), None);
    let labels: Vec<String> = actions.iter().map(|action| say(&action.label())).collect();
    let width = if copying.is_typed() { 820.0 } else { 940.0 };
    let clicked =
        form_of_width(ctx, &say(&copying.title()), width, &labels, |ui| asked = copying.show(ui));
    Some(match copying.perform(asked.or(clicked.map(|index| actions[index]))?, ctx)? {
        CopyingAction::Play => CopyingAnswer::Play(None),
        CopyingAction::Hint => CopyingAnswer::Play(Some(Ask::Hint)),
        _ => CopyingAnswer::Cancel,
    })
}

pub(super) fn ask_about_mends(ctx: &Context) -> Option<CopyingAnswer> {
    let choices = [
        ("copying-play", CopyingAnswer::Play(None)),
        ("copied-discard", CopyingAnswer::Discard),
        ("copying-back", CopyingAnswer::Cancel),
    ];
    ask(ctx, tr!("mended-title"), tr!("mended-words"), &choices)
}
