//! The arrays that are looked up in logs, against those of programs that are plainly run.

use std::collections::BTreeSet;

use super::super::Asteroids;
use super::super::flight::Flight;
use super::super::solve::StackMove;
use super::super::stack::Stacking;
use crate::code::{Value, Variable};
use crate::engine::Random;

/// Rows with several blocks of meetings: random, all meeting at once, none meeting, nested pairs,
/// and a giant at either end.
fn rows() -> [Vec<i32>; 6] {
    let mut random = Random::new(1);
    let mut any = |_| (1 + random.below(9) as i32) * [1, -1][random.below(2)];
    [
        Vec::from_iter((0..6000).map(&mut any)),
        [1, -1].repeat(2100),
        [[-1; 50], [1; 50]].concat(),
        [[1; 2100], [-1; 2100]].concat(),
        [&[9][..], &[-1; 2100]].concat(),
        [&[1; 2100][..], &[-9]].concat(),
    ]
}

/// Asserts that the array has the expected length, and the expected items at its ends and within.
fn assert_holds<T: ToString>(variable: &Variable, expected: &[T], random: &mut Random) {
    let Value::Array(array) = &variable.value else { panic!("{} is no array", variable.name) };
    assert_eq!(array.len, expected.len(), "{}", variable.name);
    for start in [0, random.below(array.len + 1), array.len.saturating_sub(20)] {
        let range = start..array.len.min(start + 20);
        let expected = Vec::from_iter(expected[range.clone()].iter().map(T::to_string));
        assert_eq!((array.items)(range), expected, "{} from {start}", variable.name);
    }
}

#[test]
fn the_flight_shows_the_arrays_of_its_program() {
    let mut random = Random::new(2);
    for mut a in rows() {
        let (flight, n) = (Flight::of(&Asteroids::new(a.clone()).unwrap()), a.len() as i32);
        let (mut left, mut right) = (Vec::from_iter(-1..n - 1), Vec::from_iter(1..=n));
        let faces = |a: &[i32], p, q| p >= 0 && q < n && a[p as usize] > 0 && a[q as usize] < 0;
        let mut due = BTreeSet::from_iter((0..n).filter(|&i| faces(&a, i, i + 1)).map(|i| (1, i)));
        for met in 0.. {
            if random.below(8) == 0 || due.is_empty() {
                let shown = flight.variables(&flight.state(met));
                let entries = Vec::from_iter(due.iter().map(|it| format!("{it:?}")));
                assert_holds(&shown[1], &entries, &mut random);
                for (index, expected) in [(0, &a), (2, &left), (3, &right)] {
                    assert_holds(&shown[index], expected, &mut random);
                }
            }
            let Some((time, i)) = due.pop_first() else { break };
            let [i, j] = [i, i + time].map(|at| at as usize);
            let total = a[i] + a[j];
            let p = if total > 0 { i as i32 } else { left[i] };
            let q = if total < 0 { j as i32 } else { right[j] };
            right.get_mut(p as usize).into_iter().for_each(|link| *link = q);
            left.get_mut(q as usize).into_iter().for_each(|link| *link = p);
            due.extend(faces(&a, p, q).then_some((q - p, p)));
            (a[i], a[j]) = (a[i] * i32::from(total > 0), a[j] * i32::from(total < 0));
        }
    }
}

#[test]
fn the_stack_shows_what_its_steps_have_left_on_it() {
    let mut random = Random::new(3);
    for values in rows() {
        let (run, mut stack) = (Stacking::of(&Asteroids::new(values.clone()).unwrap()), Vec::new());
        for (number, step) in run.steps.iter().enumerate() {
            assert_holds(&run.stack_variable(number, stack.len()), &stack, &mut random);
            match step.action {
                StackMove::Push => stack.push(values[step.index as usize]),
                StackMove::Pop | StackMove::Both => _ = stack.pop(),
                StackMove::Drop => {}
            }
        }
    }
}
