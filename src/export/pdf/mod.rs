//! Numbered sheets of paper as a vector PDF.

mod fonts;
mod objects;
mod painter;

use pdf_writer::{Name, Ref, TextStr};
use serde::{Deserialize, Serialize};

use super::Credits;
use super::page::ExportPage;
use super::prose::printable;
use crate::engine::{Language, Problem};
use crate::scene::{Palette, Pos2, Rect, Text, Vec2, pos2, vec2};
use painter::PdfPainter;

/// 15 mm: within reach of any printer.
const MARGIN: f32 = 42.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}

/// A PDF in the making. Each page is compressed as it is added, so a long one needs little memory.
pub(crate) struct Pdf {
    paper: Paper,
    painter: PdfPainter,
    contents: Vec<Ref>,
}

impl Pdf {
    pub(crate) fn new(paper: Paper) -> Self {
        Self { paper, painter: PdfPainter::new(), contents: Vec::new() }
    }

    pub(super) fn blank_page(&self) -> ExportPage {
        ExportPage::new(self.paper.size(), Palette::PRINT.canvas)
    }

    /// The part of a page that is inside the margins and above its number.
    pub(super) fn body(&self) -> Rect {
        let inside = Rect::from_min_size(Pos2::ZERO, self.paper.size()).shrink(MARGIN);
        inside.with_max_y(inside.bottom() - 10.0)
    }

    pub(super) fn add(&mut self, mut page: ExportPage) {
        let foot = pos2(page.size().x / 2.0, page.size().y - MARGIN + 6.0);
        page.overlay.text(Text::new(self.contents.len() + 1, foot, 8.5, Palette::PRINT.muted));
        self.contents.push(self.painter.page(&page));
    }

    pub(crate) fn finish(
        mut self,
        credits: Credits,
        language: Language,
    ) -> Result<Vec<u8>, Problem> {
        let [catalog, tree, resources, about] = [(); 4].map(|()| self.painter.objects.reserve());
        self.painter.resources(resources)?;
        let mut objects = self.painter.objects;
        let size = self.paper.size();
        let pages: Vec<Ref> = self.contents.iter().map(|_| objects.reserve()).collect();
        for (&page, &content) in pages.iter().zip(&self.contents) {
            (objects.file.page(page))
                .parent(tree)
                .media_box(pdf_writer::Rect::new(0.0, 0.0, size.x, size.y))
                .contents(content)
                .pair(Name(b"Resources"), resources);
        }
        objects.file.pages(tree).count(pages.len() as i32).kids(pages);
        objects.file.catalog(catalog).pages(tree).lang(TextStr(language.code()));
        let mut about = objects.file.document_info(about);
        about.creator(TextStr("Gridfall"));
        let Credits { title, author, notes } = credits;
        for (key, text) in [("Title", title), ("Author", author), ("Subject", notes)] {
            if !text.is_empty() {
                about.pair(Name(key.as_bytes()), TextStr(&printable(text)));
            }
        }
        drop(about);
        Ok(objects.file.finish())
    }
}
