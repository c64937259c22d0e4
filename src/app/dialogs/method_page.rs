//! A method's page of Help: why it is right, what it costs, and a plot of its operations.

use std::cell::LazyCell;

use egui::Ui;

use crate::code::{Measurement, MethodAnalysis};
use crate::engine::{Message, msg};
use crate::library;
use crate::puzzles::Kind;
use crate::puzzles::view::Page;
use crate::ui::cost_plot::CostPlot;
use crate::ui::{arrange, say, text, tr};

pub(super) struct MethodPage {
    kind: Kind,
    method: usize,
    label: Message,
    /// Measured when the page is first shown.
    analysis: LazyCell<MethodAnalysis>,
}

impl MethodPage {
    pub(super) fn all() -> Vec<Self> {
        let pages = |kind: Kind| {
            let methods = library::first(kind).document().puzzle.as_dyn().methods().iter();
            (0..).zip(methods).filter_map(move |(method, it)| {
                let analysis = LazyCell::new(it.analysis?);
                Some(Self { kind, method, label: msg!(it.label), analysis })
            })
        };
        Kind::ALL.into_iter().flat_map(pages).collect()
    }

    pub(super) fn is_of(&self, kind: Kind, method: usize) -> bool {
        (self.kind, self.method) == (kind, method)
    }
}

impl Page for MethodPage {
    fn title(&self) -> Message {
        msg!("help-method", method = self.label.clone())
    }

    fn show(&mut self, ui: &mut Ui) {
        let analysis = &*self.analysis;
        let Some(&Measurement { size, method, other }) = analysis.measurements.last() else {
            return;
        };
        let result = tr!("lesson-result", size = size, method = method, naive = other);
        let plot = CostPlot {
            measurements: &analysis.measurements,
            axes: [say(&analysis.size), tr!("lesson-operations")],
            names: [tr!("lesson-naive"), say(&self.label)],
        };
        arrange::illustrated(
            ui,
            |ui| plot.show(ui, &result),
            |ui| {
                for (title, words) in [
                    ("lesson-proof", say(&analysis.proof)),
                    ("lesson-cost", say(&analysis.cost)),
                    ("lesson-experiment", format!("{} {result}", say(&analysis.experiment))),
                ] {
                    text::section(ui, &tr!(title));
                    ui.label(words);
                }
            },
        );
    }
}
