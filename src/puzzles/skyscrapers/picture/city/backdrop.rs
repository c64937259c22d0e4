//! What lies behind the city: the sun or the moon, and a far skyline.

use crate::engine::Random;
use crate::scene::{Color, Pos2, Rect, Scene, Stage, pos2, vec2};

const MOONLIGHT: Color = Color::hex(0xfff1cc);

pub(super) fn day(stage: &Stage) -> Scene {
    let mut scene = Scene::sky_with_horizon(stage);
    if !stage.palette.dark {
        let (center, radius) = orb(stage);
        scene.fill_circle(center, radius * 1.55, stage.palette.city.roof.faded(0.35));
        scene.fill_circle(center, radius, MOONLIGHT);
    }
    scene
}

pub(super) fn night(stage: &Stage) -> Scene {
    let (mut scene, palette) = (Scene::sky(stage), stage.palette);
    scene.stars(stage.rect().scale_from_center(0.86), MOONLIGHT);
    let (center, radius) = orb(stage);
    scene.fill_circle(center, radius * 1.55, MOONLIGHT.faded(0.07));
    scene.fill_circle(center, radius, MOONLIGHT);
    for (offset, size) in [(vec2(-0.32, -0.25), 0.18), (vec2(0.32, 0.36), 0.12)] {
        scene.fill_circle(
            center + offset * radius,
            size * radius,
            MOONLIGHT.mix(palette.horizon, 0.09),
        );
    }
    let mut random = Random::new(5);
    far_row(&mut scene, &mut random, 0.3, palette.horizon.mix(palette.sky[1], 0.42));
    for house in far_row(&mut scene, &mut random, 0.21, palette.horizon) {
        let unit = stage.size.y / 750.0;
        for _ in 0..(house.height() / unit / 36.0) as usize {
            let at = house.lerp_inside([(); 2].map(|()| 0.15 + 0.75 * share(&mut random)));
            let pane = Rect::from_center_size(at, vec2(3.0, 5.0) * unit);
            scene.fill_rect(pane, 0.0, palette.horizon.mix(palette.disc, 0.42));
        }
    }
    scene
}

/// The middle and the radius of the sun or the moon.
fn orb(stage: &Stage) -> (Pos2, f32) {
    (stage.rect().lerp_inside([0.87, 0.15]), stage.size.min_elem() * 0.037)
}

/// Draws a row of far buildings, up to this share of the scene's height, and returns them.
fn far_row(scene: &mut Scene, random: &mut Random, tallest: f32, color: Color) -> Vec<Rect> {
    let (size, mut houses, mut left) = (scene.size, Vec::new(), 0.0);
    let unit = (size.y / 750.0).max(0.3);
    while left < size.x {
        let width = ((24.0 + 22.0 * share(random)) * unit).round();
        let height = 0.3 + 0.7 * share(random).powf(1.5);
        let top = (size.y * (1.0 - tallest * height)).round();
        let house = Rect::from_min_max(pos2(left, top), pos2((left + width).min(size.x), size.y));
        scene.fill_rect(house, 0.0, color);
        if height > 0.75 {
            for crown in [vec2(0.5 * house.width(), 16.0 * unit), vec2(2.0, 42.0) * unit] {
                scene.fill_rect(Rect::from_center_size(house.center_top(), crown), 0.0, color);
            }
        }
        houses.push(house);
        left += width;
    }
    houses
}

fn share(random: &mut Random) -> f32 {
    random.below(1000) as f32 / 1000.0
}
