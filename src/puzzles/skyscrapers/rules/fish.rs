//! If some rows keep a value within as many columns, those columns have none for other rows.

use super::state::{
    Deduction, Effect, Evidence, Finder, Grade, Highlights, Passage, Position, Rule, Uses, subsets,
};
use crate::engine::{Argument, msg};
use crate::skyscrapers::model::{Candidate, Cell, House, Houses, MAX_SIZE, Places, Values, words};

pub(super) static RULE: Rule = Rule::new("fish", Grade::Expert, "rule-fish", "rule-fish-help");

pub(super) const FINDER: Finder = Finder::Pattern { find, strikes: None };

const LARGEST: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Fish {
    value: u8,
    /// Whether the base houses are rows.
    in_rows: bool,
    base: Places,
    /// The crossing houses that hold all places for the value in the base houses.
    cover: Places,
}

/// The smallest fish that strikes something.
fn find(position: &Position, target: Option<Candidate>) -> Option<Deduction> {
    let mut best: Option<Fish> = None;
    let size = usize::from(position.size());
    for value in (0..=position.heights()).filter(|&value| position.quota(value) > 0) {
        for in_rows in [true, false] {
            let mut places = [Places::NONE; MAX_SIZE];
            for (index, places) in places[..size].iter_mut().enumerate() {
                *places = position.places(straight(in_rows, index), value);
            }
            let open: Places = (0..size).filter(|&at| places[at].has_several()).collect();
            let most = best.map_or(LARGEST, |fish| fish.base.len() - 1);
            subsets(&places, open, most.min(open.len().saturating_sub(1)), &mut |base, cover| {
                let fish = Fish { value, in_rows, base, cover };
                if base.len() == cover.len()
                    && (open - base).iter().any(|other| places[other].meets(cover))
                    && best.is_none_or(|best| base.len() < best.base.len())
                    && target.is_none_or(|it| fish.effect(position).removed.contains(&it))
                {
                    best = Some(fish);
                }
            });
        }
    }
    let fish = best?;
    Some(Deduction::new(&RULE, fish, fish.effect(position)))
}

fn straight(row: bool, index: usize) -> House {
    if row { House::Row(index as u8) } else { House::Column(index as u8) }
}

impl Fish {
    fn effect(self, position: &Position) -> Effect {
        let outside = self.cells(Places::before(position.size().into()) - self.base, position);
        Effect::striking(outside.map(|cell| (cell, self.value)).collect())
    }

    /// Where these houses have the value as a candidate within the cover.
    fn cells(self, houses: Places, position: &Position) -> impl Iterator<Item = Cell> {
        houses.iter().flat_map(move |index| {
            let house = straight(self.in_rows, index);
            let places = position.places(house, self.value) & self.cover;
            places.iter().map(move |place| position.cell_at(place, house))
        })
    }
}

impl Evidence for Fish {
    fn holds(&self, _: &Effect, position: &Position) -> bool {
        let places = |index| position.places(straight(self.in_rows, index), self.value);
        self.base.iter().all(|index| places(index).is_within(self.cover))
    }

    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        let base = self.base.iter().map(|index| straight(self.in_rows, index));
        let cover = self.cover.iter().map(|index| straight(!self.in_rows, index));
        base.chain(cover).collect::<Houses>().into()
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let numbers = |indices: Places| Argument::all_of(indices.iter().map(|index| index + 1));
        let reason = msg!(
            "why-fish",
            rows = self.in_rows,
            base = numbers(self.base),
            cover = numbers(self.cover),
            value = words::value(self.value),
            count = self.base.len(),
        );
        effect.following(reason, position)
    }

    fn whole_effect(&self, _: &Effect, position: &Position) -> Effect {
        self.effect(position)
    }

    fn highlights(&self, _: &Effect, position: &Position) -> Highlights {
        let base: Houses = self.base.iter().map(|index| straight(self.in_rows, index)).collect();
        let cells = base.iter().flat_map(|house| position.cells_of(house));
        Highlights {
            lit: Some(base),
            second_houses: self.cover.iter().map(|index| straight(!self.in_rows, index)).collect(),
            ..Highlights::ringing(cells, Values::only(self.value))
        }
    }
}
