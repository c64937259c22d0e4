//! Skyscrapers, with parks and five further rules.

mod explain;
pub(crate) mod formats;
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

pub use explain::{Case, Explanation, Hint, Step};
pub(crate) use explain::{Practice, advance, available, hint, mistakes, why_not};
pub use model::{Cell, Clue, Constraint, Grid, House, PARK, Side, Skyscrapers, Solution};
pub(crate) use model::{Symmetry, Variant, Variants};
pub(crate) use play::{PlayerGrid, Symbol};
pub use rules::Grade;
pub(crate) use rules::Rule;
pub(crate) use scan::scan;
pub use search::Verdict;
#[cfg(feature = "gui")]
pub(crate) use search::clauses;
pub use setting::{Analysis, Request, generate, generate_batch};
pub(crate) use setting::{RegionShape, generate_from};
#[cfg(feature = "gui")]
pub(crate) use view::{Copying, CopyingAction, Course, CourseEvent, CourseProgress};
