//! Skyscrapers, with parks and five further rules.

mod explain;
pub(crate) mod formats;
#[cfg(feature = "gui")]
pub(crate) mod measure;
mod model;
mod picture;
mod play;
mod print;
mod puzzle;
mod report;
mod rules;
mod scan;
mod search;
mod setting;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod view;

pub use explain::{Explanation, Hint, Step};
pub use model::{Cell, Clue, Grid, PARK, Side, Skyscrapers, Solution, Variant};
pub(crate) use model::{Symmetry, Variants};
pub use rules::Grade;
pub(crate) use rules::Rule;
pub(crate) use scan::scan;
pub use search::Verdict;
pub(crate) use setting::generate_from;
pub use setting::{RegionShape, Request, generate, generate_batch};
#[cfg(feature = "gui")]
pub(crate) use view::{Copying, CopyingAction, Course, CourseEvent, CourseProgress};
