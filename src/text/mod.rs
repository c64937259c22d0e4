//! What every reader of text shares: decoding, clean-up, limits and the places of problems.

mod capped;
mod clean;
mod decode;
mod fields;
mod literal;
mod place;

pub(crate) use capped::{Capped, exceeded_cap};
pub(crate) use clean::{clean, clean_code};
pub(crate) use decode::decode;
pub(crate) use fields::{FieldProblem, code_start, field_value, fields};
pub(crate) use literal::{before_answer, is_numeric, list_words, number_list};
pub(crate) use place::{excerpt, offset_of, problem_at};
