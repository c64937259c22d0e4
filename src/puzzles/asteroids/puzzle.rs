//! What the shell asks of this kind.

use serde_json::Value;

use super::flight::Flight;
use super::stack::Stacking;
use super::wrapped::Lines;
use super::{Asteroids, analysis, guess, picture, thumbnail};
use crate::contract::{KindNames, Method, Puzzle, Report};
use crate::engine::{Control, Language, Message, Problem, Progress, Stopped, msg};
use crate::scene::{Illustrated, Scene, Stage, Vec2};

impl Puzzle for Asteroids {
    fn names() -> KindNames {
        KindNames { name: "asteroids", title: "kind-asteroids" }
    }

    fn report(&self, _: bool, _: &Control) -> Box<dyn Report> {
        Box::new(Survivors(self.solve()))
    }

    fn methods(&self) -> &'static [Method] {
        &[
            Method {
                name: "stack",
                label: "rocks-method-stack",
                analysis: Some(|| analysis::of_method(0)),
            },
            Method {
                name: "flight",
                label: "rocks-method-flight",
                analysis: Some(|| analysis::of_method(1)),
            },
        ]
    }

    fn trace(&self, method: usize, control: &Control) -> Result<Box<dyn Illustrated>, Stopped> {
        control.check()?;
        Ok(match method {
            0 => Box::new(Stacking::of(self)),
            _ => Box::new(Flight::of(self)),
        })
    }

    fn scene(&self, stage: &Stage) -> Scene {
        picture::still(self, stage)
    }

    fn thumbnail(&self, progress: &Progress, stage: &Stage) -> Scene {
        thumbnail::thumbnail(self, progress, stage)
    }

    fn picture_size(&self) -> Vec2 {
        Lines::for_still(self.len()).size()
    }

    fn dimensions(&self) -> Message {
        self.summary()
    }

    fn summary(&self) -> Message {
        msg!("rocks-summary", count = self.len())
    }

    fn rules(&self) -> Message {
        msg!("rocks-rules")
    }

    fn slots(&self) -> usize {
        guess::slots(self)
    }

    fn another(&self, seed: u64, _: &Control) -> Result<Self, Problem> {
        Ok(Self::generate(self.len().max(1), seed))
    }
}

struct Survivors(Vec<i32>);

impl Report for Survivors {
    fn add_json(&self, object: &mut Value) {
        object["result"] = self.0.as_slice().into();
    }

    fn text(&self, _: Language) -> String {
        format!("{:?}", self.0)
    }
}
