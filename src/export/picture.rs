//! One board as a page of its own.

use super::legibility::{least_in_picture, too_large_for_picture};
use super::page::ExportPage;
use super::prose::ProseStyle;
use crate::engine::Problem;
use crate::scene::{Align, Palette, Pos2, Rect, Scene, vec2};

const GAP: f32 = 12.0;

/// The scene, with the remark under it unless that is empty.
pub(crate) fn picture(
    scene: Scene,
    title: &str,
    remark: &str,
    palette: &Palette,
) -> Result<ExportPage, Problem> {
    if least_in_picture(&scene) > 1.0 {
        return Err(too_large_for_picture(title));
    }
    let board = Rect::from_min_size(Pos2::ZERO, scene.size);
    let remark = ProseStyle::bold(16.0, palette.text).wrap(remark, board.width() - 2.0 * GAP, 4);
    let below = if remark.lines.is_empty() { 0.0 } else { remark.height() + GAP };
    let mut page = ExportPage::new((board.size() + vec2(0.0, below)).ceil(), palette.canvas);
    page.place(scene, board);
    page.write(&[remark], board.center_bottom(), Align::Center);
    Ok(page)
}
