//! What a booklet, a worksheet and a collection ask of this kind.

use super::model::{House, Skyscrapers, Symmetry, Variant, symbol_of, words};
use super::picture::Picture;
use super::{Grade, Hint, Request, Verdict, generate};
use crate::contract::{KindNames, Printable, PrintedRule, Puzzle, least_hash};
use crate::engine::{Argument, Control, Message, Order, Problem, Random, Stopped, msg};
use crate::scene::{PrintRoom, Scene};

const PARKS: &str = "parks";

fn printed_rule(variant: Variant) -> PrintedRule {
    let (title, words) = match variant {
        Variant::Diagonals => (msg!("print-diagonals"), msg!("print-diagonals-words")),
        Variant::Sums => (msg!("print-sums"), msg!("print-sums-words")),
        Variant::Regions => (msg!("print-regions"), msg!("print-regions-words")),
        Variant::Parity => (msg!("print-odd-even"), msg!("print-odd-even-words")),
        Variant::Signs => (msg!("print-inequalities"), msg!("print-inequalities-words")),
    };
    PrintedRule { name: variant.name(), title, words }
}

impl Printable for Skyscrapers {
    fn printed(&self, room: PrintRoom) -> Scene {
        Picture::new(self).printed(room)
    }

    fn similar_task(
        &self,
        _: usize,
        random: &mut Random,
        control: &Control,
    ) -> Result<Box<dyn Puzzle>, Problem> {
        Ok(Box::new(self.another(random.bits(), control)?))
    }

    fn key(&self, control: &Control) -> Result<String, Stopped> {
        let Verdict::Unique(solution) = self.solve(control)? else { return Ok("?".into()) };
        let sign = |value: u8| symbol_of(value);
        let signs = Vec::from_iter(self.cells().map(|cell| sign(solution[cell])));
        let between = if self.heights() > 9 { "," } else { "" };
        Ok(Vec::from_iter(signs.chunks(self.size().into()).map(|row| row.join(between))).join(" "))
    }

    fn key_legend(&self) -> Message {
        msg!("print-key-skyscrapers")
    }

    fn first_hint(&self, control: &Control) -> Result<Message, Problem> {
        let Hint::Step(step) = self.hint(&[], &[], control)? else {
            return Ok(msg!("print-hint-none"));
        };
        // A player's grid does not name its regions.
        let regions = step.houses().iter().filter(|house| matches!(house, House::Region(_)));
        let located = regions.filter_map(|&house| {
            let cell = self.ruleset().cells(house).next()?.to_string();
            Some(msg!("print-hint-region", region = words::house(house), cell = cell))
        });
        let all = Argument::in_turn([step.sentence()].into_iter().chain(located));
        Ok(msg!("verbatim", text = all))
    }

    fn printed_rules(&self) -> Vec<PrintedRule> {
        let KindNames { name, title } = Self::names();
        let basic =
            PrintedRule { name, title: msg!(title), words: msg!("print-skyscrapers-words") };
        let parks = (self.parks() > 0).then(|| PrintedRule {
            name: PARKS,
            title: msg!("print-parks"),
            words: msg!("print-parks-words"),
        });
        [basic].into_iter().chain(parks).chain(self.variants().iter().map(printed_rule)).collect()
    }

    fn rule_example(&self, name: &str, control: &Control) -> Result<Box<dyn Puzzle>, Problem> {
        let variant = Variant::ALL.iter().copied().filter(|it| it.name() == name);
        let mut request = Request::new(4, Grade::Easy).with_variants(variant);
        request.heights -= u8::from(name == PARKS);
        Ok(Box::new(generate(request, 1, control)?))
    }

    fn only_solution(&self, control: &Control) -> Result<Result<Vec<u8>, Message>, Stopped> {
        Ok(match self.solve(control)? {
            Verdict::Unique(solution) => Ok(self.cells().map(|cell| solution[cell]).collect()),
            Verdict::None => Err(msg!("sky-no-solution")),
            Verdict::Multiple(..) => Err(msg!("sky-several-solutions")),
        })
    }

    /// Locks and the numbers of regions are no part of what a player sees.
    fn likeness(&self) -> u64 {
        least_hash(Symmetry::Full.transforms().map(|transform| {
            let moved = self.moved(transform);
            let mut stated =
                Vec::from_iter(moved.constraints().map(|it| (it.to_string(), moved.value_of(it))));
            stated.order_by(Ord::cmp);
            let regions = moved.ruleset().regions().map(|regions| {
                Vec::from_iter(moved.cells().map(|cell| regions.cells_of(regions[cell]).min()))
            });
            (self.size(), self.heights(), self.variants(), stated, regions)
        }))
    }
}
