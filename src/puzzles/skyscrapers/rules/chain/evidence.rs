//! A chain as a step: the reason for each link, and for what its ends rule out.

use super::{RULE, between};
use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::model::{Candidate, House, Houses, PARK, Values, words};
use crate::skyscrapers::rules::state::{Deduction, Effect, Evidence, Highlights, Inside, Link};
use crate::skyscrapers::rules::state::{Passage, Position, Uses};

/// The candidates along a chain. Its links are strong and weak in turn, and the first and the last
/// are strong.
#[derive(Clone, Debug)]
pub(super) struct Chain(pub(super) Vec<Candidate>);

/// A chain as far as some link, as a step that changes nothing. With no link it is the supposition.
#[derive(Debug)]
struct ChainSoFar(Chain);

/// The step after a chain's last link, which makes its strikes.
#[derive(Debug)]
struct ChainEnds(Chain);

impl Chain {
    fn ends(&self) -> [Candidate; 2] {
        [self.0[0], self.0[self.0.len() - 1]]
    }

    fn links(&self) -> impl Iterator<Item = Link> {
        let link = |(index, ends): (usize, &[Candidate])| Link {
            from: ends[0],
            to: ends[1],
            strong: index % 2 == 0,
        };
        self.0.windows(2).enumerate().map(link)
    }

    fn supposing(&self) -> Message {
        msg!("chain-supposing", claim = words::claim(self.0[0], false))
    }

    /// The words that say that one end is true, and how each struck candidate clashes with both.
    fn conclusion(&self, effect: &Effect, position: &Position) -> Message {
        let clash = |end: Candidate, target| match exclusive_house(end, target, position) {
            Some(house) => words::in_house(house),
            None => msg!("chain-in-its-cell"),
        };
        let [first, last] = self.ends();
        let clashes = effect.removed.iter().map(|&(cell, value)| {
            msg!(
                "chain-clash",
                value = value,
                cell = cell.to_string(),
                first = clash(first, (cell, value)),
                last = clash(last, (cell, value)),
            )
        });
        msg!(
            "chain-conclusion",
            first = words::claim(first, true),
            last = words::claim(last, true),
            clashes = Argument::in_turn(clashes),
        )
    }

    /// The houses in which its ends meet what they strike.
    fn houses_to_targets(&self, effect: &Effect, position: &Position) -> Houses {
        let pairs = effect.removed.iter().flat_map(|&it| self.ends().map(|end| (end, it)));
        pairs.filter_map(|(end, target)| exclusive_house(end, target, position)).collect()
    }

    /// The chain's highlights: true candidates are ringed, and false ones denied.
    fn marks(&self) -> Highlights {
        let truths = self.0.iter().skip(1).step_by(2);
        Highlights {
            rings: truths.map(|&(cell, value)| (cell, Values::only(value))).collect(),
            denied: self.0.iter().copied().step_by(2).collect(),
            links: self.links().collect(),
            ..Highlights::default()
        }
    }
}

fn reason(link: Link, position: &Position) -> Message {
    let (cell, value) = link.to;
    let house = house_of(link, position);
    let id = match (link.strong, house) {
        (true, None) => "chain-other-candidate",
        (true, Some(_)) => "chain-other-place",
        (false, None) => "chain-cell-taken",
        (false, Some(_)) => "chain-value-taken",
    };
    let within = Argument::all_of(house.map(words::in_house));
    let claim = words::claim(link.to, link.strong);
    msg!(id, claim = claim, cell = cell.to_string(), value = value, within = within)
}

/// The house that links the two candidates, or `None` for a link within a cell. Two cells may share
/// a region and a row, and be linked in only one of them.
fn house_of(link: Link, position: &Position) -> Option<House> {
    let (_, value) = link.from;
    let is_strong =
        |&house: &House| position.places(house, value).len() <= position.quota(value) + 1;
    match link.strong {
        true => between(link.from, link.to, position).iter().find(is_strong),
        false => exclusive_house(link.from, link.to, position),
    }
}

/// A house in which only one of the two cells can have the first one's value.
fn exclusive_house(a: Candidate, b: Candidate, position: &Position) -> Option<House> {
    between(a, b, position).iter().find(|&house| {
        let line = position.read_along(house);
        a.1 != PARK || (line.all() - line.may_build).len() + 1 == line.parks()
    })
}

/// Whether at most one of two candidates can be true.
fn clash(a: Candidate, b: Candidate, position: &Position) -> bool {
    let ((cell, value), (other_cell, other_value)) = (a, b);
    if cell == other_cell {
        return value != other_value;
    }
    value == other_value && exclusive_house(a, b, position).is_some()
}

impl Evidence for Chain {
    /// Whether every link and strike still holds. A weak link holds whatever the candidates are,
    /// unless it is between parks.
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        let is_linked = |link: Link| {
            let [(cell, _), (other_cell, _)] = [link.from, link.to];
            match link.strong {
                false => clash(link.from, link.to, position),
                true if cell == other_cell => position.candidates(cell).len() <= 2,
                true => house_of(link, position).is_some(),
            }
        };
        let is_struck = |&target| self.ends().into_iter().all(|end| clash(end, target, position));
        self.links().all(is_linked) && effect.removed.iter().all(is_struck)
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        let links: Houses = self.links().filter_map(|it| house_of(it, position)).collect();
        (links | self.houses_to_targets(effect, position)).into()
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let reasons = self.links().map(|link| reason(link, position));
        let sentences: Vec<_> = std::iter::once(self.supposing()).chain(reasons).collect();
        let false_then_true =
            |pair: &[Message]| msg!("sky-sentences", sentences = Argument::in_turn(pair.to_vec()));
        let paragraphs = sentences.chunks(2).map(false_then_true);
        let ending = effect.following(self.conclusion(effect, position), position);
        paragraphs.map(Passage::from).chain(ending).collect()
    }

    fn highlights(&self, _: &Position) -> Highlights {
        self.marks()
    }

    fn inside(&self, effect: &Effect, position: &Position) -> Option<Inside> {
        let so_far = |length| ChainSoFar(Self(self.0[..length].to_vec()));
        let steps =
            (1..=self.0.len()).map(|it| Deduction::new(&RULE, so_far(it), Effect::default()));
        Some(Inside {
            opening: msg!("chain-opening"),
            steps: steps
                .chain([Deduction::new(&RULE, ChainEnds(self.clone()), effect.clone())])
                .collect(),
            closing: msg!("sky-so", effect = effect.clauses(position)),
            supposes: false,
            repeats: true,
        })
    }

    fn whole_effect(&self, _: &Effect, position: &Position) -> Effect {
        let in_cell = |cell| position.candidates(cell).iter().map(move |value| (cell, value));
        let open = position.cells().filter(|&cell| position.candidates(cell).has_several());
        let is_struck =
            |&it: &Candidate| self.ends().into_iter().all(|end| clash(end, it, position));
        Effect::striking(open.flat_map(in_cell).filter(is_struck).collect())
    }
}

impl Evidence for ChainEnds {
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        self.0.holds(effect, position)
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        self.0.houses_to_targets(effect, position).into()
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        Passage::only(self.0.conclusion(effect, position))
    }

    fn highlights(&self, _: &Position) -> Highlights {
        self.0.marks()
    }
}

impl Evidence for ChainSoFar {
    fn holds(&self, _: &Effect, _: &Position) -> bool {
        true
    }

    fn uses(&self, _: &Effect, position: &Position) -> Uses {
        let last = self.0.links().last();
        Houses::from_iter(last.and_then(|link| house_of(link, position))).into()
    }

    fn title(&self, _: &Position) -> Option<Message> {
        let link = self.0.links().last();
        Some(words::claim(self.0.ends()[1], link.is_some_and(|link| link.strong)))
    }

    fn passages(&self, _: &Effect, position: &Position) -> Vec<Passage> {
        let last = self.0.links().last();
        Passage::only(last.map_or_else(|| self.0.supposing(), |link| reason(link, position)))
    }

    fn highlights(&self, _: &Position) -> Highlights {
        self.0.marks()
    }
}
