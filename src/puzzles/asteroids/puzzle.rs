//! What the shell asks of this kind.

use super::Asteroids;
use crate::engine::{Control, Message, Stopped};
use crate::puzzles::{Method, Puzzle};
use crate::scene::{Illustrated, Scene, Stage, Vec2};

impl Puzzle for Asteroids {
    fn methods(&self) -> &'static [Method] {
        &[]
    }
    fn trace(&self, _: usize, _: &Control) -> Result<Box<dyn Illustrated>, Stopped> {
        Err(Stopped)
    }
    fn scene(&self, stage: &Stage) -> Scene {
        Scene::new(stage.size)
    }
    fn picture_size(&self) -> Vec2 {
        Vec2::splat(600.0)
    }
    fn summary(&self) -> Message {
        crate::puzzles::Kind::Asteroids.title()
    }
    fn rules(&self) -> Message {
        self.summary()
    }
    fn slots(&self) -> usize {
        0
    }
}
