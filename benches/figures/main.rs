//! The figures of `docs/performance.md`. `cargo bench -- search limits` runs only those parts.

mod engine;
mod limits;
mod startup;

use std::time::{Duration, Instant};

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [command, file, method] = words.as_slice()
        && command == limits::CHILD
    {
        return limits::measure(file, method.parse().unwrap());
    }
    let parts: [(&str, fn()); 5] = [
        ("search", engine::search),
        ("explain", engine::explain),
        ("generate", engine::generate),
        ("limits", limits::all),
        ("startup", startup::run),
    ];
    for (name, part) in parts {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n## {name}");
            part();
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// The median, the 95th percentile and the worst, in milliseconds.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3;
    format!("median {:7.3}  p95 {:8.3}  worst {:8.3} ms", at(50), at(95), at(100))
}
