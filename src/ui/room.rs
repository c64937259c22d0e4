//! How much room the window has, and the arrangement that follows from that.

use egui::{Context, Vec2};

use super::tokens::{BUTTON_HEIGHT, CONTROL_HEIGHT, PANEL_MARGIN, PANEL_WIDTH};

/// A narrower window has its panel under the board, unless it is also low.
const LEAST_WIDE: f32 = 900.0;
/// A lower window has smaller controls.
const LEAST_HIGH: f32 = 600.0;
const LEAST_TALL: f32 = 740.0;
/// The window's width for which the design's sizes hold. The panel grows in a larger one.
const USUAL_WIDTH: f32 = 1280.0;

#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) size: Vec2,
}

impl Room {
    pub(crate) fn of(ctx: &Context) -> Self {
        Self { size: ctx.content_rect().size() }
    }

    /// Whether the panel is under the board, and not beside it.
    pub(crate) fn is_stacked(self) -> bool {
        self.size.x < LEAST_WIDE && self.size.y > 0.85 * self.size.x
    }

    pub(crate) fn is_low(self) -> bool {
        self.size.y < LEAST_HIGH
    }

    /// Whether the panel stands beside the board and has the height for all of its captions and rows.
    pub(crate) fn has_tall_panel(self) -> bool {
        self.size.y >= LEAST_TALL && !self.is_stacked()
    }

    pub(crate) fn button_height(self) -> f32 {
        if self.is_low() { CONTROL_HEIGHT } else { BUTTON_HEIGHT }
    }

    pub(crate) fn panel_margin(self) -> f32 {
        if self.is_low() || self.is_stacked() { 12.0 } else { PANEL_MARGIN }
    }

    /// The width of the panel when it is beside the board.
    pub(crate) fn panel_width(self) -> f32 {
        let growth = ((self.size.x - USUAL_WIDTH) * 0.2).clamp(0.0, 140.0);
        (PANEL_WIDTH + growth).min(self.size.x * 0.44).round()
    }
}
