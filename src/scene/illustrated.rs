//! What a scene is drawn for, and a trace that can draw itself.

use super::{Camera, Palette, PrintRoom, Rect, Scene, Vec2};
use crate::code::Listed;
use crate::engine::{Language, Moment, Statement, Trace};

/// The surface that a scene fills, from (0, 0) to `size`, in points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    pub(crate) size: Vec2,
    pub(crate) palette: &'static Palette,
    pub(crate) language: Language,
    pub(crate) camera: Camera,
    /// Whether the scene is for an export. An export cannot scroll or zoom, so its scene holds the
    /// whole puzzle and may set its own size.
    pub(crate) is_export: bool,
}

impl Stage {
    pub(crate) fn new(size: Vec2, palette: &'static Palette, language: Language) -> Self {
        Self { size, palette, language, camera: Camera::default(), is_export: false }
    }

    pub(crate) fn rect(&self) -> Rect {
        Rect::from_min_size(emath::Pos2::ZERO, self.size)
    }
}

/// Some words, and a small picture to go under them.
pub(crate) struct Paragraph {
    pub(crate) statement: Statement,
    pub(crate) figure: Option<Scene>,
}

pub(crate) trait Illustrated: Trace + std::any::Any {
    /// The board at a moment of the run. Only what is visible is in the scene.
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene;

    /// The result with nothing lit.
    fn result_scene(&self, stage: &Stage) -> Scene;

    /// The run's result in plain lines and digits, for paper.
    fn printed_result(&self, room: PrintRoom) -> Scene;

    /// What a reader must see to follow this step on paper, if its sentence is not enough.
    fn printed_step(&self, _index: usize, _room: PrintRoom) -> Option<Scene> {
        None
    }

    /// The puzzle on paper, if the steps need more of it than a player does.
    fn printed_start(&self, _room: PrintRoom) -> Option<Scene> {
        None
    }

    /// A small picture to go under the sentence. It is as wide as the stage and sets its own
    /// height.
    fn figure(&self, _moment: Moment, _stage: &Stage) -> Option<Scene> {
        None
    }

    /// The step's sentence with its figure, as one paragraph or as several that each have a part of
    /// both.
    fn paragraphs(&self, moment: Moment, stage: &Stage) -> Vec<Paragraph> {
        let words = moment.step().map_or_else(|| self.opening(), |step| self.sentence(step));
        vec![Paragraph { statement: words.into(), figure: self.figure(moment, stage) }]
    }

    /// The program that makes these steps, if the method has one.
    fn code(&self) -> Option<&dyn Listed> {
        None
    }

    /// Numbers rows, columns and asteroids from 0 in scenes and words, as the program does, or from 1
    /// again.
    fn count_from_zero(&mut self, _is_on: bool) {}

    /// A version of this run in which some steps are folded together, if that reads better.
    fn condensed(&self) -> Option<Box<dyn Illustrated>> {
        None
    }

    /// What is said of a step on paper, where nothing can be unfolded.
    fn printed_statements(&self, index: usize) -> Vec<Statement> {
        self.statements(index)
    }

    /// The run inside a step that has one, such as the proof of a what-if.
    fn unfold(&self, _index: usize) -> Option<Box<dyn Illustrated>> {
        None
    }
}
