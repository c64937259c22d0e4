//! Tiles that repeat across and down.
//!
//! A tile and its two nearest neighbours give a first projection. That says where the next ring of
//! tiles should lie, and is fitted again to those that do.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use emath::{Pos2, Rect, Vec2, pos2};

use super::tiles::{Tile, tiles};
use super::{Photo, Projection};
use crate::engine::{Control, Order, Stopped};

/// How much of the pitch a tile takes up.
const TILE_SHARE: RangeInclusive<f32> = 0.45..=1.12;
/// How far a tile may be from its place, in cells. A raised tile of Towers is up to a quarter off.
const SLACK: f32 = 0.27;
const LEAST_TILES: usize = 7;
/// The most tiles in a lattice. One with more is squared paper or a spreadsheet.
const MOST_TILES: usize = 20 * 20;
const MOST_SIDE: f32 = 22.0;
const STIFFNESS: f64 = 0.5;
/// Tiles are scattered if they usually miss their places by more than this, in cells.
const SCATTERED: f32 = 0.025;
/// How many times as far from scattered tiles a level projection may be as a free one.
const LEVEL_SLACK: f32 = 1.8;
/// Among more tiles than this, the raised ones even out.
const MOST_BENDING_TILES: usize = 25;

/// A column and a row.
type Place = [i32; 2];

/// Cells that were found at whole steps from each other. Some may be missing.
pub(crate) struct Lattice {
    /// Takes the lattice to the picture. The cell at `[x, y]` spans from there to `[x + 1, y + 1]`.
    pub(crate) projection: Projection,
    /// For each place that has a tile, the tile's index among the picture's tiles, and its centre.
    tiles: BTreeMap<Place, (usize, Pos2)>,
}

/// Finds the lattices in the photo, those with the most cells first.
pub(crate) fn lattices(photo: &Photo, control: &Control) -> Result<Vec<Lattice>, Stopped> {
    let tiles = tiles(photo, control)?;
    // For each tile, the pitch of the lattice that it is known to belong to.
    let mut pitches = vec![0.0; tiles.len()];
    let mut found = Vec::new();
    for seed in 0..tiles.len() {
        control.check()?;
        let is_new = |it: &Lattice| {
            (it.projection.pitch_at(middle([0, 0])) / pitches[seed] - 1.0).abs() > 0.15
        };
        let Some(mut lattice) = Lattice::seeded(&tiles, seed).filter(is_new) else { continue };
        while lattice.tiles.len() <= MOST_TILES && lattice.grow(&tiles).is_some() {}
        if lattice.tiles.len() >= LEAST_TILES {
            lattice.projection = unbent(lattice.projection, &pairs_of(lattice.tiles.iter()));
            for (&place, &(tile, _)) in &lattice.tiles {
                pitches[tile] = lattice.projection.pitch_at(middle(place));
            }
            let fits = lattice.tiles.len() <= MOST_TILES
                && lattice.bounds().size().max_elem() <= MOST_SIDE;
            found.extend(fits.then_some(lattice));
        }
    }
    found.order_by_key(|lattice| std::cmp::Reverse(lattice.tiles.len()));
    let mut taken: BTreeSet<usize> = BTreeSet::new();
    found.retain(|lattice| {
        let shared = lattice.tiles.values().filter(|(tile, _)| taken.contains(tile)).count();
        taken.extend(lattice.tiles.values().map(|(tile, _)| tile));
        2 * shared < lattice.tiles.len()
    });
    Ok(found)
}

fn middle([x, y]: Place) -> Pos2 {
    pos2(x as f32 + 0.5, y as f32 + 0.5)
}

/// The nearest tile within `reach` that fits.
fn nearest(tiles: &[Tile], point: Pos2, reach: f32, fits: impl Fn(&Tile) -> bool) -> Option<usize> {
    let [first, end] =
        [-reach, reach].map(|by| tiles.partition_point(|it| it.centre.x < point.x + by));
    let distance = |at: usize| tiles[at].centre.distance_sq(point);
    let near = (first..end).filter(|&at| distance(at) < reach * reach && fits(&tiles[at]));
    near.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}

impl Lattice {
    pub(crate) fn has(&self, place: Place) -> bool {
        self.tiles.contains_key(&place)
    }

    /// The cells' extent.
    pub(crate) fn bounds(&self) -> Rect {
        Rect::from_points(&Vec::from_iter(self.tiles.keys().copied().map(middle))).expand(0.5)
    }

    /// A projection fitted to the cells in `area` alone, if it differs from the lattice's own:
    /// boxed clues round the area may be out of step.
    pub(crate) fn truer_projection(&self, area: Rect) -> Option<Projection> {
        let within = self.tiles.iter().filter(|(place, _)| area.contains(middle(**place)));
        let truer = unbent(fitted(within.clone())?, &pairs_of(within));
        let corners = [self.projection, truer].map(|it| it.corners(area.min, area.width()));
        let moved = corners[0]
            .iter()
            .zip(corners[1])
            .map(|(from, to)| from.distance(to))
            .fold(0.0, f32::max);
        (0.06..0.7).contains(&(moved / truer.pitch_at(area.center()))).then_some(truer)
    }

    /// Whether the lattice is about square, with few cells missing.
    pub(crate) fn is_solid(&self) -> bool {
        self.tiles.len() as f32 > 0.72 * self.bounds().size().max_elem().powi(2)
    }

    fn seeded(tiles: &[Tile], seed: usize) -> Option<Self> {
        let Tile { centre, side } = tiles[seed];
        let neighbour = |towards: Vec2, least_cosine: f32| {
            nearest(tiles, centre, side / TILE_SHARE.start(), |other| {
                let step = other.centre - centre;
                (0.78..1.28).contains(&(other.side / side))
                    && step.length() > 0.7 * side
                    && step.normalized().dot(towards) > least_cosine
            })
        };
        let right = neighbour(Vec2::X, 0.7)?;
        let across = tiles[right].centre - centre;
        let below = neighbour(-across.normalized().rot90(), 0.9)?;
        let stretch = across.length() / tiles[below].centre.distance(centre);
        let places = BTreeMap::from(
            [([0, 0], seed), ([1, 0], right), ([0, 1], below)]
                .map(|(place, at)| (place, (at, tiles[at].centre))),
        );
        Some(Self { projection: fitted(places.iter())?, tiles: places })
            .filter(|_| (0.6..1.67).contains(&stretch))
    }

    /// Adds the tiles next to those that the lattice has. `None` if it cannot grow.
    fn grow(&mut self, tiles: &[Tile]) -> Option<()> {
        let around = |&[x, y]: &Place| (0..9).map(move |it| [x + it % 3 - 1, y + it / 3 - 1]);
        let next: BTreeSet<Place> =
            self.tiles.keys().flat_map(around).filter(|&it| !self.has(it)).collect();
        let before = self.tiles.len();
        for place in next {
            let pitch = self.projection.pitch_at(middle(place));
            let fits = |tile: &Tile| TILE_SHARE.contains(&(tile.side / pitch));
            let tile = nearest(tiles, self.projection.at(middle(place)), SLACK * pitch, fits);
            self.tiles.extend(tile.map(|at| (place, (at, tiles[at].centre))));
        }
        self.projection = fitted(self.tiles.iter())?;
        (self.tiles.len() > before).then_some(())
    }
}

/// The middle of each tile's place, with its centre in the picture.
fn pairs_of<'a>(tiles: impl Iterator<Item = (&'a Place, &'a (usize, Pos2))>) -> Vec<(Pos2, Pos2)> {
    tiles.map(|(&place, &(_, centre))| (middle(place), centre)).collect()
}

/// A level projection with square cells, if the tiles are scattered and it fits them nearly as well
/// as `free` does. Otherwise the raised tiles of a small screenshot would pass for perspective.
fn unbent(free: Projection, pairs: &[(Pos2, Pos2)]) -> Projection {
    if pairs.len() > MOST_BENDING_TILES {
        return free;
    }
    let median = |mut values: Vec<f32>| {
        values.order_by(f32::total_cmp);
        values.get(values.len() / 2).copied().unwrap_or_default()
    };
    let mut steps = Vec::new();
    for (place, centre) in pairs {
        let further = pairs.iter().filter(|it| it.0.x > place.x + 1.5);
        steps.extend(further.map(|it| (it.1.x - centre.x) / (it.0.x - place.x)));
    }
    let pitch = median(steps);
    let [x, y] =
        [0, 1].map(|axis| median(pairs.iter().map(|it| it.1[axis] - pitch * it.0[axis]).collect()));
    let corners =
        [Vec2::ZERO, Vec2::X, Vec2::X + Vec2::Y, Vec2::Y].map(|it| pos2(x, y) + it * pitch);
    let miss = |projection: &Projection| {
        let squares = pairs.iter().map(|&(from, to)| projection.at(from).distance_sq(to));
        (squares.sum::<f32>() / pairs.len() as f32).sqrt() / pitch
    };
    let fits =
        |level: &Projection| miss(&free) > SCATTERED && miss(level) < LEVEL_SLACK * miss(&free);
    Projection::onto(corners, 1.0).filter(fits).unwrap_or(free)
}

fn fitted<'a>(tiles: impl Iterator<Item = (&'a Place, &'a (usize, Pos2))>) -> Option<Projection> {
    let pairs = pairs_of(tiles);
    let rough = Projection::fit(&pairs, STIFFNESS)?;
    // Raised tiles and boxed clues are a little off, and would bend the rest.
    let miss = |&(from, to): &(Pos2, Pos2)| rough.at(from).distance(to);
    let mut closest = pairs.clone();
    closest.order_by(|a, b| miss(a).total_cmp(&miss(b)));
    closest.truncate((pairs.len() * 4 / 5).max(12));
    Projection::fit(&closest, STIFFNESS).or(Some(rough))
}
