//! What a booklet, a worksheet and a collection ask of this kind.

use super::model::{PARK, Skyscrapers, Symmetry, Variant, Variants};
use super::picture::Picture;
use super::{Grade, Hint, Request, Verdict, generate};
use crate::contract::{Printable, Puzzle, least_hash};
use crate::engine::{Argument, Control, Message, Problem, Random, Stopped, msg};
use crate::scene::{PrintRoom, Scene};

const PARKS: &str = "parks";
/// A first hint goes on to the first cell, unless that takes more steps than this.
const MOST_HINTED_STEPS: usize = 3;

impl Printable for Skyscrapers {
    fn printed(&self, room: PrintRoom) -> Scene {
        Picture::new(self).printed(room)
    }

    fn variant(&self, random: &mut Random, control: &Control) -> Result<Box<dyn Puzzle>, Problem> {
        Ok(Box::new(self.another(random.bits(), control)?))
    }

    fn key(&self, control: &Control) -> Result<String, Stopped> {
        let Verdict::Unique(solution) = self.solve(control)? else { return Ok("?".into()) };
        let sign = |value: u8| if value == PARK { "P".to_owned() } else { value.to_string() };
        let signs = Vec::from_iter(self.cells().map(|cell| sign(solution[cell])));
        let between = if self.heights() > 9 { "," } else { "" };
        Ok(Vec::from_iter(signs.chunks(self.size().into()).map(|row| row.join(between))).join(" "))
    }

    fn key_legend(&self) -> Message {
        msg!("print-key-skyscrapers")
    }

    fn first_hint(&self, control: &Control) -> Result<Message, Problem> {
        let (mut removed, mut sentences) = (Vec::new(), Vec::new());
        while sentences.len() < MOST_HINTED_STEPS
            && let Hint::Step(step) = self.hint(&[], &removed, control)?
        {
            sentences.push(step.sentence());
            removed.extend(step.removed());
            if !step.placed().is_empty() || step.grade() > Grade::Medium {
                break;
            }
        }
        Ok(msg!("print-hint-steps", count = sentences.len(), all = Argument::in_turn(sentences)))
    }

    fn rule_names(&self) -> Vec<&'static str> {
        let parks = (self.parks() > 0).then_some(PARKS);
        let variants = self.variants().iter().map(Variant::name);
        [Self::names().name].into_iter().chain(parks).chain(variants).collect()
    }

    fn rule_example(&self, name: &str, control: &Control) -> Result<Box<dyn Puzzle>, Problem> {
        let variant: Variants =
            Variant::ALL.iter().copied().filter(|it| it.name() == name).collect();
        let mut request = Request::new(4, Grade::Easy).with_variants(variant);
        request.heights -= u8::from(name == PARKS);
        Ok(Box::new(generate(request, 1, control)?))
    }

    fn flaw(&self, control: &Control) -> Result<Option<Message>, Stopped> {
        Ok(match self.solve(control)? {
            Verdict::Unique(_) => None,
            Verdict::None => Some(msg!("sky-no-solution")),
            Verdict::Multiple(..) => Some(msg!("sky-several-solutions")),
        })
    }

    /// Locks and the numbers of regions are no part of what a player sees.
    fn likeness(&self) -> u64 {
        least_hash(Symmetry::Full.motions().map(|motion| {
            let moved = self.moved(motion);
            let mut stated =
                Vec::from_iter(moved.constraints().map(|it| (it.to_string(), moved.value_of(it))));
            stated.sort();
            let regions = moved.ruleset().regions().map(|regions| {
                Vec::from_iter(moved.cells().map(|cell| regions.cells_of(regions[cell]).min()))
            });
            (self.size(), self.heights(), self.diagonals(), self.sums(), stated, regions)
        }))
    }
}
