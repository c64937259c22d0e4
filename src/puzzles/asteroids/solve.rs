//! The answer, by the stack method.
//!
//! The stack has the survivors of the row so far, which never meet each other. The next asteroid
//! can only meet the top, and only if the two face each other. Each is pushed and popped at most
//! once.

use std::cmp::Ordering;

use super::Asteroids;

/// What the stack method does with the asteroid in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StackMove {
    Push,
    /// The top explodes, and the asteroid is tried again.
    Pop,
    /// The asteroid explodes.
    Drop,
    /// The asteroid and the top both explode.
    Both,
}

impl StackMove {
    pub(super) fn between(top: Option<i32>, value: i32) -> Self {
        match top {
            Some(top) if top > 0 && value < 0 => {
                match value.unsigned_abs().cmp(&top.unsigned_abs()) {
                    Ordering::Less => Self::Drop,
                    Ordering::Equal => Self::Both,
                    Ordering::Greater => Self::Pop,
                }
            }
            _ => Self::Push,
        }
    }
}

/// Runs the method and returns the survivors' indices. `watch` sees each action with the index of
/// the asteroid in hand and the stack before it.
pub(super) fn run_stack(
    values: &[i32],
    mut watch: impl FnMut(StackMove, usize, &[u32]),
) -> Vec<u32> {
    let mut stack: Vec<u32> = Vec::new();
    for (index, &value) in values.iter().enumerate() {
        loop {
            let action = StackMove::between(stack.last().map(|&top| values[top as usize]), value);
            watch(action, index, &stack);
            match action {
                StackMove::Push => stack.push(index as u32),
                StackMove::Pop | StackMove::Both => drop(stack.pop()),
                StackMove::Drop => {}
            }
            if action != StackMove::Pop {
                break;
            }
        }
    }
    stack
}

impl Asteroids {
    /// The survivors, from the left, in linear time.
    ///
    /// ```
    /// # use gridfall::asteroids::Asteroids;
    /// assert_eq!(Asteroids::new(vec![5, 10, -5, -15])?.solve(), [-15]);
    /// # Ok::<(), gridfall::Problem>(())
    /// ```
    pub fn solve(&self) -> Vec<i32> {
        let survivors = run_stack(self.values(), |_, _, _| {});
        survivors.into_iter().map(|index| self.values()[index as usize]).collect()
    }
}
