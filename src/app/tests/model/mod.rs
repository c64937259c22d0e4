//! Two running copies of the program are given random work, commands, answers, quits and crashes.
//! At the end, all of the work is on disk unless the user agreed to drop it.
//!
//! No frames are drawn. A job's result lands only when a copy catches up, so the seed decides what
//! happens while the job is under way. A crash writes nothing that the copy had not already handed to
//! its writers. `SEED=N` runs one seed, and a failure prints its steps.

mod tokens;
mod working;
mod world;

use std::collections::HashMap;
use std::mem::discriminant;

use fastrand::Rng;

use world::World;

const SEEDS: u64 = 60;
const STEPS: usize = 150;
const KINDS_OF_WORK: usize = 5;

#[test]
fn all_work_is_kept_unless_the_user_gave_it_up() {
    let only = std::env::var("SEED").ok().map(|seed| seed.parse().unwrap());
    let mut kept: HashMap<_, u64> = HashMap::new();
    for seed in only.map_or(0..SEEDS, |seed| seed..seed + 1) {
        let mut world = World::new(Rng::with_seed(seed));
        (0..STEPS).for_each(|_| world.step());
        let ending = world.end();
        assert!(ending.lost.is_empty(), "{}\nseed {seed} lost {:?}", ending.log, ending.lost);
        ending.kept.iter().for_each(|token| *kept.entry(discriminant(token)).or_default() += 1);
    }
    let is_enough = kept.len() == KINDS_OF_WORK && kept.values().all(|&count| count > SEEDS / 2);
    assert!(only.is_some() || is_enough, "too little was left to check: {kept:?}");
}
