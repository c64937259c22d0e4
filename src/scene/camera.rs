//! Zoom and pan over a board that is larger than the stage.

/// Which part of a board is on show. The default leaves the choice to the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {}
