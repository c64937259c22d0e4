//! One document being exported: its title, run and grade, and its own picture.

use std::cell::OnceCell;

use super::{Document, ExportFormat, Rendering};
use crate::engine::{Control, Message, Problem, Tone};
use crate::export::{self, Credits, ExportPage, cancelled};
use crate::scene::{Illustrated, Palette, Stage};

pub(super) struct DocumentExport<'a> {
    pub(super) document: &'a Document,
    /// The document's number from 1, if it is one of several.
    pub(super) number: Option<usize>,
    pub(super) grade: OnceCell<Option<Message>>,
    pub(super) rendering: &'a Rendering,
    pub(super) control: &'a Control,
}

impl DocumentExport<'_> {
    pub(super) fn stage(&self) -> Stage {
        let palette = match self.rendering {
            Rendering { output, .. } if output.is_paper() => &Palette::PRINT,
            Rendering { dark: true, .. } => &Palette::DARK,
            _ => &Palette::LIGHT,
        };
        let size = self.document.puzzle.as_dyn().picture_size();
        Stage { is_export: true, ..Stage::new(size, palette, self.rendering.language) }
    }

    pub(super) fn title(&self) -> String {
        match self.document.title.trim() {
            "" => self.rendering.language.say(&self.document.puzzle.kind().title()),
            title => title.to_owned(),
        }
    }

    pub(super) fn credits<'a>(&'a self, title: &'a str) -> Credits<'a> {
        Credits { title, author: &self.document.author, notes: &self.document.notes }
    }

    pub(super) fn run(&self) -> Result<Box<dyn Illustrated>, Problem> {
        self.control.check().map_err(cancelled)?;
        let puzzle = self.document.puzzle.as_dyn();
        let method = self.document.method.unwrap_or(self.rendering.method);
        let method = Some(method).filter(|&index| index < puzzle.methods().len());
        puzzle.trace(method.unwrap_or(0), self.control).map_err(cancelled)
    }

    pub(super) fn grade(&self) -> Result<Option<Message>, Problem> {
        if let Some(known) = self.grade.get() {
            return Ok(known.clone());
        }
        let grade = self.document.puzzle.grade_title(self.control).map_err(cancelled)?;
        Ok(self.grade.get_or_init(|| grade).clone())
    }

    /// The run's verdict as text, or an empty string if its result is simply the solution.
    pub(super) fn doubt(&self, run: &dyn Illustrated) -> String {
        let doubt = Some(run.outcome()).filter(|outcome| outcome.tone != Tone::Good);
        doubt.map(|outcome| self.rendering.language.say(&outcome.verdict)).unwrap_or_default()
    }

    pub(super) fn still(&self) -> Result<ExportPage, Problem> {
        let stage = self.stage();
        let is_solved = self.rendering.solved && self.rendering.output != ExportFormat::Gif;
        let (scene, verdict) = match is_solved.then(|| self.run()).transpose()? {
            Some(run) => (run.result_scene(&stage), self.doubt(&*run)),
            None => (self.document.puzzle.as_dyn().scene(&stage), String::new()),
        };
        export::picture(scene, &self.title(), &verdict, stage.palette)
    }

    pub(super) fn picture(&self) -> Result<Vec<u8>, Problem> {
        let title = self.title();
        match self.rendering.output {
            ExportFormat::Gif => export::film(&*self.run()?, &title, &self.stage(), self.control),
            ExportFormat::Svg => export::svg(&self.still()?, self.credits(&title)),
            _ => export::png(&self.still()?, self.credits(&title)),
        }
    }
}
