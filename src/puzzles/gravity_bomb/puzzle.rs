//! What the shell asks of this kind.

use super::counting::Counting;
use super::simulation::Simulation;
use super::{GravityBomb, guess, picture};
use crate::engine::{Control, Message, Stopped, msg};
use crate::puzzles::{Method, Puzzle};
use crate::scene::{Illustrated, Scene, Stage, Vec2, vec2};

impl Puzzle for GravityBomb {
    fn methods(&self) -> &'static [Method] {
        &[
            Method { name: "simulation", label: "bomb-method-simulation" },
            Method { name: "counting", label: "bomb-method-counting" },
        ]
    }

    fn trace(&self, method: usize, control: &Control) -> Result<Box<dyn Illustrated>, Stopped> {
        control.check()?;
        Ok(match method {
            0 => Box::new(Simulation::of(self)),
            _ => Box::new(Counting::of(self)),
        })
    }

    fn scene(&self, stage: &Stage) -> Scene {
        picture::still(self, stage)
    }

    fn picture_size(&self) -> Vec2 {
        let cells = vec2(self.columns() as f32, self.rows() as f32);
        let cell = (560.0 / cells.max_elem()).clamp(14.0, 72.0).min(1000.0 / cells.max_elem());
        (cells * cell + picture::MARGINS).max(vec2(240.0, 160.0)).ceil()
    }

    fn summary(&self) -> Message {
        let blocks = self.block_count();
        msg!("bomb-summary", rows = self.rows(), columns = self.columns(), blocks = blocks)
    }

    fn rules(&self) -> Message {
        msg!("bomb-rules")
    }

    fn slots(&self) -> usize {
        guess::slots(self)
    }
}
