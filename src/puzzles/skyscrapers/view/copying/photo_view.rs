//! The user's picture on screen, whole or straightened.

use std::sync::Arc;

use egui::emath::RectTransform;
use egui::epaint::Vertex;
use egui::{
    Color32, ColorImage, Mesh, Pos2, Rect, Response, Role, Sense, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::board::light;
use super::draft::Draft;
use crate::scene::{Palette, Scene};
use crate::skyscrapers::model::{Constraint, Site};
use crate::skyscrapers::scan::ScannedGrid;
use crate::ui::tokens::RADIUS;
use crate::ui::{paint, palette, tr};
use crate::vision::{Photo, Projection};

/// The longest side of the picture's texture. Every graphics card takes this size.
const TEXTURE_SIDE: u32 = 2048;
/// Perspective is drawn as this many flat patches each way.
const PATCHES: u32 = 16;

pub(super) struct PhotoView {
    pub(super) photo: Arc<Photo>,
    pixels: Arc<ColorImage>,
    texture: Option<TextureHandle>,
}

impl PhotoView {
    pub(super) fn new(photo: Arc<Photo>) -> Self {
        let small = photo.within(TEXTURE_SIDE);
        let pixels =
            ColorImage::from_rgb([small.width(), small.height()].map(|side| side as usize), &small);
        Self { photo, pixels: pixels.into(), texture: None }
    }

    fn texture(&mut self, ui: &Ui) -> TextureId {
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
        self.texture
            .get_or_insert_with(|| {
                ui.ctx().load_texture("picture", Arc::clone(&self.pixels), options)
            })
            .id()
    }

    /// Shows the whole picture. Returns its response, and the transform from its pixels to the
    /// screen.
    pub(super) fn show_whole(&mut self, ui: &mut Ui, height: f32) -> (Response, RectTransform) {
        let (response, bounds) = (allocate(ui, height), self.photo.bounds());
        let scale = (response.rect.shrink(12.0).size() / bounds.size()).min_elem();
        let shown = Rect::from_center_size(response.rect.center(), bounds.size() * scale);
        ui.painter().image(
            self.texture(ui),
            shown,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        (response, RectTransform::from_to(bounds, shown))
    }

    /// The grid and its clues from straight above. A click moves the draft's cursor.
    pub(super) fn show_straightened(
        &mut self,
        ui: &mut Ui,
        height: f32,
        grid: &ScannedGrid,
        draft: &mut Draft,
    ) {
        let response = allocate(ui, height.min(ui.available_width()));
        let size = grid.puzzle.size();
        let Some(projection) = Projection::onto(grid.corners, size.into()) else { return };
        let cells = Rect::from_min_size(Pos2::ZERO, Vec2::splat(size.into()));
        let reach = grid.seen_at.values().fold(cells, |all, &seen| all.union(seen));
        let margin = (cells.min - reach.min).max(reach.max - cells.max).max_elem().max(0.6) + 0.25;
        let shown = Rect::from_center_size(
            response.rect.center(),
            Vec2::splat(response.rect.size().min_elem()),
        );
        let to_screen = RectTransform::from_to(cells.expand(margin), shown);
        let mesh = self.mesh(ui, &projection, to_screen);
        ui.painter().add(mesh);

        let place_of = |place: Site| {
            let (row, column) = place.place_in_frame(size);
            let usual = pos2(column as f32 - 0.5, row as f32 - 0.5);
            let middle = grid.seen_at.get(&place).map_or(usual, Rect::center);
            to_screen.transform_rect(Rect::from_center_size(middle, Vec2::splat(0.84)))
        };
        let (mut lights, to_pane) =
            (Scene::new(response.rect.size()), -response.rect.min.to_vec2());
        if let Some(place) = draft.cursor {
            // A picture is usually light, whatever the theme.
            lights.cursor(place_of(place).translate(to_pane).expand(3.0).into(), &Palette::LIGHT);
        }
        for doubted in draft.doubts().into_keys() {
            let [one, other] = doubted.sites().map(place_of);
            let scale = if matches!(doubted, Constraint::Less(..)) { 0.55 } else { 1.0 };
            let area = one.lerp_towards(&other, 0.5).scale_from_center(scale);
            light(&mut lights, area.translate(to_pane));
        }
        paint(ui, response.rect, &lights);
        if let Some(point) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            let distance = |&place: &Site| place_of(place).center().distance(point);
            draft.go_to(Site::all(size).min_by(|a, b| distance(a).total_cmp(&distance(b))));
            ui.ctx().request_repaint();
        }
    }

    fn mesh(&mut self, ui: &Ui, projection: &Projection, to_screen: RectTransform) -> Mesh {
        let mut mesh = Mesh::with_texture(self.texture(ui));
        for (row, column) in
            (0..=PATCHES).flat_map(|row| (0..=PATCHES).map(move |column| (row, column)))
        {
            let point =
                to_screen.from().lerp_inside(vec2(column as f32, row as f32) / PATCHES as f32);
            let uv = (projection.at(point).to_vec2() / self.photo.bounds().size()).to_pos2();
            let (this, above) = (
                row * (PATCHES + 1) + column,
                (row * (PATCHES + 1) + column).saturating_sub(PATCHES + 1),
            );
            mesh.vertices.push(Vertex { pos: to_screen * point, uv, color: Color32::WHITE });
            if row > 0 && column > 0 {
                mesh.indices.extend([above - 1, above, this, above - 1, this, this - 1]);
            }
        }
        mesh
    }
}

/// Allocates the picture's area, which takes clicks but not the keyboard.
fn allocate(ui: &mut Ui, height: f32) -> Response {
    let (_, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("copying-picture")));
    ui.painter().rect_filled(response.rect, RADIUS, palette().canvas);
    response
}
