//! The celebration of a win.

use crate::engine::Random;
use crate::scene::{Palette, Scene, Vec2, pos2, vec2};

pub(super) const SECONDS: f64 = 1.8;

/// Paper thrown up from the bottom of the board, so many seconds ago.
pub(super) fn scene(time: f32, size: Vec2, palette: &Palette) -> Scene {
    let (mut scene, mut random) = (Scene::new(size), Random::new(1));
    let colors =
        [palette.entry.ink, palette.bodies.flash, palette.city.leaves, palette.bodies.ember];
    for color in colors.into_iter().cycle().take(120) {
        let [across, lift, spin] = [(); 3].map(|()| random.below(1000) as f32 / 1000.0);
        let height = (1.1 + 1.2 * lift) * time - 1.35 * time * time;
        let center = pos2(size.x * (0.5 + (across - 0.5) * time * 1.1), size.y * (1.0 - height));
        let along = Vec2::angled(spin * 20.0 + time * 7.0) * 6.0;
        let side = vec2(-along.y, along.x) * 0.5;
        scene.polygon(
            [-along - side, along - side, along + side, side - along].map(|it| center + it),
            color,
        );
    }
    scene
}
