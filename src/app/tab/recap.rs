//! A solved puzzle's moves, played again from the first.

use egui::Context;

use super::Tab;
use crate::engine::Progress;

const SECONDS_PER_MOVE: f64 = 0.3;
/// A long solve is sped up to take this many seconds.
const LONGEST: f64 = 15.0;

pub(super) struct Recap {
    /// A copy of the player's progress, with the moves that are still to come as its redo steps.
    progress: Progress,
    started: Option<f64>,
}

impl Recap {
    pub(super) fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl Tab {
    pub(crate) fn is_recapping(&self) -> bool {
        self.recap.is_some()
    }

    pub(crate) fn toggle_recap(&mut self) {
        if self.recap.take().is_none() {
            let mut progress =
                Progress { solved: false, redo: Vec::new(), ..self.document.progress.clone() };
            // What came before a restart is no part of this solve.
            while !progress.sheet.is_empty() && progress.undo() {}
            progress.undo.clear();
            self.recap = Some(Recap { progress, started: None });
        }
    }

    /// Makes the moves that are due, and asks for a frame when the next one is.
    pub(crate) fn advance_recap(&mut self, ctx: &Context) {
        let (now, is_in_play) = (ctx.input(|input| input.time), self.is_in_play());
        let Some(Recap { progress, started }) = &mut self.recap else { return };
        let moves = progress.undo.len() + progress.redo.len();
        let pace = SECONDS_PER_MOVE.min(LONGEST / moves as f64);
        let passed = now - *started.get_or_insert(now);
        while progress.undo.len() < (passed / pace) as usize && progress.redo() {}
        ctx.request_repaint_after_secs(pace as f32);
        if !is_in_play || passed > pace * moves as f64 + SECONDS_PER_MOVE {
            self.recap = None;
        }
    }
}
