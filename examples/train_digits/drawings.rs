//! What the network is shown: digits, parks, and the other things that stand near a grid.

use fastrand::Rng;
use tiny_skia::{LineJoin, Path, PathBuilder, PathSegment, Point, Rect, Stroke, Transform};

use crate::between;
use crate::fonts::{Face, Fonts, LETTERS};
use crate::network::{OTHER, PARK_SIGN};

pub struct Drawing {
    /// The shapes from back to front, each with its darkness from 0 to 1.
    pub shapes: Vec<(Path, f32)>,
    pub class: usize,
    pub is_by_hand: bool,
    /// Whether a part of the drawing may be a digit, so that only the whole is of its class.
    pub may_hold_digits: bool,
}

pub fn any(fonts: &Fonts, random: &mut Rng) -> Drawing {
    let share = random.u8(..100);
    let is_by_hand = share < 9;
    let face = fonts.any(is_by_hand, random);
    let (class, shapes) = match share {
        ..9 => digit(face, random, true),
        9..62 => digit(face, random, false),
        62..64 => (1, plain_one(random)),
        64..66 => (PARK_SIGN, Vec::from_iter(glyph(face, 'P', random).map(|it| (it, 1.0)))),
        66..69 => (PARK_SIGN, tree(random)),
        69..81 => (OTHER, Vec::from_iter(letter(face, random).map(|it| (it, 1.0)))),
        81..86 => (OTHER, run_together(face, random)),
        86..89 => (OTHER, building(random)),
        _ => (OTHER, ornament(face, random)),
    };
    let may_hold_digits = matches!(share, 81..86 | 89..);
    if shapes.is_empty() {
        any(fonts, random)
    } else {
        Drawing { shapes, class, is_by_hand, may_hold_digits }
    }
}

/// A plain digit 1: a stem, perhaps with a level flag.
fn plain_one(random: &mut Rng) -> Vec<(Path, f32)> {
    let (stem, flag) = (between(random, 5.0, 24.0), between(random, 12.0, 26.0));
    let flag = moved(block(stem + flag, 0.9 * stem), -flag / 2.0, 0.45 * stem - 50.0);
    [block(stem, 100.0), flag].into_iter().take(random.usize(1..=2)).map(|it| (it, 1.0)).collect()
}

fn glyph(face: &Face, symbol: char, random: &mut Rng) -> Option<Path> {
    let path = random.choice(face.get(&symbol)?)?;
    let bounds = path.compute_tight_bounds()?;
    let scale = 100.0 / bounds.height().max(bounds.width() * 0.8);
    let middle = Transform::from_translate(
        -bounds.x() - bounds.width() / 2.0,
        -bounds.y() - bounds.height() / 2.0,
    );
    path.clone().transform(middle.post_scale(scale, scale))
}

fn letter(face: &Face, random: &mut Rng) -> Option<Path> {
    glyph(face, random.choice(Vec::from_iter(LETTERS.chars()))?, random)
}

fn digit(face: &Face, random: &mut Rng, is_by_hand: bool) -> (usize, Vec<(Path, f32)>) {
    let digit = random.u8(..10);
    let path = glyph(face, char::from(b'0' + digit), random);
    let path = if is_by_hand { path.and_then(|it| wobbled(&it, random)) } else { path };
    let heavier = path
        .as_ref()
        .filter(|_| random.f32() < 0.2)
        .and_then(|it| outlined(it, between(random, 1.0, 7.0)));
    (digit.into(), path.into_iter().chain(heavier).map(|it| (it, 1.0)).collect())
}

/// Distorts `path` at random, since no two handwritten digits are alike.
fn wobbled(path: &Path, random: &mut Rng) -> Option<Path> {
    let [across, down] = [(); 2].map(|()| {
        let [reach, by_x, by_y, phase] = [(2.0, 9.0), (-0.05, 0.05), (-0.06, 0.06), (0.0, 6.3)]
            .map(|it| between(random, it.0, it.1));
        move |at: Point| reach * (at.x * by_x + at.y * by_y + phase).sin()
    });
    let moved = |at: Point| (at.x + across(at), at.y + down(at));
    let mut out = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => out.move_to(moved(to).0, moved(to).1),
            PathSegment::LineTo(to) => out.line_to(moved(to).0, moved(to).1),
            PathSegment::QuadTo(by, to) => {
                out.quad_to(moved(by).0, moved(by).1, moved(to).0, moved(to).1)
            }
            PathSegment::CubicTo(a, b, to) => {
                let [a, b, to] = [a, b, to].map(moved);
                out.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
            }
            PathSegment::Close => out.close(),
        }
    }
    out.finish()
}

fn outlined(path: &Path, width: f32) -> Option<Path> {
    path.stroke(&Stroke { width, line_join: LineJoin::Round, ..Stroke::default() }, 1.0)
}

fn polygon(points: &[(f32, f32)]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0].0, points[0].1);
    points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path.close();
    path.finish().expect("a polygon has corners")
}

fn block(width: f32, height: f32) -> Path {
    PathBuilder::from_rect(
        Rect::from_xywh(-width / 2.0, -height / 2.0, width, height).expect("it has a size"),
    )
}

fn moved(path: Path, x: f32, y: f32) -> Path {
    path.transform(Transform::from_translate(x, y)).expect("the move is finite")
}

fn tree(random: &mut Rng) -> Vec<(Path, f32)> {
    let trunk =
        (moved(block(between(random, 9.0, 16.0), 40.0), 0.0, 30.0), between(random, 0.5, 1.0));
    let (spread, leaves) = (between(random, 14.0, 22.0), between(random, 0.55, 1.0));
    let crown =
        [(-spread, 0.0, 22.0), (spread, 0.0, 22.0), (0.0, -20.0, 29.0)].map(|(x, y, radius)| {
            let disc = PathBuilder::from_circle(x, y, radius * between(random, 0.93, 1.07));
            (disc.expect("it has a radius"), leaves * between(random, 0.75, 1.0))
        });
    [trunk].into_iter().chain(crown).collect()
}

/// Two or three digits or letters that touch, side by side or one above another.
fn run_together(face: &Face, random: &mut Rng) -> Vec<(Path, f32)> {
    let (is_column, is_word, mut end) = (random.f32() < 0.15, random.f32() < 0.4, 0.0);
    let next = |_| {
        let path =
            if is_word { letter(face, random) } else { glyph(face, random.digit(10), random) }?;
        let extent = if is_column { path.bounds().height() } else { path.bounds().width() } - 4.0;
        end += extent;
        let at = end - extent / 2.0;
        Some((if is_column { moved(path, 0.0, at) } else { moved(path, at, 0.0) }, 1.0))
    };
    (0..if is_word { 3 } else { 2 }).filter_map(next).collect()
}

fn building(random: &mut Rng) -> Vec<(Path, f32)> {
    let (half, rise) = (20.0, between(random, 10.0, 45.0));
    let (x, y, wall) = (half + 10.0, -rise - 8.0, between(random, 0.3, 0.9));
    let side = polygon(&[(half, -rise), (x, y), (x, rise - 8.0), (half, rise)]);
    let roof = polygon(&[(-half, -rise), (10.0 - half, y), (x, y), (half, -rise)]);
    let mut shapes = vec![(block(2.0 * half, 2.0 * rise), wall)];
    shapes.extend([side, roof].map(|face| (face, between(random, 0.1, 1.0))));
    let (floors, pane) = (random.u8(1..=1 + (rise / 5.0) as u8), random.f32());
    let storey = 2.0 * rise / f32::from(floors);
    for (floor, x) in (0..floors).flat_map(|floor| [(floor, -8.0), (floor, 8.0)]) {
        shapes.push((
            moved(
                block(8.0, (0.42 * storey).min(8.0)),
                x,
                rise - storey * (f32::from(floor) + 0.55),
            ),
            pane,
        ));
    }
    shapes
}

/// An arrow, a box, a disc or a corner, turned any way, and perhaps with a digit inside.
fn ornament(face: &Face, random: &mut Rng) -> Vec<(Path, f32)> {
    let (half, neck, shaft) =
        (between(random, 22.0, 55.0), between(random, -20.0, 30.0), between(random, 0.08, 0.6));
    let (stem, line) = (half * shaft, between(random, 2.0, 9.0));
    let kind = random.u8(..8);
    // A narrow corner is a 1.
    let half = if kind == 5 { half.max(44.0) } else { half };
    let shape = match kind {
        0 => block(2.0 * half.max(28.0), 100.0),
        1 => PathBuilder::from_circle(0.0, 0.0, 50.0).expect("it has a radius"),
        2 => polygon(&[
            (-42.0, -50.0),
            (42.0, -50.0),
            (42.0, neck.abs()),
            (0.0, 55.0),
            (-42.0, neck.abs()),
        ]),
        3 => polygon(&[(-half, -50.0), (half, -50.0), (0.0, 50.0)]),
        4 => polygon(&[(-half, -50.0), (half, -50.0), (half, 50.0)]),
        5 => polygon(&[
            (-half, -50.0),
            (line - half, -50.0),
            (line - half, 50.0 - line),
            (half, 50.0 - line),
            (half, 50.0),
            (-half, 50.0),
        ]),
        _ => polygon(&[
            (-stem, -50.0),
            (stem, -50.0),
            (stem, neck),
            (half, neck),
            (0.0, 50.0),
            (-half, neck),
            (-stem, neck),
        ]),
    };
    let turn = Transform::from_rotate(90.0 * f32::from(random.u8(..4)))
        .post_scale(if random.bool() { 1.0 } else { -1.0 }, 1.0);
    let shape = shape.transform(turn).expect("the turn is finite");
    let (fill, has_rim) = (between(random, 0.0, 1.0), random.bool());
    let mut shapes =
        Vec::from_iter(outlined(&shape, line).filter(|_| has_rim).map(|rim| (rim, 1.0)));
    shapes.insert(0, (shape, if has_rim { fill * fill } else { 0.3 + 0.7 * fill }));
    let scale = between(random, 0.3, 0.65);
    let inside = glyph(face, random.digit(10), random).filter(|_| kind < 3 && random.bool());
    shapes.extend(
        inside
            .and_then(|it| it.transform(Transform::from_scale(scale, scale)))
            .map(|it| (it, f32::from(fill < 0.7))),
    );
    shapes
}
