//! One program's verdict in full.

use egui::Ui;

use crate::app::dialogs::DialogOutcome;
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::Document;
use crate::engine::Message;
use crate::judge::Finding;
use crate::puzzles::coding_tasks::Judge;
use crate::puzzles::view::Mode;
use crate::scene::Icon;
use crate::ui::{say, text, tr, widgets};

/// Draws the verdict. `beside_watch` adds buttons beside the one that watches the failing input.
pub(super) fn show(
    ui: &mut Ui,
    name: &str,
    finding: &Finding,
    judge: Judge,
    beside_watch: impl FnOnce(&mut Ui),
) -> Option<DialogOutcome> {
    let watches = widgets::card(ui, |ui| {
        text::verdict(ui, finding.tone(), &finding.title());
        finding.remark().iter().for_each(|remark| drop(ui.label(say(remark))));
        finding.quotations().into_iter().for_each(|quoted| quote(ui, quoted));
        finding.failure().iter().for_each(|failure| text::compared(ui, &failure.comparison()));
        finding.output().into_iter().for_each(|quoted| quote(ui, quoted));
        finding.entry().iter().for_each(|entry| drop(text::note(ui, say(entry))));
        let buttons = ui.horizontal_wrapped(|ui| {
            let watches = finding.failure().is_some()
                && ui.add(widgets::button(tr!("checker-watch")).icon(Icon::Play).small()).clicked();
            beside_watch(ui);
            watches
        });
        buttons.inner
    });
    let (puzzle, mismatch) = watches.then(|| (judge.failing_input)(finding))??;
    let title = tr!("checker-failing-input", name = widgets::one_line(name));
    let incoming = IncomingPuzzle::new(Document { title, ..Document::new(puzzle) }, Origin::Fresh);
    let incoming = IncomingPuzzle { mode: Some(Mode::Watch), mismatch: Some(mismatch), ..incoming };
    Some(DialogOutcome::NewPuzzle(incoming.into()))
}

fn quote(ui: &mut Ui, (label, quoted): (Message, &str)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        text::note(ui, say(&label));
        text::verbatim(ui, quoted);
    });
}
