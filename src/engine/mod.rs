//! What every puzzle shares and no window is needed for.

mod background_writer;
mod catalogue;
mod control;
mod job;
mod message;
mod ordering;
mod outline;
mod playback;
mod problem;
mod progress;
mod random;
mod statement;
mod trace;

pub(crate) use background_writer::{BackgroundWriter, WriteTarget};
pub use catalogue::Language;
pub use control::{Control, Stopped};
pub(crate) use job::{Job, SLOW_AFTER, cores};
pub use message::Message;
pub(crate) use message::{Argument, msg};
pub(crate) use ordering::Order;
pub(crate) use outline::{Chapter, Outline};
pub(crate) use playback::{Playback, SPEEDS};
pub(crate) use problem::problem;
pub use problem::{Problem, ProblemKind};
pub(crate) use progress::{Change, Checkpoint, PlayerSheet, Progress};
pub(crate) use random::Random;
pub(crate) use statement::{Statement, StatementKind};
pub(crate) use trace::{Heading, Landmark, Moment, Outcome, Pace, Stops, Tone, Trace};
