//! An export shows all of a puzzle so that it can be made out, or is refused.

use crate::engine::{Problem, msg};
use crate::scene::Scene;
use crate::text::excerpt;

/// The least scale at which the scene is legible in a picture, which can be zoomed.
pub(super) fn least_in_picture(scene: &Scene) -> f32 {
    scene.least_scale * 0.5
}

/// The least scale at which the scene is legible in an animation, whose pixels are coarse.
pub(super) fn least_in_animation(scene: &Scene) -> f32 {
    scene.least_scale * 1.8
}

pub(super) fn too_large_for_picture(title: &str) -> Problem {
    msg!("export-too-large", title = excerpt(title)).into()
}

pub(super) fn too_large_for_animation(title: &str, on_screen: &Scene) -> Problem {
    refusal("export-too-large-gif", title, on_screen)
}

/// The error for a puzzle that is too large to print. `on_screen` is the puzzle as a picture would
/// show it.
pub(crate) fn too_large_for_paper(title: &str, on_screen: &Scene) -> Problem {
    refusal("export-too-large-paper", title, on_screen)
}

/// The error `id`, which suggests a picture instead; or, if even a picture would not hold the
/// scene, the error that says so.
fn refusal(id: &'static str, title: &str, on_screen: &Scene) -> Problem {
    match least_in_picture(on_screen) <= 1.0 {
        true => msg!(id, title = excerpt(title)).into(),
        false => too_large_for_picture(title),
    }
}
