//! Documents as pictures and on paper, for the window and the command line alike.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::document_export::DocumentExport;
use super::{Document, ExportFormat, FrontMatter, Rendering, graded_order, print, review};
use crate::engine::{Control, Message, Problem, msg};
use crate::export::{self, Credits, ExportPage, Pdf, cancelled};

/// The most puzzles in one PDF.
pub(crate) const MOST_PRINTED: usize = 1000;
/// The most pages that a preview shows.
const MOST_PREVIEWED: usize = 300;

/// The bytes of an exported file, and the warnings for the user about it.
pub(crate) struct Rendered {
    pub(crate) bytes: Vec<u8>,
    pub(crate) warnings: Vec<Message>,
}

/// How a file would look.
pub(crate) struct Preview {
    /// The first pages, up to `MOST_PREVIEWED`. An animation has only its first picture.
    pub(crate) pages: Vec<ExportPage>,
    pub(crate) page_count: usize,
    pub(crate) warnings: Vec<Message>,
}

/// The documents to export into one file. A PDF takes many of them, and a picture only one.
#[derive(Clone, Debug, Default)]
pub(crate) struct ExportContents {
    pub(crate) front: FrontMatter,
    pub(crate) documents: Vec<Document>,
}

impl From<Document> for ExportContents {
    fn from(document: Document) -> Self {
        Self { front: FrontMatter::default(), documents: vec![document] }
    }
}

impl ExportContents {
    /// Sorts each section from its easiest puzzle.
    pub(crate) fn sort_by_grade(&mut self, control: &Control) -> Result<(), Problem> {
        let ranks = self.documents.iter().map(|it| Ok(it.puzzle.appraise(control)?.rank));
        let ranks = ranks.collect::<Result<Vec<_>, _>>().map_err(cancelled)?;
        let order = graded_order(&Vec::from_iter(&self.documents), &ranks);
        let placed =
            |(index, section): (usize, _)| Document { section, ..self.documents[index].clone() };
        self.documents = order.into_iter().map(placed).collect();
        Ok(())
    }

    pub(crate) fn render(
        &self,
        rendering: &Rendering,
        control: &Control,
    ) -> Result<Rendered, Problem> {
        let items = self.items(rendering, control)?;
        if !rendering.output.is_paper() {
            return Ok(Rendered {
                bytes: items[0].picture()?,
                warnings: picture_warnings(&items[0]),
            });
        }
        let (pdf, warnings) = self.print(&items, 0)?;
        let (lone, count) = (items[0].title(), items.len());
        let counted = rendering.language.say(&msg!("export-booklet-title", count = count));
        let worksheet = rendering.language.say(&msg!("print-worksheet"));
        let credits = match self.front.title.trim() {
            "" if rendering.output == ExportFormat::Worksheet => {
                Credits { title: &worksheet, ..Credits::default() }
            }
            "" if count == 1 => items[0].credits(&lone),
            "" => Credits { title: &counted, ..Credits::default() },
            title => Credits { title, author: self.front.editor.trim(), ..Credits::default() },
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
            let (pages, warnings) = (vec![items[0].still()?], picture_warnings(&items[0]));
            return Ok(Preview { pages, page_count: 1, warnings });
        }
        let (pdf, warnings) = self.print(&items, MOST_PREVIEWED)?;
        Ok(Preview { page_count: pdf.page_count(), pages: pdf.kept, warnings })
    }

    /// Each document prepared for export. Fails if there are none, or too many for the format.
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
            1..=MOST_PRINTED => Ok((1..).zip(&self.documents).map(item).collect()),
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
        let mut warnings = print::print(&mut pdf, &self.front, items, rendering, control)?;
        if matches!(rendering.output, ExportFormat::Booklet | ExportFormat::Worksheet) {
            warnings.splice(..0, review(&self.documents, control).map_err(cancelled)?);
        }
        let texts =
            self.documents.iter().flat_map(|it| [&it.title, &it.author, &it.notes, &it.section]);
        warnings.extend(about_boxes(texts.chain(self.front.texts())));
        Ok((pdf, warnings))
    }
}

/// A warning that names the characters of `texts` that no font has, if there are any.
fn about_boxes<'a>(texts: impl IntoIterator<Item = &'a String>) -> Option<Message> {
    const MOST_NAMED: usize = 6;
    let lacking = BTreeSet::from_iter(texts.into_iter().flat_map(|text| export::unprintable(text)));
    let named =
        lacking.iter().take(MOST_NAMED).map(|&it| format!("{it} (U+{:04X})", u32::from(it)));
    let named = named.chain((lacking.len() > MOST_NAMED).then(|| "…".into()));
    (!lacking.is_empty())
        .then(|| msg!("export-no-font", characters = Vec::from_iter(named).join(", ")))
}

/// Warns of characters in a GIF's title that no font has. Other pictures do not show the title.
fn picture_warnings(item: &DocumentExport) -> Vec<Message> {
    let shown = (item.rendering.output == ExportFormat::Gif).then_some(&item.document.title);
    Vec::from_iter(about_boxes(shown))
}
