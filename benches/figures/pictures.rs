//! Reading a screenshot and a photo, from the file to the checked puzzle.

#[path = "../../src/puzzles/skyscrapers/scan/tests/camera.rs"]
mod camera;

use std::fs;
use std::path::Path;

use fastrand::Rng;
use gridfall::Reading;

use super::{peak_memory, run_alone, run_cli, spread, timed};

pub const CHILD: &str = "one-picture";

pub fn all() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_cli(folder.path(), arguments);
    let puzzle = run("generate --size 9 --grade hard --seed 1 --out .");
    run(&format!("export --out page.png {puzzle}"));
    fs::rename(folder.path().join(puzzle.trim()), folder.path().join("puzzle.ron")).unwrap();
    let (screenshot, photo) = (folder.path().join("page.png"), folder.path().join("photo.jpg"));
    let page = image::open(&screenshot).unwrap().into_rgb8();
    println!("a {}×{} PNG", page.width(), page.height());
    run_alone(CHILD, &screenshot, 9);
    for size in [[4000, 3000], [8160, 6120]] {
        fs::write(&photo, camera::photograph(&page, size, &mut Rng::with_seed(1))).unwrap();
        println!("a {}×{} JPEG", size[0], size[1]);
        run_alone(CHILD, &photo, 9);
    }
}

pub fn measure(file: &Path, runs: usize) {
    let puzzle = |file: &Path| {
        let reading = Reading::from_file(file, None).unwrap();
        reading.collection.documents().next().unwrap().puzzle.clone()
    };
    let (read, times): (Vec<_>, _) = (0..runs).map(|_| timed(|| puzzle(file))).unzip();
    assert_eq!(read[0], puzzle(&file.with_file_name("puzzle.ron")));
    println!("  {}, peak memory {}", spread(times), peak_memory());
}
