//! Which further rules a setter's words may add to a drawing.

use super::super::with_heights;
use super::rules_text::Mentions;
use crate::contract::{Puzzle, Soundness};
use crate::engine::Order;
use crate::skyscrapers::model::{Skyscrapers, Solution, Variant};

/// The most parks in a line that are tried where the rules give no number.
const MOST_GUESSED_PARKS: u8 = 3;

/// What speaks for a set of rules, the strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Support {
    /// The link's own answer obeys them.
    Answer,
    OneSolution,
    Words,
}

/// The puzzle as it is drawn and with the rules that are mentioned, the likeliest first. Some of
/// those rules alone make a reading only if the link's answer or the solver speaks for it.
pub(super) fn meant(
    drawn: &Skyscrapers,
    mentions: &Mentions,
    caption: Option<u8>,
    answer: Option<&Solution>,
) -> Vec<Skyscrapers> {
    let answered = answer.and_then(|grid| grid.rows().flatten().copied().max());
    let tallests = match caption.or(answered).or(mentions.tallest) {
        Some(tallest) => vec![tallest],
        None if mentions.parks && drawn.parks() == 0 => {
            (1..=MOST_GUESSED_PARKS).filter_map(|parks| drawn.size().checked_sub(parks)).collect()
        }
        None => vec![drawn.heights()],
    };
    let further = Variant::Sums.when(mentions.sums) | Variant::Diagonals.when(mentions.diagonals);
    let mut ways: Vec<Skyscrapers> = Vec::new();
    for tallest in tallests.into_iter().chain([drawn.heights()]) {
        for dropped in [[false, false], [true, false], [false, true], [true, true]] {
            let Ok(mut puzzle) = with_heights(drawn, tallest) else { continue };
            let kept =
                further - Variant::Sums.when(dropped[0]) - Variant::Diagonals.when(dropped[1]);
            puzzle.set_variants((drawn.variants() | kept).iter());
            ways.extend((!ways.contains(&puzzle)).then_some(puzzle));
        }
    }
    if ways.len() == 1 {
        return ways;
    }
    let rank = |puzzle: &Skyscrapers| match answer {
        Some(answer) if puzzle.is_solved_by(answer) => Support::Answer,
        _ if puzzle.soundness() == Some(Soundness::OneSolution) => Support::OneSolution,
        _ => Support::Words,
    };
    let mut ranked =
        Vec::from_iter(ways.into_iter().enumerate().map(|(at, it)| (rank(&it), at, it)));
    ranked.order_by_key(|&(rank, ..)| rank);
    let best = ranked[0].0.min(Support::OneSolution);
    let has_best_variant = ranked.iter().any(|(rank, _, puzzle)| *rank == best && puzzle != drawn);
    ranked.retain(|(rank, at, puzzle)| {
        *rank == best || puzzle == drawn || *at == 0 && !has_best_variant
    });
    ranked.into_iter().map(|(.., puzzle)| puzzle).collect()
}
