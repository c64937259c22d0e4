//! The room that a puzzle has on paper.

use super::{Scene, Vec2};

/// The room that a scene has on paper, in points. Such a scene is drawn at life size and never
/// scaled, so it sets its own size: as large as is comfortable, and larger than the room only if
/// its type would be too small.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PrintRoom {
    pub(crate) size: Vec2,
    /// The size of the smallest type that may be used.
    pub(crate) least_text: f32,
    /// The side of a cell that is wanted, if there is room for it.
    pub(crate) cell: f32,
}

impl PrintRoom {
    pub(crate) fn holds(self, scene: &Scene) -> bool {
        (scene.size - self.size).max_elem() < 0.5
    }
}
