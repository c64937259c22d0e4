//! The sky behind every board, and the far city on its horizon.

use super::{Color, Palette, Rect, Scene, Stage, pos2, vec2};
use crate::engine::Random;

impl Scene {
    /// A scene that is all sky, with stars by night. On paper it is empty.
    pub(crate) fn sky(stage: &Stage) -> Self {
        let (mut scene, palette) = (Self::new(stage.size), stage.palette);
        if !palette.is_print() {
            scene.shaded_rect(stage.rect(), 0.0, palette.sky);
        }
        if palette.dark {
            scene.stars(stage.rect().with_max_y(stage.size.y * 0.7), palette.text);
        }
        scene
    }

    /// The sky, with a far city at its foot that is low in the middle, where a board stands.
    pub(crate) fn sky_with_horizon(stage: &Stage) -> Self {
        let mut scene = Self::sky(stage);
        if !stage.palette.is_print() {
            scene.horizon(stage.rect(), stage.palette);
        }
        scene
    }

    /// Scatters stars, which stay where they are from frame to frame.
    pub(crate) fn stars(&mut self, area: Rect, color: Color) {
        let mut random = Random::new(7);
        for _ in 0..((area.area() / 9000.0) as usize).clamp(6, 160) {
            let [across, down, size] = [(); 3].map(|()| share(&mut random));
            let star = color.faded(0.15 + 0.45 * size);
            self.fill_circle(area.lerp_inside([across, down]), 0.5 + 0.8 * size, star);
        }
    }

    fn horizon(&mut self, area: Rect, palette: &Palette) {
        let unit = (area.size().min_elem() / 750.0).clamp(0.3, 1.6);
        let pane = if palette.dark { palette.disc.faded(0.4) } else { palette.panel.faded(0.8) };
        let (mut random, mut left) = (Random::new(11), area.left());
        while left < area.right() {
            let width = ((22.0 + 22.0 * share(&mut random)) * unit).round();
            let from_middle = (2.0 * (left + width / 2.0 - area.center().x) / area.width()).abs();
            let tallest = 12.0 + 150.0 * ((from_middle - 0.62) / 0.38).clamp(0.0, 1.0).powf(1.3);
            let height = ((6.0 + tallest * (0.4 + 0.6 * share(&mut random))) * unit).round();
            let corner = pos2(left, area.bottom() - height);
            let house = Rect::from_min_size(corner, vec2(width, height)).intersect(area);
            self.fill_rect(house, 0.0, palette.horizon);
            if height > 100.0 * unit {
                let mast = Rect::from_center_size(house.center_top(), vec2(2.0, 30.0) * unit);
                self.fill_rect(mast, 0.0, palette.horizon);
            }
            for _ in 0..(height / unit / 40.0) as usize {
                let at = house.lerp_inside([(); 2].map(|()| 0.2 + 0.6 * share(&mut random)));
                self.fill_rect(Rect::from_center_size(at, vec2(3.0, 5.0) * unit), 0.0, pane);
            }
            left += width;
        }
    }
}

fn share(random: &mut Random) -> f32 {
    random.below(1000) as f32 / 1000.0
}
