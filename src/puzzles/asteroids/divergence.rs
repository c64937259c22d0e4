//! The step of the stack method at which a wrong answer can no longer come out.

use super::Asteroids;
use super::run::{NEVER, RowRun, signed};
use super::stack::Stacking;
use crate::contract::Divergence;
use crate::engine::{Trace, msg};

pub(super) fn divergence(row: &Asteroids, wrong: &[String]) -> Divergence {
    let run = Stacking::of(row);
    let (values, ends, last) = (row.values(), &run.fates().ends, run.len().saturating_sub(1));
    let wrong = Vec::from_iter(wrong.iter().map(|word| word.parse::<i32>().unwrap_or(0)));
    // Where the answer's asteroids stand, among those that are whole before this step.
    let places = |step: usize| {
        let mut whole = (0..values.len()).filter(|&at| ends[at] as usize >= step);
        Option::<Vec<_>>::from_iter(wrong.iter().map(|&it| whole.find(|&at| values[at] == it)))
    };
    let steps = Vec::from_iter(0..=run.len());
    let Some(step) = steps.partition_point(|&step| places(step).is_some()).checked_sub(1) else {
        return Divergence { step: last, sentence: msg!("rocks-parts-order"), place: None };
    };
    let kept = places(step).unwrap_or_default();
    let is_kept = |at: usize| kept.binary_search(&at).is_ok();
    let is_wrong = |&at: &usize| match step < run.len() {
        true => ends[at] as usize == step && is_kept(at),
        false => ends[at] == NEVER && !is_kept(at),
    };
    let Some(index) = (0..values.len()).find(is_wrong) else {
        // The answer has the right numbers, written in another way.
        return Divergence { step: last, sentence: msg!("rocks-parts-order"), place: None };
    };
    let id = if step < run.len() { "rocks-parts-kept" } else { "rocks-parts-lost" };
    let sentence = msg!(id, step = step + 1, number = index + 1, value = signed(values[index]));
    Divergence { step: step.min(last), sentence, place: Some([index, 0]) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn beside_the_code_the_sentence_counts_from_zero() {
        let divergence = divergence(&Asteroids::new(vec![-1, 2]).unwrap(), &["-1".into()]);
        let [with_code, usual] = [0, 1].map(|first| divergence.sentence_counting_from(first));
        assert_eq!(usual, divergence.sentence);
        assert!(with_code.arguments.contains(&("number", 1_usize.into())));
    }

    #[test]
    fn an_answer_parts_where_what_it_keeps_explodes_and_else_at_the_end() {
        for (values, wrong, step, index) in [
            (&[1, 1, -2][..], "1 -2", 3, Some(0)),
            (&[5, -5, 5, 7, -9, 3], "5 -9 3", 5, Some(2)),
            (&[1, -1, 4], "-1 4", 1, Some(1)),
            (&[-1, 2], "2", 1, Some(0)),
            (&[1, 2], "2 1", 1, None),
            (&[1, 2], "one", 1, None),
        ] {
            let wrong = Vec::from_iter(wrong.split(' ').map(String::from));
            let divergence = divergence(&Asteroids::new(values.to_vec()).unwrap(), &wrong);
            assert_eq!(
                (divergence.step, divergence.place.map(|it| it[0])),
                (step, index),
                "{values:?}"
            );
        }
    }
}
