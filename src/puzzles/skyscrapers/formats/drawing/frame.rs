//! The frame of clues round a drawing's field.

use super::{Drawing, Figure, Point};
use crate::skyscrapers::model::{Clue, Site, Skyscrapers};

impl Drawing {
    /// Some setters draw the frame as cells too, and outline the field inside it or tint the frame.
    pub(super) fn drop_frame_of_cells(&mut self) {
        let is_clue = |(point, figure): &(Point, Figure)| {
            matches!(figure, Figure::Text(_)) && self.is_clue_place(*point)
        };
        let sizes = 3..=usize::from(Skyscrapers::MAX_SIZE) + 2;
        if !sizes.contains(&self.size) || self.figures.iter().any(is_clue) {
            return;
        }
        let [top, left] = self.corner;
        let inner = Self { corner: [top + 2, left + 2], size: self.size - 2, ..Self::default() };
        let (sides, places) = (self.trace_lines().sides, Clue::all(inner.size as u8));
        let is_outlined = places.clone().all(|clue| {
            let first = Site::Cell(clue.cell(0, inner.size as u8));
            let [outside, inside] = [Site::Clue(clue), first].map(|site| inner.centre(site));
            sides.contains(&[(outside[0] + inside[0]) / 2, (outside[1] + inside[1]) / 2])
        });
        let mut tints = places.map(|clue| self.tint_at(inner.centre(Site::Clue(clue))));
        let is_tinted =
            tints.next().flatten().is_some_and(|first| tints.all(|it| it == Some(first)));
        // Regions could outline the same cells, but their borders would cut the frame.
        let is_cut = sides.iter().any(|&side| self.is_inside(side) && !inner.is_near(side));
        if (is_outlined || is_tinted) && !is_cut {
            (self.corner, self.size) = (inner.corner, inner.size);
        }
    }

    /// Whether some clues have another ink or tint than the rest, as lying clues or sums may.
    pub(super) fn has_marked_clues(&self) -> bool {
        let inks = self.inks.iter().filter(|(point, _)| self.is_clue_place(*point));
        let mut looks = inks.map(|(point, ink)| (ink, self.tint_at(*point)));
        let first = looks.next();
        looks.any(|look| Some(look) != first)
    }

    fn is_clue_place(&self, point: Point) -> bool {
        matches!(self.site_at(point), Some(Site::Clue(_)))
    }

    fn tint_at(&self, point: Point) -> Option<&Figure> {
        let here = self.figures.iter().filter(|(at, _)| *at == point);
        here.map(|(_, figure)| figure).find(|figure| matches!(figure, Figure::Tint(_)))
    }
}
