//! What is known of requests before any is tried: those that are out of reach, and so are refused at
//! once, and those that are rare but worth a longer wait.
//!
//! It is known by trial, in which thousands of attempts gave nothing, and not by proof. Regions,
//! marks and signs bring more within reach, so with them nothing is taken as known.

use super::{RegionShape, Request};
use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::model::{Regions, Variant};
use crate::skyscrapers::rules::Grade;

pub(super) fn obstacle(request: Request) -> Option<Message> {
    let size = request.size;
    let wants_boxes = request.has(Variant::Regions) && request.region_shape == RegionShape::Boxes;
    if request.has(Variant::Diagonals) && size == 3 {
        return Some(msg!("generate-no-diagonals"));
    }
    if wants_boxes && Regions::box_height(size).is_none() {
        return Some(msg!("generate-no-boxes", size = size));
    }
    let is_left = |&grade: &Grade| !is_out_of_reach(Request { grade, ..request });
    let left = || Vec::from_iter(Grade::ALL.into_iter().filter(is_left));
    is_out_of_reach(request).then(|| advice(request, &left()))
}

/// Whether the trials have covered the request's variants.
fn is_tried(request: Request) -> bool {
    request.variants.iter().all(|variant| matches!(variant, Variant::Diagonals | Variant::Sums))
}

fn is_out_of_reach(request: Request) -> bool {
    let Request { size, heights, grade, edge_clues_only, .. } = request;
    let (diagonals, sums) = (request.has(Variant::Diagonals), request.has(Variant::Sums));
    let is_plain_edge = edge_clues_only && !diagonals && !sums;
    let is_always_easy =
        size == 3 || !diagonals && (heights == 1 || edge_clues_only && (size, heights) == (4, 2));
    // A clue's limits say nothing that the easy rules do not.
    let is_never_medium = heights <= 2 || size == 4 && !sums && (heights == 4 || diagonals);
    is_tried(request)
        && match grade {
            _ if is_plain_edge && size >= 10 => true,
            Grade::Easy => is_plain_edge && heights >= 8,
            Grade::Medium => is_always_easy || is_never_medium,
            _ => is_always_easy,
        }
}

pub(super) fn is_rare(request: Request) -> bool {
    let Request { size, heights, grade, edge_clues_only, .. } = request;
    let (diagonals, sums) = (request.has(Variant::Diagonals), request.has(Variant::Sums));
    match (size, heights, grade) {
        (4, 4, Grade::Expert) => sums && !diagonals,
        (4, 2, Grade::Master) => is_tried(request),
        (7, 7, _) | (8, 6.., Grade::Medium | Grade::Hard | Grade::Expert | Grade::Master) => {
            edge_clues_only
        }
        _ => false,
    }
}

/// The message that the requested puzzle cannot be made, with advice. `grades` are the other grades
/// at which it can.
pub(super) fn advice(asked: Request, grades: &[Grade]) -> Message {
    let id = match (grades.is_empty(), asked.edge_clues_only) {
        (true, true) => "generate-try-givens",
        (true, false) => "generate-try-size",
        (false, true) => "generate-try-either",
        (false, false) => "generate-try-grade",
    };
    let advice = msg!(id, grades = Argument::one_of(grades.iter().map(|grade| grade.title())));
    msg!("generate-none", size = asked.size, grade = asked.grade.title(), advice = advice)
}
