//! What every reader of text shares: decoding, clean-up, finding lists, and the places of problems.

mod capped;
mod cases;
mod clean;
mod decode;
mod fields;
mod label;
mod leftovers;
mod lists;
mod place;
mod words;

pub(crate) use capped::{Capped, exceeded_cap};
pub(crate) use cases::{Case, cases, is_wrapped};
pub(crate) use clean::{clean, clean_code, raw_length, without_fences};
pub(crate) use decode::decode;
pub(crate) use fields::{FieldProblem, code_start, field_value, fields};
pub(crate) use label::{Label, is_spelt};
pub(crate) use leftovers::leftovers;
pub(crate) use lists::{Form, List, lists};
pub(crate) use place::{
    PlaceCounter, between, excerpt, excerpt_of, offset_of, place_after, problem_at, spanning,
};
pub(crate) use words::{
    fields_with_gaps, is_blank, is_integer, is_numeric, list_words, whole, without_item_number,
};
