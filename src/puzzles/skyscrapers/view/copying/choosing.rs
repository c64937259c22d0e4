//! Choosing one of several grids in a picture.

use egui::{Ui, vec2};

use super::photo_view::PhotoView;
use crate::scene::{Scene, Stroke, Text};
use crate::skyscrapers::scan::ScannedGrid;
use crate::ui::{keys, paint, palette, text, tr};

/// Shows the picture with its grids outlined, and lets the arrow keys move `chosen`. Returns
/// whether a click or a digit has settled the choice.
pub(super) fn show(
    ui: &mut Ui,
    height: f32,
    photo: &mut PhotoView,
    grids: &[ScannedGrid],
    chosen: &mut usize,
) -> bool {
    for [right, down] in keys::take(ui.ctx(), keys::Press::arrow) {
        *chosen = (*chosen + grids.len()).saturating_add_signed(right + down) % grids.len();
    }
    text::announced(ui, tr!("copying-choose-words", count = grids.len(), number = *chosen + 1));
    let (response, to_screen) = photo.show_whole(ui, height);
    let mut scene = Scene::new(response.rect.size());
    for (index, grid) in grids.iter().enumerate() {
        let [a, b, c, d] =
            grid.corners.map(|corner| to_screen * corner - response.rect.min.to_vec2());
        let (width, colour) =
            if index == *chosen { (5.0, palette().entry.ink) } else { (2.0, palette().muted) };
        scene.line([a, b, c, d, a], Stroke::new(width, colour));
        let middle = a.lerp(c, 0.5);
        scene.fill_circle(middle, 17.0, colour);
        scene.text(Text::new(index + 1, middle, 19.0, colour.ink()).bold());
    }
    paint(ui, response.rect, &scene);
    let is_hit = |grid: &ScannedGrid| {
        let point = response.interact_pointer_pos().filter(|_| response.clicked());
        point.is_some_and(|point| {
            to_screen.transform_rect(grid.bounds()).expand2(vec2(12.0, 12.0)).contains(point)
        })
    };
    let numbered = |press: keys::Press| {
        usize::from(press.digit?).checked_sub(1).filter(|&index| index < grids.len())
    };
    let settled = grids.iter().position(is_hit).or(keys::take(ui.ctx(), numbered).pop());
    settled.inspect(|&index| *chosen = index).is_some()
}
