//! The writers agree on what a page looks like.

use super::gif::Animation;
use super::page::ExportPage;
use super::raster::rasterise;
use crate::scene::{Bitmap, Color, Rect, Scene, Shape, Stroke, Text, Vec2, pos2, vec2};

/// One shape of each kind, of which one moves right with `shift` and one overhangs the scene.
fn shapes(shift: f32) -> Scene {
    let [red, blue, black] = [0xd0_20_20, 0x20_40_d0, 0].map(Color::hex);
    let square = |x, y| Rect::from_min_size(pos2(x, y), vec2(80.0, 80.0));
    let mut scene = Scene::new(vec2(400.0, 300.0));
    scene.fill_rect(square(10.0 + shift, 10.0), 24.0, red);
    scene.outline_rect(square(360.0, 10.0), 0.0, Stroke::new(8.0, blue));
    scene.fill_circle(pos2(90.0, 90.0), 40.0, Color([0, 160, 0, 128]));
    scene.arrow(pos2(150.0, 140.0), pos2(330.0, 40.0), Stroke::new(8.0, black), true);
    scene.text(Text::new("Щ7", pos2(110.0, 220.0), 96.0, black).bold());
    let pixels = vec![red, blue, Color([0; 4]), black];
    scene.shapes.push(Shape::Bitmap(Bitmap { rect: square(260.0, 180.0), columns: 2, pixels }));
    scene
}

fn sampler(size: Vec2, shift: f32) -> ExportPage {
    let scene = shapes(shift);
    let mut page = ExportPage::new(size, Color::hex(0xff_ff_ff));
    page.place(scene, Rect::from_min_size(pos2(20.0, 30.0), vec2(300.0, 300.0)));
    page
}

/// How many pixels are plainly not the page's. Each of `pixels` starts with red, green and blue.
fn mismatches<'a>(page: &ExportPage, pixels: impl ExactSizeIterator<Item = &'a [u8]>) -> usize {
    let expected = rasterise(page, 1.0);
    assert_eq!(pixels.len(), expected.pixels().len());
    let differs = |(a, b): &(&[u8], &[u8])| (0..3).any(|at| a[at].abs_diff(b[at]) > 100);
    expected.data().chunks(4).zip(pixels).filter(differs).count()
}

#[test]
fn a_gif_plays_back_the_pages_that_it_was_shown() {
    let pages = [0.0, 30.0, 30.0, 90.0].map(|shift| sampler(vec2(340.0, 280.0), shift));
    let mut animation = Animation::new();
    pages.iter().for_each(|page| animation.show(&rasterise(page, 1.0), 0.5, true));
    let file = animation.finish().unwrap();

    let mut options = ::gif::DecodeOptions::new();
    options.set_color_output(::gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&file[..]).unwrap();
    let mut screen = vec![[0; 4]; 340 * 280];
    for (page, delay) in [(&pages[0], 50), (&pages[1], 100), (&pages[3], 50)] {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if pixel[3] > 0 {
                screen[(top + at / width) * 340 + left + at % width] = pixel;
            }
        }
        assert_eq!((mismatches(page, screen.iter().map(|it| &it[..])), frame.delay), (0, delay));
    }
    assert!(decoder.read_next_frame().unwrap().is_none());
}

#[cfg(target_os = "linux")]
#[test]
fn poppler_draws_a_pdf_as_the_page_looks() {
    use super::{Credits, Paper, Pdf};

    let page = |shift, mut page: Scene| {
        page.stamp(shapes(shift), pos2(0.0, 0.0));
        page.text(Text::new("塔 برج", pos2(280.0, 140.0), 48.0, Color::hex(0)));
        page
    };
    let mut pdf = Pdf::new(Paper::Letter, 0);
    pdf.add(page(0.0, pdf.blank_page()));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf.finish(Credits::default(), Default::default()).unwrap()).unwrap();
    let mut poppler = std::process::Command::new("pdftoppm");
    poppler.args(["-r", "72", "-W", "440", "-H", "300"]).arg(file.path());
    let picture = poppler.output().expect("scripts/test installs Poppler").stdout;

    let samples = picture.strip_prefix(b"P6\n440 300\n255\n").unwrap();
    let wrong = |shift| {
        let mut expected = ExportPage::new(vec2(440.0, 300.0), Color::hex(0xff_ff_ff));
        expected.overlay = page(shift, expected.overlay);
        mismatches(&expected, samples.chunks(3))
    };
    // Poppler and our rasteriser smooth edges differently, but one shape a little out of place
    // makes a larger difference than that.
    assert!(wrong(0.0) < 800 && wrong(8.0) > 800, "{} {}", wrong(0.0), wrong(8.0));
}
