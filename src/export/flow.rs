//! Pieces of a page, poured into columns and onto as many pages as they need.

use super::pdf::Pdf;
use crate::scene::{Align, Rect, Scene, pos2};

const GUTTER: f32 = 18.0;

/// The pieces one under another. Those of no height take no gap.
pub(crate) fn stacked(pieces: impl IntoIterator<Item = Scene>, gap: f32, align: Align) -> Scene {
    let pieces = Vec::from_iter(pieces.into_iter().filter(|piece| piece.size.y > 0.0));
    let width = pieces.iter().map(|piece| piece.size.x).fold(0.0, f32::max);
    let (mut whole, mut top) = (Scene::default(), 0.0);
    for piece in pieces {
        let corner = pos2((width - piece.size.x) * align.to_factor(), top);
        top += piece.size.y + gap;
        whole.stamp(piece, corner);
    }
    whole
}

/// Lays pieces out in columns and pages of a PDF. The last page is added when the flow is dropped.
pub(crate) struct Flow<'a> {
    pdf: &'a mut Pdf,
    page: Scene,
    /// The part of this page that the columns share.
    area: Rect,
    columns: usize,
    column: usize,
    /// The vertical position at which the last piece ended.
    y: f32,
    is_numbered: bool,
    /// What is drawn at the top of each page after the first.
    pub(crate) running_head: Option<Scene>,
}

impl<'a> Flow<'a> {
    /// Begins a new, numbered page in one column.
    pub(crate) fn new(pdf: &'a mut Pdf) -> Self {
        let (page, area) = (pdf.blank_page(), pdf.body());
        let y = area.top();
        Self { pdf, page, area, columns: 1, column: 0, y, is_numbered: true, running_head: None }
    }

    /// Begins a flow whose pages have no numbers, for pages that go to different people.
    pub(crate) fn unnumbered(pdf: &'a mut Pdf) -> Self {
        let mut flow = Self::new(pdf);
        flow.is_numbered = false;
        flow
    }

    /// The width of one column when the page is divided into `columns` columns.
    pub(crate) fn width_of(&self, columns: usize) -> f32 {
        (self.area.width() + GUTTER) / columns as f32 - GUTTER
    }

    pub(crate) fn width(&self) -> f32 {
        self.width_of(self.columns)
    }

    /// The height that is left in the column under the last piece.
    pub(crate) fn height_left(&self) -> f32 {
        self.area.bottom() - self.y
    }

    /// The height of a page's body, with no running head.
    pub(crate) fn page_height(&self) -> f32 {
        self.pdf.body().height()
    }

    /// The place in the PDF, from 1, of the page that is being filled.
    pub(crate) fn page_number(&self) -> usize {
        self.pdf.page_count() + 1
    }

    /// Goes on in `columns` columns, `gap` below what the page has so far. A page whose first
    /// column is full has no room left below.
    pub(crate) fn divide(&mut self, columns: usize, gap: f32) {
        self.y = if self.column > 0 { self.area.bottom() } else { self.y + gap };
        (self.area.min.y, self.columns, self.column) = (self.y, columns, 0);
    }

    /// Adds a piece that is no taller than a page, after a gap unless it heads its column.
    pub(crate) fn add(&mut self, gap: f32, piece: Scene) {
        if piece.size.y <= 0.0 {
            return;
        }
        self.y += if self.y > self.area.top() { gap } else { 0.0 };
        if piece.size.y > self.height_left() + 0.5 {
            self.column += 1;
            self.y = self.area.top();
            if self.column == self.columns || piece.size.y > self.height_left() + 0.5 {
                self.turn_page();
            }
        }
        let left = self.area.left() + self.column as f32 * (self.width() + GUTTER);
        let corner = pos2(left, self.y);
        self.y += piece.size.y;
        self.page.stamp(piece, corner);
    }

    /// Adds a heading and then pieces with no gaps between them. The first piece stays with the
    /// heading.
    pub(crate) fn add_headed(&mut self, gap: f32, heading: Scene, pieces: Vec<Scene>) {
        let mut pieces = pieces.into_iter();
        self.add(gap, stacked([heading].into_iter().chain(pieces.next()), 0.0, Align::Min));
        pieces.for_each(|piece| self.add(0.0, piece));
    }

    fn turn_page(&mut self) {
        self.hand_in();
        (self.area, self.column) = (self.pdf.body(), 0);
        if let Some(head) = self.running_head.clone() {
            let corner = self.area.min;
            self.area.min.y += head.size.y + GUTTER / 2.0;
            self.page.stamp(head, corner);
        }
        self.y = self.area.top();
    }

    fn hand_in(&mut self) {
        let page = std::mem::replace(&mut self.page, self.pdf.blank_page());
        match self.is_numbered {
            _ if page.shapes.is_empty() => {}
            true => self.pdf.add(page),
            false => self.pdf.add_unnumbered(page),
        }
    }
}

impl Drop for Flow<'_> {
    fn drop(&mut self) {
        self.hand_in();
    }
}
