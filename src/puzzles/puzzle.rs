//! What a kind of puzzle brings to the shared shell.

use crate::engine::{Control, Message, Stopped};
use crate::scene::{Illustrated, Scene, Stage, Vec2};

/// One way to solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Method {
    /// The value of `--method`.
    pub(crate) name: &'static str,
    /// The catalogue entry of its short label.
    pub(crate) label: &'static str,
}

pub(crate) trait Puzzle: std::any::Any + Send + Sync {
    /// The ways to solve it, the default first.
    fn methods(&self) -> &'static [Method];

    /// Solves it by the method at this index of [`Puzzle::methods`].
    fn trace(&self, method: usize, control: &Control) -> Result<Box<dyn Illustrated>, Stopped>;

    /// The puzzle as it is set, with nothing solved.
    fn scene(&self, stage: &Stage) -> Scene;

    /// The size in points at which an exported picture of it reads well.
    fn picture_size(&self) -> Vec2;

    /// Its size and rules in a line, such as "5×5 · one park in each line".
    fn summary(&self) -> Message;

    /// The rules as they apply to it, for Help and for paper.
    fn rules(&self) -> Message;

    /// How many slots a player's sheet for it has.
    fn slots(&self) -> usize;
}
