//! What every reader of text shares: decoding, clean-up, finding lists, and the places of problems.

mod answers;
mod capped;
mod cases;
mod cells;
mod clean;
mod decode;
mod fields;
mod label;
mod leftovers;
mod lists;
mod place;
mod words;

pub(crate) use answers::{ARROWS, Unanswered, is_answer_line, unnamed_answers};
pub(crate) use capped::{Capped, exceeded_cap};
pub(crate) use cases::{Case, cases, is_wrapped};
pub(crate) use cells::{cells, cells_with_gaps, values};
pub(crate) use clean::{clean, clean_code, raw_length, without_fences};
pub(crate) use decode::{decode, decode_as, likely_encoding};
pub(crate) use fields::{FieldProblem, code_start, field_value, fields};
pub(crate) use label::{Label, is_spelt};
pub(crate) use leftovers::{gaps, leftovers, numbers_left_out};
pub(crate) use lists::{Form, List, lists};
pub(crate) use place::{
    PlaceCounter, between, excerpt, excerpt_of, offset_of, place_after, problem_at, spanning,
};
pub(crate) use words::{
    is_blank, is_integer, is_numeric, is_one_number, list_words, thousands_mark, whole,
    without_item_number,
};
