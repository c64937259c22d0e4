//! The step of the simulation at which a wrong answer diverges from it.

use super::GravityBomb;
use super::guess::Guess;
use super::run::BoardRun;
use super::simulation::Simulation;
use crate::contract::Divergence;
use crate::engine::{PlayerSheet, Trace, msg};

pub(super) fn divergence(start: &GravityBomb, wrong: &[String]) -> Divergence {
    let run = Simulation::of(start);
    let last = run.len() - 1;
    let shapeless = || {
        let sentence = msg!("bomb-parts-shape", rows = start.rows(), columns = start.columns());
        Divergence { step: last, sentence, place: None }
    };
    let Some(board) = GravityBomb::from_rows(wrong).ok().filter(|it| it.cells() == start.cells())
    else {
        return shapeless();
    };
    if let Some(step) = step_left_undone(start, &board, run.end.vanished) {
        return Divergence {
            step,
            sentence: msg!("bomb-parts-early", step = step + 1),
            place: None,
        };
    }
    let sheet = sheet_of(&board);
    run.first_mistake(&Guess { board: start, sheet: &sheet }).map_or_else(shapeless, |mistake| {
        let [column, row] = mistake.cell.map(|index| index + 1);
        let sentence =
            msg!("bomb-parts-cell", row = row, column = column, has_block = mistake.painted);
        Divergence { step: mistake.step, sentence, place: Some(mistake.cell) }
    })
}

/// The next step, if the answer is a board that the run passes through. Steps take turns: a fall,
/// and a row that vanishes.
fn step_left_undone(start: &GravityBomb, board: &GravityBomb, vanished: usize) -> Option<usize> {
    let gone = start.block_count().checked_sub(board.block_count())? / start.columns();
    let is_after = |fall_on| gone <= vanished && board.to_rows() == start.less_rows(gone, fall_on);
    if is_after(true) {
        return Some(2 * gone + 1);
    }
    if board == start { Some(0) } else { is_after(false).then_some(2) }
}

/// The sheet of a player who has painted this board.
pub(super) fn sheet_of(painted: &GravityBomb) -> PlayerSheet {
    let cells = (0..painted.columns()).flat_map(|at| painted.pile(at).map(move |row| [at, row]));
    let mut sheet = PlayerSheet::default();
    let writes = Guess { board: painted, sheet: &sheet }.painting(&Vec::from_iter(cells), true);
    writes.into_iter().for_each(|(slot, bits)| sheet.set(slot, bits));
    sheet
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_parts_at_the_first_step_that_it_has_not_made() {
        let start = GravityBomb::from_rows(&["XX", "XX", "X.", ".."]).unwrap();
        for (wrong, rule, step) in [
            ("XX XX X. ..", "fall", 0),
            (".. X. XX XX", "vanish", 1),
            (".. X. .. ..", "fall-on", 2),
            (".. .. X. XX", "vanish", 3),
            (".. .. .. ..", "rest", 5),
            ("X.", "rest", 5),
        ] {
            let divergence =
                divergence(&start, &Vec::from_iter(wrong.split(' ').map(String::from)));
            assert_eq!(divergence.step, step, "{wrong}");
            assert_eq!(Simulation::of(&start).heading(step).rule, rule);
        }
    }
}
