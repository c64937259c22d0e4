//! One cell of the flat board: a building, a park or candidates.

use super::BoardLayout;
use crate::scene::{Align, Color, Palette, Pos2, Rect, Scene, Stroke, Text, pos2, vec2};
use crate::skyscrapers::model::{Cell, PARK, Skyscrapers, Values, symbol_of};
use crate::skyscrapers::play::CellColour;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellAppearance {
    pub(crate) value: Option<u8>,
    /// How much of the building or tree has risen, from 0 to 1.
    pub(crate) growth: f32,
    pub(crate) marks: Values,
    /// The player's spots, a second kind of pencil mark that says where a height may be.
    pub(crate) spots: Values,
    pub(crate) struck: Values,
    /// The candidates that a step reasons about.
    pub(crate) ringed: Values,
    /// The candidates that a chain supposes false.
    pub(crate) denied: Values,
    /// The + mark.
    pub(crate) building: bool,
    pub(crate) lit: bool,
    /// Whether the cell is one of several that the player has selected.
    pub(crate) selected: bool,
    pub(crate) changed: bool,
    pub(crate) broken: bool,
    /// Whether the cell's value holds only under an assumption, or follows from a draft's clues.
    pub(crate) supposed: bool,
    /// Whether the value is an entry that the player has made since the last checkpoint.
    pub(crate) on_trial: bool,
    pub(crate) colour: Option<CellColour>,
    /// Whether the cell of a draft differs from one solution to another.
    pub(crate) undecided: bool,
    /// A given that the puzzle can do without.
    pub(crate) spare: bool,
    /// The value or mark to point out, as when a height is selected.
    pub(crate) echo: Option<u8>,
}

/// A height's shade: the taller, the stronger.
pub(super) fn shade(height: u8, heights: u8, palette: &Palette) -> Color {
    palette.city.low.mix(palette.city.tall, f32::from(height - 1) / f32::from(heights.max(2) - 1))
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

pub(super) struct BoardPainter<'a> {
    pub(super) scene: &'a mut Scene,
    pub(super) puzzle: &'a Skyscrapers,
    pub(super) layout: BoardLayout,
    pub(super) palette: &'static Palette,
    pub(super) is_plain: bool,
}

impl CellAppearance {
    pub(super) fn holding(value: Option<u8>) -> Self {
        Self { value, growth: 1.0, ..Self::default() }
    }
}

impl BoardPainter<'_> {
    pub(super) fn cell(&mut self, cell: Cell, look: CellAppearance, lit: bool) {
        let (palette, rect, radius) = (self.palette, self.layout.cell(cell), self.layout.radius());
        let is_given = self.puzzle.given(cell).is_some();
        let ground = match look.value {
            _ if look.broken => palette.wrong.tint,
            _ if look.selected => palette.entry.tint,
            Some(PARK) if !look.supposed => palette.city.lawn,
            _ if lit => palette.cell.mix(palette.used.tint, 0.55),
            value if value.is_some() && value == look.echo => palette.entry.tint,
            _ if is_given => palette.given.tint,
            _ => palette.cell,
        };
        self.scene.fill_rect(rect, radius, ground);
        self.scene.outline_rect(rect, radius, Stroke::new(1.0, palette.border));
        self.parity(cell, ground);
        self.diagonals(cell);
        let ink = match () {
            () if look.broken => palette.wrong.ink,
            () if is_given => palette.text,
            () if look.supposed => palette.muted,
            () => palette.entry.ink,
        };
        match look.value {
            Some(value) if self.is_plain => {
                let sign = symbol_of(value);
                let ink = if value == PARK && !look.broken { palette.text } else { ink };
                self.scene.text(Text::new(sign, rect.center(), rect.width() * 0.58, ink).bold());
            }
            Some(PARK) => {
                let foot = rect.lerp_inside([0.5, 0.84]);
                let size = if look.supposed { 0.45 } else { 0.68 };
                tree(self.scene, foot, rect.height() * size * look.growth, palette);
            }
            Some(height) => self.building(rect, height, look, ink),
            None => self.marks(cell, look),
        }
        if is_given {
            // A folded corner, so that a given differs by more than colour.
            let (corner, side) = (rect.right_top() + vec2(-2.0, 2.0), rect.width() * 0.16);
            let fold = [corner - vec2(side, 0.0), corner, corner + vec2(0.0, side)];
            self.scene.polygon(fold, palette.muted);
        }
        let width = (rect.width() * 0.03).clamp(1.5, 3.0);
        if look.broken {
            self.scene.outline_rect(rect, radius, Stroke::new(width, palette.wrong.ink));
            self.badge_in(rect);
        } else if look.changed || look.selected {
            self.scene.outline_rect(rect, radius, Stroke::new(width, palette.entry.ink));
        } else if look.spare {
            self.spare(rect.left_top() + vec2(0.12, 0.12) * rect.width());
        }
    }

    /// A cross in a disc, on what breaks a rule.
    pub(super) fn badge(&mut self, center: Pos2) {
        let radius = self.badge_radius();
        self.scene.fill_circle(center, radius, self.palette.wrong.ink);
        self.scene.cross(center, radius * 0.38, Stroke::new(1.6, self.palette.wrong.ink.ink()));
    }

    /// Draws the badge of a broken rule inside the corner of `rect`, where the cursor does not
    /// cover it.
    pub(super) fn badge_in(&mut self, rect: Rect) {
        let inset = self.badge_radius() + (self.layout.pitch * 0.06).min(4.0);
        self.badge(rect.left_top() + vec2(inset, inset));
    }

    fn badge_radius(&self) -> f32 {
        (self.layout.pitch * 0.1).clamp(5.0, 9.0)
    }

    /// A minus in a ring, on what could be taken away.
    pub(super) fn spare(&mut self, center: Pos2) {
        let radius = (self.layout.pitch * 0.08).clamp(4.0, 7.0);
        let (stroke, arm) = (Stroke::new(1.4, self.palette.used.ink), vec2(radius * 0.5, 0.0));
        self.scene.fill_circle(center, radius, self.palette.cell);
        self.scene.outline_circle(center, radius, stroke);
        self.scene.line([center - arm, center + arm], stroke);
    }

    fn building(&mut self, rect: Rect, height: u8, look: CellAppearance, ink: Color) {
        let (side, heights) = (rect.width(), self.puzzle.heights());
        let mut color = shade(height, heights, self.palette);
        if look.supposed {
            color = color.mix(self.palette.cell, 0.6);
        }
        let width = side * if heights > 9 { 0.22 } else { 0.34 };
        let rise = side * (0.12 + 0.58 * f32::from(height) / f32::from(heights)) * look.growth;
        let foot = rect.lerp_inside([if heights > 9 { 0.08 } else { 0.12 }, 0.88]);
        let front = Rect::from_min_size(foot - vec2(0.0, rise), vec2(width, rise));
        let depth = vec2(0.26, -0.2) * width;
        let (top_left, top, bottom) = (front.left_top(), front.right_top(), front.right_bottom());
        self.scene
            .polygon([top, top + depth, bottom + depth, bottom], color.mix(Color::hex(0), 0.28));
        let roof = [top_left, top_left + depth, top + depth, top];
        self.scene.polygon(roof, color.mix(Color::hex(0xffffff), 0.35));
        self.scene.fill_rect(front, 0.0, color);
        // A small picture has room for fewer floors than the height.
        let floors = height.min((rise / 5.0) as u8);
        let storey = rise / f32::from(floors.max(1));
        if width >= 12.0 {
            let pane = vec2(width * 0.2, (storey * 0.42).min(width * 0.2));
            for (floor, across) in (0..floors).flat_map(|floor| [(floor, 0.3), (floor, 0.7)]) {
                let at = foot + vec2(width * across, -storey * (f32::from(floor) + 0.55));
                self.scene.fill_rect(
                    Rect::from_center_size(at, pane),
                    0.5,
                    self.palette.city.window,
                );
            }
        }
        let size = (side * 0.3 + 5.0).min(side * if heights > 9 { 0.48 } else { 0.6 });
        let at = pos2(rect.right() - side * 0.08, foot.y - size * 0.38);
        self.scene.text(Text::new(height, at, size, ink).bold().aligned(Align::Max));
    }

    pub(super) fn marks(&mut self, cell: Cell, look: CellAppearance) {
        let (palette, size) = (self.palette, self.layout.mark_size());
        let shows_plus = look.building && !look.struck.contains(PARK);
        if look.building && (look.marks | look.spots | (look.struck - Values::PARK)).is_empty() {
            let rect = self.layout.cell(cell);
            return self.scene.text(
                Text::new("+", rect.center(), rect.width() * 0.45, palette.entry.ink).bold(),
            );
        }
        let plus = if shows_plus { Values::PARK } else { Values::NONE };
        for value in (look.marks | look.spots | look.struck | plus).iter() {
            let at = self.layout.mark(cell, value);
            let label = match value {
                PARK if shows_plus => "+".to_owned(),
                _ => symbol_of(value),
            };
            let text = Text::new(label, at, size, palette.muted);
            let is_only_spot = !(look.marks | plus).contains(value);
            if look.spots.contains(value) {
                let square = Rect::from_center_size(at, vec2(1.3, 1.3) * size);
                self.scene.outline_rect(square, 2.0, Stroke::new(1.5, palette.used.ink));
            }
            if look.struck.contains(value) {
                self.scene.text(Text { color: palette.wrong.ink, ..text }.bold());
                let reach = vec2(0.45, -0.45) * size;
                self.scene
                    .line([at - reach, at + reach], Stroke::new(size * 0.1, palette.wrong.ink));
            } else if look.denied.contains(value) {
                self.scene.fill_circle(at, size * 0.66, palette.cell);
                self.scene.outline_circle(at, size * 0.66, Stroke::new(1.5, palette.used.ink));
                self.scene.text(Text { color: palette.used.ink, ..text }.bold());
            } else if look.ringed.contains(value) || look.echo == Some(value) && value != PARK {
                self.scene.fill_circle(at, size * 0.66, palette.entry.ink);
                self.scene.text(Text { color: palette.panel, ..text }.bold());
            } else if is_only_spot {
                self.scene.text(Text { color: palette.used.ink, ..text });
            } else if value == PARK {
                let color = if shows_plus { palette.entry.ink } else { palette.concluded.ink };
                self.scene.text(Text { color, ..text }.bold());
            } else {
                self.scene.text(text);
            }
        }
    }
}
