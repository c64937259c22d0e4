//! Numbered sheets of paper as a vector PDF.

mod fonts;
mod objects;
mod painter;

use pdf_writer::{Name, Ref, TextStr};
use serde::{Deserialize, Serialize};

use super::Credits;
use super::maker::MAKER;
use super::page::ExportPage;
use super::prose::printable;
use crate::engine::{Language, Problem};
use crate::scene::{Palette, Pos2, Rect, Scene, Text, Vec2, pos2, vec2};
use painter::PdfPainter;

/// The page margin in points. It is 15 mm, which is within reach of any printer.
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
    /// The first pages as they look, for a preview.
    pub(crate) kept: Vec<ExportPage>,
    most_kept: usize,
}

impl Pdf {
    pub(crate) fn new(paper: Paper, most_kept: usize) -> Self {
        Self {
            paper,
            painter: PdfPainter::new(),
            contents: Vec::new(),
            kept: Vec::new(),
            most_kept,
        }
    }

    pub(crate) fn blank_page(&self) -> Scene {
        Scene::new(self.paper.size())
    }

    pub(crate) fn page_count(&self) -> usize {
        self.contents.len()
    }

    /// The part of a page that is inside the margins and above its number.
    pub(crate) fn body(&self) -> Rect {
        let inside = Rect::from_min_size(Pos2::ZERO, self.paper.size()).shrink(MARGIN);
        inside.with_max_y(inside.bottom() - 10.0)
    }

    pub(crate) fn add(&mut self, mut page: Scene) {
        let foot = pos2(page.size.x / 2.0, page.size.y - MARGIN + 6.0);
        page.text(Text::new(self.contents.len() + 1, foot, 10.0, Palette::PRINT.muted));
        self.add_unnumbered(page);
    }

    pub(crate) fn add_unnumbered(&mut self, page: Scene) {
        self.contents.push(self.painter.page(&page));
        if self.kept.len() < self.most_kept {
            let background = Palette::PRINT.canvas;
            self.kept.push(ExportPage { background, insets: Vec::new(), overlay: page });
        }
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
        about.creator(TextStr(MAKER));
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
