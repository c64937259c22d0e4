//! One step, with the position that it is made in.

use std::sync::{Arc, OnceLock};

use super::folding::Run;
use crate::engine::{Heading, Message};
use crate::skyscrapers::model::{Cell, Clue, House, Inequality};
use crate::skyscrapers::rules::line::Cases;
use crate::skyscrapers::rules::{Contradiction, Deduction, Grade, Inside, Passage, Position, Rule};
use crate::skyscrapers::rules::{Turn, last_place, order, single, tick_off};

/// One reason, and what follows from it.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) deduction: Deduction,
    pub(super) before: Position,
    pub(super) houses: Vec<House>,
    pub(super) clues: Vec<Clue>,
    pub(super) signs: Vec<Inequality>,
    /// The tick-offs that are folded into it, and come after it.
    pub(super) ticks: Vec<Deduction>,
    /// The move of the beginner's method that it belongs to.
    pub(super) turn: Option<Turn>,
    /// Whether it is the ladder's first step after the nine moves have run out.
    pub(super) follows_moves: bool,
    /// Whether its words include its rule's reminder for beginners.
    pub(crate) reminds: bool,
    /// The steps of [`Step::proof`], which are made when they are first asked for.
    pub(super) proof: Arc<OnceLock<Vec<Step>>>,
}

/// One case of a step's argument in a line: if these cells hold these values, a count fails.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Case {
    /// Each cell that it narrows, with the values that it leaves there.
    pub(crate) assumed: Vec<(Cell, Vec<u8>)>,
    /// The line that it is about.
    pub(crate) house: House,
    /// The clue that cannot then be met; `None` if the line cannot be filled at all.
    pub(crate) clue: Option<Clue>,
    /// Why, in the terms of this board.
    pub(crate) sentence: Message,
}

impl Step {
    pub(super) fn new(deduction: Deduction, before: Position) -> Self {
        // Earlier strikes may have been left out since the step was found.
        let deduction = deduction.reread(&before);
        let uses = deduction.uses(&before);
        let houses = uses.houses.iter().collect();
        Self {
            deduction,
            before,
            houses,
            clues: uses.clues,
            signs: uses.signs,
            ticks: Vec::new(),
            turn: None,
            follows_moves: false,
            reminds: false,
            proof: Arc::default(),
        }
    }

    /// The deductions made one after another, and the position after the last.
    pub(super) fn in_turn(
        deductions: Vec<Deduction>,
        mut position: Position,
    ) -> (Vec<Self>, Position) {
        let mut steps = Vec::new();
        for deduction in deductions {
            // Pruning may have left a step nothing to do but fill in last candidates.
            let made = match deduction.is_idle(&position) {
                true => deduction.effect.placed.into_iter().map(single::filling).collect(),
                false => vec![deduction],
            };
            for deduction in made {
                let before = position.clone();
                deduction.apply(&mut position);
                steps.push(Self::new(deduction, before));
            }
        }
        (steps, position)
    }

    /// The stable name of its rule, such as `last-place`.
    pub fn rule(&self) -> &'static str {
        self.kind().name
    }

    /// The grade of its rule.
    pub fn grade(&self) -> Grade {
        self.kind().grade
    }

    /// Each cell that it fills, with its height or [`PARK`](crate::skyscrapers::PARK).
    pub fn placed(&self) -> &[(Cell, u8)] {
        &self.deduction.effect.placed
    }

    /// Each candidate that it strikes. Filling a cell strikes more, which is not listed.
    pub fn removed(&self) -> &[(Cell, u8)] {
        &self.deduction.effect.removed
    }

    /// The rows, columns and further houses that its reasoning needs.
    pub(crate) fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The clues that its reasoning needs. Each brings its own row or column with it.
    pub(crate) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The names of all that its reasoning needs, as `explain --json` gives them.
    pub(crate) fn uses(&self) -> Vec<String> {
        let houses = self.houses.iter().map(House::to_string);
        let signs = self.signs.iter().map(Inequality::to_string);
        houses.chain(self.clues.iter().map(Clue::to_string)).chain(signs).collect()
    }

    /// For a step of the rule `line`, its argument. Every way to fill the line against the step's
    /// conclusion falls under one of the cases.
    pub(crate) fn cases(&self) -> Vec<Case> {
        let argued = self.deduction.evidence_as::<Cases>().map(|it| it.told(&self.before));
        let counted = self.deduction.evidence_as().and_then(Contradiction::case);
        let counted = counted.map(|case| (case.clone(), case.passages(&self.before)));
        let cases = argued.into_iter().flatten().chain(counted).map(|(case, passages)| {
            let assumed = case.assumed(&self.before).into_iter();
            Case {
                assumed: assumed.map(|(cell, values)| (cell, values.iter().collect())).collect(),
                house: case.house,
                clue: case.clue(),
                sentence: Passage::joined(passages),
            }
        });
        cases.collect()
    }

    /// For a what-if or a chain: its assumption, the steps that follow from that, and last the
    /// contradiction, whose rule is `contradiction`.
    pub(crate) fn proof(&self) -> &[Step] {
        self.proof.get_or_init(|| {
            let inside = (self.grade() >= Grade::Expert).then(|| self.inside()).flatten();
            inside.map_or(Vec::new(), |inside| Self::in_turn(inside.steps, self.before.clone()).0)
        })
    }

    pub(super) fn inside(&self) -> Option<Inside> {
        self.deduction.evidence.inside(&self.deduction.effect, &self.before)
    }

    pub(crate) fn unfolds(&self) -> bool {
        self.inside().is_some()
    }

    pub(crate) fn kind(&self) -> &'static Rule {
        self.deduction.rule
    }

    /// Whether it only writes down what the board already shows.
    pub(crate) fn is_routine(&self) -> bool {
        [&single::RULE, &tick_off::RULE].contains(&self.kind())
    }

    pub(super) fn is_tick(&self) -> bool {
        *self.kind() == tick_off::RULE
    }

    /// Whether it fills in a cell's last candidate or a height's last place.
    pub(super) fn is_single(&self) -> bool {
        [&single::RULE, &last_place::RULE].contains(&self.kind())
    }

    /// Whether it follows from the digits, parks and + marks, with no candidates written.
    pub(super) fn holds_on_paper(&self) -> bool {
        self.deduction.holds(&self.before.on_paper())
    }

    /// Whether it argues from one clue, and from no candidates.
    pub(super) fn needs_one_clue_alone(&self) -> bool {
        self.clues.len() == 1
            && !self.is_tick()
            && *self.kind() != order::RULE
            && self.holds_on_paper()
    }

    pub(crate) fn ticked(&self) -> &[Clue] {
        &self.deduction.effect.ticked
    }

    pub(crate) fn position(&self) -> &Position {
        &self.before
    }

    pub(super) fn after(&self) -> Position {
        let mut position = self.before.clone();
        std::iter::once(&self.deduction).chain(&self.ticks).for_each(|it| it.apply(&mut position));
        position
    }

    pub(super) fn heading(&self) -> Heading {
        let place = match (self.houses(), self.deduction.effect.cells().next()) {
            ([house], _) => house.to_string(),
            (_, Some(cell)) if self.deduction.evidence_as::<Run>().is_none() => cell.to_string(),
            _ => String::new(),
        };
        Heading { rule: self.rule(), title: self.title(), place }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::Control;
    use crate::skyscrapers::model::{Cell, Clue, House, Side, Skyscrapers};
    use crate::skyscrapers::{Grade, Request, generate};

    #[test]
    fn a_step_names_its_cells_and_what_it_uses() {
        let mut puzzle = Skyscrapers::new(4, 4).unwrap();
        let clue = Clue::new(Side::Left, 1);
        puzzle.set_clue(clue, 1).unwrap();
        let explanation = puzzle.explain(&Control::default()).unwrap();
        let step = &explanation.steps()[0];
        assert_eq!(
            (step.placed(), step.houses()),
            (&[(Cell::new(1, 0), 4)][..], &[House::Row(1)][..])
        );
        assert_eq!((step.clues(), step.uses()), (&[clue][..], vec!["r2".into(), "left2".into()]));
    }

    #[test]
    fn a_line_step_gives_its_cases_and_a_what_if_its_proof() {
        let control = Control::default();
        let puzzle = generate(Request::new(6, Grade::Master), 1, &control).unwrap();
        let explanation = puzzle.explain(&control).unwrap();
        let by_rule = |rule| explanation.steps().iter().find(|step| step.rule() == rule).unwrap();

        let line = by_rule("line");
        assert!(!line.cases().is_empty() && line.proof().is_empty());
        for case in line.cases() {
            assert_eq!([case.house], line.houses());
            assert!(case.clue.is_none_or(|clue| line.clues().contains(&clue)));
            let all = crate::skyscrapers::rules::Passage::joined(line.passages());
            assert!(all.to_string().contains(&case.sentence.to_string()));
        }
        let (what_if, proof) = (by_rule("what-if"), by_rule("what-if").proof());
        assert_eq!(proof[0].placed(), what_if.removed());
        assert_eq!(proof.last().map(|step| step.rule()), Some("contradiction"));
    }
}
