//! An export shows all of a puzzle so that it can be made out, or is refused.

use crate::engine::{Problem, msg};
use crate::scene::Scene;
use crate::text::excerpt;

#[derive(Clone, Copy)]
pub(super) enum Medium {
    Picture,
    Paper,
    Animation,
}

impl Medium {
    /// How far the scene may be shrunk here. A picture can be zoomed, and a pixel of an animation is
    /// coarser than print.
    pub(super) fn least_scale(self, scene: &Scene) -> f32 {
        let coarseness = match self {
            Self::Picture => 0.5,
            Self::Paper => 1.0,
            Self::Animation => 1.8,
        };
        scene.least_scale * coarseness
    }

    /// Suggests a picture only if that would hold the scene.
    pub(super) fn refusal(self, title: &str, scene: &Scene) -> Problem {
        let fits_picture = Self::Picture.least_scale(scene) <= 1.0;
        let id = match self {
            Self::Paper if fits_picture => "export-too-large-paper",
            Self::Animation if fits_picture => "export-too-large-gif",
            _ => "export-too-large",
        };
        msg!(id, title = excerpt(title)).into()
    }
}
