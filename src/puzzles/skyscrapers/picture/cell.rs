//! One cell of the flat board: its ground, what it holds, and its frame.

use std::f32::consts::TAU;

use super::building::{Facade, tree};
use super::painter::BoardPainter;
use crate::scene::{Color, Meaning, Palette, Pos2, Rect, Stroke, Text, Vec2, Weight, vec2};
use crate::skyscrapers::model::{Cell, PARK, Values, symbol_of};
use crate::skyscrapers::play::CellColour;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellAppearance {
    pub(crate) value: Option<u8>,
    /// How much of the building or tree has risen, from 0 to 1.
    pub(crate) growth: f32,
    pub(crate) marks: Values,
    /// What an open cell can still be, whether or not its marks list that.
    pub(super) candidates: Values,
    /// The player's spots, a second kind of pencil mark that says where a height may be.
    pub(crate) spots: Values,
    pub(crate) struck: Values,
    /// The candidates that a step reasons about.
    pub(crate) ringed: Values,
    /// The candidates that a supposition rules out.
    pub(crate) denied: Values,
    /// The candidates whose loss is where a supposition breaks.
    pub(crate) blocked: Values,
    /// Whether the cell is in the second of a step's two groups.
    pub(crate) is_second: bool,
    /// Whether its candidates stand in a row over its value. A cell too small for both shows only
    /// the candidates, unless the value is supposed.
    pub(crate) lists_marks: bool,
    /// The + mark.
    pub(crate) building: bool,
    /// Whether a step uses this very cell, or a clue that is pointed at sees its building.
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

/// Where a cell's value comes from, or what is said of it. It decides how the value looks.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Given,
    Entry,
    Concluded,
    Supposed,
    /// The value follows from a draft's clues.
    Forced,
    Wrong,
}

impl Standing {
    fn meaning(self, palette: &Palette) -> Meaning {
        match self {
            Self::Given => palette.given,
            Self::Entry => palette.entry,
            Self::Concluded => palette.concluded,
            Self::Supposed => palette.supposed,
            Self::Forced => Meaning { ink: palette.muted, tint: palette.keys },
            Self::Wrong => palette.wrong,
        }
    }

    fn weight(self) -> Weight {
        match self {
            Self::Given | Self::Concluded | Self::Wrong => Weight::Bold,
            Self::Entry | Self::Supposed | Self::Forced => Weight::Regular,
        }
    }
}

impl CellAppearance {
    pub(super) fn holding(value: Option<u8>) -> Self {
        Self { value, growth: 1.0, ..Self::default() }
    }

    fn standing(self, is_given: bool, is_edited: bool) -> Standing {
        match () {
            () if self.broken => Standing::Wrong,
            () if is_given => Standing::Given,
            () if self.supposed && is_edited => Standing::Forced,
            () if self.supposed || self.on_trial => Standing::Supposed,
            () if self.changed => Standing::Concluded,
            () => Standing::Entry,
        }
    }
}

fn meaning_of(colour: CellColour, palette: &Palette) -> Meaning {
    match colour {
        CellColour::Pink => palette.pink,
        CellColour::Teal => palette.teal,
    }
}

impl BoardPainter<'_> {
    /// Draws what lies under the board's lines. `band` is the tint of a lit or broken house that
    /// the cell is in.
    pub(super) fn cell(
        &mut self,
        cell: Cell,
        mut look: CellAppearance,
        band: Option<Color>,
        is_edited: bool,
    ) {
        let (palette, rect) = (self.palette, self.layout.cell(cell));
        let row_size = self.row_size(look).filter(|_| look.lists_marks && look.value.is_some());
        look.value =
            look.value.filter(|_| !look.lists_marks || row_size.is_some() || look.supposed);
        // A building keeps below the row of marks.
        look.growth *= if row_size.is_some() && look.value != Some(PARK) { 0.86 } else { 1.0 };
        let standing = look.standing(self.puzzle.given(cell).is_some(), is_edited);
        let is_sure = !matches!(standing, Standing::Supposed | Standing::Forced);
        let tint = match look.value {
            _ if look.selected && look.colour.is_none() => Some(palette.entry.tint),
            Some(_) if standing == Standing::Concluded => Some(palette.concluded.tint),
            _ if band.is_some() => band,
            _ if look.colour.is_some() => look.colour.map(|it| meaning_of(it, palette).tint),
            Some(PARK) if is_sure => Some(palette.city.lawn),
            Some(_) if look.value == look.echo => Some(palette.entry.tint),
            _ => None,
        };
        tint.inspect(|&tint| self.ground(cell, tint));
        match look.value {
            Some(PARK) if !self.is_plain => {
                let under_marks = rect
                    .with_min_y(rect.top() + rect.height() * 0.2)
                    .shrink2(vec2(rect.width() * 0.1, 0.0));
                self.park(
                    if row_size.is_some() { under_marks } else { rect },
                    look.growth,
                    standing,
                );
            }
            Some(height) if !self.is_plain => self.house(rect, height, look, standing, tint),
            _ => {}
        }
        self.parity(cell, palette.muted.faded(0.06));
        self.diagonals(cell);
        match look.value {
            Some(PARK) if !self.is_plain => {}
            Some(value) => self.digit(rect, value, standing),
            None if look.undecided && look.marks.is_empty() => self.question_mark(rect),
            None => self.marks(cell, look),
        }
        row_size.into_iter().for_each(|size| self.row_of_marks(rect, look, size));
    }

    /// Draws what lies over the board's lines: the cell's frame, and the signs in its corners.
    pub(super) fn cell_trim(&mut self, cell: Cell, look: CellAppearance) {
        let (palette, rect) = (self.palette, self.layout.cell(cell));
        if self.puzzle.given(cell).is_some() {
            self.fold(cell);
        }
        let corner = rect.lerp_inside([0.115, 0.115]);
        if let Some(colour) = look.colour {
            let side = (rect.width() * 0.095).max(5.0);
            let radius = if colour == CellColour::Pink { side / 2.0 } else { 1.0 };
            let sign = Rect::from_center_size(corner, Vec2::splat(side));
            self.scene.fill_rect(sign, radius, meaning_of(colour, palette).ink);
        }
        if look.broken {
            self.frame(rect, 0.7, palette.wrong.ink);
            // The badge keeps clear of the cursor's corner, or in a small cell of the digit.
            let inset = if rect.width() < 44.0 {
                self.badge_radius() * 0.6
            } else {
                self.badge_radius() + rect.width() * 0.085
            };
            self.badge(rect.right_top() + vec2(-inset, inset));
        } else if look.changed {
            self.frame(rect, 1.0, palette.concluded.ink);
        } else if look.selected {
            self.frame(rect, 0.5, palette.entry.ink);
        } else if look.spare {
            self.spare(corner + Vec2::splat(2.0));
        }
    }

    /// Fills a cell, keeping within the board's round corners.
    fn ground(&mut self, cell: Cell, tint: Color) {
        let (rect, last) = (self.layout.cell(cell), self.puzzle.size() - 1);
        if ![0, last].contains(&cell.row) || ![0, last].contains(&cell.column) {
            return self.scene.fill_rect(rect, 0.0, tint);
        }
        let (grid, radius) = (self.layout.grid(), self.layout.radius());
        self.scene.fill_rect(rect, radius, tint);
        for inset in [vec2(radius, 0.0), vec2(0.0, radius)] {
            self.scene.fill_rect(rect.intersect(grid.shrink2(inset)), 0.0, tint);
        }
    }

    /// A folded corner, so that a given differs by more than colour.
    fn fold(&mut self, cell: Cell) {
        let corner = self.layout.cell(cell).right_top();
        let is_round = cell == Cell::new(0, self.puzzle.size() - 1);
        let radius = if is_round { self.layout.radius() } else { 0.0 };
        let side = (self.layout.pitch * 0.13).max(5.0) + radius * 0.4;
        let mut points =
            vec![vec2(-side, 0.0), Vec2::splat(0.3 * radius) * vec2(-1.0, 1.0), vec2(0.0, side)];
        if is_round {
            points.insert(2, vec2(0.0, radius));
            points.insert(1, vec2(-radius, 0.0));
        }
        self.scene.polygon(Vec::from_iter(points.iter().map(|&it| corner + it)), self.edge_color());
    }

    fn digit(&mut self, rect: Rect, value: u8, standing: Standing) {
        let side = rect.width();
        let size = match standing {
            Standing::Forced => (side * 0.34).max((side * 0.5).min(15.0)),
            _ if self.is_plain => side * 0.58,
            _ => (side * 0.5).max((side * 0.6).min(20.0)),
        };
        let is_lawn = value == PARK && standing == Standing::Entry;
        let ink = if is_lawn { self.palette.text } else { standing.meaning(self.palette).ink };
        if self.is_plain && standing == Standing::Supposed {
            self.supposed_outline(rect.scale_from_center(0.76), side * 0.08);
        }
        let text = Text::new(symbol_of(value), rect.center(), size, ink);
        self.scene.text(Text { weight: standing.weight(), ..text });
    }

    /// Draws the building behind a digit, in a cell that has this `tint`.
    fn house(
        &mut self,
        rect: Rect,
        height: u8,
        look: CellAppearance,
        standing: Standing,
        tint: Option<Color>,
    ) {
        let (palette, heights) = (self.palette, self.puzzle.heights());
        let share = f32::from(height - 1) / f32::from(heights.max(2) - 1);
        let rise = rect.height() * emath::lerp(0.15..=0.8, share) * look.growth;
        if standing == Standing::Supposed {
            let outline = rect
                .shrink2(vec2(rect.width() * 0.19, 0.0))
                .with_min_y(rect.bottom() - rise * 0.92);
            self.scene.fill_rect(outline, 2.0, palette.supposed.tint);
            return self.supposed_outline(outline, 2.0);
        }
        let Meaning { ink, tint: own } = standing.meaning(palette);
        let facade = match standing {
            Standing::Given | Standing::Entry if look.lit => Facade::golden(palette),
            _ if tint == Some(own) => Facade::tinted(own.mix(ink, 0.07), ink, palette),
            Standing::Wrong => Facade::tinted(own.mix(ink, 0.05), ink, palette),
            _ if palette.dark => Facade::tinted(palette.cell.mix(own, 0.75), ink, palette),
            _ => Facade::tinted(own, ink, palette),
        };
        facade.draw(self.scene, rect, rise, height == heights && look.growth >= 1.0);
    }

    fn park(&mut self, rect: Rect, growth: f32, standing: Standing) {
        let size =
            if matches!(standing, Standing::Supposed | Standing::Forced) { 0.46 } else { 0.68 };
        if standing == Standing::Supposed {
            let outline = rect.scale_from_center(0.66);
            self.scene.fill_rect(outline, rect.width() * 0.08, self.palette.supposed.tint);
            self.supposed_outline(outline, rect.width() * 0.08);
        }
        let foot = rect.lerp_inside([0.5, 0.5 + size / 2.0]);
        tree(self.scene, foot, rect.height() * size * growth, self.palette);
    }

    fn question_mark(&mut self, rect: Rect) {
        let side = (rect.width() * 0.36).max((rect.width() * 0.6).min(20.0));
        let Meaning { ink, tint } = self.palette.supposed;
        self.scene.fill_circle(rect.center(), side / 2.0, tint);
        self.supposed_ring(rect.center(), side / 2.0);
        self.scene.text(Text::new("?", rect.center(), side * 0.54, ink));
    }

    fn supposed_outline(&mut self, rect: Rect, radius: f32) {
        self.scene.dashed_rect(rect, radius, self.supposed_stroke());
    }

    /// A dashed circle of a few arcs, since every cell of a large draft may have one.
    fn supposed_ring(&mut self, center: Pos2, radius: f32) {
        let dashes = (radius * 0.75).clamp(6.0, 16.0).round();
        for dash in 0..dashes as u8 {
            let at =
                |share| center + Vec2::angled(TAU * (f32::from(dash) + share) / dashes) * radius;
            self.scene.line([0.0, 0.3, 0.6].map(at), self.supposed_stroke());
        }
    }

    fn supposed_stroke(&self) -> Stroke {
        Stroke::new((self.layout.pitch * 0.015).clamp(1.1, 2.0), self.palette.supposed.ink)
    }
}
