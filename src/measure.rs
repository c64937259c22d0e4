//! What the benchmarks need from inside the program. It is no part of the library.

pub use crate::app::measure::{Offer, OpenWork, Window};
pub use crate::puzzles::skyscrapers::measure::{
    analysis_time, answer_times, clauses, exercise_times, hint_times, sparse,
};

/// Becomes a learner's program, if this process was started to confine one. Call it first.
pub fn enter_if_asked() {
    crate::judge::enter_if_asked();
}
