//! What each line of the two methods' listings does.

#[cfg(test)]
mod array_tests;
mod flight;
mod stack;

use super::Asteroids;
use crate::code::{Array, Variable};

impl Asteroids {
    /// The most characters that a value takes, including a sign.
    fn widest(&self) -> usize {
        self.largest().to_string().len() + 1
    }

    fn argument(&self, focus: Option<usize>) -> Variable<'_> {
        Variable::array("a", Array::of(self.len(), self.widest(), |at| self.values()[at]).at(focus))
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::Asteroids;
    use crate::code::testing::assert_listings_agree;

    #[test]
    fn the_programs_of_the_stack_do_what_is_shown() {
        assert_listings_agree::<Asteroids>(0);
    }

    #[test]
    fn the_programs_of_the_flight_do_what_is_shown() {
        assert_listings_agree::<Asteroids>(1);
    }
}
