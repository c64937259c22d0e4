//! The Skyscrapers search, rules and generator, on one thread.

use std::process::{Command, Stdio};
use std::time::Duration;

use fastrand::Rng;
use gridfall::Control;
use gridfall::measure::{answer_times, exercise_times, hint_times};
use gridfall::skyscrapers::{
    Cell, Clue, Grade, Request, Side, Skyscrapers, Variant, Verdict, generate_batch,
};

use super::{spread, timed};

const TOWERS: &str = "/usr/games/sgt-towers";
const PATIENCE: Duration = Duration::from_secs(10);

fn batch(request: Request, count: usize) -> Vec<Skyscrapers> {
    generate_batch(request, 1, count, 1, &Control::default()).unwrap()
}

/// A puzzle as a setter has it half way: some clues and givens gone, and perhaps a clue mistyped.
fn draft(puzzle: &Skyscrapers, random: &mut Rng) -> Skyscrapers {
    let (mut draft, size) = (puzzle.clone(), puzzle.size());
    let [lost_clues, lost_givens] = [random.u8(..60), random.u8(..=100)];
    for index in 0..size {
        for side in [Side::Top, Side::Bottom, Side::Left, Side::Right] {
            if random.u8(..100) < lost_clues {
                draft.set_clue(Clue::new(side, index), 0).unwrap();
            }
        }
        for column in (0..size).filter(|_| random.u8(..100) < lost_givens) {
            draft.set_given(Cell::new(index, column), None).unwrap();
        }
    }
    let clue = Clue::new(Side::Top, random.u8(..size));
    if let Some(value) = draft.clue(clue).filter(|_| random.bool()) {
        draft.set_clue(clue, value + 1).unwrap();
    }
    draft
}

pub fn search() {
    let mut random = Rng::with_seed(1);
    for size in [5, 7, 9, 12, 16] {
        let (mut times, mut verdicts) = (Vec::new(), [0; 4]);
        for (parks, variant) in
            [(0, None), (1, None), (2, Some(Variant::Diagonals)), (0, Some(Variant::Sums))]
        {
            let mut request = Request::new(size, Grade::Medium).with_variants(variant);
            request.heights = size - parks;
            for puzzle in batch(request, 5).iter().cycle().take(250) {
                let draft = draft(puzzle, &mut random);
                let (verdict, time) = timed(|| draft.solve(&Control::with_timeout(PATIENCE)));
                verdicts[match verdict {
                    Ok(Verdict::None) => 0,
                    Ok(Verdict::Unique(_)) => 1,
                    Ok(Verdict::Multiple(..)) => 2,
                    Err(_) => 3,
                }] += 1;
                times.push(time);
            }
        }
        println!(
            "{size:2}×{size:<2} drafts  {}  none, one, several, unfinished: {verdicts:?}",
            spread(times)
        );
    }
}

pub fn explain() {
    let mut answers: [Vec<Duration>; 4] = Default::default();
    let (mut all_hints, mut all_explanations) = (Vec::new(), Vec::new());
    for size in 5..=9 {
        let (mut hints, mut explanations) = (Vec::new(), Vec::new());
        for (grade, parks) in Grade::ALL.into_iter().flat_map(|grade| [(grade, 0), (grade, 1)]) {
            let mut request = Request::new(size, grade);
            request.heights -= parks;
            for puzzle in batch(request, 5) {
                explanations.push(timed(|| puzzle.explain(&Control::default())).1);
                hints.extend(hint_times(&puzzle));
                answers
                    .iter_mut()
                    .zip(answer_times(&puzzle, 16))
                    .for_each(|(all, more)| all.extend(more));
            }
        }
        all_hints.extend(&hints);
        all_explanations.extend(&explanations);
        println!("{size}×{size}  hint {}   explanation {}", spread(hints), spread(explanations));
    }
    println!("all  hint {}   explanation {}", spread(all_hints), spread(all_explanations));
    for (question, times) in ["why not", "stuck", "what else", "mistake"].into_iter().zip(answers) {
        println!("{question:9} {} in {} answers", spread(times.clone()), times.len());
    }
}

/// Times the generator, beside Simon Tatham's Towers if Debian's `sgt-puzzles` is installed.
pub fn generate() {
    const COUNT: u32 = 10;
    for size in [7, 8, 9] {
        for (grade, letter) in [(Grade::Hard, 'h'), (Grade::Expert, 'x'), (Grade::Master, 'u')] {
            let ours = timed(|| batch(Request::new(size, grade), COUNT as usize)).1;
            print!("{size}×{size} {:6} {:8.1?} a puzzle", grade.name(), ours / COUNT);
            let arguments =
                ["--generate".to_owned(), COUNT.to_string(), format!("{size}d{letter}#1")];
            match timed(|| Command::new(TOWERS).args(arguments).stdout(Stdio::null()).status()) {
                (Ok(status), theirs) if status.success() => {
                    println!(", {:.0} times Towers' speed", theirs.div_duration_f64(ours))
                }
                _ => println!(),
            }
        }
    }
}

pub fn practice() {
    for (rule, times) in exercise_times(41) {
        println!("{rule:15} {}", spread(times));
    }
}
