//! What the shell asks of this kind.

use serde_json::Value;

use super::counting::Counting;
use super::simulation::Simulation;
use super::{GravityBomb, analysis, guess, layout, picture, thumbnail};
use crate::contract::{KindNames, Method, Puzzle, Report};
use crate::engine::{Control, Language, Message, Problem, Progress, Stopped, msg};
use crate::scene::{Illustrated, Scene, Stage, Vec2, vec2};

impl Puzzle for GravityBomb {
    fn names() -> KindNames {
        KindNames { name: "gravity-bomb", title: "kind-gravity-bomb" }
    }

    fn report(&self, _: bool, _: &Control) -> Box<dyn Report> {
        Box::new(SettledBoard(self.solve()))
    }

    fn methods(&self) -> &'static [Method] {
        &[
            Method {
                name: "simulation",
                label: "bomb-method-simulation",
                analysis: Some(|| analysis::of_method(0)),
            },
            Method {
                name: "counting",
                label: "bomb-method-counting",
                analysis: Some(|| analysis::of_method(1)),
            },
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

    fn thumbnail(&self, progress: &Progress, stage: &Stage) -> Scene {
        thumbnail::thumbnail(self, progress, stage)
    }

    fn picture_size(&self) -> Vec2 {
        let cells = vec2(self.columns() as f32, self.rows() as f32);
        let cell = (560.0 / cells.max_elem()).clamp(14.0, 72.0).min(1000.0 / cells.max_elem());
        layout::with_margins(cells * cell).max(vec2(240.0, 200.0)).ceil()
    }

    fn dimensions(&self) -> Message {
        let [columns, rows] = self.cells();
        msg!("dimensions-grid", rows = rows, columns = columns)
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

    fn another(&self, seed: u64, _: &Control) -> Result<Self, Problem> {
        Ok(Self::generate(self.rows(), self.columns(), seed))
    }
}

struct SettledBoard(GravityBomb);

impl Report for SettledBoard {
    fn add_json(&self, object: &mut Value) {
        object["result"] = self.0.to_rows().into();
    }

    fn text(&self, _: Language) -> String {
        self.0.to_rows().join("\n")
    }
}
