//! The rows that a learner's program is tried on, and the slips that it may have.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Asteroids;
use crate::code::{Listings, Record, listings};
use crate::contract::{CodingTask, Divergence, DrawnVariable, Signature, Slip, Words, cuts};
use crate::engine::{Message, Random, msg};
use crate::scene::{Scene, Stage};

/// The most asteroids in a row of the original problem.
const MOST: usize = 10_000;
/// The largest size of an asteroid in the original problem.
const LARGEST: i32 = 1000;
/// The longest failing row whose sizes are simplified one by one.
const LONGEST_POLISHED: usize = 12;

fn row(values: impl IntoIterator<Item = i32>) -> Asteroids {
    Asteroids::new(values.into_iter().collect()).expect("no value is 0")
}

fn random_row(count: usize, sizes: &[i32], rightward: usize, random: &mut Random) -> Asteroids {
    let value =
        |_| sizes[random.below(sizes.len())] * if random.percent(rightward) { 1 } else { -1 };
    row((0..count).map(value))
}

fn words(values: &[i32]) -> Words {
    values.iter().map(i32::to_string).collect()
}

impl Asteroids {
    /// The row with each size replaced by its rank: 1, 2, 3 and so on. Directions are kept.
    fn ranked(&self) -> Self {
        let sizes = Vec::from_iter(BTreeSet::from_iter(self.values().iter().map(|it| it.abs())));
        let rank = |value: i32| sizes.partition_point(|&it| it <= value.abs()) as i32;
        row(self.values().iter().map(|&value| value.signum() * rank(value)))
    }

    fn with_sizes(&self, size: impl Fn(usize, i32) -> i32) -> Self {
        row(self
            .values()
            .iter()
            .enumerate()
            .map(|(at, it)| it.signum() * size(at, it.abs()).max(1)))
    }
}

impl CodingTask for Asteroids {
    const SIGNATURE: Signature = Signature {
        class: "Solution",
        method: "asteroidCollision",
        other_names: &["collidingAsteroids", "asteroidsCollision"],
        has_numbers: true,
    };
    const SYMBOLS: &str = "-0123456789";
    const LEAST_SIZE: usize = 2;
    const SMALL: [usize; 2] = [3, 4];
    const STARTERS: Listings = listings!("asteroids_start");
    const TAUGHT_METHOD: usize = 0;
    const SLIPS: &[Slip<Self>] = &[
        Slip { name: "reversed", answer: |it| it.answer().into_iter().rev().collect() },
        Slip { name: "one-check", answer: |it| faulty(it, Flaw::PushesAfterPop) },
        Slip { name: "one-check", answer: |it| faulty(it, Flaw::DropsAfterPop) },
        Slip { name: "one-check", answer: |it| faulty(it, Flaw::PopsOnlyOneSmaller) },
        Slip { name: "tie-leaves-one", answer: |it| faulty(it, Flaw::TieKeepsTop) },
        Slip { name: "tie-leaves-one", answer: |it| faulty(it, Flaw::TieKeepsNew) },
        Slip { name: "tie-leaves-one", answer: |it| faulty(it, Flaw::TiePushesNew) },
        Slip { name: "apart-collide", answer: |it| faulty(it, Flaw::ApartCollide) },
        Slip { name: "signed-sizes", answer: |it| faulty(it, Flaw::ComparesSigned) },
    ];

    fn size(&self) -> usize {
        self.len()
    }

    fn all_of_size(size: usize) -> Vec<Self> {
        let values = Vec::from_iter((1..=size as i32).flat_map(|it| [it, -it]));
        let base = values.len();
        let nth = |number: usize| {
            row((0..size as u32).rev().map(|at| values[number / base.pow(at) % base]))
        };
        (0..base.pow(size as u32)).map(nth).filter(|it| it.ranked() == *it).collect()
    }

    fn mixed() -> Vec<Self> {
        let mut random = Random::new(1);
        let sizes = [1, 2, 3, 4, 5, 6];
        (0..20)
            .map(|turn| random_row(5 + turn / 2, &sizes[..3 + turn % 4], 55, &mut random))
            .collect()
    }

    fn hard() -> Vec<Self> {
        let mut random = Random::new(2);
        let all = Vec::from_iter(1..=LARGEST);
        let ones = |count, value| std::iter::repeat_n(value, count);
        let mut rows = vec![
            row([LARGEST, -LARGEST, LARGEST - 1, -LARGEST, LARGEST, 1 - LARGEST]),
            row((1..=30).chain((1..=30).rev().map(|it| -it))),
            row((1..=40).rev().chain([-40, 3, 2, 1, -LARGEST])),
        ];
        for (count, sizes) in [(30, &[1, 127, 128, 999, LARGEST][..]), (60, &all[..4]), (300, &all)]
        {
            rows.extend(
                [35, 50, 50, 75].map(|rightward| random_row(count, sizes, rightward, &mut random)),
            );
        }
        rows.extend([
            row(ones(MOST, 1)),
            row(ones(MOST, -LARGEST)),
            row(ones(MOST - 1, 1).chain([-2])),
        ]);
        rows.push(row([LARGEST].into_iter().chain(ones(MOST - 1, -1))));
        rows.push(row(ones(MOST / 2, 7).chain(ones(MOST / 2, -7))));
        rows.extend([&all[..3], &all].map(|sizes| random_row(MOST, sizes, 50, &mut random)));
        rows
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        let cut = cuts(self.len()).map(|range| self.changed(|values| drop(values.drain(range))));
        let survivors = Some(row(self.solve())).filter(|it| it.len() > 0);
        let rightward = row(self.values().iter().map(|it| it.abs()));
        let plain =
            survivors.into_iter().chain([rightward, self.with_sizes(|_, _| 1), self.ranked()]);
        let polished = (0..if self.len() <= LONGEST_POLISHED { self.len() } else { 0 }).flat_map(
            move |place| {
                // Equal sizes change together, and then alone.
                let own = self.values()[place].abs();
                let to = [1, own / 2, own * 7 / 8, own - 1];
                let together =
                    to.map(|to| self.with_sizes(|_, size| if size == own { to } else { size }));
                together.into_iter().chain(
                    to.map(|to| self.with_sizes(|at, size| if at == place { to } else { size })),
                )
            },
        );
        // Plain sizes come early, since they make most cuts of a long row the same.
        plain.chain(cut).chain(polished).filter(move |it| it != self)
    }

    fn header(&self) -> String {
        self.len().to_string()
    }

    fn words(&self) -> Words {
        words(self.values())
    }

    fn from_words(words: &[String]) -> Option<Self> {
        Self::new(words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?).ok()
    }

    fn answer(&self) -> Words {
        words(&self.solve())
    }

    fn could_answer(&self, words: &[String]) -> bool {
        words.len() <= self.len() && words.iter().all(|word| word.parse::<i32>().is_ok())
    }

    fn divergence(&self, wrong: &[String]) -> Divergence {
        super::divergence::divergence(self, wrong)
    }

    fn is_within_limits(&self) -> bool {
        (Self::LEAST_SIZE..=MOST).contains(&self.len()) && self.largest() <= LARGEST as u32
    }

    fn growing() -> (Vec<Self>, Message) {
        ((1..=6).map(|step| Self::head_on(20 * step)).collect(), msg!("rocks-count"))
    }

    fn drawn_variables(&self, record: &Arc<Record>, got: Option<&[String]>) -> Vec<DrawnVariable> {
        super::own_run::drawn_variables(self, record, got)
    }

    fn input_scene(&self, stage: &Stage) -> Scene {
        super::picture::still_counting_from(0, self, stage)
    }

    fn answers_scene(&self, got: Option<&[String]>, stage: &Stage) -> Scene {
        super::own_run::answers(self, got, stage)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    PushesAfterPop,
    DropsAfterPop,
    PopsOnlyOneSmaller,
    TieKeepsTop,
    TieKeepsNew,
    TiePushesNew,
    ApartCollide,
    ComparesSigned,
}

/// The answer that the stack method gives when it has this `flaw`.
fn faulty(row: &Asteroids, flaw: Flaw) -> Words {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let mut stack: Vec<i32> = Vec::new();
    for &value in row.values() {
        let meets =
            |top: i32| top > 0 && value < 0 || flaw == Flaw::ApartCollide && top < 0 && value > 0;
        let size = if flaw == Flaw::ComparesSigned { value } else { value.abs() };
        let mut pops = 0;
        let survives = loop {
            let Some(top) = stack.last().copied().filter(|&top| meets(top)) else { break true };
            let order = size.cmp(&top.abs());
            match (order, flaw) {
                (Less, _) | (Equal, Flaw::TieKeepsTop) => break false,
                (Greater, Flaw::PopsOnlyOneSmaller) if pops > 0 => break false,
                _ => stack.pop(),
            };
            pops += 1;
            match (order, flaw) {
                (Equal, Flaw::TiePushesNew) | (Greater, Flaw::PushesAfterPop) => break true,
                (Greater, Flaw::DropsAfterPop) => break false,
                (Greater, _) | (Equal, Flaw::TieKeepsNew) => {}
                _ => break false,
            }
        };
        stack.extend(survives.then_some(value));
    }
    words(&stack)
}
