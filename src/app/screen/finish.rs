//! What the panel says once a puzzle is solved: the time against the player's others, and what next.

use egui::Ui;

use crate::app::command::CommandQueue;
use crate::app::learning::practice;
use crate::app::store::Record;
use crate::app::tab::Tab;
use crate::engine::{Tone, msg};
use crate::ui::text::{self, clock_face};
use crate::ui::tr;

pub(super) fn show(
    ui: &mut Ui,
    tab: &Tab,
    record: &Record,
    shows_time: bool,
    commands: &mut CommandQueue,
) {
    let (progress, class) = (&tab.document().progress, tab.class());
    let (seconds, is_timed) = (progress.seconds, class.size.is_some());
    let timed = shows_time && seconds > 0 && !progress.solved_before;
    text::verdict(ui, Tone::Good, &msg!("play-won", timed = timed, time = clock_face(seconds)));
    if is_timed && progress.solved_before {
        ui.label(tr!("finish-solved-before"));
    } else if class.helped {
        ui.label(tr!("finish-helped"));
    } else if let Some((count, best, usual)) = record.summary(&class).filter(|_| is_timed) {
        let [is_best, timed] = [seconds == best, timed && count > 1];
        let (best, usual) = (clock_face(best), clock_face(usual));
        ui.label(tr!(
            "finish-count",
            count = count,
            timed = timed,
            is_best = is_best,
            best = best,
            usual = usual
        ));
    }
    practice::show_after_win(ui, tab, record, commands);
}
