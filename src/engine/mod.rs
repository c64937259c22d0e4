//! What every puzzle shares and no window is needed for.

mod catalogue;
mod control;
mod message;
mod problem;
mod progress;
mod random;
mod trace;

pub use catalogue::Language;
pub use control::{Control, Stopped};
pub use message::Message;
pub(crate) use message::{Argument, msg};
pub use problem::Problem;
pub(crate) use progress::{Change, Checkpoint, Progress, Sheet};
pub(crate) use random::Random;
pub(crate) use trace::{Heading, Moment, Outcome, Pace, Tone, Trace};
