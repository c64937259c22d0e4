//! Boards laid out on paper, one to six a page, with their titles and rules.

use super::legibility::Medium;
use super::page::ExportPage;
use super::pdf::Pdf;
use super::prose::{Paragraph, ProseStyle, height_of};
use crate::engine::Problem;
use crate::scene::{Align, Palette, Rect, Scene, Stroke, pos2, vec2};

/// How many boards a page can hold.
pub(crate) const PER_PAGE: [u8; 4] = [1, 2, 4, 6];

const GAP: f32 = 16.0;
const INK: &Palette = &Palette::PRINT;

/// A board and the words around it. Any of them may be empty.
pub(crate) struct PuzzleCard {
    /// Its place in the booklet, if it is one of several.
    pub(crate) number: Option<usize>,
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) notes: String,
    pub(crate) rules: String,
    pub(crate) scene: Scene,
}

impl PuzzleCard {
    pub(super) fn too_large(&self) -> Problem {
        Medium::Paper.refusal(&self.numbered_title(), &self.scene)
    }

    fn numbered_title(&self) -> String {
        self.number.map(|number| format!("{number}. ")).unwrap_or_default() + &self.title
    }
}

/// Adds a page with room for `per_page` cards, under a heading unless that is empty. If a puzzle
/// could not be made out in so little room, the cards are spread over more pages.
pub(crate) fn add_cards(
    pdf: &mut Pdf,
    heading: &str,
    cards: &[PuzzleCard],
    per_page: u8,
) -> Result<(), Problem> {
    let page = page_of(pdf, heading, cards, per_page);
    if page.is_legible(Medium::Paper) {
        pdf.add(page);
        return Ok(());
    }
    match PER_PAGE.into_iter().rfind(|&fewer| fewer < per_page) {
        Some(fewer) => {
            cards.chunks(fewer.into()).try_for_each(|some| add_cards(pdf, heading, some, fewer))
        }
        None => Err(cards[0].too_large()),
    }
}

fn page_of(pdf: &Pdf, heading: &str, cards: &[PuzzleCard], per_page: u8) -> ExportPage {
    let mut page = pdf.blank_page();
    let mut body = pdf.body();
    if !heading.is_empty() {
        let heading = ProseStyle::bold(18.0, INK.text).wrap(heading, body.width(), 1);
        body.min.y = page.write(&[heading], body.center_top(), Align::Center) + GAP;
    }
    let rules = rules(cards, body.width(), if per_page == 1 { 10.5 } else { 8.5 });
    if !rules.is_empty() {
        let top = body.bottom() - height_of(&rules);
        let rule = [body.left(), body.right()].map(|x| pos2(x, top - GAP / 2.0));
        page.overlay.line(rule, Stroke::new(0.5, INK.muted));
        page.write(&rules, pos2(body.left(), top), Align::Min);
        body.max.y = top - GAP;
    }
    let columns = if per_page > 2 { 2 } else { 1 };
    let counts = vec2(columns as f32, (usize::from(per_page) / columns) as f32);
    let pitch = (body.size() + vec2(GAP, GAP)) / counts;
    for (index, card) in cards.iter().enumerate() {
        let corner = body.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        lay_out(&mut page, card, Rect::from_min_size(corner, pitch - vec2(GAP, GAP)), per_page);
    }
    page
}

fn lay_out(page: &mut ExportPage, card: &PuzzleCard, frame: Rect, per_page: u8) {
    let (title_size, size, note_lines) = match per_page {
        1 => (20.0, 11.0, 12),
        2 => (14.0, 9.5, 4),
        _ => (11.5, 8.5, 3),
    };
    let head = [
        ProseStyle::bold(title_size, INK.text).wrap(&card.numbered_title(), frame.width(), 2),
        ProseStyle::regular(size, INK.muted).wrap(&card.subtitle, frame.width(), 2),
    ];
    let notes = ProseStyle::regular(size, INK.text).wrap(&card.notes, frame.width(), note_lines);
    let top = page.write(&head, frame.center_top(), Align::Center) + size / 3.0;
    let room = frame.with_min_y(top).with_max_y(frame.bottom() - notes.height());
    let board = page.place(card.scene.clone(), room);
    page.write(&[notes], board.center_bottom(), Align::Center);
}

/// Each different text of rules once, after the numbers of its cards if there are several texts.
fn rules(cards: &[PuzzleCard], width: f32, size: f32) -> Vec<Paragraph> {
    let mut texts: Vec<(&str, Vec<String>)> = Vec::new();
    for card in cards.iter().filter(|card| !card.rules.is_empty()) {
        let number = card.number.unwrap_or(1).to_string();
        match texts.iter_mut().find(|(text, _)| *text == card.rules) {
            Some((_, numbers)) => numbers.push(number),
            None => texts.push((&card.rules, vec![number])),
        }
    }
    let several = texts.len() > 1;
    let style = ProseStyle::regular(if texts.len() > 3 { size - 1.5 } else { size }, INK.text);
    let paragraph = |(text, numbers): (&str, Vec<String>)| {
        let label = if several { numbers.join(", ") + ". " } else { String::new() };
        style.wrap(&(label + &text.replace("\n\n", "\n")), width, 20)
    };
    texts.into_iter().map(paragraph).collect()
}
