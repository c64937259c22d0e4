//! What a kind of puzzle implements. It stands below the kinds, and names none of them.

mod codec;
mod coding_task;
mod drawn_variable;
mod fields;
#[cfg(feature = "gui")]
pub(crate) mod form;
mod import;
mod printable;
mod puzzle;
mod recognition;
mod report;
#[cfg(feature = "gui")]
pub(crate) mod view;

pub(crate) use codec::{Codec, WriterInput};
pub(crate) use coding_task::{
    CodingTask, Divergence, Signature, Slip, Words, cuts, json_of, operations,
};
pub(crate) use drawn_variable::{Comparison, DataRole, Difference, DrawnVariable};
pub(crate) use fields::{Fields, Storable};
pub(crate) use import::{Import, quoted_rules};
pub(crate) use printable::{Printable, PrintedRule, least_hash};
pub(crate) use puzzle::{Feature, KindNames, Method, Puzzle, Resizable, Soundness};
pub(crate) use recognition::{Confidence, Entry, InputText, MAX_PUZZLES, Parse, Sign};
pub(crate) use report::Report;
