//! Two running copies of the program are given random commands, answers, quits and crashes. At the
//! end, every move is on disk unless the user agreed to drop it.
//!
//! No frames are drawn. A job's result lands only when a copy catches up, so the seed decides what
//! happens while the job is under way. `SEED=N` runs one seed, and a failure prints its steps.

mod moves;
mod world;

use fastrand::Rng;

use world::World;

const SEEDS: u64 = 60;
const STEPS: usize = 150;

#[test]
fn every_move_is_kept_unless_the_user_gave_it_up() {
    let only = std::env::var("SEED").ok().map(|seed| seed.parse().unwrap());
    let mut kept = 0;
    for seed in only.map_or(0..SEEDS, |seed| seed..seed + 1) {
        let mut world = World::new(Rng::with_seed(seed));
        (0..STEPS).for_each(|_| world.step());
        let ending = world.end();
        assert!(ending.lost.is_empty(), "{}\nseed {seed} lost {:?}", ending.log, ending.lost);
        kept += ending.kept;
    }
    assert!(only.is_some() || kept > 10 * SEEDS as usize, "only {kept} moves were left to check");
}
