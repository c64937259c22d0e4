//! The quiet building behind a digit of the flat board, and the tree of a park.

use crate::scene::{Color, Palette, Pos2, Rect, Scene, pos2, vec2};

/// The least side of a cell whose building has windows. Smaller ones would only blur the digit.
const LEAST_SIDE_FOR_WINDOWS: f32 = 60.0;

/// The colours of a building that a digit must read on.
pub(super) struct Facade {
    front: Color,
    side: Color,
    roof: Color,
    /// The colours of most windows, and of the few that differ.
    windows: [Color; 2],
}

impl Facade {
    /// A building whose front has this colour, and whose shade tends to `ink`.
    pub(super) fn tinted(front: Color, ink: Color, palette: &Palette) -> Self {
        if palette.dark {
            let windows = [front.mix(ink, 0.06), front.mix(palette.disc, 0.17)];
            return Self {
                front,
                side: front.mix(palette.canvas, 0.3),
                roof: front.mix(ink, 0.08),
                windows,
            };
        }
        let windows = [front.mix(palette.cell, 0.6); 2];
        Self { front, side: front.mix(ink, 0.12), roof: front.mix(ink, 0.05), windows }
    }

    /// A building that a clue sees.
    pub(super) fn golden(palette: &Palette) -> Self {
        let front = palette.used.tint.mix(palette.disc, if palette.dark { 0.1 } else { 0.34 });
        let [side, roof] = if palette.dark { [0.05, 0.13] } else { [0.62, 0.5] }
            .map(|share| palette.used.tint.mix(palette.disc, share));
        Self { front, side, roof, windows: [front.mix(palette.used.tint, 0.75); 2] }
    }

    /// Draws the building on the floor of `cell`, `rise` points high. The tallest has a mast.
    pub(super) fn draw(&self, scene: &mut Scene, cell: Rect, rise: f32, has_mast: bool) {
        let side = cell.width();
        let [left, right] = [0.15, 0.77].map(|share| (cell.left() + side * share).round());
        let front = Rect::from_min_max(
            pos2(left, (cell.bottom() - rise).round()),
            pos2(right, cell.bottom()),
        );
        let (depth, corner) = (vec2(0.1, -0.05) * side, front.right_top());
        let wall = [
            corner,
            corner + depth,
            front.right_bottom() + vec2(depth.x, 0.0),
            front.right_bottom(),
        ];
        scene.polygon(wall, self.side);
        scene.polygon([front.min, front.min + depth, corner + depth, corner], self.roof);
        scene.fill_rect(front, 0.0, self.front);
        if has_mast {
            let foot = front.center_top() + vec2(0.035, -0.03) * side;
            for (size, lift) in [(vec2(0.22, 0.06), 0.03), (vec2(0.016, 0.07), 0.09)] {
                let part = Rect::from_center_size(foot - vec2(0.0, lift * side), size * side);
                scene.fill_rect(part, 0.0, self.side);
            }
        }
        if side >= LEAST_SIDE_FOR_WINDOWS {
            self.draw_windows(scene, front, side);
        }
    }

    fn draw_windows(&self, scene: &mut Scene, front: Rect, side: f32) {
        let (storey, pane) = (side * 0.13, (vec2(0.075, 0.058) * side).round());
        for floor in 0..(front.height() / storey - 0.05) as u8 {
            for column in 0..4_u8 {
                let across = front.width() * (0.11 + 0.22 * f32::from(column));
                let corner = front.min + vec2(across, storey * (f32::from(floor) + 0.4));
                let color = self.windows[usize::from((3 * floor + 2 * column) % 7 == 0)];
                scene.fill_rect(Rect::from_min_size(corner.round(), pane), 0.0, color);
            }
        }
    }
}

pub(super) fn tree(scene: &mut Scene, foot: Pos2, height: f32, palette: &Palette) {
    let trunk = Rect::from_center_size(foot - vec2(0.0, 0.2) * height, vec2(0.12, 0.4) * height);
    scene.fill_rect(trunk, height * 0.03, palette.city.trunk);
    let dark = palette.city.leaves.mix(Color::hex(0), 0.12);
    for (x, y, radius, color) in
        [(-0.19, 0.5, 0.22, dark), (0.19, 0.5, 0.22, dark), (0.0, 0.7, 0.29, palette.city.leaves)]
    {
        scene.fill_circle(foot + vec2(x, -y) * height, radius * height, color);
    }
}
