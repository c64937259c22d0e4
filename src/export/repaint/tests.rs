//! Pages that are repainted, against the same pages painted whole.

use super::super::film::each_frame;
use super::super::page::ExportPage;
use super::super::raster::rasterise;
use super::Repainter;
use crate::engine::{Control, Language, Random};
use crate::scene::{Bitmap, Color, Palette, Pos2, Rect, Scene, Shape, Stage, Stroke, Text};
use crate::scene::{pos2, vec2};

fn is_painted_as_whole(painter: &mut Repainter, page: ExportPage) -> bool {
    rasterise(&page, 1.0) == *painter.paint(page)
}

#[test]
fn every_frame_of_a_film_is_as_if_painted_whole() {
    let looks = [(&Palette::LIGHT, Language::English), (&Palette::DARK, Language::Russian)];
    let files = [
        include_str!("../../../puzzles/skyscrapers/02-pocket-park.ron"),
        include_str!("../../../puzzles/gravity-bomb/01-first-blast.ron"),
        include_str!("../../../puzzles/asteroids/02-dead-heat.ron"),
    ];
    for file in files {
        let document = crate::Document::from_bytes(file.as_bytes(), None).unwrap();
        let (puzzle, control) = (document.puzzle.as_dyn(), Control::default());
        for (index, (palette, language)) in looks.into_iter().enumerate() {
            let run = puzzle.trace(index % puzzle.methods().len(), &control).unwrap();
            let stage = Stage::new(puzzle.picture_size(), palette, language);
            let stage = Stage { is_export: true, ..stage };
            let (mut painter, mut frames) = (Repainter::default(), 0);
            let mut check = |page, _, _| {
                assert!(is_painted_as_whole(&mut painter, page), "frame {frames} of {file}");
                frames += 1;
            };
            each_frame(&*run, "Title", &stage, &control, &mut check).unwrap();
            assert!(frames > run.len());
        }
    }
}

/// A shape of any kind, which may overhang a scene of 200 by 150 points.
fn any_shape(random: &mut Random) -> Shape {
    let mut number = |most: usize| random.below(10 * most) as f32 / 10.0;
    let (at, reach) = (pos2(number(240), number(190)) - vec2(20.0, 20.0), 4 + number(60) as usize);
    let points = vec![at, at + vec2(number(reach), number(reach)), at + vec2(number(reach), -3.0)];
    let colors = [(); 2].map(|()| Color([(); 4].map(|()| number(256) as u8)));
    let (rect, radius) = (Rect::from_points(&points), number(reach));
    let (fill, stroke) = (Some(colors[0]), Stroke::new(number(8), colors[1]));
    match random.below(7) {
        0 => Shape::Rect { rect, radius, fill, stroke: Some(stroke) },
        1 => Shape::Circle { center: at, radius, fill, stroke: Some(stroke) },
        2 => Shape::Polygon { points, fill: colors[0] },
        3 => Shape::Shaded { points, colors },
        4 => Shape::Line { points, stroke },
        5 => Shape::Text(Text::new("jЩЙ", at, radius, colors[0])),
        _ => Shape::Bitmap(Bitmap { rect, columns: 2, pixels: colors.into() }),
    }
}

#[test]
fn shapes_that_come_go_and_change_places_leave_no_stale_pixel() {
    let mut random = Random::new(1);
    for film in 0..20 {
        let mut painter = Repainter::default();
        let mut shapes = Vec::from_iter((0..16).map(|_| any_shape(&mut random)));
        for frame in 0..30 {
            let [one, other] = [(); 2].map(|()| random.below(shapes.len()));
            match random.below(5) {
                0 => shapes.insert(one, any_shape(&mut random)),
                1 => shapes.insert(one, shapes[other].clone()),
                2 => shapes[one] = any_shape(&mut random),
                3 => shapes.swap(one, other),
                _ => _ = shapes.remove(one),
            }
            // The scene grows once, which changes its scale.
            let size = vec2(if frame < 20 { 200.0 } else { 230.0 }, 150.0);
            let mut page = ExportPage::new(vec2(190.0, 160.0), Color::hex(0xff_ee_dd));
            let room = Rect::from_min_size(Pos2::new(7.0, 9.0), vec2(170.0, 150.0));
            page.place(Scene { shapes: shapes.clone(), ..Scene::new(size) }, room);
            assert!(is_painted_as_whole(&mut painter, page), "frame {frame} of film {film}");
        }
    }
}
