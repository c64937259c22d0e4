//! The frame round a puzzle that is being copied in.

use egui::Context;

use super::frame::form_of_width;
use crate::app::files::Answer;
use crate::puzzles::skyscrapers::{Copying, CopyingAction};
use crate::puzzles::view::Ask;
use crate::ui::say;

pub(super) fn show(ctx: &Context, copying: &mut Copying) -> Option<Answer> {
    let (actions, mut asked) = (copying.actions(), None);
    let labels: Vec<String> = actions.iter().map(|action| say(&action.label())).collect();
    let width = if copying.is_typed() { 820.0 } else { 940.0 };
    let clicked =
        form_of_width(ctx, &say(&copying.title()), width, &labels, |ui| asked = copying.show(ui));
    Some(match copying.perform(asked.or(clicked.map(|index| actions[index]))?, ctx)? {
        CopyingAction::Play => Answer::Play(None),
        CopyingAction::Hint => Answer::Play(Some(Ask::Hint)),
        _ => Answer::Dismiss,
    })
}
