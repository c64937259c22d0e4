//! Adding to a draft until one solution is left, whatever grade that comes to.

use super::spare::is_spare;
use super::{Prospect, prospects};
use crate::engine::{Control, Order, Random, Stopped};
use crate::skyscrapers::model::{Additions, Constraint, Numbers, Orbit, Skyscrapers, Solution};
use crate::skyscrapers::search::Search;

/// The most dead ends for one search. If a search takes more, another orbit is added instead.
const EFFORT: u64 = 300;
/// How many other solutions vote on the next orbit.
const RIVALS: usize = 8;
/// The most solutions to collect while looking for one number that is enough. More than this, or
/// more than `MOST_UNANSWERED` unfinished searches, leave little hope of one.
const MOST_KNOWN: usize = 200;
const MOST_UNANSWERED: usize = 3;

/// Up to `most` puzzles with one solution, each the draft with one more clue or given, clues first.
/// `known` are solutions of the draft, and the addition is one of `numbers`.
pub(crate) fn with_one_more(
    draft: &Skyscrapers,
    mut known: Vec<Solution>,
    most: usize,
    numbers: Numbers,
    control: &Control,
) -> Result<Vec<Skyscrapers>, Stopped> {
    let additions = draft.additions(&known[0], draft.variants());
    let orbits = additions.filter(|it| it.owed.is_empty()).map_or(Vec::new(), |it| it.orbits);
    let alone = orbits.into_iter().filter_map(|orbit| match orbit[..] {
        [only @ (Constraint::Clue(_) | Constraint::Given(_))] => Some(only.sites()[0]),
        _ => None,
    });
    let (mut found, mut unanswered) = (Vec::new(), 0);
    for site in alone {
        for (number, prospect) in prospects(draft, site, &mut known, control)? {
            unanswered += usize::from(prospect == Prospect::Unknown);
            if prospect == Prospect::OneSolution && numbers.contains(number) {
                let mut unique = draft.clone();
                unique.put(site, Some(number));
                found.push(unique);
            }
        }
        if found.len() >= most || known.len() > MOST_KNOWN || unanswered > MOST_UNANSWERED {
            break;
        }
    }
    found.truncate(most);
    Ok(found)
}

/// The draft with constraints added until `solution` is its only one. It adds the orbit that
/// refutes most rival solutions until none is left, then takes back any spare orbit. `None` if the
/// theme allows nothing that tells `solution` from some rival.
pub(crate) fn with_several_more(
    draft: &Skyscrapers,
    solution: &Solution,
    control: &Control,
) -> Result<Option<Skyscrapers>, Stopped> {
    let Some(Additions { owed, mut orbits }) = draft.additions(solution, draft.variants()) else {
        return Ok(None);
    };
    let (mut unique, mut added) = (draft.revealing(&owed, solution), Vec::new());
    let is_given = |orbit: &Orbit| matches!(orbit[0], Constraint::Given(_));
    Random::new(0).shuffle(&mut orbits);
    loop {
        let search = Search { besides: Some(solution), ..Search::new(&unique) };
        let found = search.attempt(RIVALS, EFFORT, control)?;
        if found.finished && found.solutions.is_empty() {
            break;
        }
        let refuted = |orbit: &Orbit| {
            let differs =
                |rival, &it: &Constraint| draft.read(it, rival) != draft.read(it, solution);
            found.solutions.iter().filter(|rival| orbit.iter().any(|it| differs(rival, it))).count()
        };
        // With no rival in sight, a given does most to bring the search to an end.
        let useful = (0..orbits.len()).map(|at| (at, refuted(&orbits[at])));
        let useful = useful.filter(|&(_, refuted)| refuted > 0 || found.solutions.is_empty());
        let best =
            useful.max_by_key(|&(at, refuted)| (is_given(&orbits[at]) == (refuted == 0), refuted));
        let Some((at, _)) = best else { return Ok(None) };
        unique = unique.revealing(&orbits[at], solution);
        added.push(orbits.swap_remove(at));
    }
    added.order_by_key(|orbit| !is_given(orbit));
    for orbit in added {
        if is_spare(&unique, &orbit, solution, EFFORT, control)? {
            unique = unique.without_all(&orbit);
        }
    }
    Ok(Some(unique))
}
