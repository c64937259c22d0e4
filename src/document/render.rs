//! Documents as pictures and on paper, for the window and the command line alike.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::{Document, ExportFormat, Rendering, print, review};
use crate::engine::{Control, Message, Problem, Tone, msg};
use crate::export::{self, Credits, ExportPage, Pdf, cancelled};
use crate::scene::{Illustrated, Palette, Stage};

/// The most puzzles in one PDF.
pub(crate) const MOST_PRINTED: usize = 1000;
/// The most pages that a preview shows.
const MOST_PREVIEWED: usize = 300;

/// A file, and what the user should know of it.
pub(crate) struct Rendered {
    pub(crate) bytes: Vec<u8>,
    pub(crate) warnings: Vec<Message>,
}

/// How a file would look.
pub(crate) struct Preview {
    /// The first of them. An animation has its first picture.
    pub(crate) pages: Vec<ExportPage>,
    pub(crate) page_count: usize,
    pub(crate) warnings: Vec<Message>,
}

/// Documents on their way into one file. A PDF takes any number of them, and a picture one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Manuscript {
    /// That of their collection; may be empty.
    pub(crate) title: String,
    pub(crate) documents: Vec<Document>,
}

impl From<Document> for Manuscript {
    fn from(document: Document) -> Self {
        Self { title: String::new(), documents: vec![document] }
    }
}

impl Manuscript {
    pub(crate) fn render(
        &self,
        rendering: &Rendering,
        control: &Control,
    ) -> Result<Rendered, Problem> {
        let items = self.items(rendering, control)?;
        if !rendering.output.is_paper() {
            return Ok(Rendered {
                bytes: items[0].picture()?,
                warnings: items[0].picture_warnings(),
            });
        }
        let (pdf, warnings) = self.print(&items, 0)?;
        let (lone, count) = (items[0].title(), items.len());
        let counted = rendering.language.say(&msg!("export-booklet-title", count = count));
        let credits = match self.title.trim() {
            "" if count == 1 => items[0].credits(&lone),
            "" => Credits { title: &counted, ..Credits::default() },
            title => Credits { title, ..Credits::default() },
        };
        Ok(Rendered { bytes: pdf.finish(credits, rendering.language)?, warnings })
    }

    pub(crate) fn preview(
        &self,
        rendering: &Rendering,
        control: &Control,
    ) -> Result<Preview, Problem> {
        let items = self.items(rendering, control)?;
        if !rendering.output.is_paper() {
            let (pages, warnings) = (vec![items[0].still()?], items[0].picture_warnings());
            return Ok(Preview { pages, page_count: 1, warnings });
        }
        let (pdf, warnings) = self.print(&items, MOST_PREVIEWED)?;
        Ok(Preview { page_count: pdf.page_count(), pages: pdf.kept, warnings })
    }

    /// At least one.
    fn items<'a>(
        &'a self,
        rendering: &'a Rendering,
        control: &'a Control,
    ) -> Result<Vec<DocumentExport<'a>>, Problem> {
        let count = self.documents.len();
        let item = |(number, document)| DocumentExport {
            document,
            number: (count > 1).then_some(number),
            grade: OnceCell::new(),
            rendering,
            control,
        };
        match count {
            0 => Err(msg!("export-nothing").into()),
            2.. if !rendering.output.is_paper() => {
                Err(msg!("export-one-only", count = count).into())
            }
            ..=MOST_PRINTED => Ok((1..).zip(&self.documents).map(item).collect()),
            _ => Err(msg!("export-too-many", count = count, most = MOST_PRINTED).into()),
        }
    }

    fn print(
        &self,
        items: &[DocumentExport],
        most_kept: usize,
    ) -> Result<(Pdf, Vec<Message>), Problem> {
        let DocumentExport { rendering, control, .. } = items[0];
        let mut pdf = Pdf::new(rendering.paper, most_kept);
        let mut warnings = print::print(&mut pdf, self.title.trim(), items, rendering, control)?;
        if matches!(rendering.output, ExportFormat::Booklet | ExportFormat::Worksheet) {
            warnings.splice(..0, review(&self.documents, control).map_err(cancelled)?);
        }
        let texts = self.documents.iter().flat_map(|it| [&it.title, &it.author, &it.notes]);
        warnings.extend(about_boxes(texts.chain([&self.title])));
        Ok((pdf, warnings))
    }
}

/// Names the characters that no font has.
fn about_boxes<'a>(texts: impl IntoIterator<Item = &'a String>) -> Option<Message> {
    const MOST_NAMED: usize = 6;
    let lacking = BTreeSet::from_iter(texts.into_iter().flat_map(|text| export::unprintable(text)));
    let named =
        lacking.iter().take(MOST_NAMED).map(|&it| format!("{it} (U+{:04X})", u32::from(it)));
    let named = named.chain((lacking.len() > MOST_NAMED).then(|| "…".into()));
    (!lacking.is_empty())
        .then(|| msg!("export-no-font", characters = Vec::from_iter(named).join(", ")))
}

/// One document on its way out.
pub(super) struct DocumentExport<'a> {
    pub(super) document: &'a Document,
    /// Its place, if it is one of several.
    pub(super) number: Option<usize>,
    grade: OnceCell<Option<Message>>,
    pub(super) rendering: &'a Rendering,
    control: &'a Control,
}

impl DocumentExport<'_> {
    pub(super) fn stage(&self) -> Stage {
        let palette = match self.rendering {
            Rendering { output, .. } if output.is_paper() => &Palette::PRINT,
            Rendering { dark: true, .. } => &Palette::DARK,
            _ => &Palette::LIGHT,
        };
        let size = self.document.puzzle.shared().picture_size();
        Stage { is_export: true, ..Stage::new(size, palette, self.rendering.language) }
    }

    pub(super) fn title(&self) -> String {
        match self.document.title.trim() {
            "" => self.rendering.language.say(&self.document.puzzle.kind().title()),
            title => title.to_owned(),
        }
    }

    fn credits<'a>(&'a self, title: &'a str) -> Credits<'a> {
        Credits { title, author: &self.document.author, notes: &self.document.notes }
    }

    pub(super) fn run(&self) -> Result<Box<dyn Illustrated>, Problem> {
        self.control.check().map_err(cancelled)?;
        let puzzle = self.document.puzzle.shared();
        let method = Some(self.rendering.method).filter(|&index| index < puzzle.methods().len());
        puzzle.trace(method.unwrap_or(0), self.control).map_err(cancelled)
    }

    pub(super) fn grade(&self) -> Result<Option<Message>, Problem> {
        if let Some(known) = self.grade.get() {
            return Ok(known.clone());
        }
        let grade = self.document.puzzle.grade_title(self.control).map_err(cancelled)?;
        Ok(self.grade.get_or_init(|| grade).clone())
    }

    /// The verdict, unless the run's result is simply the solution.
    pub(super) fn doubt(&self, run: &dyn Illustrated) -> String {
        let doubt = Some(run.outcome()).filter(|outcome| outcome.tone != Tone::Good);
        doubt.map(|outcome| self.rendering.language.say(&outcome.verdict)).unwrap_or_default()
    }

    fn still(&self) -> Result<ExportPage, Problem> {
        let stage = self.stage();
        let is_solved = self.rendering.solved && self.rendering.output != ExportFormat::Gif;
        let (scene, verdict) = match is_solved.then(|| self.run()).transpose()? {
            Some(run) => (run.result_scene(&stage), self.doubt(&*run)),
            None => (self.document.puzzle.shared().scene(&stage), String::new()),
        };
        export::picture(scene, &self.title(), &verdict, stage.palette)
    }

    fn picture(&self) -> Result<Vec<u8>, Problem> {
        let title = self.title();
        match self.rendering.output {
            ExportFormat::Gif => export::film(&*self.run()?, &title, &self.stage(), self.control),
            ExportFormat::Svg => export::svg(&self.still()?, self.credits(&title)),
            _ => export::png(&self.still()?, self.credits(&title)),
        }
    }

    /// Only an animation shows the title.
    fn picture_warnings(&self) -> Vec<Message> {
        let shown = (self.rendering.output == ExportFormat::Gif).then_some(&self.document.title);
        Vec::from_iter(about_boxes(shown))
    }
}
