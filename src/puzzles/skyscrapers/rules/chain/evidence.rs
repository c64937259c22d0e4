//! A chain as a step. It is told as a what-if: were the struck candidate true, the chain's start
//! would be false, each link would force the next, and the last would have no true end.

use super::between;
use crate::engine::{Argument, msg};
use crate::skyscrapers::model::{Candidate, House, Houses, PARK, words};
use crate::skyscrapers::rules::state::{Contradiction, Deduction, Effect, Evidence};
use crate::skyscrapers::rules::state::{Inside, Need, Passage, Position, Uses};
use crate::skyscrapers::rules::what_if::{self, Proof};
use crate::skyscrapers::rules::{last_place, single};

/// The candidates along a chain. Its links are strong and weak in turn, and the first and the last
/// are strong.
#[derive(Clone, Debug)]
pub(super) struct Chain(pub(super) Vec<Candidate>);

impl Chain {
    fn ends(&self) -> [Candidate; 2] {
        [self.0[0], self.0[self.0.len() - 1]]
    }

    /// Each link in which the first candidate being false makes the second true.
    fn strong_links(&self) -> &[[Candidate; 2]] {
        self.0.as_chunks().0
    }

    /// Each link in which the first candidate being true makes the second false.
    fn weak_links(&self) -> &[[Candidate; 2]] {
        self.0[1..].as_chunks().0
    }

    /// What follows along the chain from supposing `target`, up to the first link with no true end.
    fn proof(&self, target: Candidate, start: &Position) -> Proof {
        let mut deductions = vec![what_if::assuming(target)];
        let mut position = start.clone();
        deductions[0].apply(&mut position);
        let links = self.strong_links();
        let mut broken = links[links.len() - 1];
        for &[off, on] in &links[..links.len() - 1] {
            if !position.allows(on) {
                broken = [off, on];
                break;
            }
            if position.placed(on.0).is_none() {
                let in_house = |house| last_place::filling(on, house);
                let step =
                    strong_house([off, on], start).map_or_else(|| single::filling(on), in_house);
                step.apply(&mut position);
                deductions.push(step);
            }
        }
        let [(cell, value), _] = broken;
        let contradiction = match strong_house(broken, start) {
            Some(house) => Contradiction::TooFewPlaces(house, value),
            None => Contradiction::NoCandidate(cell),
        };
        Proof { deductions, contradiction: Deduction::contradiction(contradiction) }
    }
}

/// The house in which the two candidates are a value's only spare places, or `None` for a link
/// within a cell. Two cells may share a region and a row, and be linked in only one of them.
fn strong_house([from, to]: [Candidate; 2], position: &Position) -> Option<House> {
    let (_, value) = from;
    let is_strong =
        |&house: &House| position.places(house, value).len() <= position.quota(value) + 1;
    between(from, to, position).iter().find(is_strong)
}

/// A house in which only one of the two cells can have the first one's value.
fn exclusive_house([a, b]: [Candidate; 2], position: &Position) -> Option<House> {
    between(a, b, position).iter().find(|&house| {
        let line = position.read_along(house);
        a.1 != PARK || (line.all() - line.may_build).len() + 1 == line.parks()
    })
}

/// Whether at most one of two candidates can be true.
fn clash(pair: [Candidate; 2], position: &Position) -> bool {
    let [(cell, value), (other_cell, other_value)] = pair;
    if cell == other_cell {
        return value != other_value;
    }
    value == other_value && exclusive_house(pair, position).is_some()
}

/// The end of an argument that has supposed the first of the effect's strikes, and stands for all.
pub(crate) fn conclusion(effect: &Effect, position: &Position) -> Vec<Passage> {
    let others = Vec::from_iter(effect.removed[1..].iter().map(|&it| words::claim(it, true)));
    let has_others = !others.is_empty();
    let likewise = has_others.then(|| msg!("chain-likewise", claims = Argument::one_of(others)));
    likewise
        .map(|words| Passage::from(words).needed(Need::Detail))
        .into_iter()
        .chain([effect.conclusion(position)])
        .collect()
}

impl Evidence for Chain {
    /// Whether every link and strike still holds. A weak link holds whatever the candidates are,
    /// unless it is between parks.
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        let is_strong = |&[from, to]: &[Candidate; 2]| match from.0 == to.0 {
            true => position.candidates(from.0).len() <= 2,
            false => strong_house([from, to], position).is_some(),
        };
        let is_struck = |&target| self.ends().into_iter().all(|end| clash([end, target], position));
        self.0.iter().all(|&it| position.allows(it))
            && self.strong_links().iter().all(is_strong)
            && self.weak_links().iter().all(|&link| clash(link, position))
            && effect.removed.iter().all(is_struck)
    }

    fn further_words(&self) -> usize {
        5 * self.0.len()
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        let strong = self.strong_links().iter().filter_map(|&link| strong_house(link, position));
        let strikes = effect.removed.iter().flat_map(|&it| self.ends().map(|end| [end, it]));
        let weak = self.weak_links().iter().copied().chain(strikes);
        Houses::from_iter(strong.chain(weak.filter_map(|it| exclusive_house(it, position)))).into()
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let proof = self.proof(effect.removed[0], position);
        let forced = proof.deductions[1..].iter().flat_map(|step| &step.effect.placed);
        let claims = Argument::all_of(forced.map(|&it| words::claim(it, true)));
        let then = msg!("chain-then", claims = claims, count = proof.len());
        let mut passages = vec![Passage::supposing(words::claim(effect.removed[0], true))];
        passages.extend((proof.len() > 0).then(|| Passage::from(then).needed(Need::InPlaceOfList)));
        passages.extend(proof.ending(position));
        passages.extend(conclusion(effect, position));
        passages
    }

    fn inside(&self, effect: &Effect, position: &Position) -> Option<Inside> {
        self.proof(effect.removed[0], position).inside(effect, position)
    }

    /// The strikes whose suppositions all run the same length of the chain.
    fn whole_effect(&self, effect: &Effect, position: &Position) -> Effect {
        let in_cell = |cell| position.candidates(cell).iter().map(move |value| (cell, value));
        let open = position.cells().filter(|&cell| position.candidates(cell).has_several());
        let length = |target| self.proof(target, position).len();
        let is_struck = |&it: &Candidate| {
            self.ends().into_iter().all(|end| clash([end, it], position))
                && length(it) == length(effect.removed[0])
        };
        Effect::striking(open.flat_map(in_cell).filter(is_struck).collect())
    }
}
