//! Where a row lies on the stage.

use crate::scene::{Framing, Lens, Rect, Stage, Vec2, vec2};

/// The least room for each asteroid, in points, at which they are drawn as rocks rather than bars.
pub(super) const DETAILED: f32 = 12.0;
/// The most places that are squeezed in to show a row whole.
pub(super) const SHORT_ROW: usize = 24;
pub(super) const MARGIN: f32 = 20.0;
const LARGEST_PITCH: f32 = 260.0;

/// The part of the stage for a row that has it to itself.
pub(super) fn whole(stage: &Stage) -> Rect {
    let center = stage.rect().lerp_inside([0.5, 0.44]);
    Rect::from_center_size(center, (stage.size * vec2(1.0, 0.6)).max(Vec2::splat(1.0)))
}

/// Whether the stage has no height to spare for the planet and for the strip's caption.
pub(super) fn is_low(stage: &Stage) -> bool {
    stage.size.y < 440.0
}

/// The two parts of the stage in a run: a strip for the row, and the rest for what happens to it.
pub(super) fn parts(stage: &Stage) -> [Rect; 2] {
    let height = (stage.size.y * 0.25).min(stage.size.x * 0.26).clamp(72.0, 220.0).round();
    let (strip, rest) = stage.rect().split_top_bottom_at_y(height);
    let bottom = stage.size.y * if is_low(stage) { 1.0 } else { 0.88 };
    [strip, rest.with_max_y(bottom.max(height + 1.0))]
}

/// The lens for a row that has the stage to itself.
pub(super) fn still_lens(count: usize, stage: &Stage) -> Lens {
    lens(count, count as f32, 0.0, whole(stage), stage)
}

/// The lens for the row in the strip of a run. A row too long for it is followed at `focus`.
pub(super) fn strip_lens(count: usize, focus: f64, stage: &Stage) -> Lens {
    let strip = parts(stage)[0];
    let caption = if is_low(stage) { -10.0 } else { 24.0 };
    let window = strip.with_min_y(strip.top() + caption).shrink2(vec2(MARGIN, 0.0));
    let largest = ((window.height() - 26.0) * 0.75).min(window.height() - 40.0);
    let legible = if count > SHORT_ROW { 48.0_f32 } else { 30.0 }.min(largest);
    stage.camera.lens(Framing { window, cells: [count, 1], legible, largest, focus: [focus, 0.5] })
}

/// The lens that lays `places` places out in `area`, zoomed in as far as it can while it shows
/// `shown` of them. A row too long for the area is followed at `focus`.
pub(super) fn lens(places: usize, shown: f32, focus: f64, area: Rect, stage: &Stage) -> Lens {
    let window = area.shrink2(vec2(MARGIN, 0.0));
    let largest = ((area.height() - 80.0) / 1.4).max(area.height() * 0.4).min(LARGEST_PITCH);
    let least = if places > SHORT_ROW { 64.0 } else { 30.0 };
    let legible = (window.width() / shown.max(1.0)).max(least).min(largest);
    stage.camera.lens(Framing { window, cells: [places, 1], legible, largest, focus: [focus, 0.5] })
}

/// The band that holds a row with its numbers and arrows.
pub(super) fn lane(lens: &Lens) -> Rect {
    let height = if lens.scale < DETAILED { f32::INFINITY } else { lens.scale * 1.4 + 64.0 };
    let size = vec2(lens.window.width() + 2.0 * MARGIN, height.min(lens.window.height()));
    Rect::from_center_size(lens.window.center(), size)
}

/// The rectangle round the asteroid at `index` and its arrow.
pub(super) fn frame(index: usize, lens: &Lens) -> Rect {
    let cell = lens.cell_rect([index, 0]);
    let [above, below] = [0.08, 0.24].map(|share| (lens.scale * share).max(6.0));
    cell.with_min_y(cell.top() - above).with_max_y(cell.bottom() + below)
}
