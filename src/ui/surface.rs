//! The area that a board is painted on: its pointer, its focus, its names, and zoom and pan.

use egui::{Align, Key, Layout, Modifiers, PointerButton, Pos2, Rect, Response, Role, Sense};
use egui::{Id, Ui, UiBuilder, WidgetInfo, vec2};

use super::tokens::SLIP;
use super::{keys, paint, palette, screen_reader, stage, tr, widgets};
use crate::scene::{Camera, CursorFrame, Icon, Lens, Scene, Stage};

/// The least width of a board that shows zoom buttons from the start. They would cover a narrower
/// board, so there they wait until the wheel or a key has zoomed it.
const LEAST_WIDTH_FOR_BUTTONS: f32 = 280.0;

/// The area that a board is painted on. Its points and rectangles are those of the stage, whose
/// corner is (0, 0).
pub(crate) struct Surface {
    pub(crate) response: Response,
}

impl Surface {
    /// Makes a surface that takes all of the available space.
    pub(crate) fn new(ui: &mut Ui) -> Self {
        let size = ui.available_size().max(vec2(1.0, 1.0));
        let (_, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, tr!("board")));
        if response.is_pointer_button_down_on() {
            ui.memory_mut(|memory| memory.stop_text_input());
            let origin = ui.input(|input| input.pointer.press_origin());
            ui.data_mut(|data| data.insert_temp(response.id, origin));
        }
        keys::keep_arrows(&response);
        widgets::focus_ring(ui, &response, response.rect);
        Self { response }
    }

    pub(crate) fn stage(&self, camera: Camera) -> Stage {
        Stage { camera, ..stage(self.response.rect.size()) }
    }

    pub(crate) fn paint(&self, ui: &Ui, scene: &Scene) {
        paint(ui, self.response.rect, scene);
    }

    pub(crate) fn on_screen(&self, rect: Rect) -> Rect {
        rect.translate(self.response.rect.min.to_vec2())
    }

    fn on_stage(&self, point: Pos2) -> Pos2 {
        point - self.response.rect.min.to_vec2()
    }

    pub(crate) fn hovered(&self) -> Option<Pos2> {
        self.response.hover_pos().map(|point| self.on_stage(point))
    }

    /// The point that `button` has just clicked, if any. It is where the button went down, since a
    /// hand slips before it lets go.
    pub(crate) fn clicked(&self, button: PointerButton) -> Option<Pos2> {
        let response = &self.response;
        let end = response.interact_pointer_pos().filter(|_| response.clicked_by(button))?;
        let origin = response.ctx.data_mut(|data| data.remove_temp::<Option<Pos2>>(response.id));
        Some(self.on_stage(origin.flatten().filter(|it| it.distance(end) <= SLIP).unwrap_or(end)))
    }

    /// Where the main button went down and where it is now, from its press to its release.
    pub(crate) fn held(&self) -> Option<[Pos2; 2]> {
        let (response, now) = (&self.response, self.response.interact_pointer_pos()?);
        let (is_down, origin) = response
            .ctx
            .input(|input| (input.pointer.primary_down(), input.pointer.press_origin()));
        let has_ended = response.clicked() || response.drag_stopped_by(PointerButton::Primary);
        (is_down || has_ended)
            .then(|| [origin.unwrap_or(now), now].map(|point| self.on_stage(point)))
    }

    /// Gives a part of the board a name and a value for screen readers. The two are joined, since
    /// on Linux only a name reaches them.
    pub(crate) fn describe(
        &self,
        ui: &Ui,
        rect: Rect,
        words: impl FnOnce() -> [String; 2],
    ) -> Option<Id> {
        let words = screen_reader::is_listening(ui.ctx()).then(words)?;
        let id = self.response.id.with(&words[0]);
        if !ui.ctx().has_accesskit_node(id) {
            let part = ui.interact(self.on_screen(rect), id, Sense::hover());
            part.widget_info(|| WidgetInfo::labeled(Role::Cell, true, words.join(": ")));
        }
        Some(id)
    }

    /// Marks the part that the keys act on, and has screen readers say it.
    pub(crate) fn cursor(
        &self,
        ui: &Ui,
        frame: impl Into<CursorFrame>,
        words: impl FnOnce() -> [String; 2],
    ) {
        let frame @ CursorFrame { rect, .. } = frame.into();
        if let Some(part) = self.describe(ui, rect, words) {
            screen_reader::rest_on(ui.ctx(), part);
        }
        let rect = Rect::from_center_size(rect.center(), rect.size().max(vec2(8.0, 8.0)));
        let mut corners = Scene::default();
        corners.cursor(CursorFrame { rect, ..frame }, palette());
        self.paint(ui, &corners);
    }

    /// Moves `camera` as the user asks. The wheel, + and − zoom; dragging pans, with the main
    /// button too if `main_button_pans`.
    pub(crate) fn navigate(
        &self,
        ui: &mut Ui,
        lens: &Lens,
        camera: &mut Camera,
        main_button_pans: bool,
    ) {
        let response = &self.response;
        let pans = main_button_pans || !response.dragged_by(PointerButton::Primary);
        if response.dragged() && pans && !lens.shows_all() {
            *camera = lens.panned(response.drag_delta());
        }
        if let Some(pointer) = self.hovered() {
            let (pinch, wheel) =
                ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
            let factor = pinch * (wheel.y / 300.0).exp();
            if factor != 1.0 {
                *camera = lens.zoomed(factor, Some(pointer));
            } else if wheel.x != 0.0 && !lens.shows_all() {
                *camera = lens.panned(vec2(wheel.x, 0.0));
            }
        }
        let closer = [Key::Plus, Key::Equals, Key::PageUp].map(|key| (key, 1.5));
        let further = [(Key::Minus, 1.0 / 1.5), (Key::PageDown, 1.0 / 1.5), (Key::Num0, 0.0)];
        let zoom = |press: keys::Press| {
            closer.into_iter().chain(further).find(|&(key, _)| press.is(Modifiers::NONE, key))
        };
        let pressed =
            if keys::go_to_board(ui.ctx()) { keys::take(ui.ctx(), zoom) } else { Vec::new() };
        let has_room = response.rect.width() >= LEAST_WIDTH_FOR_BUTTONS;
        let is_hard_to_see = !lens.shows_all() || lens.scale < 30.0;
        let needs_buttons = is_hard_to_see && has_room || *camera != Camera::default();
        let clicked = if needs_buttons { self.zoom_buttons(ui, lens) } else { None };
        if let Some(factor) = clicked.or(pressed.last().map(|&(_, factor)| factor)) {
            *camera = if factor == 0.0 { Camera::default() } else { lens.zoomed(factor, None) };
        }
    }

    /// Draws the zoom buttons, and returns the factor that was asked for; 0 means the usual view.
    fn zoom_buttons(&self, ui: &mut Ui, lens: &Lens) -> Option<f32> {
        let buttons = [
            (Icon::Restart, tr!("board-reset"), 0.0),
            (Icon::Plus, tr!("board-zoom-in"), 2.0),
            (Icon::Minus, tr!("board-zoom-out"), 0.5),
        ];
        // A row has its numbers above it and room below; a grid has room beside it.
        let is_row = lens.rows().len() == 1;
        let layout =
            if is_row { Layout::right_to_left(Align::Max) } else { Layout::bottom_up(Align::Max) };
        self.overlay(ui, layout, |ui| {
            let clicked = buttons.into_iter().filter(|(icon, name, _)| {
                ui.add(widgets::button(name).icon_alone(*icon).small()).clicked()
            });
            clicked.map(|(_, _, factor)| factor).fold(None, |_, factor| Some(factor))
        })
    }

    /// Small controls over the top left corner.
    pub(crate) fn corner<R>(&self, ui: &mut Ui, controls: impl FnOnce(&mut Ui) -> R) -> R {
        self.overlay(ui, Layout::left_to_right(Align::Min), controls)
    }

    fn overlay<R>(&self, ui: &mut Ui, layout: Layout, controls: impl FnOnce(&mut Ui) -> R) -> R {
        let margin = (self.response.rect.size().min_elem() * 0.027).clamp(4.0, 20.0).round();
        let mut corner = ui
            .new_child(UiBuilder::new().max_rect(self.response.rect.shrink(margin)).layout(layout));
        corner.spacing_mut().item_spacing = vec2(4.0, 4.0);

        controls(&mut corner)
    }
}
