//! The QR code beside a puzzle, which opens it in a browser.

use super::{GAP, INK, PrintJob, SMALL_PRINT, centred};
use crate::document::document_export::DocumentExport;
use crate::document::{Document, Format};
use crate::engine::{Message, Problem, msg};
use crate::export::{ProseStyle, cancelled, stacked};
use crate::scene::{Align, PrintRoom, QrCode, Scene, pos2, vec2};

impl DocumentExport<'_> {
    /// Whether the puzzle is to be printed with a code.
    fn wants_code(&self) -> bool {
        self.rendering.codes && Format::any_plays(self.document.puzzle.kind())
    }

    /// The code of the shortest link that plays the puzzle, if one is wanted and any code holds it.
    pub(super) fn link_code(&self) -> Result<Option<QrCode>, Problem> {
        if !self.wants_code() {
            return Ok(None);
        }
        // The notes are on the page, and would only make the code denser.
        let shared = Document { notes: String::new(), ..self.document.clone().puzzle_only() };
        let solution = shared.puzzle.as_dyn().only_solution(self.control).map_err(cancelled)?;
        let (language, cells) = (self.rendering.language, solution.unwrap_or_default());
        let links = Format::playable(shared.puzzle.kind())
            .filter_map(|site| shared.to_text_in(site, language, &cells).ok());
        let shortest = links.min_by_key(String::len);
        Ok(shortest.and_then(|link| QrCode::of(link.trim())))
    }

    /// What to tell the user if the puzzle is printed without a code.
    pub(super) fn missing_code(&self) -> Option<Message> {
        self.wants_code().then(|| msg!("print-no-code", title = self.numbered_title()))
    }
}

impl PrintJob<'_> {
    /// The code with modules of this side, over words that say what it is for.
    pub(super) fn captioned(&self, code: &QrCode, module: f32) -> Scene {
        let (code, words) = (code.scene(module), self.say(msg!("print-scan")));
        let caption = centred(ProseStyle::regular(SMALL_PRINT, INK.muted), &words, code.size.x, 1);
        stacked([code, caption], 0.0, Align::Center)
    }
}

/// A board with `code` at its right or under it, whichever leaves more of the room to the board.
pub(super) fn with_code(room: PrintRoom, code: Scene, draw: impl Fn(PrintRoom) -> Scene) -> Scene {
    let [beside, under] =
        [vec2(code.size.x + GAP / 2.0, 0.0), vec2(0.0, code.size.y)].map(|it| room.size - it);
    let [mut narrow, low] = [beside, under].map(|size| draw(PrintRoom { size, ..room }));
    let fits_beside = PrintRoom { size: beside, ..room }.holds(&narrow);
    if !fits_beside || low.size.x > narrow.size.x && low.size.y <= under.y + 0.5 {
        return stacked([low, code], 0.0, Align::Center);
    }
    let corner = pos2(narrow.size.x + GAP / 2.0, (narrow.size.y - code.size.y).max(0.0) / 2.0);
    narrow.stamp(code, corner);
    narrow
}
