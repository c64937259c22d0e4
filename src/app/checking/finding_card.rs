//! One program's verdict in full.

use std::path::PathBuf;

use egui::Ui;

use crate::app::dialogs::DialogOutcome;
use crate::app::tab::{IncomingPuzzle, Origin};
use crate::document::Document;
use crate::engine::{Message, Tone};
use crate::judge::Finding;
use crate::puzzles::coding_tasks::Judge;
use crate::puzzles::view::Mode;
use crate::scene::Icon;
use crate::ui::{say, text, tr, widgets};

/// Draws the verdict on the program of this name, which has a path unless it is a command.
/// `beside_watch` adds buttons beside the one that watches it.
pub(super) fn show(
    ui: &mut Ui,
    (name, path): (&str, Option<PathBuf>),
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
            let label = if finding.failure().is_some() { "checker-watch" } else { "checker-open" };
            let can_watch =
                finding.failure().is_some() || path.is_some() && finding.tone() != Tone::Doubtful;
            let watches =
                can_watch && ui.add(widgets::button(tr!(label)).icon(Icon::Play).small()).clicked();
            beside_watch(ui);
            watches
        });
        buttons.inner
    });
    let failing = watches.then(|| (judge.failing_input)(finding))?;
    if let Some(path) = path {
        return Some(DialogOutcome::RunProgram(path, failing.map(|it| it.0)));
    }
    let (puzzle, mismatch) = failing?;
    let title = tr!("checker-failing-input", name = widgets::one_line(name));
    let incoming = IncomingPuzzle::new(Document { title, ..Document::new(puzzle) }, Origin::Fresh);
    let incoming = IncomingPuzzle { mode: Some(Mode::Watch), mismatch: Some(mismatch), ..incoming };
    Some(DialogOutcome::NewPuzzle(incoming.into()))
}

pub(super) fn quote(ui: &mut Ui, (label, quoted): (Message, &str)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        text::note(ui, say(&label));
        text::verbatim(ui, quoted);
    });
}
