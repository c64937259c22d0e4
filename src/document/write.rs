//! Writing any format.

use super::{Document, Format, json, ron};
use crate::engine::{Message, Problem, msg};
use crate::puzzles::AnyPuzzle;
use crate::puzzles::asteroids::formats::list;
use crate::puzzles::gravity_bomb::formats::topcoder;
use crate::puzzles::skyscrapers::Notes;
use crate::puzzles::skyscrapers::formats::clue_list::{self, Order};
use crate::puzzles::skyscrapers::formats::{grid, janko, puzzlink, pzprv3, towers};

/// The text, ended by a line break; refused if it would drop a rule or read back as another puzzle.
pub(crate) fn write(document: &Document, format: Format) -> Result<String, Problem> {
    match format {
        Format::Ron => ron::write_whole(document).ok_or_else(|| msg!("out-too-large").into()),
        Format::Json => Ok(json::write(document)),
        _ => match foreign(document, format) {
            Ok(text) => Ok(text + "\n"),
            Err(what) => Err(msg!("out-cannot-hold", format = format.title(), what = what).into()),
        },
    }
}

/// Fails with what the format cannot hold.
fn foreign(document: &Document, format: Format) -> Result<String, Message> {
    let puzzle = match (&document.puzzle, format) {
        (AnyPuzzle::GravityBomb(board), Format::Topcoder) => return Ok(topcoder::write(board)),
        (AnyPuzzle::Asteroids(row), Format::Leetcode) => {
            // A bare list of small positive numbers could be read back as clues.
            let could_be_clues =
                row.values().len() > 8 && row.values().iter().all(|it| (1..=16).contains(it));
            let name = if could_be_clues { "asteroids = " } else { "" };
            return Ok(format!("{name}{}", list::write(row.values())));
        }
        (AnyPuzzle::Skyscrapers(puzzle), _) => puzzle,
        (other, _) => return Err(other.kind().title()),
    };
    match format {
        Format::Towers => towers::write(puzzle),
        Format::Puzzlink => puzzlink::write(puzzle),
        Format::Pzprv3 => pzprv3::write(Notes { puzzle, sheet: &document.progress.sheet }),
        Format::Janko => Ok(janko::write(puzzle, &document.author)),
        Format::Codewars => clue_list::write(puzzle, Order::Clockwise),
        Format::Rush01 => clue_list::write(puzzle, Order::TopBottomLeftRight),
        Format::Grid => {
            let text = grid::write(puzzle)?;
            let back = Document::from_bytes(text.as_bytes(), None);
            let is_same = back.is_ok_and(|back| back.puzzle == document.puzzle);
            let unsaid = if puzzle.parks() > 0 { "out-parks" } else { "out-this-puzzle" };
            if is_same { Ok(text) } else { Err(msg!(unsaid)) }
        }
        _ => Err(document.puzzle.kind().title()),
    }
}
