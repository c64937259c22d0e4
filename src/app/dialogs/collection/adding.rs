//! Background jobs that get puzzles for a collection, by reading files or by generating them.

use std::path::PathBuf;

use egui::{Context, Ui};

use crate::app::dialogs::GeneratorForm;
use crate::app::files::file_name;
use crate::document::{Document, FrontMatter, Reading};
use crate::engine::{Control, Job, Message, msg};
use crate::puzzles::Kind;
use crate::ui::{jobs, language, say, tr, widgets};

const MOST_IN_BATCH: usize = 200;

/// The puzzles that a job has read or generated, and its warnings and errors.
#[derive(Default)]
pub(super) struct Arrivals {
    /// Each of a collection's own texts, from the first file that has it.
    pub(super) front: FrontMatter,
    pub(super) documents: Vec<Document>,
    pub(super) complaints: Vec<Message>,
}

pub(super) fn read_files(ctx: &Context, paths: Vec<PathBuf>) -> Job<Arrivals> {
    let language = language();
    jobs::spawn(ctx, move |control| {
        let mut arrivals = Arrivals::default();
        for path in paths.iter().take_while(|_| control.check().is_ok()) {
            let about =
                |cause| msg!("collection-about-file", name = file_name(path), cause = cause);
            let Reading { collection, warnings, .. } = match Reading::from_file(path, None) {
                Ok(reading) => reading,
                Err(problem) => {
                    arrivals.complaints.push(about(problem.message()));
                    continue;
                }
            };
            arrivals.complaints.extend(warnings.into_iter().map(about));
            arrivals.front.fill_from(&collection.front_matter());
            for (number, entry) in (1_usize..).zip(collection.entries) {
                match entry {
                    Ok(document) => {
                        let title = crate::library::title_of(&document, language);
                        arrivals.documents.push(Document { title, ..document });
                    }
                    Err(problem) => {
                        let cause =
                            msg!("list-bad-entry", number = number, cause = problem.message());
                        arrivals.complaints.push(about(cause));
                    }
                }
            }
        }
        arrivals
    })
}

/// The form that asks for a number of new puzzles of one kind, size and grade.
pub(super) struct Batch {
    pub(super) kind: Kind,
    count: usize,
}

impl Batch {
    pub(super) fn new(kind: Kind) -> Self {
        Self { kind, count: 4 }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, generators: &mut [GeneratorForm]) {
        let kinds = Kind::ALL.map(|kind| (kind, say(&kind.title())));
        widgets::segmented(ui, ui.available_width(), &mut self.kind, &kinds);
        widgets::stepper(ui, &tr!("export-count"), &mut self.count, 1..=MOST_IN_BATCH);
        generators[self.kind as usize].show(ui);
    }

    pub(super) fn make(&self, ctx: &Context, generator: &GeneratorForm) -> Job<Arrivals> {
        let (make, seed, count) = (generator.form.maker(), generator.seed(), self.count);
        jobs::spawn(ctx, move |control: &Control| match make(seed, count, control) {
            Ok(puzzles) => Arrivals {
                documents: puzzles.into_iter().map(Document::new).collect(),
                ..Arrivals::default()
            },
            Err(problem) => Arrivals { complaints: vec![problem.message()], ..Arrivals::default() },
        })
    }
}
