//! A run as a GIF against its puzzle as a PNG, each from the start of `gridfall-cli` to its end.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use super::{run_cli, timed};

/// The flags of `generate` and of `export` for each film.
const FILMS: [(&str, &str); 9] = [
    ("--size 9 --grade hard", ""),
    ("--size 9 --grade hard --heights 8", ""),
    ("--size 9 --grade hard --regions jigsaw --odd-even --inequalities", ""),
    ("--size 9 --grade hard --heights 7 --diagonals --sums", "--dark --lang ru"),
    ("--size 12 --grade hard", ""),
    ("--kind asteroids --size 100", "--method stack"),
    ("--kind asteroids --size 100", "--method flight"),
    ("--kind gravity-bomb --size 12", "--method simulation"),
    ("--kind gravity-bomb --size 12", "--method counting"),
];

pub fn all() {
    for (puzzle, look) in FILMS {
        let folder = tempfile::tempdir().unwrap();
        let run = |arguments: &str| run_cli(folder.path(), arguments);
        let file = run(&format!("generate {puzzle} --seed 1 --out ."));
        let [png, gif] = [("run.png", 5), ("run.gif", 3)].map(|(out, runs)| {
            let export = |_| timed(|| run(&format!("export {look} --out {out} {file}"))).1;
            median((0..runs).map(export).collect())
        });
        let film = folder.path().join("run.gif");
        let (ratio, bytes) = (gif.div_duration_f64(png), fs::metadata(&film).unwrap().len());
        println!("{puzzle} {look}");
        let frames = frame_count(&film);
        println!(
            "  PNG {png:.0?}, GIF {gif:.2?}, ratio {ratio:.1}, {frames} frames, {bytes} bytes"
        );
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn frame_count(film: &Path) -> usize {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    options.read_info(File::open(film).unwrap()).unwrap().into_iter().map(Result::unwrap).count()
}
