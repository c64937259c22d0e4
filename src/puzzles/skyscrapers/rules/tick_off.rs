//! A clue that every filling of its line meets has nothing more to say.

use super::order;
use super::state::fillings;
use super::state::{
    Deduction, DirectedLine, Effect, Evidence, Grade, Passage, Position, Rule, Uses,
};
use crate::engine::msg;
use crate::skyscrapers::model::{Clue, House, Houses, words};

pub(crate) static RULE: Rule =
    Rule::new("tick-off", Grade::Easy, "rule-tick-off", "rule-tick-off-help");

#[derive(Debug)]
struct Met(House);

pub(crate) fn find(house: House, position: &Position) -> Option<Deduction> {
    let unticked = position.clues_of(house).filter(|&clue| !position.is_ticked(clue));
    let ticked: Vec<Clue> = unticked.filter(|&clue| is_met(clue, position)).collect();
    (!ticked.is_empty())
        .then(|| Deduction::new(&RULE, Met(house), Effect { ticked, ..Effect::default() }))
}

fn is_met(clue: Clue, position: &Position) -> bool {
    let line = position.read(DirectedLine::of(clue));
    if !order::applies(&line) {
        return line.reading_bounds() == Some((line.clue, line.clue));
    }
    let orders = fillings(&line, [0, 0], order::MOST_ORDERS);
    !orders.is_empty() && orders.into_iter().all(|order| line.measure.reading(order) == line.clue)
}

impl Evidence for Met {
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        effect.ticked.iter().all(|&clue| is_met(clue, position))
    }

    fn uses(&self, effect: &Effect, _: &Position) -> Uses {
        Uses { clues: effect.ticked.clone(), ..Houses::only(self.0).into() }
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let open = position.cells_of(self.0).any(|cell| position.placed(cell).is_none());
        Passage::only(match effect.ticked[..] {
            [clue] => {
                msg!("why-tick-off", clue = words::the_clue(clue, position.clue(clue)), open = open)
            }
            _ => msg!("why-tick-off-both", line = words::house(self.0), open = open),
        })
    }
}
