//! Puzzles to solve, one to six a page.

use super::codes::with_code;
use super::{GAP, INK, PrintJob, SMALL_PRINT, block, centred, grouped, in_ranges};
use crate::document::document_export::DocumentExport;
use crate::engine::{Message, Problem, msg};
use crate::export::{Pdf, ProseStyle, stacked};
use crate::scene::{Align, PrintRoom, QrCode, Scene, Stroke, Vec2, pos2, vec2};

/// The numbers of puzzles that a page can be set to hold.
pub(crate) const PER_PAGE: [u8; 4] = [1, 2, 4, 6];

/// The type and cell sizes of one puzzle's card, in points, and how many lines its notes may take.
struct CardStyle {
    title: f32,
    text: f32,
    note_lines: usize,
    cell: f32,
    /// The side of a QR code's module: 0.51 or 0.42 mm, each a whole number of dots at 300 dpi.
    module: f32,
}

impl CardStyle {
    fn of(per_page: u8) -> Self {
        match per_page {
            1 => Self { title: 20.0, text: 11.0, note_lines: 12, cell: 64.0, module: 1.44 },
            2 => Self { title: 15.0, text: 10.0, note_lines: 6, cell: 48.0, module: 1.44 },
            _ => Self { title: 13.0, text: 9.0, note_lines: 6, cell: 44.0, module: 1.2 },
        }
    }
}

/// One puzzle's heading, board, code and notes within `frame`, or `None` if the puzzle does not fit.
fn card(
    item: &DocumentExport,
    head: Scene,
    code: Option<Scene>,
    frame: Vec2,
    per_page: u8,
) -> Option<Scene> {
    let CardStyle { text, note_lines, cell, .. } = CardStyle::of(per_page);
    let notes =
        centred(ProseStyle::regular(text, INK.text), &item.document.notes, frame.x, note_lines);
    let size = frame - vec2(0.0, head.size.y + notes.size.y + GAP);
    // A puzzle that shares its page moves to one of its own before its digits get small.
    let least_text = match (per_page, &code) {
        (1, _) => SMALL_PRINT,
        (_, None) => 9.0,
        // A code would otherwise squeeze the cells until no pencil marks fit in them.
        (_, Some(_)) => 10.0,
    };
    let room = PrintRoom { size, cell, least_text };
    let draw = |room| item.document.puzzle.as_dyn().printed(room);
    let board = code.map_or_else(|| draw(room), |code| with_code(room, code, draw));
    room.holds(&board).then(|| stacked([head, board, notes], GAP / 2.0, Align::Center))
}

impl PrintJob<'_> {
    /// Adds the pages of puzzles, each section from a new page, and returns warnings. `with_rules`
    /// puts the rules at the foot of each page.
    pub(super) fn add_cards(
        &self,
        pdf: &mut Pdf,
        with_rules: bool,
    ) -> Result<Vec<Message>, Problem> {
        let (per_page, mut warnings) = (self.rendering.per_page, Vec::new());
        if !PER_PAGE.contains(&per_page) {
            return Err(msg!("export-per-page", count = per_page).into());
        }
        let mut is_thinned = false;
        for items in self.sections().into_iter().flat_map(|it| it.chunks(per_page.into())) {
            self.report(items[0].number.unwrap_or(1) - 1)?;
            let codes = items.iter().map(DocumentExport::link_code);
            let mut codes = codes.collect::<Result<Vec<_>, _>>()?;
            let before = pdf.page_count();
            self.add_page(pdf, items, &mut codes, per_page, with_rules)?;
            is_thinned |= pdf.page_count() > before + 1 && codes.iter().any(Option::is_some);
            let lacking = items.iter().zip(codes).filter(|(_, code)| code.is_none());
            warnings.extend(lacking.filter_map(|(item, _)| item.missing_code()));
        }
        warnings.extend(is_thinned.then(|| msg!("print-fewer-with-codes", count = per_page)));
        Ok(warnings)
    }

    /// Adds one page of puzzles, or several if a puzzle would be illegible in so little room. A code
    /// that has no room even on a whole page is taken out of `codes`.
    fn add_page(
        &self,
        pdf: &mut Pdf,
        items: &[DocumentExport],
        codes: &mut [Option<QrCode>],
        per_page: u8,
        with_rules: bool,
    ) -> Result<(), Problem> {
        if let Some(page) = self.page_of(pdf, items, codes, per_page, with_rules)? {
            pdf.add(page);
            return Ok(());
        }
        let Some(fewer) = PER_PAGE.into_iter().rfind(|&it| it < per_page) else {
            codes[0].take().ok_or_else(|| items[0].too_large())?;
            return self.add_page(pdf, items, codes, per_page, with_rules);
        };
        let mut pages = items.chunks(fewer.into()).zip(codes.chunks_mut(fewer.into()));
        pages.try_for_each(|(items, codes)| self.add_page(pdf, items, codes, fewer, with_rules))
    }

    fn page_of(
        &self,
        pdf: &Pdf,
        items: &[DocumentExport],
        codes: &[Option<QrCode>],
        per_page: u8,
        with_rules: bool,
    ) -> Result<Option<Scene>, Problem> {
        let (mut page, mut body) = (pdf.blank_page(), pdf.body());
        let hairline = |y| [body.left(), body.right()].map(|x| pos2(x, y));
        let head = self.page_head(&items[0], body.width());
        let foot = if with_rules {
            self.rules_of(items, body.width(), per_page)
        } else {
            Scene::default()
        };
        let [top, bottom] = [body.top() + head.size.y, body.bottom() - foot.size.y];
        for (part, corner, rule) in
            [(head, body.top(), top + 3.0), (foot, bottom, bottom - GAP / 2.0)]
        {
            if part.size.y > 0.0 {
                page.line(hairline(rule), Stroke::new(0.5, INK.muted));
                page.stamp(part, pos2(body.left(), corner));
            }
        }
        (body.min.y, body.max.y) = (top + GAP, bottom - GAP);

        let columns = if per_page > 2 { 2 } else { 1 };
        let counts = vec2(columns as f32, (usize::from(per_page) / columns) as f32);
        let pitch = (body.size() + vec2(GAP, GAP)) / counts;
        let frame = pitch - vec2(GAP, GAP);
        let heads = items.iter().map(|item| self.card_head(item, frame.x, per_page));
        let heads = heads.collect::<Result<Vec<_>, _>>()?;
        let tallest = heads.iter().map(|head| head.size.y).fold(0.0, f32::max);
        for (index, (item, mut head)) in items.iter().zip(heads).enumerate() {
            // Every heading takes the same height, so that the boards stand level.
            head.size.y = tallest;
            let module = CardStyle::of(per_page).module;
            let code = codes[index].as_ref().map(|code| self.captioned(code, module));
            let Some(card) = card(item, head, code, frame, per_page) else { return Ok(None) };
            page.stamp(
                card,
                body.min + pitch * vec2((index % columns) as f32, (index / columns) as f32),
            );
        }
        Ok(Some(page))
    }

    /// The head of the page that begins with `first`: the collection's title, and the heading of the
    /// section, which is large where the section begins.
    fn page_head(&self, first: &DocumentExport, width: f32) -> Scene {
        let so_far = self.items[..first.number.unwrap_or(1)].iter().map(|item| item.document);
        let section =
            so_far.rev().find(|it| it.begins_section()).map_or("", |it| it.section.trim());
        let [running, large] =
            if first.document.begins_section() { ["", section] } else { [section, ""] };
        let running = [self.title(), running].into_iter().filter(|it| !it.is_empty());
        let running = Vec::from_iter(running).join(" · ");
        let lines = [
            centred(ProseStyle::regular(10.0, INK.muted), &running, width, 1),
            centred(ProseStyle::bold(22.0, INK.text), large, width, 2),
        ];
        stacked(lines, 0.0, Align::Center)
    }

    fn card_head(&self, item: &DocumentExport, width: f32, per_page: u8) -> Result<Scene, Problem> {
        let CardStyle { title, text, .. } = CardStyle::of(per_page);
        let is_mixed =
            self.items.iter().any(|it| it.document.puzzle.kind() != item.document.puzzle.kind());
        let lines = [
            centred(ProseStyle::bold(title, INK.text), &item.numbered_title(), width, 2),
            centred(ProseStyle::regular(text, INK.muted), &item.subtitle(is_mixed)?, width, 2),
        ];
        Ok(stacked(lines, 0.0, Align::Center))
    }

    /// The rules for the foot of a page. Each different text comes once, after the numbers of its
    /// puzzles if there are several texts.
    fn rules_of(&self, items: &[DocumentExport], width: f32, per_page: u8) -> Scene {
        let texts = grouped(items.iter().map(|item| {
            (self.say(item.document.puzzle.as_dyn().rules()), item.number.unwrap_or(1))
        }));
        let size = match (per_page, texts.len()) {
            (1, _) => 10.5,
            (_, ..=3) => 8.5,
            _ => SMALL_PRINT,
        };
        let paragraphs = texts.iter().map(|(text, numbers)| {
            let label = if texts.len() > 1 { in_ranges(numbers) + ". " } else { String::new() };
            block(ProseStyle::regular(size, INK.text), &(label + text), width, 20)
        });
        stacked(paragraphs, 2.0, Align::Min)
    }
}
